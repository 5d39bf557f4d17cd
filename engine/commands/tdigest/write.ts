import { type Bytes, upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { parseInt64 } from '../../protocol/integer.ts';
import { ok } from '../../protocol/reply.ts';
import { doubleOf, integerOf } from '../../server/args.ts';
import { command, countedKeys } from '../../server/command.ts';
import type { Budget } from '../../server/limits.ts';
import { type DigestEvent, digestMemory, TDigest } from '../../values/tdigest.ts';
import { makeRoomFor, writes, writing } from '../bloom/access.ts';
import { NO_KEY } from './access.ts';

const DEFAULT_COMPRESSION = 100;
/** No machine can address the nodes of a digest with more. */
const IMPOSSIBLE_COMPRESSION = 2 ** 44;
const MOST_TRACED = 32;
/** Sorting makes each node cost about this many steps. */
const STEPS_PER_NODE = 8;
const WRONG_KEYWORD = 'ERR T-Digest: wrong keyword';

function compressionOf(text: Bytes): number {
  const compression = integerOf(text, 'ERR T-Digest: error parsing compression parameter');
  return compression > 0 ? compression : fail('ERR T-Digest: compression parameter needs to be a positive integer');
}

function allocate(budget: Budget, compression: number, failure: string): TDigest {
  if (compression > IMPOSSIBLE_COMPRESSION) fail(failure);
  makeRoomFor(budget, digestMemory(compression));
  return TDigest.create(compression);
}

/** Weights are exact up to 2^53, which only a digest that is merged into itself again and again can reach. */
function checkTotal(total: number): void {
  if (!Number.isSafeInteger(total)) fail('ERR T-Digest: overflow detected');
}

export const create = command({
  ...writes,
  syntax: 'TDIGEST.CREATE key [COMPRESSION compression:integer]',
  categories: ['fast'],
  run({ server, db }, args) {
    if (args.left !== 1 && args.left !== 3) fail(errors.arity('tdigest.create'));
    const [key, options] = [args.key(), args.rest()];
    if (db.open(key, TDigest)) fail('ERR T-Digest: key already exists');
    if (options.length > 0 && !options.map(upperAscii).includes('COMPRESSION')) fail(WRONG_KEYWORD);
    const compression = options.length > 0 ? compressionOf(options[1]!) : DEFAULT_COMPRESSION;
    const digest = db.put(key, allocate(server.budget, compression, 'ERR T-Digest: allocation failed'));
    db.tracer<DigestEvent>(key)?.({ op: 'tdigest.create', compression });
    db.amended(key, digest, 'tdigest.create');
    return ok;
  },
});

export const reset = command({
  ...writes,
  syntax: 'TDIGEST.RESET key',
  categories: ['fast'],
  run({ db }, args) {
    const key = args.key();
    const digest = db.open(key, TDigest) ?? fail(NO_KEY);
    digest.reset();
    db.amended(key, digest, 'tdigest.reset');
    return ok;
  },
});

function observationOf(text: Bytes): number {
  const value = doubleOf(text, 'ERR T-Digest: error parsing val parameter');
  return Number.isFinite(value) ? value : fail('ERR T-Digest: val parameter needs to be a finite number');
}

export const add = writing('TDIGEST.ADD key value:double...', ({ db }, args) => {
  const key = args.key();
  const digest = db.open(key, TDigest) ?? fail(NO_KEY);
  const values = args.rest().map(observationOf);
  checkTotal(digest.size + values.length);
  db.tracer<DigestEvent>(key)?.({ op: 'tdigest.add', count: values.length, latest: values.slice(-MOST_TRACED) });
  for (const value of values) digest.add(value, 1);
  db.amended(key, digest, 'tdigest.add');
  return ok;
});

/** RedisBloom passes over any other word, as long as it finds one of the two options. */
function readMergeOptions(words: Bytes[]): { compression: number | undefined; overrides: boolean } {
  const names: string[] = words.map(upperAscii);
  const [at, overrides] = [names.indexOf('COMPRESSION'), names.includes('OVERRIDE')];
  if (words.length > 0 && at < 0 && !overrides) fail(WRONG_KEYWORD);
  return {
    compression: at < 0 ? undefined : compressionOf(words[at + 1] ?? fail(errors.arity('tdigest.merge'))),
    overrides,
  };
}

export const merge = command({
  ...writes,
  syntax:
    'TDIGEST.MERGE destination-key:key numkeys:integer source-key:key... [COMPRESSION compression:integer] [OVERRIDE]',
  keyUse: ['RW', 'RO'],
  keys: [1, 1, 1],
  // A module has none of the older code that Redis falls back on for a count such as `+1`.
  findKeys: (argv) => (parseInt64(argv[2] ?? '') === undefined ? [] : countedKeys(2, 1)(argv)),
  run({ server, db }, args) {
    const key = args.key();
    const old = db.read(key, TDigest);
    const count = args.integer('ERR T-Digest: error parsing numkeys');
    if (count <= 0) fail('ERR T-Digest: numkeys needs to be a positive integer');
    if (count > args.left) fail(errors.arity('tdigest.merge'));
    const names = args.take(count);
    const { compression, overrides } = readMergeOptions(args.rest());
    const sources = names.map((name) => (name === key ? old : db.read(name, TDigest)) ?? fail(NO_KEY));
    const kept = old && !overrides ? [old] : [];
    const finest = (kept.length > 0 ? kept : sources).reduce((most, { state }) => Math.max(most, state.compression), 0);
    const digest = allocate(
      server.budget,
      compression ?? finest,
      'ERR T-Digest: allocation of destination digest failed',
    );

    const parts = [...kept, ...sources];
    checkTotal(parts.reduce((sum, { size }) => sum + size, 0));
    const nodes = parts.reduce((sum, { state }) => sum + state.means.length, 0);
    // All that has come in is sorted again before each part.
    server.budget.checkWork(STEPS_PER_NODE * (nodes + parts.length * Math.min(nodes, digest.state.compression)));
    for (const part of parts) digest.absorb(part);
    db.openAny(key);
    db.vacate(key);
    db.put(key, digest);
    db.tracer<DigestEvent>(key)?.({ op: 'tdigest.merge', sources: count });
    db.amended(key, digest, 'tdigest.merge');
    return ok;
  },
});
