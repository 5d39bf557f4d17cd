import { dumpValue, valueFromDump } from '../../persistence/index.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { addInt64, type Int } from '../../protocol/integer.ts';
import { nil, ok } from '../../protocol/reply.ts';
import { type Args, int64Of } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import { initialUsage } from '../../server/usage.ts';
import { TDigest } from '../../values/tdigest.ts';
import { settle } from '../tdigest/access.ts';
import { migrateWith } from './migrate.ts';

export const dump = command({
  syntax: 'DUMP key',
  flags: ['readonly'],
  tips: ['nondeterministic_output'],
  run({ db }, args) {
    const key = args.key();
    const value = db.find(key);
    if (value instanceof TDigest) settle(db, key, value);
    return value === undefined ? nil : dumpValue(value);
  },
});

interface RestoreOptions {
  replaces?: boolean;
  absolute?: boolean;
  idleSeconds?: Int;
  frequency?: number;
}

function readRestoreOptions(args: Args): RestoreOptions {
  const options: RestoreOptions = {};
  while (args.left > 0) {
    const word = args.word();
    if (word === 'REPLACE') options.replaces = true;
    else if (word === 'ABSTTL') options.absolute = true;
    else if (word === 'IDLETIME' && options.frequency === undefined) options.idleSeconds = args.int64();
    else if (word === 'FREQ' && options.idleSeconds === undefined) options.frequency = args.integer();
    else fail(errors.syntax);
    const { idleSeconds = 0, frequency = 0 } = options;
    if (idleSeconds < 0) fail('ERR Invalid IDLETIME value, must be >= 0');
    if (frequency < 0 || frequency > 255) fail('ERR Invalid FREQ value, must be >= 0 and <= 255');
  }
  return options;
}

const CLOCK_MAX = 2n ** 24n - 1n;

/** Redis keeps an idle time as a reading of a 24-bit clock, which loses a second each time that it goes round. */
function wrappedIdleMs(now: number, seconds: Int): number {
  const clock = BigInt(Math.floor(now / 1000)) & CLOCK_MAX;
  const then = clock - BigInt.asIntN(64, BigInt(seconds) * 1000n) / 1000n;
  const reading = (then < 0n ? then + CLOCK_MAX : then) & CLOCK_MAX;
  return Number(clock - reading + (clock < reading ? CLOCK_MAX : 0n)) * 1000;
}

export const restore = command({
  syntax:
    'RESTORE key ttl:integer serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds:integer] [FREQ frequency:integer]',
  flags: ['write', 'denyoom'],
  keyUse: 'OW update',
  categories: ['keyspace', 'dangerous'],
  run({ server, db }, args) {
    const [key, ttlText, payload] = [args.key(), args.bytes(), args.bytes()];
    const { replaces, absolute, idleSeconds = 0, frequency } = readRestoreOptions(args);
    const old = db.findToWrite(key);
    if (old !== undefined && !replaces) fail('BUSYKEY Target key name already exists.');
    const ttl = int64Of(ttlText);
    if (ttl < 0) fail('ERR Invalid TTL value, must be >= 0');
    const value = valueFromDump(payload, server);
    // In Redis a sum that overflows lands in the past.
    const deadline = ttl === 0 ? undefined : absolute ? ttl : (addInt64(ttl, server.now) ?? 0);
    if (deadline !== undefined && deadline <= server.now) {
      db.expireOnArrival(key);
      return ok;
    }
    db.vacate(key);
    db.put(key, value);
    db.setDeadline(key, deadline);
    db.setUsage(key, initialUsage(server, wrappedIdleMs(server.now, idleSeconds), frequency));
    db.changed(key, value, 'restore');
    db.noteReplaced(key, old, value);
    if (deadline !== undefined && !absolute) db.propagate(['RESTORE', key, deadline, ...args.argv.slice(3), 'ABSTTL']);
    return ok;
  },
});

export const migrate = command({
  syntax:
    'MIGRATE host port:integer key destination-db:integer timeout:integer [COPY] [REPLACE] [AUTH password|AUTH2 username password] [KEYS key...]',
  flags: ['write'],
  keyUse: 'RW access delete',
  tips: ['nondeterministic_output'],
  categories: ['keyspace', 'dangerous'],
  keys: [3, 3, 1],
  keySearches: [{ keyword: 'KEYS', from: -2, takes: 'all', use: 'RW access delete incomplete' }],
  isSecret: (argv, at) => at > 6 && (/^auth2?$/i.test(argv[at - 1]!) || /^auth2$/i.test(argv[at - 2]!)),
  findKeys: (argv) => {
    let start = 6;
    while (start < argv.length && !/^keys$/i.test(argv[start]!))
      start += /^auth2$/i.test(argv[start]!) ? 3 : /^auth$/i.test(argv[start]!) ? 2 : 1;
    if (start >= argv.length) return [3];
    // A line with both a key and KEYS will be refused, and names none.
    return argv[3] === '' ? [...argv.keys()].slice(start + 1) : [];
  },
  run: (context, args) => migrateWith(context, args, () => 'writing to'),
});
