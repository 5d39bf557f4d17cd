import type { EngineSide } from '../servers/engine-side.ts';
import { nameOf } from './catalogue.ts';
import { sumsRoughly } from './vector-tolerances.ts';
import { decaysByChance } from './sketches.ts';
import { meetsSeriesFault } from './timeseries-faults.ts';

export interface Situation {
  ours: EngineSide;
  db: string;
  inMulti: boolean;
  /** Some set was built from a hash table, whose order has decided its own order and its encoding. */
  reordered: boolean;
}

export const isAutomaticId = (args: string[]): boolean => nameOf(args) === 'xadd' && args.includes('*', 2);

/** Whether a key's elements may come in a hash table's order. SORT reads even a small sorted set through one. */
export function isHashed(key: string, { ours, db, inMulti, reordered }: Situation): boolean {
  const value = ours.peek(db, key);
  return inMulti || reordered || value?.encoding === 'hashtable' || value?.type === 'zset';
}

/** SORT BY looks its weights up in hash-table order, which shows in key-miss events and in the ties of ALPHA. */
function spreadsTableOrder(args: string[], situation: Situation): boolean {
  const has = (token: RegExp) => args.some((arg) => token.test(arg));
  if (!has(/^by$/i)) return false;
  // With LIMIT its sort is not stable, so even a list's ties may be stored in any order.
  if ([/^alpha$/i, /^limit$/i, /^store$/i].every(has)) return true;
  return isHashed(args[1], situation) && (situation.ours.announcesMisses || (has(/^alpha$/i) && has(/^store$/i)));
}

/** After EXEC the data has moved on, so a scan inside it is made to find all in one page, which can be compared. */
export function wholeScan(args: string[]): string[] {
  const name = nameOf(args);
  return /^[shz]?scan$/.test(name) ? [...args.toSpliced(name === 'scan' ? 1 : 2, 1, '0'), 'COUNT', '100000'] : args;
}

function upsetsExec(args: string[]): boolean {
  const name = nameOf(args);
  // Several acknowledgements to one command overflow EXEC's array, and a refused password is left out of it.
  if (/subscribe$/.test(name) && args.length !== 2) return true;
  if (/^(auth|hello)$/.test(name) && args.some((arg) => /^auth$/i.test(arg))) return true;
  // Its payload is judged by restoring it, which would undo the rest of the transaction.
  if (name === 'function|dump') return true;
  // The moment of an automatic ID cannot be handed to our clock from inside a transaction.
  return isAutomaticId(args);
}

/** Lines that are not sent, since Redis's own answer to them changes from run to run or cannot be told apart. */
export function isLeftOpen(args: string[], situation: Situation): boolean {
  const { ours, db, inMulti } = situation;
  if (inMulti && upsetsExec(args)) return true;
  // RedisBloom looks for such an option's value past the end of the line, where an earlier command's word may lie.
  if (
    nameOf(args) === 'cf.reserve' &&
    args.length % 2 === 1 &&
    /^(bucketsize|maxiterations|expansion)$/i.test(args.at(-1)!)
  )
    return true;
  if (decaysByChance(args, situation)) return true;
  if (meetsSeriesFault(args, situation)) return true;
  // The processor's rounding decides whether a long vector lies within so small an EPSILON of itself.
  if (nameOf(args) === 'vsim' && args.includes('1e-60')) return inMulti || sumsRoughly(ours.peek(db, args[1]));
  if (/^sort(_ro)?$/.test(nameOf(args))) return spreadsTableOrder(args, situation);
  if (!args.some((arg) => /bylex$|^zlexcount$/i.test(arg))) return false;
  // A search by name among different scores ends where the skiplist's random towers lead it.
  const hasMixedScores = (set) => set?.encoding === 'skiplist' && set.lowestScore !== set.highestScore;
  return inMulti || args.some((key) => hasMixedScores(ours.peek(db, key)));
}
