/**
 * The regular expressions of a filter's `=~`, in the dialect of Rust's `regex`. Every way through the pattern is
 * followed at once, so none can keep the engine busy by backtracking, as it could JavaScript's own.
 */
import { type CharTest, isWordChar, PatternReader } from './regex-classes.ts';

type Anchor = (before: string, after: string) => boolean;

interface Node {
  takes?: CharTest | undefined;
  needs?: Anchor;
  next: Node[];
}

/** Builds the way through a part of the pattern, given where to go on from it. */
type Part = (after: Node) => Node;

const MOST_GROUPS_DEEP = 250;
/** So that the limit on work bounds the graph's memory too. */
const STEPS_PER_PART = 100;

const anchors: Record<string, Anchor> = {
  A: (before) => before === '',
  z: (_, after) => after === '',
  b: (before, after) => isWordChar(before) !== isWordChar(after),
  B: (before, after) => isWordChar(before) === isWordChar(after),
  '<': (before, after) => !isWordChar(before) && isWordChar(after),
  '>': (before, after) => isWordChar(before) && !isWordChar(after),
};

const anchor =
  (needs: Anchor): Part =>
  (after) => ({ needs, next: [after] });

class Compiler extends PatternReader {
  whole(): Part {
    const part = this.choice(0);
    return this.at < this.pattern.length ? this.refuse() : part;
  }

  private build(part: Part, after: Node): Node {
    this.spend(STEPS_PER_PART);
    return part(after);
  }

  private choice(depth: number): Part {
    const ways: Part[][] = [[]];
    for (this.skipComments(); this.at < this.pattern.length && this.pattern[this.at] !== ')'; this.skipComments()) {
      this.spend(STEPS_PER_PART);
      if (this.take(/\|/y)) ways.push([]);
      else if (this.take(/\(\?(?=[a-zA-Z-]+\))/y)) this.setFlags(this.take(/([^)]+)\)/y)![1]!);
      else ways.at(-1)!.push(this.repeated(this.atom(depth), depth));
    }
    return (after) => ({ next: ways.map((parts) => parts.reduceRight((rest, part) => this.build(part, rest), after)) });
  }

  private atom(depth: number): Part {
    if (depth > MOST_GROUPS_DEEP || this.take(/[*+?{]/y)) this.refuse();
    const { flags } = this;
    const group = this.take(/\((?:\?(?:P?<[a-zA-Z_][\w.[\]]*>|([a-zA-Z-]*):))?/y);
    if (group) {
      if (group[1]) this.setFlags(group[1]);
      const inside = this.choice(depth + 1);
      this.flags = flags;
      return this.take(/\)/y) ? inside : this.refuse();
    }
    const isEdge = (char: string) => char === '' || (char === '\n' && flags.includes('m'));
    if (this.take(/\^/y)) return anchor(isEdge);
    if (this.take(/\$/y)) return anchor((_, after) => isEdge(after));
    const named = this.take(/\\([AzbB<>])/y);
    if (named) return anchor(anchors[named[1]!]!);
    const takes = this.take(/\./y) ? (char: string) => char !== '\n' || flags.includes('s') : this.charTest();
    return (after) => ({ takes, next: [after] });
  }

  private repeated(part: Part, depth: number): Part {
    this.skipComments();
    const found = this.take(/(?:([*+?])|\{ *(\d+) *(, *(\d*) *)?\})\??/y);
    if (!found) return part;
    const [, sign, low, comma, high] = found;
    const min = sign ? Number(sign === '+') : Number(low);
    const max = sign === '?' ? 1 : sign || (comma && !high) ? Infinity : Number(high ?? low);
    if (min > max || depth > MOST_GROUPS_DEEP) this.refuse();
    return this.repeated((after) => {
      let entry = after;
      if (max === Infinity) (entry = { next: [after] }).next.push(this.build(part, entry));
      else for (let left = max - min; left > 0; left--) entry = { next: [this.build(part, entry), after] };
      for (let left = min; left > 0; left--) entry = this.build(part, entry);
      return entry;
    }, depth + 1);
  }
}

/** A test of whether the pattern matches anywhere in a text. A pattern that is not valid matches nothing. */
export function compileRegex(pattern: string, spend: (steps: number) => void): (text: string) => boolean {
  const goal: Node = { next: [] };
  let start: Node;
  try {
    start = new Compiler(pattern, spend).whole()(goal);
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return () => false;
    throw thrown;
  }
  return (text) => {
    let reached = new Set([start]);
    for (let [at, before] = [0, '']; ; at += before.length) {
      const char = at < text.length ? String.fromCodePoint(text.codePointAt(at)!) : '';
      const taken = new Set([start]);
      for (const { takes, needs, next } of reached) {
        const passes = takes ? char !== '' && takes(char) : (needs?.(before, char) ?? true);
        if (passes) for (const node of next) (takes ? taken : reached).add(node);
      }
      spend(4 * reached.size);
      if (reached.has(goal) || char === '') return reached.has(goal);
      [reached, before] = [taken, char];
    }
  };
}
