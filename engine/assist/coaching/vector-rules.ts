import { quoteIfNeeded } from '../../protocol/cli-args.ts';
import { cased, edited, isNumber, type Line } from './line.ts';
import type { Rule } from './rule.ts';

const withVector = { on: 'error', commands: /^v(add|sim)$/ } as const;
const isMalformed = /invalid vector spec|invalid option after|syntax error in VSIM|wrong number|dimension mismatch/;

const startOf = ({ argv }: Line) => (/^reduce$/i.test(argv[2] ?? '') ? 4 : 2);

/** The numbers from a word on. An element's name may be one too, so VADD's last word never counts. */
function numbersFrom({ name, argv }: Line, first: number): string[] {
  const words = argv.slice(first, name === 'vadd' ? -1 : undefined);
  const end = words.findIndex((word) => !isNumber(word));
  return end < 0 ? words : words.slice(0, end);
}

/** The line with a whole vector in the place of its words up to `end`. */
const respelt = (line: Line, end: number, numbers: string[]) =>
  edited(line, startOf(line), end - startOf(line), cased(line, 'VALUES'), String(numbers.length), ...numbers);

const filterWords = new Map(
  Object.entries({
    and: 'and',
    or: 'or',
    not: 'not',
    in: 'in',
    null: 'null',
    true: '1',
    false: '0',
    '=': '==',
    '<>': '!=',
  }),
);

/** As SQL or JavaScript would have it, but for a bare word after `==`, which is taken for text. */
const mendedFilter = (filter: string) =>
  filter.replace(/"[^"]*"|'[^']*'|[.\d][\w.-]*|[<>!=]+|[a-z_]\w*/gi, (word, at: number) => {
    const known = filterWords.get(word.toLowerCase());
    if (known || !/^[a-z_]/i.test(word)) return known ?? word;
    return filter.slice(0, at).trimEnd().endsWith('=') ? `"${word}"` : `.${word}`;
  });

function isJsonObject(text: string): boolean {
  try {
    return text.trimStart().startsWith('{') && JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

/** A vector set's errors say little: one text covers every way of writing a vector wrongly. */
export const vectorRules = {
  vectorBrackets: {
    ...withVector,
    reply: isMalformed,
    find(line) {
      const first = startOf(line) + Number(/^values$/i.test(line.argv[startOf(line)] ?? ''));
      const list = /^(?:\d+ (?=\[))?(\[[-\d., ]+\]|[-\d.]+(?:, ?[-\d.]+)+)(?= |$)/.exec(
        line.argv.slice(first).join(' '),
      );
      const numbers = list?.[1]!.split(/[[\], ]+/).filter(Boolean);
      if (!list || !numbers?.every(isNumber)) return false;
      const end = line.argv.findIndex((_, at) => line.argv.slice(first, at + 1).join(' ').length >= list[0].length);
      return { instead: [respelt(line, end + 1, numbers)] };
    },
  },
  vectorUnmarked: {
    ...withVector,
    reply: isMalformed,
    find(line) {
      const numbers = numbersFrom(line, startOf(line));
      const isCounted = Number(numbers[0]) === numbers.length - 1;
      const fixed = respelt(line, startOf(line) + numbers.length, numbers.slice(Number(isCounted)));
      return numbers.length > 1 && { instead: [fixed] };
    },
  },
  vectorCount: {
    ...withVector,
    reply: isMalformed,
    find(line) {
      const start = startOf(line);
      const numbers = /^values$/i.test(line.argv[start] ?? '') ? numbersFrom(line, start + 1) : [];
      // A whole number in front may be a count that is right, with the slip elsewhere, or one that is wrong.
      const mayBeCount = /^[1-9]\d*$/.test(numbers[0] ?? '1');
      const values = { count: String(numbers.length) };
      return !mayBeCount && { values, instead: [respelt(line, start + 1 + numbers.length, numbers)] };
    },
  },
  vectorOfElement: {
    on: 'error',
    commands: /^vsim$/,
    reply: isMalformed,
    find: (line) =>
      line.argv.length > 2 && {
        expects: (reply) => !reply.startsWith('(empty'),
        instead: [edited(line, 2, 0, cased(line, 'ELE'))],
      },
  },
  vectorOptions: {
    commands: /^vadd$/,
    reply: /^\(error\) ERR asked .* mismatch/,
    find: ({ typed }) => ({ values: { key: typed[1]! }, next: [`VINFO ${typed[1]}`] }),
  },
  vectorLength: {
    ...withVector,
    reply: /^\(error\) ERR \w+ dimension mismatch/,
    find: ({ typed }) => ({ values: { key: typed[1]! }, next: [`VDIM ${typed[1]}`] }),
  },
  vectorFilter: {
    commands: /^vsim$/,
    reply: /^\(error\) ERR syntax error in FILTER/,
    find(line) {
      const at = 1 + line.argv.findLastIndex((word) => /^filter$/i.test(word));
      const mended = mendedFilter(line.argv[at] ?? '');
      const quoted = /^[ -&(-~]*"[ -&(-~]*$/.test(mended) ? `'${mended}'` : quoteIfNeeded(mended);
      return { instead: mended === line.argv[at] ? undefined : [edited(line, at, 1, quoted)] };
    },
  },
  vectorAttributes: {
    on: 'success',
    commands: /^v(add|setattr)$/,
    isTip: true,
    find({ name, argv, facts }) {
      const at = name === 'vadd' ? 1 + argv.findLastIndex((word) => /^setattr$/i.test(word)) : 3;
      return at > 0 && facts.change !== undefined && Boolean(argv[at]) && !isJsonObject(argv[at]!) && {};
    },
  },
} satisfies Record<string, Rule>;
