import { type Bytes, lowerAscii, upperAscii } from '../../protocol/bytes.ts';
import { CommandError, errors, fail } from '../../protocol/errors.ts';
import { ok, type Reply } from '../../protocol/reply.ts';
import { type Args, integerOf } from '../../server/args.ts';
import { command, type Context, type Handler } from '../../server/command.ts';
import { countedError } from '../../server/statistics.ts';
import {
  type CuckooEvent,
  CuckooFilter,
  MOST_EXPANSION,
  MOST_KICKS,
  shapeFor,
  tableMemory,
} from '../../values/cuckoo.ts';
import { makeRoomFor, NOT_FOUND, writes, writing } from '../bloom/access.ts';
import { headerOf } from './header.ts';
import { defaultsOf, hasOwnDefaults, largestBucket, leastCapacity, MOST_CAPACITY, settingOf } from './settings.ts';

function create({ server, db }: Context, key: Bytes, capacity: number, asked = defaultsOf(server)): CuckooFilter {
  const shape = shapeFor(capacity, asked);
  makeRoomFor(server.budget, tableMemory(shape, 0));
  const filter = db.put(key, CuckooFilter.create(shape));
  db.tracer<CuckooEvent>(key)?.({ op: 'cuckoo.create', buckets: shape.buckets, bucketSize: shape.bucketSize });
  // Whoever replays the command may have other settings, so the filter's shape is stated.
  if (hasOwnDefaults(server)) db.propagate(['CF.LOADCHUNK', key, 1, headerOf(filter)]);
  return filter;
}

/** RedisBloom looks for each option anywhere in the line, even in the key, and passes over any other word. */
function optionIn({ argv }: Args, name: string, min: number, max: number): number | undefined {
  const at = argv.findIndex((word) => word.length === name.length && upperAscii(word) === name);
  if (at < 0) return undefined;
  const value = integerOf(argv[at + 1] ?? fail(`Couldn't parse ${name}`), `Couldn't parse ${name}`);
  return value >= min && value <= max ? value : fail(`${name}: value must be in the range [${min}, ${max}]`);
}

export const reserve = command({
  ...writes,
  syntax:
    'CF.RESERVE key capacity:integer [BUCKETSIZE bucketsize:integer] [MAXITERATIONS maxiterations:integer] [EXPANSION expansion:integer]',
  categories: ['fast'],
  run(context, args) {
    const { server, db } = context;
    if (args.left % 2 !== 0) fail(errors.arity('cf.reserve'));
    const [key, capacity] = [args.key(), args.integer('Bad capacity')];
    const defaults = defaultsOf(server);
    const asked = {
      mostKicks: optionIn(args, 'MAXITERATIONS', 1, MOST_KICKS) ?? defaults.mostKicks,
      bucketSize: optionIn(args, 'BUCKETSIZE', 1, largestBucket(server)) ?? defaults.bucketSize,
      expansion: optionIn(args, 'EXPANSION', 0, MOST_EXPANSION) ?? defaults.expansion,
    };
    if (capacity < leastCapacity(asked.bucketSize) || capacity > MOST_CAPACITY)
      fail(`Capacity must be in the range [2 * BUCKETSIZE, ${MOST_CAPACITY}]`);
    if (db.open(key, CuckooFilter)) fail('ERR item exists');
    db.amended(key, create(context, key, capacity, asked), 'cf.reserve');
    return ok;
  },
});

/** The filter to add to. With a capacity, a missing one is made. */
function openFilter(context: Context, key: Bytes, capacity: number | undefined): CuckooFilter {
  const { server, client, db } = context;
  let filter = db.open(key, CuckooFilter);
  if (!filter) db.amended(key, (filter = create(context, key, capacity ?? fail(NOT_FOUND))), 'cf.reserve');
  // A replay, whose client has no number, repeats what was allowed under the settings of its day.
  if (client.id !== 0 && filter.chain.length >= settingOf(server, 'cf-max-expansions'))
    fail('Maximum expansions reached');
  return filter;
}

const admitter =
  ({ server }: Context, filter: CuckooFilter) =>
  (bytes: number) =>
    makeRoomFor(server.budget, bytes, filter.memory);

const addOne =
  (onlyIfNew: boolean): Handler =>
  (context, args) => {
    const { server, db } = context;
    const key = args.key();
    const filter = openFilter(context, key, settingOf(server, 'cf-initial-size'));
    const outcome = filter.add(args.bytes(), onlyIfNew, admitter(context, filter));
    if (outcome === 'full') fail('Filter is full');
    if (outcome) db.amended(key, filter, 'cf.add');
    if (db.propagates) db.propagate(args.argv);
    return outcome === true;
  };

export const add = writing('CF.ADD key item', addOne(false));
export const addIfNew = writing('CF.ADDNX key item', addOne(true));

/** Stops at the first item, and returns the capacity for a new filter. RedisBloom tells the options by their first letters. */
function readInsertion({ server }: Context, args: Args): number | undefined {
  let [capacity, creates] = [settingOf(server, 'cf-initial-size'), true];
  const expectMore = () => args.left > 0 || fail(errors.arity(lowerAscii(args.argv[0]!)));
  while (expectMore()) {
    const letter = lowerAscii(args.bytes())[0];
    if (letter !== 'i' && letter !== 'c' && letter !== 'n') fail('Unknown argument received');
    expectMore();
    if (letter === 'i') break;
    if (letter === 'n') creates = false;
    else capacity = args.integer('Bad capacity');
    if (capacity < leastCapacity(settingOf(server, 'cf-bucket-size')) || capacity > MOST_CAPACITY)
      fail(`Capacity must be in the range [cf-bucket-size * 2, ${MOST_CAPACITY}]`);
  }
  return creates ? capacity : undefined;
}

/** The replies end early, with an error, at an item that would pass one of Keyspace's own limits. */
const addMany =
  (onlyIfNew: boolean): Handler =>
  (context, args) => {
    const { server, client, db } = context;
    const key = args.key();
    const filter = openFilter(context, key, readInsertion(context, args));
    const [first, stepsBefore, itemsBefore] = [args.position, filter.steps, filter.tally.items];
    const admit = admitter(context, filter);
    const usesBooleans = client.protocol === 3 && !onlyIfNew;
    const replies: Reply[] = [];
    try {
      for (; args.left > 0; args.position++) {
        server.budget.checkWork(filter.steps - stepsBefore);
        const outcome = filter.add(args.argv[args.position]!, onlyIfNew, admit);
        replies.push(usesBooleans ? outcome === true : outcome === 'full' ? -1 : Number(outcome));
      }
    } catch (thrown) {
      if (!(thrown instanceof CommandError) || replies.length === 0) throw thrown;
      replies.push(countedError(server, thrown.text));
    }
    if (filter.tally.items !== itemsBefore) db.amended(key, filter, 'cf.add');
    if (!db.propagates) return replies;
    // A CAPACITY that these settings allow may be too small for those of a replay.
    const start = hasOwnDefaults(server) ? [args.argv[0]!, key, 'ITEMS'] : args.argv.slice(0, first);
    db.propagate([...start, ...args.argv.slice(first, args.position)]);
    return replies;
  };

const INSERTION = 'key [CAPACITY capacity:integer] [NOCREATE] ITEMS item...';

export const insert = writing(`CF.INSERT ${INSERTION}`, addMany(false));
export const insertIfNew = writing(`CF.INSERTNX ${INSERTION}`, addMany(true));
