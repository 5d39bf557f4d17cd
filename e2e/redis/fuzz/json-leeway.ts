import { commandTable } from '../../../engine/commands/index.ts';
import { inPairs, isArray, isTagged, type Reply } from '../../../engine/protocol/reply.ts';
import { isJsonArray, isNumeric } from '../../../engine/structures/json/tree.ts';
import { JsonDocument } from '../../../engine/values/json.ts';
import { same } from './sameness.ts';
import type { Case } from './tolerances.ts';

/** EXPAND's maps come from a hash table. */
function withMapsSorted(reply: Reply): Reply {
  if (isArray(reply)) return reply.map(withMapsSorted);
  if (!isTagged(reply) || reply.kind !== 'map') return reply;
  const members = inPairs(reply.items.map(withMapsSorted)).sort(([a], [b]) => (a! < b! ? -1 : 1));
  return { ...reply, items: members.flat() };
}

/** The outer object's members, each with the layout before it, and then the layout before its end. */
function membersOf(text: string, newline: string): string[] {
  const members = [''];
  let level = 0;
  for (const [piece] of text.matchAll(/"(?:[^"\\]|\\.)*"|[^]/g)) {
    if (piece === '}' || piece === ']') level--;
    if (level === 1 && piece === ',') members.push('');
    else if (level > 0) members[members.length - 1] += piece;
    if (piece === '{' || piece === '[') level++;
  }
  const last = members.pop()!;
  return [...members, last.endsWith(newline) ? last.slice(0, last.length - newline.length) : `${last}?`].sort();
}

const WITH_VALUE = /^(indent|newline|space|format)$/i;

/** So do the members of JSON.GET's answer to several paths. */
function differsInOrderOfPaths({ args, real, ours }: Case): boolean {
  const layout = new Map<string, string>();
  let paths = 0;
  for (let at = 2; at < args.length; at++) {
    if (WITH_VALUE.test(args[at])) layout.set(args[at].toLowerCase(), args[++at]);
    else if (!/^noescape$/i.test(args[at])) paths++;
  }
  if (paths < 2 || typeof real !== 'string' || typeof ours !== 'string' || real.length !== ours.length) return false;
  // A layout with quotes or brackets in it hides where the members end.
  if (/["[\]{},]/.test([...layout.values()].join(''))) return [...real].sort().join() === [...ours].sort().join();
  return same(...([real, ours].map((text) => membersOf(text, layout.get('newline') ?? '')) as [Reply, Reply]));
}

export const jsonTolerances = [
  { name: 'order of JSON.GET’s paths', commands: /^json\.get$/, allows: differsInOrderOfPaths },
  {
    name: 'order of an expanded object’s members',
    commands: /^json\.(get|arrpop)$/,
    allows: ({ real, ours }: Case) => same(withMapsSorted(real), withMapsSorted(ours)),
  },
];

const definitions = commandTable.all.filter(({ spec }) => spec.group === 'json').map(({ definition }) => definition);

const upsetsPacking = (array, others: number, value) =>
  isJsonArray(array) && array.packing !== undefined && array.items.length === others && !isNumeric(value);

/**
 * RedisJSON 8.8.0 crashes when the first item to go into a packed array that is empty, if only for a moment, is no
 * number: `JSON.SET k $ [1]`, then `JSON.SET k $[0] null`. It also crashes on a key that ARSET made.
 */
const hazards = [
  [JsonDocument.prototype, 'replace', (spot, value) => upsetsPacking(spot.holder, 1, value)],
  [JsonDocument.prototype, 'insert', (spot, _, values) => upsetsPacking(spot.value, 0, values[0])],
  ...definitions.map((each) => [each, 'run', ({ db }, { argv }) => argv.some((key) => db.peek(key)?.type === 'array')]),
].map(([owner, name, isMet]) => ({ owner, name, isMet, original: owner[name] }));

/** Only running a line tells, inside a transaction or a script. So the engine goes first, and is watched. */
export function unlessRedisWouldCrash<Result>(sendToEngine: () => Result): Result | undefined {
  let wouldCrash = false;
  for (const { owner, name, isMet, original } of hazards) {
    owner[name] = function (...args) {
      wouldCrash ||= isMet(...args);
      return original.apply(this, args);
    };
  }
  try {
    const result = sendToEngine();
    return wouldCrash ? undefined : result;
  } finally {
    for (const { owner, name, original } of hazards) owner[name] = original;
  }
}
