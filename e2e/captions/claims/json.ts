import { select } from '../../../engine/commands/json/path/select.ts';
import { Path } from '../../../engine/commands/json/path/syntax.ts';
import { Work } from '../../../engine/commands/json/work.ts';
import { decodeUtf8 } from '../../../engine/protocol/bytes.ts';
import { isError } from '../../../engine/protocol/reply.ts';
import { browserLimits, Budget } from '../../../engine/server/limits.ts';
import { parseJson } from '../../../engine/structures/json/parse.ts';
import { isContainer, isJsonArray, isNumeric } from '../../../engine/structures/json/tree.ts';
import { weigh } from '../../../engine/structures/json/weight.ts';
import { differ } from '../contents.ts';
import { flat, is } from './common.ts';

const READS = /^json\.(m?get|resp|type|strlen|arrlen|objlen|objkeys|arrindex|debug)$/;
const MANY_EDITS = /^json\.(num\w+|arr(append|insert|pop|trim)|clear|merge)$/;

const valuesAt = (contents, path) =>
  select(contents.data, new Path(path).selectors, new Work(new Budget(browserLimits))).map(({ value }) => value);

/** Those of a write's own path. */
function matchesOf({ name, argv, before }) {
  const at = name === 'json.arrpop' && argv.length > 3 && /^format$/i.test(argv[2]) ? 4 : 2;
  return valuesAt(before, name === 'json.strappend' && argv.length === 3 ? '$' : (argv[at] ?? '$'));
}

const growthOf = ({ before, after }) => (after?.size ?? 0) - before.size;
const sizeOf = (text) => weigh(parseJson(text)).values;

/** A patch, or several writes, may edit any of the values that they give, at each match. */
const isWithinGiven = (count, call) =>
  count <=
  call.argv.join().length * (call.name === 'json.mset' ? call.before.size : Math.max(1, matchesOf(call).length));

const counts = {
  added(count, call) {
    const { name, argv } = call;
    if (name === 'json.set') return count === 1 && growthOf(call) === sizeOf(argv[3]);
    if (!/arr(append|insert)/.test(name)) return /merge|mset/.test(name) && isWithinGiven(count, call);
    return count === matchesOf(call).filter(isJsonArray).length * (argv.length - (/append/.test(name) ? 3 : 4));
  },
  changed(count, call) {
    const { name } = call;
    if (/merge|mset/.test(name)) return isWithinGiven(count, call);
    const matches = matchesOf(call);
    if (name === 'json.set') return count <= matches.length && (matches.some(isContainer) || count === matches.length);
    const kind = { 'json.toggle': 'boolean', 'json.strappend': 'string' }[name];
    const fitting = matches.filter((value) => (kind ? typeof value === kind : isNumeric(value)));
    return name === 'json.clear'
      ? count <= fitting.length
      : /toggle|strappend|num/.test(name) && count === fitting.length;
  },
  removed(count, call) {
    const { name, reply } = call;
    if (/del|forget/.test(name)) return count === reply;
    if (name === 'json.merge') return isWithinGiven(count, call);
    return (
      /arrpop|arrtrim|clear/.test(name) &&
      count <= -growthOf(call) &&
      (name !== 'json.arrpop' || count <= matchesOf(call).length)
    );
  },
};

/** One value is named by a path that leads to it before it went, or after it came. A patch may undo its own edit. */
const edit =
  (kind, ...sides) =>
  ({ count, where }, call) =>
    counts[kind](count, call) &&
    (!where ||
      where.length > where.bytes.length ||
      (count === 1 && sides.some((side) => valuesAt(call[side], where.bytes).length === 1)) ||
      (call.name === 'json.mset' && call.argv.length > 4));

/** Redis keeps the edits that a command made before it failed. */
export const failedMidway = ([{ op, command }, ...others], { name, reply }) =>
  op === 'changed' && command === name.toUpperCase() && others.length === 0 && MANY_EDITS.test(name) && isError(reply);

export const jsonClaims = {
  'json.created': (_, { before, after }) => !before && after.type === 'json',
  'json.readWhole'(_, { name, argv }) {
    const words = argv.slice(name === 'json.debug' ? 3 : 2);
    const isPath = (word) => /^[$.]./.test(word) && decodeUtf8(word) !== undefined && new Path(word).isValid;
    return READS.test(name) && (words.includes('$') || words.includes('.') || !isPath(words[0] ?? ''));
  },
  'json.readSeveral': (_, { name, argv }) => /^json\.m?get$/.test(name) && argv.length > 3,
  'json.matched'({ path, count, isFirstOnly }, call) {
    const typed = call.argv.slice(2).find((word) => is(path, word));
    const isWhole = !isFirstOnly || (READS.test(call.name) && new Path(typed).isLegacy);
    const isListed = /type|len|toggle|append/.test(call.name) && !new Path(typed).isLegacy;
    return isWhole && count === valuesAt(call.before, typed).length && (!isListed || flat(call.reply).length === count);
  },
  'json.added': edit('added', 'after'),
  'json.changed': edit('changed', 'after'),
  'json.removed': edit('removed', 'before'),
  'json.editedMany': (_, { name, before }) => !READS.test(name) && before.size > 100,
  'json.untouched': (_, { name, before, after }) => !READS.test(name) && !differ(before, after),
};
