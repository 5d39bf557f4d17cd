import type { CommandGroup } from '../../../engine/protocol/spec.ts';
import type { Entries } from '../entry.ts';
import array from './array.ts';
import bitmap from './bitmap.ts';
import bloom from './bloom.ts';
import cluster from './cluster.ts';
import cms from './cms.ts';
import connection from './connection.ts';
import cuckoo from './cuckoo.ts';
import generic from './generic.ts';
import geo from './geo.ts';
import hash from './hash.ts';
import hyperloglog from './hyperloglog.ts';
import json from './json.ts';
import list from './list.ts';
import pubsub from './pubsub.ts';
import scripting from './scripting.ts';
import sentinel from './sentinel.ts';
import server from './server.ts';
import set from './set.ts';
import sortedSet from './sorted-set.ts';
import stream from './stream.ts';
import string from './string.ts';
import topk from './topk.ts';
import tdigest from './tdigest.ts';
import timeseries from './timeseries.ts';
import transactions from './transactions.ts';
import vectorset from './vectorset.ts';

export const entries = {
  array,
  bitmap,
  bloom,
  cluster,
  cms,
  connection,
  cuckoo,
  generic,
  geo,
  hash,
  hyperloglog,
  json,
  list,
  pubsub,
  scripting,
  sentinel,
  server,
  set,
  'sorted-set': sortedSet,
  stream,
  string,
  topk,
  tdigest,
  timeseries,
  transactions,
  vectorset,
} satisfies Record<CommandGroup, Entries>;

export type EntryName = { [Group in CommandGroup]: keyof (typeof entries)[Group] }[CommandGroup];
