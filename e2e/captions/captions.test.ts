import { afterAll, beforeAll, expect, test } from 'vitest';
import { switchLanguage } from '../../app/i18n/catalogue.ts';
import { inEveryLanguage } from '../../app/languages/testing/in-every-language.ts';
import { factKinds, judge } from './judge.ts';

const cases = Number(process.env.CAPTION_CASES ?? 6000);
const seed = Number(process.env.CAPTION_SEED ?? 0) * 1_000_000;

beforeAll(() => inEveryLanguage(() => undefined));
afterAll(() => switchLanguage('en'));

test('every caption is true, whole and well worded, and every kind is met', { timeout: 60 * cases }, async () => {
  const report = await judge({ seed, cases, mostCases: 6 * cases });
  expect(report.faults.join('\n')).toBe('');
  expect([...report.seen.keys()].sort()).toEqual(factKinds.toSorted());
  if (process.env.CAPTION_CASES)
    console.log(`${report.cases} inputs, ${report.captions} captions, ${report.seen.size} kinds of fact`);
});

const inDeeds = (change) => (caption) => (caption.deeds ? { ...caption, deeds: change(caption.deeds) } : caption);

const inFacts = (op, change) =>
  inDeeds((deeds) => deeds.map((facts) => facts.map((fact) => (fact.op === op ? { ...fact, ...change(fact) } : fact))));

const inInside = (op, change) => (facts) =>
  Array.isArray(facts) ? facts.map((fact) => (fact.op === op ? { ...fact, ...change(fact) } : fact)) : facts;

test.each([
  [
    'puts new bytes one place too early',
    inInside('packed.inserted', ({ at, moved }) => ({ at: at - 1, moved: moved + 1 })),
  ],
  ['tells only of the last call', inDeeds((deeds) => deeds.slice(-1))],
  ['tells only a part of a call', inDeeds((deeds) => deeds.map((facts) => facts.slice(0, 1)))],
  ['says that each woken client had waited longest', inFacts('handed', () => ({ isFirst: true }))],
  ['has a client waiting after Ctrl+C', inFacts('stoppedWaiting', () => ({ op: 'waits' }))],
  ['calls a claimed entry the consumer’s own', inFacts('stream.claimed', () => ({ op: 'stream.redelivered' }))],
  ['names one of several expired fields', inFacts('hash.expired', ({ what }) => ({ what: { ...what, count: 1 } }))],
  ['pops everything off the head', inFacts('list.popped', () => ({ atHead: true }))],
  ['gives every distance in km', inFacts('geo.apart', () => ({ unit: 1000 }))],
  ['counts one key for a union', inFacts('hll.union', () => ({ op: 'hll.counted' }))],
  ['calls every hit a false positive', inFacts('bloom.asked', () => ({ verdict: 'falsePositive' }))],
  ['says that nothing was kicked out', inFacts('cuckoo.placed', () => ({ hasKicked: false }))],
  ['counts one match too many', inFacts('json.matched', ({ count }) => ({ count: count + 1 }))],
  ['has a hole in its words', inFacts('handed', () => ({ what: { count: NaN } }))],
])('the judge catches a caption that %s', { tags: ['repeat'] }, async (_, tamper) => {
  const { faults } = await judge({ seed: 0, cases: 36_000, mostFaults: 1, tamper });
  expect(faults).not.toEqual([]);
});
