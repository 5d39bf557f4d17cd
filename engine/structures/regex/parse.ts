/** Reads a regular expression as Redis does: POSIX's extended syntax, with the additions of the TRE library. */
import { fail } from '../../protocol/errors.ts';
import { readBracket, setOfByte } from './byte-sets.ts';
import { Anchor, anchor, byteIn, choice, invalid, nothing, type Regex, repeat, sequence } from './tree.ts';

const MOST_REPEATS = 255;

const anchors: Record<string, number> = {
  b: Anchor.boundary,
  B: Anchor.noBoundary,
  '<': Anchor.wordStart,
  '>': Anchor.wordEnd,
};
const controls: Record<string, string> = { t: '\t', n: '\n', r: '\r', f: '\f', a: '\x07', e: '\x1b' };
const shorthands: Record<string, string> = { w: '[:alnum:]_', s: '[:space:]', d: '[:digit:]' };

const bracket = (inside: string) => byteIn(readBracket(`${inside}]`, 0, false).set);
const anyByte = byteIn(new Uint8Array(256).fill(1));

/** A group that is still open. `(?i)` opens one too, which lasts as long as the group around it. */
interface Group {
  branches: Regex[];
  items: Regex[];
  anyCase: boolean;
  dotStopsAtNewline: boolean;
}

/** It keeps its own stack of groups, since a pattern may nest a thousand deep. */
class Parser {
  private at = 0;
  private readonly outer: Group[] = [];
  private group: Group;
  private unclosed = 0;
  private captures = 0;
  private highestReference = -1;
  private isApproximate = false;

  constructor(
    private readonly text: string,
    anyCase: boolean,
  ) {
    this.group = { branches: [], items: [], anyCase, dotStopsAtNewline: false };
  }

  parse(): Regex {
    while (this.at < this.text.length) this.step(this.text[this.at++]!);
    if (this.unclosed > 0) invalid("Missing ')'");
    if (this.isApproximate && this.highestReference >= 0) invalid('Invalid regexp');
    if (this.highestReference > this.captures) invalid('Invalid back reference');
    if (this.highestReference >= 0) fail('ERR regular expression backreferences are not supported');
    while (this.outer.length > 0) this.close();
    return this.contents();
  }

  /** Consumes what a sticky pattern matches here. */
  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    this.at += match?.[0].length ?? 0;
    return match;
  }

  private step(char: string): void {
    const { branches, items } = this.group;
    if (char === '(') this.open();
    else if (char === ')' && this.unclosed > 0) {
      this.unclosed--;
      this.close();
    } else if (char === '|') branches.push(sequence(items.splice(0)));
    else if ('*+?{'.includes(char)) items.push(repeat(items.pop() ?? nothing, ...this.repeats(char)));
    else items.push(this.atom(char));
  }

  private contents(): Regex {
    return choice([...this.group.branches, sequence(this.group.items)]);
  }

  private open(): void {
    this.outer.push(this.group);
    this.group = { ...this.group, branches: [], items: [] };
    if (!this.take(/\?/y)) {
      this.captures++;
      this.unclosed++;
      return;
    }
    const [, on = '', off = '', end] = this.take(/([inrU]*)([-inrU]*)(:|\)|#[^)]*\))/y) ?? invalid('Invalid regexp');
    const flag = (letter: string, was: boolean) => !off.includes(letter) && (was || on.includes(letter));
    this.group.anyCase = flag('i', this.group.anyCase);
    this.group.dotStopsAtNewline = flag('n', this.group.dotStopsAtNewline);
    if (end === ':') this.unclosed++;
  }

  private close(): void {
    const contents = this.contents();
    this.group = this.outer.pop()!;
    this.group.items.push(contents);
  }

  private repeats(char: string): [min: number, max: number] {
    const bounds = char === '{' ? this.bounds() : ([char === '+' ? 1 : 0, char === '?' ? 1 : Infinity] as const);
    // Whether a repeat is lazy cannot change whether there is a match.
    if (!this.take(/\?/y) && this.take(/[*+]/y)) invalid('Invalid use of repetition operators');
    return [...bounds];
  }

  private bounds(): [min: number, max: number] {
    const start = this.at;
    const [, low, comma, high] = this.take(/(\d*)(,?)(\d*)/y)!;
    const min = low ? Number(low) : comma ? 0 : 1;
    const max = high ? Number(high) : comma ? Infinity : min;
    if (min > max) invalid('Invalid contents of {}');
    if (min > MOST_REPEATS || (high && max > MOST_REPEATS))
      invalid(`Maximum repetition in {} larger than ${MOST_REPEATS}`);
    // The limits and costs of approximate matching, which Redis reads and then does not use.
    const [limits] = this.take(/(?:(?=..)(?:[-+#~]\d*|[, ]|< *\d*|\d+[ids]))*/sy)!;
    this.isApproximate ||= max > 0 && /[^, ]/.test(limits);
    if (this.at === this.text.length) invalid("Missing '}'");
    if (this.at === start || !this.take(/\}/y)) invalid('Invalid contents of {}');
    return [min, max];
  }

  private atom(char: string): Regex {
    if (char === '.') return this.group.dotStopsAtNewline ? bracket('^\n') : anyByte;
    if (char === '^' || char === '$') return anchor(char === '^' ? Anchor.start : Anchor.end);
    if (char === '\\') return this.escape(this.text[this.at++] ?? invalid('Trailing backslash'));
    if (char !== '[') return this.literal(char);
    const { set, end } = readBracket(this.text, this.at, this.group.anyCase);
    this.at = end;
    return byteIn(set);
  }

  private literal(char: string): Regex {
    return byteIn(setOfByte(char.charCodeAt(0), this.group.anyCase));
  }

  private escape(char: string): Regex {
    if (/[wsd]/i.test(char)) return bracket((char < 'a' ? '^' : '') + shorthands[char.toLowerCase()]);
    if (char in anchors) return anchor(anchors[char]!);
    if (char === 'x') {
      const [, short, long] = this.take(/(?!\{)([\da-f]{0,2})|\{([\da-f]{0,8})\}/iy) ?? invalid("Missing '}'");
      return byteIn(setOfByte(parseInt(`0${short ?? long}`, 16)));
    }
    if (char === 'Q') {
      for (const each of this.take(/(.*?)(?:\\E|$)/sy)![1]!) this.group.items.push(this.literal(each));
      return nothing;
    }
    if (/\d/.test(char)) this.highestReference = Math.max(this.highestReference, Number(char));
    // An escaped letter keeps its case, even under NOCASE.
    return byteIn(setOfByte((controls[char] ?? char).charCodeAt(0)));
  }
}

export const parseRegex = (text: string, anyCase: boolean): Regex => new Parser(text, anyCase).parse();
