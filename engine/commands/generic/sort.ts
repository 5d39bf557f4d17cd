import { asBytes, type Bytes, compareBytes, noBytes, untilNul, upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { nil } from '../../protocol/reply.ts';
import { type Args, doubleOf } from '../../server/args.ts';
import { command, type Context, type Handler } from '../../server/command.ts';
import { Hash } from '../../values/hash.ts';
import { List } from '../../values/list.ts';
import { RedisSet } from '../../values/set.ts';
import { ranks, SortedSet } from '../../values/sorted-set.ts';
import { RawString } from '../../values/string.ts';
import { countedBulk } from '../string/bulk.ts';

interface SortOptions {
  by?: Bytes;
  /** A BY pattern had no `*`, which asks for the stored order. */
  unsorted?: boolean;
  gets: Bytes[];
  offset: number;
  /** Negative for all. */
  count: number;
  descending?: boolean;
  alphabetical?: boolean;
  destination?: Bytes;
}

type Sortable = List | RedisSet | SortedSet;

function readOptions({ server, client }: Context, args: Args, mayStore: boolean): SortOptions {
  const options: SortOptions = { gets: [], offset: 0, count: -1 };
  // A pattern may lead to any key, so it is only for a user who may read them all.
  const mayFollow = server.guard?.allows(server, client, args.argv, true) ?? true;
  while (args.left > 0) {
    const word = args.word();
    if (word === 'ASC' || word === 'DESC') options.descending = word === 'DESC';
    else if (word === 'ALPHA') options.alphabetical = true;
    else if (word === 'LIMIT' && args.left > 1) [options.offset, options.count] = [args.integer(), args.integer()];
    else if (word === 'STORE' && mayStore) options.destination = args.key();
    else if (word === 'BY') options.by = args.bytes();
    else if (word === 'GET') options.gets.push(args.bytes());
    else fail(errors.syntax);
    if (word === 'BY' && !untilNul(options.by!).includes('*')) options.unsorted = true;
    else if (!mayFollow && (word === 'BY' || word === 'GET'))
      fail(`ERR ${word} option of SORT denied due to insufficient ACL permissions.`);
  }
  return options;
}

/** What `key*` or `key*->field` leads to, with the element in place of the star. `#` is the element itself. */
function follow({ server, db }: Context, pattern: Bytes, element: Bytes): Bytes | undefined {
  const visible = untilNul(pattern);
  if (visible === '#') return element;
  const star = visible.indexOf('*');
  if (star < 0) return undefined;
  const arrow = visible.indexOf('->', star + 1);
  const hasField = arrow >= 0 && arrow + 2 < visible.length;
  const value = db.find(
    asBytes(pattern.slice(0, star) + element + pattern.slice(star + 1, hasField ? arrow : undefined)),
  );
  if (hasField) return value instanceof Hash ? value.get(asBytes(pattern.slice(arrow + 2))) : undefined;
  return value === undefined || (typeof value === 'object' && !(value instanceof RawString))
    ? undefined
    : countedBulk(server, value)!;
}

const scoreOf = (text: Bytes | undefined) =>
  text === undefined ? 0 : doubleOf(text, "ERR One or more scores can't be converted into double");

function sorted(context: Context, elements: Bytes[], options: SortOptions): Bytes[] {
  const { by, alphabetical, descending, destination } = options;
  const sign = descending ? -1 : 1;
  const weightOf = (element: Bytes) => (by === undefined ? element : follow(context, by, element));
  if (!alphabetical) {
    const rows = elements.map((element) => ({ element, score: scoreOf(weightOf(element)) }));
    return rows
      .sort((a, b) => sign * (a.score - b.score || compareBytes(a.element, b.element)))
      .map((row) => row.element);
  }
  const rows = elements.map((element) => {
    const weight = weightOf(element);
    // A missing weight sorts before an empty one. Only a stored result is ordered past a zero byte.
    return { element, weight: weight === undefined ? '' : `+${destination === undefined ? untilNul(weight) : weight}` };
  });
  return rows.sort((a, b) => sign * compareBytes(a.weight, b.weight)).map((row) => row.element);
}

function slice(value: Sortable, index: number, count: number): Bytes[] {
  if (count === 0) return [];
  if (value instanceof List) return value.chain.slice(index, count);
  if (value instanceof RedisSet) return value.members(index, index + count);
  return value.range(ranks(index, count)).map(({ member }) => member);
}

function select(context: Context, value: Sortable, options: SortOptions): Bytes[] {
  const { size } = value;
  const index = Math.min(Math.max(options.offset, 0), size);
  const count = Math.min(options.count < 0 ? size : options.count, size - index);
  if (!options.unsorted) return sorted(context, slice(value, 0, size), options).slice(index, index + count);
  const backwards = options.descending && !(value instanceof RedisSet);
  return backwards ? slice(value, size - index - count, count).reverse() : slice(value, index, count);
}

const sorting =
  (mayStore: boolean): Handler =>
  (context, args) => {
    const { server, client, db } = context;
    const key = args.key();
    let options = readOptions(context, args, mayStore);
    const { gets, destination } = options;
    const value = db.find(key) ?? new List(server);
    if (!(value instanceof List || value instanceof RedisSet || value instanceof SortedSet)) fail(errors.wrongType);
    // Redis unpacks a sorted set to read it here, and leaves it so.
    if (value instanceof SortedSet) {
      value.unpack();
      db.table.rebook(key, value);
    }
    // A set has no order of its own, and what is stored must come out the same everywhere.
    if (value instanceof RedisSet && options.unsorted && (destination !== undefined || client.isScript)) {
      options = { ...options, unsorted: false, by: undefined, alphabetical: true };
    }
    // The keys that the patterns read could fill the trace, and leave no room for the one that changes.
    if (destination !== undefined)
      server.trace?.touch(db.index, destination, db.peek(destination), db.deadline(destination));
    const elements = select(context, value, options);
    server.budget.checkReply(elements.length * gets.length);
    const results =
      gets.length === 0 ? elements : elements.flatMap((each) => gets.map((get) => follow(context, get, each)));
    if (destination === undefined) return results.map((result) => result ?? nil);

    const items = results.map((result) => result ?? noBytes);
    server.budget.reserve(
      items.reduce((sum, item) => sum + item.length, 0),
      items.length,
    );
    const list = new List(server);
    for (const item of items) list.push([item], false);
    db.store(destination, list, 'sortstore');
    server.state.changes += Math.max(0, list.size - 1);
    return list.size;
  };

const operandCounts = new Map(Object.entries({ LIMIT: 2, GET: 1, BY: 1 }));

function findKeys(argv: readonly Bytes[]): number[] {
  let positions = [1];
  for (let position = 2; position < argv.length - 1; position++) {
    const word = upperAscii(argv[position]!);
    if (word === 'STORE') positions = [1, position + 1];
    position += operandCounts.get(word) ?? 0;
  }
  return positions;
}

const OPTIONS = '[BY pattern:pattern] [LIMIT offset:integer count:integer] [GET pattern:pattern]... [ASC|DESC] [ALPHA]';

export const sort = command({
  syntax: `SORT key ${OPTIONS} [STORE destination:key]`,
  flags: ['write', 'denyoom'],
  keyUse: ['RO access', 'OW update'],
  categories: ['set', 'sortedset', 'list', 'dangerous'],
  findKeys,
  // The keys that its patterns read come before the one that it stores.
  keySearches: [{ use: 'RO access' }, {}],
  run: sorting(true),
});

export const sortRo = command({
  syntax: `SORT_RO key ${OPTIONS}`,
  flags: ['readonly'],
  categories: ['set', 'sortedset', 'list', 'dangerous'],
  findKeys: () => [1],
  keySearches: [{}],
  run: sorting(false),
});
