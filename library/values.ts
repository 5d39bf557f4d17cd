import { asBytes, type Bytes, decodeUtf8, encodeUtf8, fromBuffer, toBuffer } from '../engine/protocol/bytes.ts';
import { doubleText } from '../engine/protocol/double.ts';
import { inPairs, isArray, isTagged, ok, type Protocol, type Reply } from '../engine/protocol/reply.ts';
import { type Argument, ReplyError, type Value } from './api.ts';

export function bytesOf(argument: Argument): Bytes {
  if (typeof argument === 'string') return encodeUtf8(argument);
  if (argument instanceof Uint8Array) return fromBuffer(argument);
  if (typeof argument === 'number' || typeof argument === 'bigint') return asBytes(String(argument));
  throw new TypeError(`An argument is a string, a number, a bigint or a Uint8Array, not ${typeof argument}`);
}

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

export const textOf = (bytes: string): string => decodeUtf8(bytes) ?? decoder.decode(toBuffer(bytes));

/** What a client that speaks this protocol would make of a reply. */
export function valueOf<Bulk>(reply: Reply, protocol: Protocol, bulk: (bytes: string) => Bulk): Value<Bulk> {
  if (typeof reply === 'string') return bulk(reply);
  if (typeof reply === 'number' || reply === null) return reply;
  return reply === ok ? 'OK' : compoundOf(reply, protocol, bulk);
}

function compoundOf<Bulk>(reply: Reply, protocol: Protocol, bulk: (bytes: string) => Bulk): Value<Bulk> {
  const convert = (item: Reply) => valueOf(item, protocol, bulk);
  const typed = protocol === 3;
  if (typeof reply === 'boolean') return typed ? reply : Number(reply);
  if (isArray(reply)) return reply.map(convert);
  if (!isTagged(reply)) return reply;
  switch (reply.kind) {
    case 'status':
      return textOf(reply.text);
    case 'error':
      return new ReplyError(textOf(reply.text));
    case 'nilArray':
      return null;
    case 'double':
      return typed ? reply.value : bulk(doubleText(reply));
    case 'bigNumber':
    case 'verbatim':
      return bulk(reply.text);
  }
  if (typed && reply.kind === 'pairs') return inPairs(reply.items.map(convert));
  if (!typed || reply.kind !== 'map') return reply.items.map(convert);
  return Object.fromEntries(inPairs(reply.items).map(([key, item]) => [valueOf(key, 3, textOf), convert(item)]));
}
