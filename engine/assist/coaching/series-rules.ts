import { cased, edited, isNumber, swapped } from './line.ts';
import type { Rule } from './rule.ts';

/** The slips that a time series' own error texts leave unexplained, and those that it takes in silence. */
export const seriesRules = {
  seriesNoTime: {
    on: 'error',
    commands: /^ts\.add$/,
    find: (line) => line.argv.length === 3 && isNumber(line.argv[2]) && { instead: [edited(line, 2, 0, '*')] },
  },
  seriesDuplicate: {
    commands: /^ts\.add$/,
    reply: /Error at upsert/,
    find(line) {
      const { argv } = line;
      const isPlain = !argv.some((word) => /^(on_duplicate|nan)$/i.test(word));
      return isPlain && { instead: [edited(line, 4, 0, cased(line, 'ON_DUPLICATE LAST'))] };
    },
  },
  seriesTooOld: { commands: /^ts\.m?add$/, reply: /older than retention/ },
  seriesMissing: {
    commands: /^ts\.(madd|createrule)$/,
    reply: /TSDB: the key (is not a TSDB key|does not exist)/,
    find({ argv, typed, facts, isError }) {
      if (facts.keys.some(({ lookalike, otherDb }) => lookalike !== undefined || otherDb !== undefined)) return false;
      const missing = facts.keys.filter(({ now }) => !now).map(({ key }) => typed[argv.indexOf(key, 1)]!);
      const creating = [...new Set(missing)].map((key) => `TS.CREATE ${key}`);
      // TS.MADD may have stored its other samples, which must not be sent again.
      const fix = isError || !facts.change ? { instead: [...creating, typed.join(' ')] } : { next: creating };
      return missing.length > 0 && { values: { key: missing[0]! }, ...fix };
    },
  },
  seriesLabelPairs: {
    on: 'success',
    commands: /^ts\.(create|alter)$/,
    find({ argv, typed }) {
      const labels = argv.slice(argv.findIndex((word) => /^labels$/i.test(word)) + 1 || Infinity);
      const areJoined = labels.length > 0 && labels.every((word) => /^[\w.:-]+=[\w.:-]+$/.test(word));
      return areJoined && { next: [`TS.ALTER ${typed[1]} LABELS ${labels.join(' ').replaceAll('=', ' ')}`] };
    },
  },
  seriesFilter: {
    commands: /^ts\./,
    reply: /TSDB: (failed parsing labels|please provide at least one matcher)/,
    find: ({ faultAt }) => faultAt === undefined && {},
  },
  seriesBounds: {
    commands: /^ts\.(rev)?range$/,
    reply: /wrong (from|to)Timestamp|^\(empty array\)$/,
    find(line) {
      const [, , from = '', to = ''] = line.argv;
      if (from === '0' && to === '-1') return { instead: [edited(line, 2, 2, '-', '+')] };
      const isBackwards = from === '+' || to === '-' || (/^\d+$/.test(to) && Number(from) > Number(to));
      return isBackwards && { instead: [swapped(line, 2)] };
    },
  },
  seriesSeconds: {
    on: 'success',
    commands: /^ts\.add$/,
    isTip: true,
    find: ({ argv }) => /^1[5-9]\d{8}$/.test(argv[2] ?? '') && {},
  },
} satisfies Record<string, Rule>;
