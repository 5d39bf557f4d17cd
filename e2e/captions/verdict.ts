import { arrayClaims, arrayHolds } from './claims/array.ts';
import { bloomClaims } from './claims/bloom.ts';
import { hashClaims, listClaims, setClaims } from './claims/collections.ts';
import { dataOf, same, without } from './claims/common.ts';
import { cuckooClaims } from './claims/cuckoo.ts';
import { failedMidway, jsonClaims } from './claims/json.ts';
import { keyClaims, standingKeyClaims } from './claims/key.ts';
import { sketchClaims, standingSketchClaims } from './claims/sketches.ts';
import { geoClaims, sortedSetClaims } from './claims/sorted-sets.ts';
import { handovers, streamClaims } from './claims/streams.ts';
import { bitmapClaims, estimateOf, hyperLogLogClaims, onesIn, stringClaims } from './claims/strings.ts';
import { digestClaims } from './claims/tdigest.ts';
import { vectorSetClaims } from './claims/vectorset.ts';
import { seriesClaims } from './claims/timeseries.ts';
import { differ } from './contents.ts';

const claims = {
  ...keyClaims,
  ...stringClaims,
  ...bitmapClaims,
  ...hyperLogLogClaims,
  ...listClaims,
  ...setClaims,
  ...hashClaims,
  ...sortedSetClaims,
  ...geoClaims,
  ...jsonClaims,
  ...streamClaims,
  ...arrayClaims,
  ...bloomClaims,
  ...sketchClaims,
  ...cuckooClaims,
  ...digestClaims,
  ...vectorSetClaims,
  ...seriesClaims,
};

const hasSize = ({ size }, { known }) => size === known.contents?.size;

const standingClaims = {
  ...standingKeyClaims,
  ...standingSketchClaims,
  'series.holds': hasSize,
  ...Object.fromEntries(
    'string list set hash zset geo json stream bloom cuckoo tdigest'
      .split(' ')
      .map((type) => [`${type}.holds`, hasSize]),
  ),
  'array.holds': arrayHolds,
  'bitmap.holds': (fact, now) => hasSize(fact, now) && fact.ones === onesIn(now.known.contents.data),
  'vectorset.holds': (fact, now) => hasSize(fact, now) && fact.dimensions === now.known.contents.data.dimensions,
  'hll.holds': ({ size }, { known }) => size === estimateOf(known.contents),
  'geo.notPlaces': (_, { known }) => known.contents.data.every(({ score }) => score >= 0 && score < 2 ** 34),
};

export const keyFactKinds = [...Object.keys({ ...claims, ...standingClaims }), 'others'];

/** The kinds of change that a call made, each as a pattern for the facts that may tell of it. */
function changesBy(call) {
  const type = (call.after ?? call.before)?.type;
  const [before, after] = dataOf(call, type, undefined);
  const changes = [];
  const note = (hasHappened, facts) => hasHappened && changes.push(facts);
  const compare = (old, fresh) => {
    note(without(fresh, old).length > 0, /added|moved|joined|tally|combined/);
    note(without(old, fresh).length > 0, /removed|popped|moved|expired|left|handed|trimmed|combined/);
  };
  if (type === 'set') compare(before ?? [], after ?? []);
  if (type === 'zset') compare(...[before, after].map((entries = []) => entries.map(({ member }) => member)));
  if (type === 'hash') {
    compare(...[before, after].map((rows = []) => rows.map(({ field }) => field)));
    const old = new Map(before?.map((row) => [row.field, row]));
    note(
      after?.some(({ field, value }) => old.has(field) && old.get(field).value !== value),
      /changed|overwritten/,
    );
    note(
      after?.some(({ field, ttl }) => old.get(field)?.ttl !== ttl),
      /timed|lostTtl|persisted/,
    );
  }
  if (type === 'stream' && before && after) {
    compare(before.ids, after.ids);
    for (const { isSettled, from, to } of handovers(before, after))
      changes.push(
        isSettled ? /acknowledged|forgotten/ : to && from === to ? /delivered/ : /\.delivered|claimed|released/,
      );
  }
  return changes;
}

/** Writes that no picture has words of its own for. */
const unexplained = /^(xsetid|xcfgset|hsetex|pfadd|bf\.loadchunk|cf\.loadchunk)$/;

function isTrueOf(deed, call, now, group) {
  if (failedMidway(deed, call)) return true;
  if (!deed.every((fact) => claims[fact.op]?.(fact, call, now, deed))) return false;
  const kinds = deed.map(({ op }) => op);
  // A Cuckoo filter can be made by a command that then fails.
  if (call.reply?.text === 'Maximum expansions reached' && !call.before) return kinds.includes('changed');
  if (kinds.includes('changed')) return call.group !== group || unexplained.test(call.name);
  if (kinds.some((kind) => /^(stored|renamed|copied|movedIn|deleted|expired|evicted)$/.test(kind))) return true;
  return !differ(call.before, call.after) || changesBy(call).every((change) => kinds.some((kind) => change.test(kind)));
}

/** A consumer that a reader's first command makes is not worth a sentence. */
function isChange({ before, after }) {
  if (before?.type !== 'stream' || after?.type !== 'stream') return differ(before, after);
  const [old, fresh] = [before, after].map(({ data, ttl }) => [
    String(ttl),
    data.ids,
    data.groups.map((group) => ({ ...group, consumers: [] })),
  ]);
  return !same(old, fresh);
}

export const mustBeTold = (call) =>
  isChange(call) ||
  call.how === 'timedOut' ||
  (call.how === 'ran' &&
    call.reply === undefined &&
    /^(b[lrz]|xread)/.test(call.name) &&
    !(/move|lpush/.test(call.name) && call.key !== call.argv[1]));

/** Whether each deed is true of a call of its own, in order, and `untold` accepts the calls that are left. */
function fits([deed, ...deeds], calls, isTrue, untold, skipped = []) {
  if (!deed) return untold([...skipped, ...calls]);
  return calls.some((call, at) => {
    if (!isTrue(deed, call)) return false;
    const [earlier, later] = [calls.slice(0, at), calls.slice(at + 1)];
    // The witness cannot tell in which order timers fired.
    const isTimer = /vanished|timedOut/.test(call.how) || calls.some(({ how }) => how === 'timedOut');
    return isTimer
      ? fits(deeds, [...earlier, ...later], isTrue, untold, skipped)
      : fits(deeds, later, isTrue, untold, [...skipped, ...earlier]);
  });
}

/** What is wrong with the caption of a key that the last input reached, if anything. */
export function faultInDeeds({ deeds, rest }, now, group) {
  const others = rest.find(({ op }) => op === 'others');
  const untold = (calls) => {
    const missed = calls.filter(mustBeTold);
    if (!others) return missed.length === 0;
    const woken = calls
      .filter(({ how, reply }) => how === 'woken' && reply !== undefined)
      .map(({ connection }) => connection);
    const commands = (list) => list.filter(({ how }) => how !== 'vanished').length;
    return (
      others.count >= commands(missed) && others.count <= commands(calls) && without(others.woken, woken).length === 0
    );
  };
  // A claim that cannot even be put to a call is not true of it.
  const isTrue = (deed, call) => {
    try {
      return isTrueOf(deed, call, now, group);
    } catch {
      return false;
    }
  };
  return fits(deeds, now.known.calls, isTrue, untold) ? undefined : 'is not what the commands did';
}

export function faultInStanding({ deeds, rest }, now) {
  const facts = [...deeds.flat().filter(({ op }) => op in standingClaims), ...rest.filter(({ op }) => op !== 'others')];
  const untrue = facts.find((fact) => !standingClaims[fact.op](fact, now));
  return untrue && `says ${untrue.op}, which does not hold`;
}
