import { invalid } from './tree.ts';

type Range = readonly [low: number, high: number];

/** Each pair of characters is a range. */
const classes = new Map(
  Object.entries({
    alnum: '09AZaz',
    alpha: 'AZaz',
    cntrl: '\0\x1f\x7f\x7f',
    digit: '09',
    graph: '!~',
    lower: 'az',
    print: ' ~',
    punct: '!/:@[`{~',
    space: '\t\r  ',
    upper: 'AZ',
    xdigit: '09AFaf',
  }),
);

const rangesOf = (pairs: string): Range[] =>
  pairs.match(/../gs)!.map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]);

const CASE_BIT = 0x20;
const letters = rangesOf('AZaz');

const withOtherCase = ([low, high]: Range): Range[] => [
  [low, high],
  ...letters
    .filter(([first, last]) => low <= last && high >= first)
    .map(([first, last]): Range => [Math.max(low, first) ^ CASE_BIT, Math.min(high, last) ^ CASE_BIT]),
];

/** In a negated set Redis overlooks a range that starts inside an earlier one: `[^a-cb-d]` matches `d`. */
function withoutOverlaps(ranges: Range[]): Range[] {
  let reached = -1;
  return ranges
    .toSorted(([a], [b]) => a - b)
    .filter(([low, high]) => {
      const isApart = low > reached;
      reached = Math.max(reached, high);
      return isApart;
    });
}

/** A flag for each byte. */
function setOf(given: Range[], anyCase: boolean, isNegated: boolean): Uint8Array {
  const ranges = anyCase ? given.flatMap(withOtherCase) : given;
  const set = new Uint8Array(256).fill(Number(isNegated));
  for (const [low, high] of isNegated ? withoutOverlaps(ranges) : ranges) set.fill(Number(!isNegated), low, high + 1);
  return set;
}

export const setOfByte = (byte: number, anyCase = false): Uint8Array => setOf([[byte, byte]], anyCase, false);

/** Reads a bracket expression, from just after its `[`. A backslash means nothing in one. */
export function readBracket(text: string, from: number, anyCase: boolean): { set: Uint8Array; end: number } {
  const isNegated = text[from] === '^';
  const first = from + Number(isNegated);
  const ranges: Range[] = [];
  let at = first;
  while (text[at] !== ']' || at === first) {
    const [char, second, third] = [text[at] ?? invalid("Missing ']'"), text[at + 1], text[at + 2]];
    if (second === '-' && third !== undefined && third !== ']') {
      ranges.push(...(char <= third ? rangesOf(char + third) : invalid('Invalid character range')));
      at += 3;
    } else if (char === '[' && second === ':') {
      const colon = text.indexOf(':', at + 2);
      const members = colon < 0 ? undefined : classes.get(text.slice(at + 2, colon));
      ranges.push(...rangesOf(members ?? invalid('Unknown character class name')));
      at = colon + 2;
    } else {
      if (char === '[' && (second === '.' || second === '=')) invalid('Unknown collating element');
      if (char === '-' && at > first && second !== undefined && second !== ']') invalid('Invalid character range');
      ranges.push(...rangesOf(char + char));
      at++;
    }
  }
  return { set: setOf(ranges, anyCase, isNegated), end: at + 1 };
}
