import type { Int } from './integer.ts';

/**
 * What a command answers, as plain data and in RESP3's terms; whoever prints or sends it flattens it for RESP2.
 * A string is a bulk string (one char per byte), a number or bigint is an integer, and null is nil.
 */
export type Reply = string | Int | boolean | null | readonly Reply[] | TaggedReply;

export type TaggedReply =
  | { readonly kind: 'status'; readonly text: string }
  | ErrorReply
  | { readonly kind: 'nilArray' }
  /** `text` spells a long double, which has more digits than `value` can hold. */
  | { readonly kind: 'double'; readonly value: number; readonly text?: string }
  | { readonly kind: 'bigNumber'; readonly text: string }
  | { readonly kind: 'verbatim'; readonly format: string; readonly text: string }
  | { readonly kind: 'map' | 'set' | 'push' | 'pairs'; readonly items: readonly Reply[] }
  | { readonly kind: 'sequence'; readonly items: readonly Reply[]; readonly protocol?: Protocol };

export interface ErrorReply {
  readonly kind: 'error';
  /** With its code, as in `ERR syntax error`. */
  readonly text: string;
}

/** The version of RESP that a connection speaks. */
export type Protocol = 2 | 3;

export const status = (text: string): Reply => ({ kind: 'status', text });
export const ok = status('OK');
export const nil = null;
export const nilArray: Reply = { kind: 'nilArray' };
export const double = (value: number): Reply => ({ kind: 'double', value });
export const verbatim = (text: string, format = 'txt'): Reply => ({ kind: 'verbatim', format, text });
export const set = (items: readonly Reply[]): Reply => ({ kind: 'set', items });
export const push = (items: readonly Reply[]): Reply => ({ kind: 'push', items });

/** Keys and values in turn. */
export const map = (items: readonly Reply[]): Reply => ({ kind: 'map', items });

/** A map with fixed field names, as XINFO gives. */
export const record = (fields: Record<string, Reply>): Reply => map(Object.entries(fields).flat());

/** Members and their scores or values in turn: one flat array in RESP2, an array of pairs in RESP3. */
export const pairs = (items: readonly Reply[]): Reply => ({ kind: 'pairs', items });

/** The items of a `map` or of `pairs`, two by two. */
export const inPairs = <Item>(items: readonly Item[]): [Item, Item][] =>
  Array.from({ length: items.length / 2 }, (_, pair) => [items[2 * pair]!, items[2 * pair + 1]!]);

/** Several whole replies to one command, as SUBSCRIBE sends. */
export const sequence = (items: readonly Reply[]): Reply => ({ kind: 'sequence', items });

/** A reply that keeps its protocol after the connection has changed to another, as HELLO does inside MULTI. */
export const spokenIn = (protocol: Protocol, reply: Reply): Reply => ({ kind: 'sequence', items: [reply], protocol });

/** The protocol has no room for line breaks in an error. */
export const error = (text: string): ErrorReply => ({ kind: 'error', text: text.replace(/[\r\n]/g, ' ') });

export const isArray = (reply: Reply | undefined): reply is readonly Reply[] => Array.isArray(reply);

export const isTagged = (reply: Reply | undefined): reply is TaggedReply =>
  typeof reply === 'object' && reply !== null && !isArray(reply);

export const isError = (reply: Reply | undefined): reply is ErrorReply => isTagged(reply) && reply.kind === 'error';
