import { dumpValue, loadRdb, saveExactly } from '../../persistence/index.ts';
import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { double, map, ok, push, type Reply, sequence, set, status, verbatim } from '../../protocol/reply.ts';
import { command, type Handler } from '../../server/command.ts';
import { pauseClients } from '../../server/pause.ts';
import { idleMsOf } from '../../server/usage.ts';
import { List } from '../../values/list.ts';
import { encodeString } from '../../values/string.ts';
import { encodingOf } from '../../values/value.ts';
import { waitOut } from '../generic/wait.ts';
import { needsLab } from './standalone.ts';
import { htstats, htstatsKey } from './table-stats.ts';

/** A DUMP payload's type, version and checksum. */
const PAYLOAD_FRAME_BYTES = 11;

const object: Handler = ({ server, db }, args) => {
  const key = args.key();
  const value = db.table.dict.get(key) ?? fail(errors.noSuchKey);
  const idleMs = idleMsOf(server, db.usageOf(key));
  const fields = {
    refcount: 1,
    encoding: encodingOf(key, value),
    serializedlength: dumpValue(value).length - PAYLOAD_FRAME_BYTES,
    lru: Math.floor((server.now - idleMs) / 1000) % 2 ** 24,
    lru_seconds_idle: idleMs / 1000,
    ...(value instanceof List &&
      value.encoding === 'quicklist' && {
        ql_nodes: value.chain.nodes.length,
        ql_avg_node: (value.size / value.chain.nodes.length).toFixed(2),
        ql_listpack_max: server.config['list-max-listpack-size'],
        ql_compressed: 0,
      }),
  };
  // A value has no address here.
  return status(['Value at:0x0', ...Object.entries(fields).map((field) => field.join(':'))].join(' '));
};

/** Every client waits, as in Redis, but on the clock: the thread stays free. */
const sleep: Handler = (context, args) => {
  const { server } = context;
  const milliseconds = Math.min(Math.round(parseFloat(args.bytes()) * 1000), 2 ** 40);
  if (!(milliseconds > 0)) return ok;
  server.sleptMs += milliseconds;
  if (server.skipTime) {
    server.skipTime(milliseconds);
    return ok;
  }
  pauseClients(server, milliseconds, true);
  return waitOut(context, args, milliseconds, ok);
};

const reload: Handler = ({ server }) => {
  // No effect tells of this, so it must not merge a t-digest as an ordinary save does.
  loadRdb(server, saveExactly(server));
  return ok;
};

const setActiveExpire: Handler = ({ server }, args) => {
  server.state.activeExpiry = Boolean(parseInt(args.bytes()));
  return ok;
};

const populate: Handler = ({ server, db }, args) => {
  const count = args.atLeast(0, errors.notPositive);
  const prefix = args.left > 0 ? args.bytes() : 'key';
  const size = args.left > 0 ? args.atLeast(0, errors.notPositive) : 0;
  server.budget.checkValue(size);
  server.budget.reserve(count * (prefix.length + size + 48), count);
  db.tracedTables().reserve(count);
  for (let index = 0; index < count; index++) {
    const key = asBytes(`${prefix}:${index}`);
    if (db.findToWrite(key) !== undefined) continue;
    const text = `value:${index}`;
    const value = asBytes(size > 0 ? text.padEnd(size, '\0').slice(0, size) : text);
    db.changedSilently(key, db.put(key, encodeString(value)));
    db.propagate(['SET', key, value]);
  }
  return ok;
};

const samples = new Map<string, Reply>([
  ['string', 'Hello World'],
  ['integer', 12345],
  ['double', double(3.141)],
  ['bignum', { kind: 'bigNumber', text: '1234567999999999999999999999999999999' }],
  ['null', null],
  ['array', [0, 1, 2]],
  ['set', set([0, 1, 2])],
  ['map', map([0, false, 1, true, 2, false])],
  ['attrib', 'Some real reply following the attribute'],
  ['push', sequence(['Some real reply following the push reply', push(['server-cpu-usage', 42])])],
  ['verbatim', verbatim('This is a verbatim\nstring')],
  ['true', true],
  ['false', false],
]);

const protocol: Handler = ({ client }, args) => {
  const name = args.word().toLowerCase();
  if (name === 'push' && client.protocol === 2) fail('ERR RESP2 is not supported by this command');
  if (samples.has(name)) return samples.get(name)!;
  return fail(`ERR Wrong protocol type name. Please use one of the following: ${[...samples.keys()].join('|')}`);
};

const help: Handler = () =>
  [
    'DEBUG <subcommand> [<arg> [value] [opt] ...]. Subcommands are:',
    ...Object.entries(subcommands).map(([name, [usage]]) => `${name} ${usage}`.trim()),
  ].map(status);

/** Test suites turn these to steer parts of Redis that have no counterpart here. */
const withoutEffect: Handler = () => ok;

const subcommands: Record<string, [usage: string, run: Handler]> = {
  ERROR: ['<text>', (_, args) => fail(args.bytes())],
  HTSTATS: ['<dbid> [FULL]', htstats],
  'HTSTATS-KEY': ['<key> [FULL]', htstatsKey],
  OBJECT: ['<key>', object],
  POPULATE: ['<count> [prefix] [size]', populate],
  PROTOCOL: ['<type>', protocol],
  RELOAD: ['', reload],
  'SET-ACTIVE-EXPIRE': ['<0|1>', setActiveExpire],
  SEGFAULT: ['', () => needsLab('DEBUG SEGFAULT')],
  SLEEP: ['<seconds>', sleep],
  'DICT-RESIZING': ['<0|1> (no effect)', withoutEffect],
  LOG: ['<text> (no effect)', withoutEffect],
  'QUICKLIST-PACKED-THRESHOLD': ['<size> (no effect)', withoutEffect],
  HELP: ['', help],
};

function fitsUsage(usage: string, given: readonly Bytes[]): boolean {
  const count = (bracket: string) => usage.split(bracket).length - 1;
  return given.length >= count('<') && given.length <= count('<') + count('[');
}

export const debug = command({
  syntax: 'DEBUG subcommand [arg...]',
  flags: ['admin', 'noscript', 'loading', 'stale'],
  run(context, args) {
    const [usage, run] = subcommands[args.word()] ?? [];
    if (!run || !fitsUsage(usage!, args.argv.slice(2))) fail(errors.subcommandSyntax(args.argv));
    return run(context, args);
  },
});
