import { commandsOf, type Families } from '../server/command-table.ts';
import * as acl from './acl/index.ts';
import * as array from './array/index.ts';
import * as bloom from './bloom/index.ts';
import * as cluster from './cluster/index.ts';
import * as cms from './cms/index.ts';
import * as cuckoo from './cuckoo/index.ts';
import * as json from './json/index.ts';
import * as scripting from './scripting/index.ts';
import * as administration from './server/administration.ts';
import * as catalogue from './server/catalogue/index.ts';
import * as config from './server/config/index.ts';
import * as databases from './server/databases.ts';
import * as debug from './server/debug.ts';
import * as hotKeys from './server/hot-keys.ts';
import * as latency from './server/latency/index.ts';
import * as lolwut from './server/lolwut.ts';
import * as memory from './server/memory.ts';
import * as reports from './server/reports.ts';
import * as stream from './stream/index.ts';
import * as topk from './topk/index.ts';
import * as tdigest from './tdigest/index.ts';
import * as vectorset from './vectorset/index.ts';
import * as timeseries from './timeseries/index.ts';

/** The page's first download knows nothing of these, so a new family goes here. */
export const furtherFamilies: Families = {
  scripting: commandsOf(scripting),
  json: commandsOf(json),
  stream: commandsOf(stream),
  array: commandsOf(array),
  bloom: commandsOf(bloom),
  cms: commandsOf(cms),
  topk: commandsOf(topk),
  cuckoo: commandsOf(cuckoo),
  tdigest: commandsOf(tdigest),
  vectorset: commandsOf(vectorset),
  timeseries: commandsOf(timeseries),
  server: commandsOf(
    acl,
    databases,
    administration,
    config,
    reports,
    catalogue,
    debug,
    hotKeys,
    latency,
    lolwut,
    memory,
  ),
  cluster: commandsOf(cluster),
};
