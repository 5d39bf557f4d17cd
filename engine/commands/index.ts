import { commandsOf, CommandTable, type Families } from '../server/command-table.ts';
import * as bit from './bitmap/bit.ts';
import * as bitmap from './bitmap/index.ts';
import * as connection from './connection/basics.ts';
import * as client from './connection/client/index.ts';
import { furtherFamilies } from './further-families.ts';
import * as dump from './generic/dump.ts';
import * as generic from './generic/index.ts';
import * as geo from './geo/index.ts';
import * as hash from './hash/index.ts';
import * as hyperloglog from './hyperloglog/index.ts';
import * as list from './list/index.ts';
import * as pushing from './list/push.ts';
import * as pubsub from './pubsub/index.ts';
import * as set from './set/index.ts';
import * as scoring from './sorted-set/scoring.ts';
import * as combining from './sorted-set/combine.ts';
import * as sortedSet from './sorted-set/index.ts';
import * as picking from './sorted-set/picking.ts';
import * as getting from './string/get.ts';
import * as increx from './string/increx.ts';
import * as string from './string/index.ts';
import * as setting from './string/set.ts';
import * as transactions from './transactions/index.ts';

/** Those that a first command is likely to be from. The rest are in `further-families.ts`. */
export const families: Families = {
  string: commandsOf(string, getting, setting, increx),
  bitmap: commandsOf(bitmap, bit),
  hyperloglog: commandsOf(hyperloglog),
  list: commandsOf(list, pushing),
  set: commandsOf(set),
  hash: commandsOf(hash),
  'sorted-set': commandsOf(sortedSet, scoring, picking, combining),
  geo: commandsOf(geo),
  generic: commandsOf(generic, dump),
  transactions: commandsOf(transactions),
  pubsub: commandsOf(pubsub),
  connection: commandsOf(connection, client),
};

export const commandTable = new CommandTable(families, furtherFamilies);
