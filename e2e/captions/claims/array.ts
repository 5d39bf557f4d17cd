import { untilNul } from '../../../engine/protocol/bytes.ts';
import { parseUint64 } from '../../../engine/protocol/unsigned.ts';
import { LAST_INDEX } from '../../../engine/structures/array/indexes.ts';
import { dataOf, flat, is, plain, repliesTo, same } from './common.ts';

/** Indexes are text here, as they are in the facts. */
export function arrayContents(array) {
  const elements = [];
  array.each(0, LAST_INDEX, (value, index) => elements.push([String(index), value]));
  return { elements, cursor: String(array.cursor) };
}

const arraysOf = (call) =>
  dataOf(call, 'array', { elements: [], cursor: '0' }).map(({ elements, cursor }) => ({
    slots: new Map(elements),
    cursor: BigInt(cursor),
    length: BigInt(elements.at(-1)?.[0] ?? -1) + 1n,
  }));

const indexIn = (word) => BigInt(parseUint64(untilNul(word)));
const holds = (held, value) => (value === undefined ? held === undefined : held !== undefined && is(held, value));

/** The slots that a write started from: after a repack, its newest elements from 0 on. */
function startOf(call, deed) {
  const [before] = arraysOf(call);
  const repack = deed.find(({ op }) => op === 'array.repacked');
  if (!repack) return before;
  const { slots, cursor, length } = before;
  const oldest = (cursor || length) - BigInt(repack.kept) + length;
  const kept = Array.from({ length: repack.kept }, (_, at) => [
    String(at),
    slots.get(String((oldest + BigInt(at)) % length)),
  ]);
  return { slots: new Map(kept), cursor: BigInt(repack.kept) };
}

/** Each write's index and what it found there, if replaying them gives just what the key now holds. */
function writesOf(call, deed) {
  const { name, argv } = call;
  const { slots, cursor } = startOf(call, deed);
  const values = name === 'armset' ? argv.filter((_, at) => at > 1 && at % 2) : argv.slice(name === 'arinsert' ? 2 : 3);
  const places = {
    arset: (at) => indexIn(argv[2]) + BigInt(at),
    armset: (at) => indexIn(argv[2 + 2 * at]),
    arinsert: (at) => cursor + BigInt(at),
    arring: (at) => (cursor + BigInt(at)) % BigInt(argv[2]),
  };
  const writes = values.map((value, at) => {
    const index = String(places[name](at));
    const held = slots.get(index);
    slots.set(index, value);
    return { index, held };
  });
  return same([...slots].sort(), [...arraysOf(call)[1].slots].sort()) ? writes : [];
}

const tallies = (fact, values) =>
  fact.slots === values.length &&
  (fact.full === undefined
    ? fact.slots > 900
    : fact.full === values.filter((value) => typeof value === 'string').length);

/** The values in a fact's range, which must be the command's own, or with a LIMIT its first part. */
function valuesIn({ low, high }, call) {
  const [{ slots, length }] = arraysOf(call);
  const [start, end] = call.argv
    .slice(2, 4)
    .map((word) => (word === '-' ? 0n : word === '+' ? length - 1n : indexIn(word)));
  const isLimited = call.argv.slice(4).some((word) => /^limit$/i.test(word));
  const [near, far] = (start <= end ? [low, high] : [high, low]).map(BigInt);
  if (near !== start || (far !== end && !(isLimited && far === BigInt(flat(plain(call.reply).at(-1))[0]))))
    return undefined;
  return [...slots].flatMap(([index, value]) =>
    BigInt(index) >= BigInt(low) && BigInt(index) <= BigInt(high) ? [value] : [],
  );
}

export const arrayClaims = {
  'array.wrote'({ index, held }, call, _, deed) {
    const writes = writesOf(call, deed);
    return writes.length === 1 && writes[0].index === index && holds(held, writes[0].held);
  },
  'array.wroteMany': (fact, call, _, deed) =>
    tallies(
      fact,
      writesOf(call, deed).map(({ held }) => held),
    ),
  'array.repacked': ({ kept, lost }, call, _, deed) =>
    call.name === 'arring' && kept + lost === call.before.size && writesOf(call, deed).length > 0,
  'array.read': ({ index, held }, call) =>
    holds(held, arraysOf(call)[0].slots.get(index)) &&
    flat(call.reply).length === 1 &&
    holds(held, flat(call.reply)[0] ?? undefined) &&
    (call.name === 'arlastitems' || index === String(indexIn(call.argv[2]))),
  'array.readMany': (fact, call) => /^ar(mget|lastitems)$/.test(call.name) && tallies(fact, flat(call.reply)),
  'array.deleted'({ count }, call) {
    const [before, after] = arraysOf(call).map(({ slots }) => slots);
    return count === before.size - after.size && [...after].every(([index, value]) => before.get(index) === value);
  },
  'array.cursor'({ next }, call) {
    const { cursor } = arraysOf(call)[1];
    const index = call.name === 'arring' ? cursor % BigInt(call.argv[2]) : cursor;
    return next === (index > LAST_INDEX ? undefined : String(index));
  },
  'array.listed': (fact, call) => /^ar(scan|getrange)$/.test(call.name) && fact.found === valuesIn(fact, call).length,
  'array.matched': (fact, call) =>
    call.name === 'argrep' && fact.found === call.reply.length && fact.found <= valuesIn(fact, call).length,
  'array.aggregated'(fact, call) {
    // An element goes into the answer if it would give one by itself.
    const alone = valuesIn(fact, call).flatMap((value) => [
      ['ARSET', 'k', '0', value],
      ['AROP', 'k', '0', '0', ...call.argv.slice(4)],
    ]);
    const counts = (reply) => (/^(match|used)$/i.test(call.argv[4]) ? reply === 1 : reply !== null);
    return (
      call.name === 'arop' && fact.found === repliesTo(alone).filter((reply, at) => at % 2 && counts(reply)).length
    );
  },
};

export const arrayHolds = ({ size, length }, { known: { contents } }) =>
  size === contents.size && BigInt(length) === BigInt(contents.data.elements.at(-1)[0]) + 1n;
