import { cased, edited } from './line.ts';
import type { Rule, Situation } from './rule.ts';

const isNegative = (word: string) => /^-\d+$/.test(word);
const countOf = ({ facts }: Situation) => facts.keys[0]?.now?.size ?? 0;

/** Where an array is not the list, or the array of a programming language, that it was taken for. */
export const arrayRules = {
  arrayFromTheEnd: {
    commands: /^ar(m?get|getrange|set|scan|op|grep|del|delrange)$/,
    reply: /^\(error\) ERR invalid array index/,
    find(line) {
      const { name, argv, typed } = line;
      if (!argv.slice(2, 4).some(isNegative)) return false;
      const isToTheEnd = /^\d+$/.test(argv[2]!) && argv[3] === '-1';
      if (name === 'argrep' && isToTheEnd) return { instead: [edited(line, 3, 1, '+')] };
      return { next: [`${cased(line, 'ARLEN')} ${typed[1]}`] };
    },
  },
  arrayRangeTooWide: {
    commands: /^argetrange$/,
    reply: /^\(error\) ERR range exceeds maximum/,
    find: (line) => ({ next: [edited(line, 0, 1, cased(line, 'ARSCAN'))] }),
  },
  arrayLength: {
    on: 'success',
    commands: /^arlen$/,
    isTip: true,
    find: (line) =>
      line.reply !== `(integer) ${countOf(line)}` && {
        values: { count: `${countOf(line)}` },
        next: [edited(line, 0, 1, cased(line, 'ARCOUNT'))],
      },
  },
  arrayCursorBehind: {
    on: 'success',
    commands: /^arinsert$/,
    isTip: true,
    find(line) {
      const { argv, typed, reply, facts } = line;
      const startedAtZero = reply === `(integer) ${argv.length - 3}`;
      return (
        startedAtZero &&
        facts.keys[0]?.typeBefore === 'array' && {
          next: [`${cased(line, 'ARLEN')} ${typed[1]}`],
        }
      );
    },
  },
} satisfies Record<string, Rule>;
