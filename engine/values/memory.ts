import { allocation, sdsBytes } from '../structures/allocation.ts';

export { allocation, sdsBytes };

/** What a key or an element costs on a JavaScript heap, beyond the bytes that Redis would need. */
export const HEAP_BYTES_PER_ELEMENT = 96;

/** What a key's bytes are spent on. */
export type MemoryPart =
  | ('object' | 'name' | 'rounding' | 'value')
  | ('text' | 'textHeader' | 'spare')
  | ('packHeader' | 'entries' | 'integers' | 'chain' | 'nodes' | 'deadlines')
  | ('table' | 'buckets' | 'links' | 'elements')
  | ('headTower' | 'towers' | 'scores' | 'members')
  | ('stream' | 'groups' | 'consumers' | 'pending');

/**
 * Each term of a sum of memory goes through one of these, which gives the bytes back. So one formula yields both
 * MEMORY USAGE and its breakdown, and the accounts kept at each write allocate nothing.
 */
export type Scales = (part: MemoryPart, bytes: number) => number;

export const totalOnly: Scales = (_, bytes) => bytes;

const OBJECT_HEADER_BYTES = 16;

/** A key's name is stored in one allocation with its value's header. */
export const keyObjectBytes = (key: string): number => OBJECT_HEADER_BYTES + 1 + sdsBytes(key.length);

/** That allocation, less any `embedded` bytes of the value that share it. */
export function weighKey(key: string, scales: Scales, embedded = 0): number {
  const bytes = keyObjectBytes(key);
  return (
    scales('object', OBJECT_HEADER_BYTES) +
    scales('name', bytes - OBJECT_HEADER_BYTES) +
    scales('rounding', allocation(bytes + embedded) - bytes - embedded)
  );
}

const TABLE_HEADER_BYTES = 64;
const POINTER_BYTES = 8;
/** As MEMORY USAGE counts it. */
const LINK_BYTES_PER_ELEMENT = 24;

/** A hash table's buckets and links, without the elements. */
export const weighTable = (size: number, scales: Scales): number =>
  scales('table', TABLE_HEADER_BYTES) +
  scales('buckets', POINTER_BYTES * (1 << (32 - Math.clz32(Math.max(size, 4) - 1)))) +
  scales('links', LINK_BYTES_PER_ELEMENT * size);
