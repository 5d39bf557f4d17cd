import { commandTable } from '../../../engine/commands/index.ts';
import { isArray, isTagged, type Reply } from '../../../engine/protocol/reply.ts';
import { Connection } from '../../../cli/testing/connection.ts';
import { jsonDebugArguments } from './json.ts';

export interface ArgumentDoc {
  name: string;
  type: string;
  token?: string;
  flags?: string[];
  arguments?: ArgumentDoc[];
}

/** A command or subcommand as the real server describes it. Its name is like `get` or `xinfo|stream`. */
export interface CommandDoc {
  name: string;
  group: string;
  arguments: ArgumentDoc[];
}

/** RESP3 maps as objects, sets as arrays and statuses as strings. */
export function plain(reply: Reply) {
  if (isArray(reply)) return reply.map(plain);
  if (!isTagged(reply)) return reply;
  if (!('items' in reply)) return 'text' in reply ? reply.text : null;
  const items = reply.items.map(plain);
  if (reply.kind !== 'map') return items;
  return Object.fromEntries(items.flatMap((item, i) => (i % 2 ? [] : [[item, items[i + 1]]])));
}

const keyAlone = [{ name: 'key', type: 'key' }];
const undocumented: Record<string, ArgumentDoc[]> = {
  'json.debug': jsonDebugArguments,
  'bf.debug': keyAlone,
  'cf.debug': keyAlone,
  'cf.compact': keyAlone,
};

/** Redis puts every module's commands in one group, and we have one for each family. */
const groupOf = (name: string, group: string) => (group === 'module' && commandTable.named(name)?.spec.group) || group;

/** The fuzzer follows the real server's grammar rather than ours, so that it also tries the options we forgot. */
export async function readCatalogue(port: number): Promise<CommandDoc[]> {
  const connection = await Connection.open(port);
  await connection.call('HELLO', '3');
  const docs = plain(await connection.call('COMMAND', 'DOCS'));
  connection.close();
  const flatten = ([name, doc]) =>
    doc.subcommands
      ? Object.entries(doc.subcommands).flatMap(flatten)
      : [{ name, group: groupOf(name, doc.group), arguments: doc.arguments ?? undocumented[name] ?? [] }];
  return Object.entries(docs)
    .map(([name, doc]) => [name.toLowerCase(), doc])
    .flatMap(flatten)
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

export const dataGroups =
  'string generic list set hash sorted-set geo hyperloglog bitmap json stream array vectorset bloom cms topk cuckoo tdigest timeseries'.split(
    ' ',
  );
const fuzzedGroups = new Set([...dataGroups, 'transactions', 'pubsub', 'scripting']);

const alsoFuzzed = new Set(
  `echo ping select hello reset auth client|setname client|getname client|setinfo client|no-evict client|no-touch
   client|getredir client|help dbsize flushdb flushall swapdb time acl|whoami memory|usage command|getkeys
   command|getkeysandflags config|set config|get`.split(/\s+/),
);

/** These name another host, wait for one, stop the server from answering, or leave work to its timer or another thread. */
const neverSent = new Set([
  'migrate',
  'wait',
  'waitaof',
  'script|debug',
  'pfselftest',
  'pfdebug',
  'xidmprecord',
  'timeseries.clusterset',
  'timeseries.refreshcluster',
]);

export const isFuzzed = ({ name, group }: CommandDoc): boolean =>
  (fuzzedGroups.has(group) || alsoFuzzed.has(name)) && !neverSent.has(name);

const containers = new Set('object xinfo xgroup script function client pubsub config command memory acl'.split(' '));

/** The catalogue's name for a command line. */
export function nameOf([first, second]: readonly string[]): string {
  const name = first.toLowerCase();
  return containers.has(name) && second !== undefined ? `${name}|${second.toLowerCase()}` : name;
}
