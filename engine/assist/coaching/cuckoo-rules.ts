import { valueTypes } from '../../protocol/value-types.ts';
import { cased, edited } from './line.ts';
import { areSiblings } from './repairs/names.ts';
import type { Rule } from './rule.ts';

/** The Bloom filter's habits that fail on a Cuckoo filter, and the errors that do not say what to do. */
export const cuckooRules = {
  cuckooRate: {
    commands: /^cf\.reserve$/,
    on: 'error',
    find(line) {
      const [, , rate = '', capacity] = line.argv;
      return /^0?\.\d+$/.test(rate) && { instead: capacity ? [edited(line, 2, 1)] : undefined };
    },
  },
  cuckooSeveral: {
    on: 'error',
    find(line) {
      const [name = '', , first = '', ...others] = line.argv;
      const areItems = others.length > 0 && others.every((other) => areSiblings(first, other));
      const verb = /^cf\.madd$/i.test(name) ? 'add' : areItems && /^cf\.(add|addnx|exists)$/i.exec(name)?.[1];
      if (!verb || line.argv.length < 3) return false;
      const meant = `CF.${verb.toUpperCase().replace('ADD', 'INSERT').replace('EXISTS', 'MEXISTS')}`;
      const items = meant === 'CF.MEXISTS' ? [] : [cased(line, 'ITEMS')];
      return { values: { meant }, instead: [edited(line, 0, 2, cased(line, meant), line.typed[1]!, ...items)] };
    },
  },
  cuckooExists: {
    commands: /^cf\.reserve$/,
    reply: /^\(error\) ERR item exists/,
    find: ({ typed }) => ({ values: { key: typed[1]! }, next: [`CF.INFO ${typed[1]}`] }),
  },
  cuckooFull: { commands: /^cf\./, reply: /^\(error\) (Filter is full|Maximum expansions reached)/ },
  notACuckooFilter: {
    on: 'success',
    commands: /^cf\.(m?exists|count)$/,
    find({ facts, typed }) {
      const type = facts.keys[0]?.now?.type ?? 'cuckoo';
      return type !== 'cuckoo' && { values: { key: typed[1]!, type: valueTypes[type].name } };
    },
  },
} satisfies Record<string, Rule>;
