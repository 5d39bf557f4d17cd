import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { INT64_MIN, type Int } from '../../protocol/integer.ts';
import { double, map, status } from '../../protocol/reply.ts';
import { type Args, doubleOf, integerOf } from '../../server/args.ts';
import { command, commandsLike, type Context, type Handler } from '../../server/command.ts';
import { meanBetween, shareBelow, valueAtRank } from '../../structures/tdigest/estimate.ts';
import { type DigestEvent, TDigest } from '../../values/tdigest.ts';
import { NO_KEY, settle } from './access.ts';

const reads = { flags: ['readonly', 'module'], keyUse: 'RO' } as const;
const reading = commandsLike({ ...reads, categories: ['fast'] });

/** `summary` settles the digest, so it is called only for an answer that needs the centroids. */
function open({ server, db }: Context, args: Args) {
  const key = args.key();
  const digest = db.read(key, TDigest) ?? fail(NO_KEY);
  server.budget.checkWork(args.left * Math.min(digest.state.means.length, digest.state.compression));
  const summary = () => {
    settle(db, key, digest);
    return digest.summary;
  };
  return { digest, summary, tracer: db.tracer<DigestEvent>(key) };
}

const extreme =
  (by: 'min' | 'max'): Handler =>
  (context, args) => {
    const { digest, tracer } = open(context, args);
    const value = digest.size > 0 ? digest.state[by] : NaN;
    tracer?.({ op: 'tdigest.read', by, value, share: Number(by === 'max') });
    return double(value);
  };

export const min = reading('TDIGEST.MIN key', extreme('min'));
export const max = reading('TDIGEST.MAX key', extreme('max'));

function shareOf(text: Bytes): number {
  const share = doubleOf(text, 'ERR T-Digest: error parsing quantile');
  return share >= 0 && share <= 1 ? share : fail('ERR T-Digest: quantile should be in [0,1]');
}

export const quantile = reading('TDIGEST.QUANTILE key quantile:double...', (context, args) => {
  const { digest, summary, tracer } = open(context, args);
  const shares = args.rest().map(shareOf);
  return shares.map((share) => {
    const value = valueAtRank(summary(), share * digest.size);
    tracer?.({ op: 'tdigest.read', by: 'quantile', value, share });
    return double(value);
  });
});

export const cdf = reading('TDIGEST.CDF key value:double...', (context, args) => {
  const { summary, tracer } = open(context, args);
  const values = args.rest().map((text) => doubleOf(text, 'ERR T-Digest: error parsing cdf'));
  return values.map((value) => {
    const share = shareBelow(summary(), value);
    tracer?.({ op: 'tdigest.read', by: 'cdf', value, share });
    return double(share);
  });
});

/** A half goes down when counting from below, and up otherwise. C turns a NaN into the lowest integer. */
function rankAt(below: number, total: number, isReversed: boolean): Int {
  if (!Number.isFinite(below)) return INT64_MIN;
  const whole = Math.floor(below);
  return isReversed ? total - Math.round(below) : whole + Number(below - whole > 0.5);
}

const ranks =
  (isReversed: boolean): Handler =>
  (context, args) => {
    const { digest, summary, tracer } = open(context, args);
    const { total, min, max } = digest.state;
    const values = args.rest().map((text) => doubleOf(text, 'ERR T-Digest: error parsing value'));
    return values.map((value) => {
      if (total === 0) return -2;
      const isOutside = value < min || value > max;
      const share = isOutside ? Number(value >= min) : shareBelow(summary(), value);
      tracer?.({ op: 'tdigest.read', by: 'rank', value, share });
      if (isOutside) return value < min === isReversed ? total : -1;
      return rankAt(share * total, total, isReversed);
    });
  };

export const rank = reading('TDIGEST.RANK key value:double...', ranks(false));
export const reverseRank = reading('TDIGEST.REVRANK key value:double...', ranks(true));

function rankOf(text: Bytes): number {
  const rank = integerOf(text, 'ERR T-Digest: error parsing rank');
  return rank >= 0 ? rank : fail('ERR T-Digest: rank needs to be non negative');
}

const byRanks =
  (isReversed: boolean): Handler =>
  (context, args) => {
    const { digest, summary, tracer } = open(context, args);
    const { total, min, max } = digest.state;
    const asked = args.rest().map(rankOf);
    return asked.map((rank) => {
      if (total === 0) return double(NaN);
      if (rank >= total) return double(isReversed ? -Infinity : Infinity);
      // The rank goes by way of a share, and may come back a last bit short.
      const share = (isReversed ? total - rank - 1 : rank) / total;
      let value = isReversed ? max : min;
      if (rank > 0) {
        const settled = summary();
        value = share * total < 1 && settled.means.length > 1 ? min : valueAtRank(settled, share * total);
      }
      tracer?.({ op: 'tdigest.read', by: 'byRank', value, share });
      return double(value);
    });
  };

export const byRank = reading('TDIGEST.BYRANK key rank:double...', byRanks(false));
export const byReverseRank = reading('TDIGEST.BYREVRANK key reverse_rank:double...', byRanks(true));

export const trimmedMean = command({
  ...reads,
  syntax: 'TDIGEST.TRIMMED_MEAN key low_cut_quantile:double high_cut_quantile:double',
  run(context, args) {
    const { summary, tracer } = open(context, args);
    const low = args.double('ERR T-Digest: error parsing low_cut_percentile');
    const high = args.double('ERR T-Digest: error parsing high_cut_percentile');
    if (Math.min(low, high) < 0 || Math.max(low, high) > 1)
      fail('ERR T-Digest: low_cut_percentile and high_cut_percentile should be in [0,1]');
    if (low >= high) fail('ERR T-Digest: low_cut_percentile should be lower than high_cut_percentile');
    const mean = meanBetween(summary(), low, high);
    tracer?.({ op: 'tdigest.trim', low, high, mean });
    return double(mean);
  },
});

export const info = reading('TDIGEST.INFO key', (context, args) => {
  const { state, capacity, waiting, memory } = open(context, args).digest;
  const figures = {
    Compression: state.compression,
    Capacity: capacity,
    'Merged nodes': state.merged,
    'Unmerged nodes': waiting,
    'Merged weight': state.mergedWeight,
    'Unmerged weight': state.total - state.mergedWeight,
    Observations: state.total,
    'Total compressions': state.compressions,
    'Memory usage': memory,
  };
  return map(Object.entries(figures).flatMap(([label, figure]) => [status(label), figure]));
});
