import { isError } from '../../../engine/protocol/reply.ts';
import { distinct, flat, is } from './common.ts';

const FULL_COUNTER = 2 ** 32 - 1;
const itemsOf = ({ name, argv }) => argv.slice(2).filter((_, at) => !name.endsWith('incrby') || at % 2 === 0);

/** Each item's estimate, from the reply, and its true count, from what was known before and the increments since. */
function readingsOf(call, name) {
  if (call.name !== name) return [];
  const known = call.before.data.guests && new Map<string, number>(call.before.data.guests);
  return itemsOf(call).map((item, at) => {
    const by = name === 'cms.incrby' ? Number(call.argv[3 + 2 * at]) : 0;
    const reply = flat(call.reply)[at];
    known?.set(item, (known.get(item) ?? 0) + by);
    return { item, estimate: isError(reply) ? FULL_COUNTER : reply, truth: known?.get(item) };
  });
}

const oneReading = (name) => (fact, call) => {
  const [{ item, estimate, truth }, ...others] = readingsOf(call, name);
  const isKnown = call.after.data.guests !== undefined;
  return (
    others.length === 0 &&
    is(fact.item, item) &&
    fact.estimate === estimate &&
    fact.truth === (isKnown ? truth : undefined)
  );
};

const manyReadings = (name) => (fact, call) => {
  const readings = readingsOf(call, name);
  const tooHigh = readings.filter(({ estimate, truth }) => estimate > truth).length;
  // Once the true counts have been dropped, a wrong estimate may go unnoticed.
  return (
    fact.items === readings.length && (call.after.data.guests ? fact.tooHigh === tooHigh : fact.tooHigh <= tooHigh)
  );
};

const isAdding = ({ name }) => name === 'topk.add' || name === 'topk.incrby';
const answersOf = (call) => flat(call.reply).filter((reply) => !isError(reply));
const placeOf = ({ data }, item) => data.places.find((place) => place?.item === item);
const isAbout = (fact, call) => answersOf(call).length === 1 && is(fact.item, call.argv[2]);

function isBid(fact, call) {
  const [before, after] = [call.before, call.after].map((contents) => placeOf(contents, call.argv[2]));
  const [root] = call.before.data.places;
  const [expelled] = answersOf(call);
  const outcome = fact.count < fact.lowest ? 'short' : before ? 'recounted' : 'entered';
  return (
    isAdding(call) &&
    isAbout(fact, call) &&
    fact.outcome === outcome &&
    fact.lowest === (root?.count ?? 0) &&
    (outcome === 'short' ? before?.count === after?.count : after.count === fact.count) &&
    (expelled === null ? !fact.expelled : is(fact.expelled, root.item) && !placeOf(call.after, root.item))
  );
}

export const sketchClaims = {
  'cms.created': ({ width, depth }, { before, after }) =>
    !before &&
    width === after.data.width &&
    width * depth === after.data.counters.length &&
    distinct(after.data.counters).join() === '0',
  'cms.merged': ({ sources }, { name, argv }) => name === 'cms.merge' && sources === Number(argv[2]),
  'cms.raised': oneReading('cms.incrby'),
  'cms.asked': oneReading('cms.query'),
  'cms.raisedMany': manyReadings('cms.incrby'),
  'cms.askedMany': manyReadings('cms.query'),
  'cms.hashedMany': (_, { group, argv }) => group === 'cms' && argv.length > 1000,
  'topk.created': ({ k }, { before, argv }) => !before && k === Number(argv[2]),
  'topk.bid': isBid,
  'topk.bidMany': ({ items, expelled }, call) =>
    isAdding(call) &&
    items === answersOf(call).length &&
    expelled === answersOf(call).filter((answer) => answer !== null).length,
  'topk.queried': (fact, call) => isAbout(fact, call) && fact.isListed === answersOf(call)[0],
  'topk.queriedMany': ({ items, listed }, call) =>
    call.name === 'topk.query' && items === answersOf(call).length && listed === answersOf(call).filter(Boolean).length,
  'topk.counted': (fact, call) => isAbout(fact, call) && fact.count === answersOf(call)[0],
  'topk.countedMany': ({ items }, call) => call.name === 'topk.count' && items === answersOf(call).length,
  'topk.hashedMany': (_, { group, argv }) => group === 'topk' && argv.length > 1000,
};

export const standingSketchClaims = {
  'cms.holds': ({ size, total }, { known: { contents } }) =>
    size === contents.data.counters.length && String(total) === contents.data.total,
  'topk.holds': ({ size, k }, { known: { contents } }) =>
    k === contents.data.places.length && size === contents.data.places.filter(Boolean).length,
};
