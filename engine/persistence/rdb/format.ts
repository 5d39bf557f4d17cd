import type { Int } from '../../protocol/integer.ts';

/**
 * An RDB file is "REDIS", a version of four digits, a series of records, and a checksum. A record starts with an
 * opcode, or with a value's type followed by its key and the value. A DUMP payload is one type and value, then the
 * version and a checksum.
 */

/** Redis 8.8's. */
export const RDB_VERSION = 14;

export const ValueType = {
  string: 0,
  list: 1,
  set: 2,
  zsetWithTextScores: 3,
  hash: 4,
  zset: 5,
  module: 7,
  listZiplist: 10,
  setIntset: 11,
  zsetZiplist: 12,
  hashZiplist: 13,
  listOfZiplists: 14,
  stream: 15,
  hashListpack: 16,
  zsetListpack: 17,
  listOfListpacks: 18,
  streamWithCounters: 19,
  setListpack: 20,
  streamWithActiveTimes: 21,
  hashWithDeadlines: 24,
  hashListpackWithDeadlines: 25,
  streamWithProducers: 26,
  streamWithReleased: 27,
  array: 28,
} as const;

export const Opcode = {
  moduleMetadata: 243,
  slotInfo: 244,
  library: 245,
  moduleData: 247,
  idleSeconds: 248,
  frequency: 249,
  auxiliary: 250,
  tableSizes: 251,
  deadline: 252,
  deadlineSeconds: 253,
  database: 254,
  end: 255,
} as const;

/** A list node holds one large item, or a listpack. */
export const NodeKind = { plain: 1, packed: 2 } as const;

/** The oldest version that has a type, from 10 (Redis 7.0) on. */
export const versionFor = (type: number): number => (type > 25 ? 14 : type > 21 ? 12 : type > 19 ? 11 : 10);

/** One that is too far off to be a number is as good as never, by any clock. */
export const shifted = (deadline: Int, shiftMs: number): Int =>
  typeof deadline === 'number' && Number.isSafeInteger(deadline + shiftMs) ? deadline + shiftMs : deadline;
