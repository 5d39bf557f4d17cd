import { fromBuffer } from '../../../engine/protocol/bytes.ts';
import { dataOf, flat, is } from './common.ts';

/** `given` is a function, so that it is no part of the signature. */
export function cuckooContents({ shape, chain, guests }) {
  const names = guests && [...guests.keys()];
  return { ...shape, tables: chain.map(({ slots }) => fromBuffer(slots)), given: () => names };
}

const NO_FILTER = { tables: [], given: () => [] };
const filtersOf = (call) => dataOf(call, 'cuckoo', NO_FILTER);
const isAdding = ({ name }) => /add|insert/.test(name);

/** Each item, and its reply as a number. */
function answersOf({ name, argv, reply }) {
  const start = name.includes('insert') ? 1 + argv.findIndex((word, at) => at > 1 && /^i/i.test(word)) : 2;
  return flat(reply).map((answer, at) => ({ item: argv[start + at], answer: Number(answer) }));
}

/** How many slots hold something else than they did. */
function changedSlots(call) {
  const [before, after] = filtersOf(call).map(({ tables }) => tables.join(''));
  return [...after].filter((byte, at) => byte !== (before[at] ?? '\0')).length;
}

const only = (names, holds) => (fact, call) => {
  const [{ item, answer }, ...others] = answersOf(call);
  return names.test(call.name) && others.length === 0 && is(fact.item, item) && holds(fact, answer, call, item);
};

const judged = (names, foundAt) =>
  only(names, ({ verdict }, answer, call, item) => {
    const wasGiven = filtersOf(call)[0].given()?.includes(item);
    if (answer !== foundAt) return verdict === (wasGiven ? 'lost' : 'absent');
    return verdict === (wasGiven === undefined ? 'maybe' : wasGiven ? 'given' : 'falsePositive');
  });

const many = (adds) => (fact, call) => {
  const answers = answersOf(call);
  const passed = answers.filter(({ answer }) => answer === 1).length;
  return isAdding(call) === adds && fact.items === answers.length && fact.passed === passed;
};

export const cuckooClaims = {
  'cuckoo.created': ({ buckets, bucketSize }, { before, after }) =>
    !before && bucketSize === after.data.bucketSize && buckets * bucketSize === after.data.tables[0].length,
  // Kicking out an equal fingerprint leaves its slot as it was, so a kick may change only one.
  'cuckoo.placed': only(
    /add|insert/,
    ({ hasKicked }, answer, call) => answer === 1 && (hasKicked || changedSlots(call) === 1),
  ),
  'cuckoo.refused': only(
    /insert/,
    (_, answer, call) => answer < 1 && changedSlots(call) === 0 && call.after.data.expansion === 0,
  ),
  'cuckoo.asked': judged(/exists/, 1),
  'cuckoo.skipped': judged(/nx$/, 0),
  'cuckoo.deleted': judged(/del/, 1),
  'cuckoo.counted': only(/count/, ({ copies }, answer) => copies === answer),
  'cuckoo.placedMany': many(true),
  'cuckoo.askedMany': many(false),
  'cuckoo.grew'({ tables }, call) {
    const [before, after] = filtersOf(call);
    return tables === after.tables.length && tables > Math.max(1, before.tables.length);
  },
  'cuckoo.compacted': ({ tables }, { name, after }) => /del|compact/.test(name) && tables === after.data.tables.length,
  'cuckoo.hashedMany': (_, { group, argv }) => group === 'cuckoo' && argv.length > 500,
};

/** Two buckets, so that fingerprints soon match. */
export const cuckooPlot = (dice) => [
  'DEL cf1',
  `CF.RESERVE cf1 8 BUCKETSIZE 4 EXPANSION ${dice.word('0 2')}`,
  `CF.INSERT cf1 ITEMS ${dice.times(7, 30, (at) => `m${at}`).join(' ')}`,
  ...dice.times(3, 5, () => `${dice.word('CF.INSERT CF.INSERTNX')} cf1 ITEMS m${dice.below(40)}`),
  ...dice.times(2, 4, () => `${dice.word('CF.DEL CF.EXISTS')} cf1 m${dice.below(80)}`),
  `CF.MEXISTS cf1 ${Array.from({ length: dice.pick([9, 1100]) }, (_, at) => `m${at}`).join(' ')}`,
];
