import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { parseInt64 } from '../../protocol/integer.ts';
import { nil, type Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command, type Context } from '../../server/command.ts';
import { clamp } from '../../structures/clamp.ts';
import { copyOf, isJsonArray, type JsonArray, levelsOf, MOST_LEVELS } from '../../structures/json/tree.ts';
import {
  adding,
  adds,
  editing,
  isText,
  jsonErrors,
  jsonFrom,
  nextPath,
  nextText,
  pathOrRoot,
  wrongArity,
} from './access.ts';
import { type Edit, editEach, isPacked, makeRoom, weighAll } from './edit.ts';
import type { Path } from './path/syntax.ts';
import { type Format, FORMAT_NEEDS_RESP3, formatNamed, formattedReplies, WRONG_FORMAT } from './replies.ts';
import type { Work } from './work.ts';

const MOVES_PER_STEP = 16;

type ArrayEdit<Result> = Omit<Edit<JsonArray, Result>, 'fits'>;

function editArrays<Result>(context: Context, key: Bytes, path: Path, edit: ArrayEdit<Result>) {
  const shared = {
    fits: isJsonArray,
    lacking: path.isLegacy ? 'not an array' : undefined,
    displaced: (spot) => fail(isPacked(spot) ? jsonErrors.packed : jsonErrors.expected('array')),
  } satisfies Partial<Edit<JsonArray, Result>>;
  const { results, last } = editEach<JsonArray, Result>(context, key, path, Object.assign(shared, edit));
  return path.isLegacy ? last : results;
}

/** A path may name one long array many times, and each time all its items may move, with those `added` before. */
function spendOnMoves(targets: JsonArray[], added: number, work: Work): void {
  if (targets.length === 1) return;
  const lengths = new Map<JsonArray, number>();
  for (const array of targets) {
    const length = (lengths.get(array) ?? array.items.length) + added;
    lengths.set(array, length);
    work.spend(length / MOVES_PER_STEP);
  }
}

/** With no index, at the end. */
function addItems(context: Context, args: Args, key: Bytes, path: Path, index?: number): Reply {
  const { budget } = context.server;
  if (args.left === 0) wrongArity(args);
  const values = Array.from({ length: args.left }, () => jsonFrom(nextText(args), budget));
  const levels = values.reduce<number>((most, value) => Math.max(most, levelsOf(value)), 0);
  const edit: ArrayEdit<number> = {
    event: index === undefined ? 'json.arrappend' : 'json.arrinsert',
    prepare(document, targets, work) {
      makeRoom(budget, document.memory, weighAll(values), targets.length);
      if (index !== undefined) spendOnMoves(targets, values.length, work);
      const isMoved = index === undefined && path.isLegacy && targets.length === 1;
      return (spot) => {
        const { length } = spot.value.items;
        const at = index === undefined ? length : index < 0 ? length + index : index;
        if (at < 0 || at > length) fail('ERR index out of bounds');
        if (spot.route.length + levels >= MOST_LEVELS) fail(jsonErrors.tooDeep);
        document.insert(spot, at, isMoved ? values : values.map((value) => copyOf(value, 'tight')));
        return length + values.length;
      };
    },
  };
  if (index !== undefined) edit.shiftsItems = true;
  return editArrays(context, key, path, edit);
}

export const append = command({
  ...adds,
  syntax: 'JSON.ARRAPPEND key path json...',
  arity: -3,
  run: (context, args) => addItems(context, args, args.key(), nextPath(args)),
});

export const insert = adding('JSON.ARRINSERT key path index:integer json...', (context, args) =>
  addItems(context, args, args.key(), nextPath(args), args.integer(jsonErrors.notInteger)),
);

/** With nothing after it, FORMAT is a path. */
function readPopFormat(args: Args, isResp3: boolean): Format {
  if (!isText(args.argv[args.position + 1]) || !args.accept('FORMAT')) return 'STRINGS';
  const format = formatNamed(args.bytes());
  return format === 'STRING' ? fail(WRONG_FORMAT) : isResp3 ? format : fail(FORMAT_NEEDS_RESP3);
}

export const pop = editing(
  'JSON.ARRPOP key [FORMAT <STRINGS|EXPAND1|EXPAND>] [path [index:integer]]',
  (context, args) => {
    const { db, client } = context;
    const key = args.key();
    const format = readPopFormat(args, client.protocol === 3);
    const path = pathOrRoot(args);
    const exactIndex = parseInt64(args.argv[args.position] ?? '') ?? -1;
    const index = Number(exactIndex);
    let hasChanged = path.isLegacy;
    const reply = editArrays<Reply>(context, key, path, {
      event: 'json.arrpop',
      shiftsItems: true,
      checkFirst() {
        if (path.isLegacy && format !== 'STRINGS') fail('Legacy paths are supported only with FORMAT STRINGS');
      },
      prepare(document, targets, work) {
        if (index !== -1) spendOnMoves(targets, 0, work);
        const replyTo = formattedReplies(format, work);
        return (spot) => {
          const { items } = spot.value;
          if (items.length === 0) return nil;
          const at = clamp(index < 0 ? items.length + index : index, 0, items.length - 1);
          const popped = replyTo(items[at]!);
          document.removeRun(spot, at, at + 1);
          hasChanged = true;
          return popped;
        };
      },
      isNews: () => hasChanged,
    });
    // Whoever replays it may not speak RESP3, which FORMAT needs.
    if (hasChanged && db.propagates) db.propagate(['JSON.ARRPOP', key, path.typed, exactIndex]);
    return reply;
  },
);

export const trim = editing('JSON.ARRTRIM key path start:integer stop:integer', (context, args) => {
  const [key, path] = [args.key(), nextPath(args)];
  const [start, stop] = [args.integer(jsonErrors.notInteger), args.integer(jsonErrors.notInteger)];
  return editArrays(context, key, path, {
    event: 'json.arrtrim',
    shiftsItems: true,
    prepare(document, targets, work) {
      spendOnMoves(targets, 0, work);
      return (spot) => {
        const { length } = spot.value.items;
        const end = Math.min(Math.max(stop < 0 ? length + stop : stop, 0) + 1, length);
        const first = Math.max(start < 0 ? length + start : start, 0);
        document.removeRun(spot, first < end ? end : 0, length);
        document.removeRun(spot, 0, first < end ? first : 0);
        return spot.value.items.length;
      };
    },
  });
});
