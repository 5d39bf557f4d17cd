import { fail } from '../../protocol/errors.ts';
import { toInt } from '../../protocol/integer.ts';
import { double, map, type Reply, status } from '../../protocol/reply.ts';
import { compact, type Layout, printJson } from '../../structures/json/print.ts';
import { isContainer, type Json, newArray } from '../../structures/json/tree.ts';
import { asRedisReads } from './path/compare.ts';
import type { Work } from './work.ts';

/** EXPAND gives a value in RESP3's own types. EXPAND1 does so for all but strings and containers. */
const formats = ['STRING', 'STRINGS', 'EXPAND1', 'EXPAND'] as const;
export type Format = (typeof formats)[number];

export const WRONG_FORMAT = 'ERR wrong reply format';
export const FORMAT_NEEDS_RESP3 = 'ERR FORMAT argument is not supported on RESP2';

export const formatNamed = (word: string): Format => formats.find((each) => each === word) ?? fail(WRONG_FORMAT);

export const listOf = (items: Json[]): Json => Object.assign(newArray(), { items });

export const textReply = (value: Json, work: Work, layout = compact): string =>
  printJson(value, layout, (bytes) => {
    work.visit();
    work.spend(1);
    work.budget.noteCopy(bytes);
  });

export function leafReply(value: Json): Reply {
  const leaf = asRedisReads(value) as Exclude<Json, object>;
  return typeof leaf === 'bigint' ? toInt(leaf) : typeof leaf === 'number' ? double(leaf) : (leaf as Reply);
}

/** Makes a container's reply from its items', or from its names and theirs in turn. */
type Wrap = (parts: Reply[], isObject: boolean) => Reply;

/** One of these makes all the trees of one reply, so that it can count their items. */
export function treeReplies(work: Work, leaf: (value: Json) => Reply, wrap: Wrap): (value: Json) => Reply {
  let items = 0;
  return function reply(value): Reply {
    work.visit();
    work.budget.checkReply(++items);
    if (typeof value === 'string') work.budget.noteCopy(value.length);
    if (!isContainer(value)) return leaf(value);
    const { names } = value;
    const parts = names ? value.items.flatMap((item, at) => [reply(names[at]!), reply(item)]) : value.items.map(reply);
    return wrap(parts, names !== undefined);
  };
}

/** As JSON.RESP gives them. */
export const bracketedReplies = (work: Work) =>
  treeReplies(
    work,
    (value) => (typeof value === 'boolean' ? status(String(value)) : leafReply(value)),
    (parts, isObject) => [status(isObject ? '{' : '['), ...parts],
  );

export function formattedReplies(format: Format, work: Work, layout?: Layout): (value: Json) => Reply {
  if (format === 'EXPAND') return treeReplies(work, leafReply, (parts, isObject) => (isObject ? map(parts) : parts));
  return (value) =>
    format === 'EXPAND1' && typeof value !== 'string' && !isContainer(value)
      ? leafReply(value)
      : textReply(value, work, layout);
}
