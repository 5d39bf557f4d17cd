import { parseDouble } from '../../../engine/protocol/double.ts';
import { INT64_MIN } from '../../../engine/protocol/integer.ts';
import { flat } from './common.ts';

/** Merging what waits changes nothing that a caption must tell of, so the signature is that of the merged digest. */
export function digestContents(digest) {
  const { compression, means, weights, min, max } = digest.settled().state;
  const { merged, compressions } = digest.state;
  return {
    compression,
    means: [...means],
    weights: [...weights],
    min,
    max,
    progress: () => ({ merged, compressions }),
  };
}

const nameOf = ({ name }) => name.replace('tdigest.', '');
const isUnknown = (answer) => Number.isNaN(answer) || answer === INT64_MIN;

/** The one thing that was asked, and the answer. */
const asking = (claims) => (fact, call) =>
  call.argv.length === 3 && claims[nameOf(call)](fact, parseDouble(call.argv[2]), flat(call.reply)[0], call.after.size);

/** A rank is a whole number, and -1 beyond the end that it counts from. */
const isRank = (rank, share, size) => (rank === -1 ? share === 0 : Math.abs(rank - share * size) <= 0.5 + 1e-9);

const extreme = (name) => (fact, call) => nameOf(call) === name && fact.value === flat(call.reply)[0];

export const digestClaims = {
  'tdigest.created': ({ compression }, { before, after }) => !before && compression === after.data.compression,
  'tdigest.added': ({ count, last }, { argv, before, after }) =>
    count === after.size - before.size && (count > 100 || last === parseDouble(argv.at(-1))),
  'tdigest.merged': ({ sources }, call) =>
    nameOf(call) === 'merge' && call.key === call.argv[1] && sources === Number(call.argv[2]),
  'tdigest.compressed'({ centroids }, { before, after }) {
    const [old, fresh] = [before, after].map(({ data }) => data.progress());
    return fresh.compressions > old.compressions && centroids === fresh.merged;
  },
  'tdigest.valueAt': asking({
    quantile: ({ share, value }, asked, answer) => share === asked && value === answer,
    byrank: ({ share, value }, asked, answer, size) => share === asked / size && value === answer,
    byrevrank: ({ share, value }, asked, answer, size) => share === (size - 1 - asked) / size && value === answer,
  }),
  'tdigest.shareAt': asking({
    cdf: ({ share, value }, asked, answer) => value === asked && share === answer,
    rank: ({ share, value }, asked, answer, size) => value === asked && isRank(answer, share, size),
    revrank: ({ share, value }, asked, answer, size) => value === asked && isRank(answer, 1 - share, size),
  }),
  'tdigest.min': extreme('min'),
  'tdigest.max': extreme('max'),
  'tdigest.trimmed': ({ low, high, mean }, { argv, reply }) =>
    low === parseDouble(argv[2]) && high === parseDouble(argv[3]) && mean === flat(reply)[0],
  'tdigest.estimated': (_, { reply }) => flat(reply).length > 1 && !flat(reply).every(isUnknown),
  // Means that have overflowed can make a share infinite.
  'tdigest.unknown': (_, call) =>
    flat(call.reply).some((answer) => isUnknown(answer) || (nameOf(call) === 'cdf' && !Number.isFinite(answer))),
  'tdigest.emptied': (_, call) => nameOf(call) === 'reset' && call.after.size === 0,
};

export const digestPlot = (dice) => [
  ...['DEL td1 td2', 'TDIGEST.CREATE td1', 'TDIGEST.MIN td1', 'TDIGEST.ADD td1 4 8 15 16 23'],
  ...dice.shuffled(['TDIGEST.MIN td1', 'TDIGEST.MAX td1', 'TDIGEST.CDF td1 9', 'TDIGEST.TRIMMED_MEAN td1 0.2 1']),
  ...['TDIGEST.QUANTILE td1 0.5', 'TDIGEST.MERGE td2 1 td1', 'TDIGEST.RANK td2 4 20', 'TDIGEST.RESET td1'],
];
