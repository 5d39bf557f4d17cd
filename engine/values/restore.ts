import type { TypeName } from '../protocol/value-types.ts';
import { RedisArray } from './array.ts';
import { BloomFilter } from './bloom.ts';
import { CountMinSketch } from './cms.ts';
import { CuckooFilter } from './cuckoo.ts';
import { Hash } from './hash.ts';
import { JsonDocument } from './json.ts';
import { List } from './list.ts';
import { RedisSet } from './set.ts';
import { SortedSet } from './sorted-set.ts';
import type { ValueEnvironment } from './stored-object.ts';
import { Stream } from './stream.ts';
import { RawString } from './string.ts';
import { TopK } from './topk.ts';
import { TDigest } from './tdigest.ts';
import { TimeSeries } from './timeseries.ts';
import type { Value, ValueSnapshot } from './value.ts';
import { VectorSet } from './vector-set.ts';

const classes = {
  string: RawString,
  list: List,
  hash: Hash,
  set: RedisSet,
  zset: SortedSet,
  stream: Stream,
  array: RedisArray,
  json: JsonDocument,
  bloom: BloomFilter,
  cms: CountMinSketch,
  topk: TopK,
  cuckoo: CuckooFilter,
  tdigest: TDigest,
  vectorset: VectorSet,
  timeseries: TimeSeries,
} satisfies { [Type in TypeName]: { restore(state: never, environment: ValueEnvironment): { type: Type } } };

export type ObjectOf<Type extends TypeName> = ReturnType<(typeof classes)[Type]['restore']>;

export const restoreValue = (snapshot: ValueSnapshot, environment: ValueEnvironment): Value =>
  typeof snapshot === 'object' ? classes[snapshot.type].restore(snapshot.state as never, environment) : snapshot;
