import type { Bytes } from '../protocol/bytes.ts';
import type { Int } from '../protocol/integer.ts';
import type { TypeName } from '../protocol/value-types.ts';
import { Sds } from '../structures/sds.ts';
import { type Scales, totalOnly, weighKey } from './memory.ts';
import type { StoredObject } from './stored-object.ts';
import { bareStringEncoding, RawString, stringLength, type StringValue, weighBareString } from './string.ts';

/** Whatever a key can hold. */
export type Value = Bytes | Int | StoredObject;

export type ValueSnapshot = Bytes | Int | { type: TypeName; state: unknown };

export const typeOf = (value: Value): TypeName => (typeof value === 'object' ? value.type : 'string');

export const isString = (value: Value): value is StringValue => typeOf(value) === 'string';

/** Bytes for a string, elements for the rest. */
export const sizeOf = (value: Value): number => (isString(value) ? stringLength(value) : value.size);

export const encodingOf = (key: Bytes, value: Value): string =>
  typeof value === 'object' ? value.encoding : bareStringEncoding(key, value);

/** A value for another key. A `raw` string stays so, even if the new key leaves room to embed it. */
export const keepingEncoding = (value: Value, key: Bytes, newKey: Bytes): Value =>
  typeof value === 'string' && newKey.length < key.length && encodingOf(key, value) !== encodingOf(newKey, value)
    ? new RawString(Sds.from(value))
    : value;

/** As MEMORY USAGE gives it. */
export const memoryOf = (key: Bytes, value: Value, scales: Scales = totalOnly): number =>
  typeof value === 'object' ? weighKey(key, scales) + value.weigh(scales) : weighBareString(key, value, scales);

export const unlinked = (value: Value): Value => (typeof value === 'object' && value.unlinked?.()) || value;

export const snapshotValue = (value: Value): ValueSnapshot =>
  typeof value === 'object' ? { type: value.type, state: value.snapshot() } : value;
