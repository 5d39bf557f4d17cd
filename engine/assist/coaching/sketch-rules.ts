import { cased, edited, isNumber } from './line.ts';
import type { Rule } from './rule.ts';

/** What a count-min sketch and a Top-K list do otherwise than the types that a student already knows. */
export const sketchRules = {
  sketchMissing: {
    commands: /^(cms\.incrby|topk\.(add|incrby))$/,
    reply: /^\(error\) (CMS|TopK): key does not exist/,
    find({ name, typed, text, faultAt }) {
      const [maker, shape] = name.startsWith('cms')
        ? ['CMS.INITBYPROB', '0.001 0.01']
        : ['TOPK.RESERVE', '10 200 5 0.9'];
      return (
        faultAt === undefined && { values: { key: typed[1]!, maker }, next: [`${maker} ${typed[1]} ${shape}`, text] }
      );
    },
  },
  sketchRemoval: {
    on: 'error',
    find: ({ argv, reply }) =>
      (/^(cms|topk)\.(del(ete)?|rem(ove)?|decr(by)?)$/i.test(argv[0] ?? '') ||
        reply.includes('CMS: Number cannot be negative')) &&
      {},
  },
  cmsIncrement: {
    on: 'error',
    find(line) {
      const [name = '', , item, ...others] = line.argv;
      const isLoneItem = item !== undefined && !isNumber(item) && others.length === 0;
      if (!/^cms\.(add|incr(by)?)$/i.test(name) || !isLoneItem) return false;
      // Where the command's own name was typed, the lost increment may have been any number.
      return { instead: /by$/i.test(name) ? undefined : [`${edited(line, 0, 1, cased(line, 'CMS.INCRBY'))} 1`] };
    },
  },
  cmsShapes: {
    commands: /^cms\.merge$/,
    reply: /CMS: width\/depth is not equal/,
    find: ({ typed }) => ({ next: [`CMS.INFO ${typed[1]}`] }),
  },
  cmsProbability: {
    on: 'success',
    commands: /^cms\.initbyprob$/,
    isTip: true,
    find: ({ argv }) => Number(argv[3]) > 0.5 && { values: { given: argv[3]! } },
  },
  topKShape: {
    on: 'error',
    commands: /^topk\.reserve$/,
    find: ({ argv }) => argv.length > 3 && argv.length < 6 && argv.slice(2).every(isNumber) && {},
  },
} satisfies Record<string, Rule>;
