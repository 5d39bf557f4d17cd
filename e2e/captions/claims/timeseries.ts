import { isError } from '../../../engine/protocol/reply.ts';
import { dataOf, flat, is, plain, says } from './common.ts';

/** Times as text, since they may be bigints. Rules are left out of its signature: a broken one goes when it is noticed. */
export function seriesContents({ chunks, labels, settings, rules, source, horizon, lastTime, lastValue }) {
  const samples = chunks.flatMap(({ times, values }) => times.map((time, at) => [String(time), String(values[at])]));
  const lasting = { samples, labels, settings: Object.values(settings).map(String) };
  const targets = rules.map(({ target, duration, alignment }) => ({ target, duration, alignment }));
  return { ...lasting, targets, source, horizon, lastTime, lastValue, toJSON: () => lasting };
}

const statesOf = (call) => dataOf(call, 'timeseries', { samples: [], targets: [], horizon: 0, lastTime: 0 });
const valueAt = ({ samples }, time) => samples.find(([each]) => each === String(time))?.[1];
const isFed = (call) => call.group === 'timeseries' && statesOf(call)[1].source !== undefined;

/** The replies to this key's samples, of those that could be read. */
function answersOf({ name, argv, key, reply }) {
  if (name !== 'ts.madd') return /^ts\.(add|..crby)$/.test(name) && argv[1] === key ? [plain(reply)] : [];
  return plain(reply).filter((each, at) => argv[1 + 3 * at] === key && !(isError(each) && /invalid/.test(each.text)));
}

function offered({ outcome, time, value }, call) {
  const [before, after] = statesOf(call);
  const [answer, ...others] = answersOf(call);
  const [old, now] = [valueAt(before, time), valueAt(after, time)];
  if (others.length > 0 || answer === undefined) return false;
  // Its own rule's source may have been written to by the same command.
  if (call.name === 'ts.madd' && call.argv.includes(before.source)) return true;
  if (outcome === 'tooOld') return /older than/.test(answer.text) && time < before.horizon;
  if (outcome === 'duplicate') return /upsert/.test(answer.text) && old !== undefined && old === now;
  if (outcome === 'ignored') return old === now && BigInt.asUintN(64, BigInt(answer)) === BigInt(before.lastTime);
  const isPast = before.samples.length > 0 && time <= before.lastTime;
  return now === String(value) && outcome === (!isPast ? 'appended' : old === undefined ? 'inserted' : 'merged');
}

const ruleIn = (name) => (fact, call) =>
  call.name === name && !isError(call.reply) && is(fact.source, call.argv[1]) && is(fact.target, call.argv[2]);

const isRange = ({ name, argv, key }) => /^ts\.(rev)?range$/.test(name) && argv[1] === key;

export const seriesClaims = {
  'series.created': (_, { before, after }) => !before && after.type === 'timeseries',
  'series.altered': (_, { name, reply }) => name === 'ts.alter' && !isError(reply),
  'series.matched': (_, call) =>
    /^ts\.m/.test(call.name) && (flat(call.reply).includes(call.key) || says(call, 'GROUPBY')),
  'series.followed': (_, call) => isFed(call) && call.argv.includes(statesOf(call)[1].source),
  'series.offeredLots': (_, { name, argv }) => name === 'ts.madd' && argv.length > 900,
  'series.offered': offered,
  'series.offeredMany'({ offered, stored }, call) {
    const answers = answersOf(call);
    const accepted = answers.filter((answer) => !isError(answer)).length;
    const [before, after] = statesOf(call);
    // A sample that IGNORE drops is answered as if it were stored.
    const gained = isFed(call) ? 0 : after.samples.length - before.samples.length;
    return offered === answers.length && stored <= accepted && stored >= gained;
  },
  'series.sent': ({ time, target }, call) =>
    statesOf(call)[1].targets.some(
      (rule) =>
        is(target, rule.target) &&
        (time === 0 || (BigInt(time) - BigInt(rule.alignment)) % BigInt(rule.duration) === 0n),
    ),
  'series.received'({ time, value }, call) {
    const now = valueAt(statesOf(call)[1], time);
    // NaN does not replace a number.
    return isFed(call) && (now === String(value) || (Number.isNaN(value) && now !== undefined));
  },
  'series.got'({ time, value }, { name, reply }) {
    const [at, text] = plain(reply);
    return (
      name === 'ts.get' && BigInt.asUintN(64, BigInt(at)) === BigInt(time) && String(Number(text)) === String(value)
    );
  },
  'series.read': ({ count }, call) => isRange(call) && !says(call, 'AGGREGATION') && count === call.reply.length,
  'series.bucketed'({ count, duration, aggregators }, call) {
    const at = call.argv.findIndex((word) => /^aggregation$/i.test(word));
    const isAsked = call.argv[at + 1].toLowerCase() === aggregators.join() && call.argv[at + 2] === String(duration);
    return isRange(call) && isAsked && count === call.reply.length;
  },
  'series.deleted'({ count }, call) {
    const [before, after] = statesOf(call);
    return call.name === 'ts.del' && count === call.reply && count === before.samples.length - after.samples.length;
  },
  'series.linked': ruleIn('ts.createrule'),
  'series.unlinked': ruleIn('ts.deleterule'),
};

export const seriesPlot = (dice) => [
  ...['DEL m1 m3', 'TS.CREATE m1 RETENTION 50 LABELS a x', 'TS.CREATE m3', 'TS.CREATERULE m1 m3 AGGREGATION avg 10'],
  ...['TS.MADD m1 101 1 m1 105 2', 'TS.ADD m1 112 3', `TS.MADD m1 ${dice.word('3 103 105')} 4`, 'TS.GET m3 LATEST'],
  ...['TS.RANGE m1 - +', 'TS.RANGE m1 - + AGGREGATION max 5', 'TS.MGET FILTER a=x', 'TS.DEL m1 101 101'],
  ...['TS.ALTER m1 DUPLICATE_POLICY LAST IGNORE 5 1', `TS.ADD m1 ${dice.word('105 113')} 3`, 'TS.DELETERULE m1 m3'],
  `TS.MADD ${Array.from({ length: 1010 }, (_, at) => `m3 ${200 + at} 1`).join(' ')}`,
  'DEL m3',
];
