import { roomOf } from './packing.ts';
import { type Container, isContainer, type Json } from './tree.ts';

/** What a tree takes. `bytes` are Redis's, less the slot that holds its root. */
export interface Weight {
  bytes: number;
  values: number;
  containers: number;
}

/** Every value has one of these. A short string or a small integer fits inside it. */
export const SLOT_BYTES = 8;
/** On our heap a container is worth this many more elements, for its arrays. */
export const CONTAINER_OVERHEAD = 2;
const LARGEST_INLINE = 1n << 60n;

export const stringBytes = ({ length }: string): number => (length < SLOT_BYTES ? 0 : 8 + 8 * Math.ceil(length / 8));

/** A container's own block. An object's has a name and a value for each member, and a hash table. */
export function blockBytes(container: Container): number {
  const { capacity } = container;
  if (capacity === 0) return 0;
  return container.names ? 16 + 16 * capacity + 8 * Math.floor(1.25 * capacity) : 8 + roomOf(container);
}

/** What a value that is no container takes beyond its slot. */
export function leafBytes(value: Json): number {
  if (typeof value === 'string') return stringBytes(value);
  if (typeof value === 'bigint') return value >= -LARGEST_INLINE && value < LARGEST_INLINE ? 0 : 8;
  return typeof value === 'number' ? 8 : 0;
}

/** Adds a tree to a total so many times. Adding it -1 times takes it off. */
export function weigh(value: Json, total: Weight = { bytes: 0, values: 0, containers: 0 }, times = 1): Weight {
  total.values += times;
  if (!isContainer(value)) {
    total.bytes += times * leafBytes(value);
    return total;
  }
  total.containers += times;
  total.bytes += times * blockBytes(value);
  if (value.names) for (const name of value.names) total.bytes += times * stringBytes(name);
  if (!value.names && value.packing) total.values += times * value.items.length;
  else for (const item of value.items) weigh(item, total, times);
  return total;
}
