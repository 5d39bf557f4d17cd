/**
 * A skiplist's nodes. Each has what Redis's has: a member, a score, a backward link, and on each of its levels a
 * forward link and a span. They lie side by side in one buffer, and a node is the index of its first 32-bit word:
 *
 *   score, in two words | backward and height | forward | for each higher level: span, forward
 *
 * Objects would be plainer, but a search of a large list mostly waits for memory, and this layout is worth well over
 * 20% of ZADD and ZRANK: see docs/contributors/performance.md. No other file knows it.
 */
import { type Bytes, noBytes } from '../protocol/bytes.ts';

export type Node = number & { readonly __node: true };

/** It stands before the first node and, as a link's end, for nothing. Its `backward` is the last node. */
export const HEADER = 0 as Node;
/** A height takes the low four bits of its word, and the node behind, always a multiple of four, the rest. */
const TALLEST = 16;

const BACKWARD_AT = 2;
const FORWARD_AT = 3;
const SPAN_AT = 2;
const LEVEL_WORDS = 2;
/** Nodes are made of units of four words. */
const UNIT = 4;
const FIRST_UNITS = 16;

const unitsFor = (height: number) => 1 + (height >> 1);

export class Towers {
  private words = new Int32Array(FIRST_UNITS * UNIT);
  private scores = new Float64Array(this.words.buffer);
  /** By unit. */
  private readonly members: Bytes[] = [];
  /** By size in units: the first of a chain of released nodes. */
  private readonly released: Node[] = [];

  constructor() {
    this.create(noBytes, 0, TALLEST);
  }

  /** The units taken so far, released ones too. */
  get units(): number {
    return this.members.length;
  }

  create(member: Bytes, score: number, height: number): Node {
    const units = unitsFor(height);
    const node = this.reuse(units) || this.extend(units);
    this.members[node >> 2] = member;
    this.setScore(node, score);
    this.words[node + BACKWARD_AT] = height - 1;
    return node;
  }

  release(node: Node): void {
    const units = unitsFor(this.height(node));
    this.members[node >> 2] = noBytes;
    this.setForward(node, 0, this.released[units] ?? HEADER);
    this.released[units] = node;
  }

  member(node: Node): Bytes {
    return this.members[node >> 2]!;
  }

  score(node: Node): number {
    return this.scores[node >> 1]!;
  }

  setScore(node: Node, score: number): void {
    this.scores[node >> 1] = score;
  }

  height(node: Node): number {
    return (this.words[node + BACKWARD_AT]! & (TALLEST - 1)) + 1;
  }

  backward(node: Node): Node {
    return ((this.words[node + BACKWARD_AT]! & -TALLEST) >> 2) as Node;
  }

  setBackward(node: Node, backward: Node): void {
    this.words[node + BACKWARD_AT] = (backward << 2) | (this.height(node) - 1);
  }

  forward(node: Node, level = 0): Node {
    return this.words[node + FORWARD_AT + level * LEVEL_WORDS] as Node;
  }

  setForward(node: Node, level: number, forward: Node): void {
    this.words[node + FORWARD_AT + level * LEVEL_WORDS] = forward;
  }

  span(node: Node, level: number): number {
    return level === 0 ? 1 : this.words[node + SPAN_AT + level * LEVEL_WORDS]!;
  }

  /** The bottom level's is always 1, and is not stored. */
  setSpan(node: Node, level: number, span: number): void {
    if (level > 0) this.words[node + SPAN_AT + level * LEVEL_WORDS] = span;
  }

  /** For a level above the bottom one. */
  widen(node: Node, level: number, by: number): void {
    this.words[node + SPAN_AT + level * LEVEL_WORDS]! += by;
  }

  private reuse(units: number): Node {
    const node = this.released[units] ?? HEADER;
    if (node !== HEADER) this.released[units] = this.forward(node);
    return node;
  }

  private extend(units: number): Node {
    const node = (this.units * UNIT) as Node;
    for (let added = 0; added < units; added++) this.members.push(noBytes);
    if (this.units * UNIT > this.words.length) {
      const larger = new Int32Array(this.units * UNIT * 2);
      larger.set(this.words);
      this.words = larger;
      this.scores = new Float64Array(larger.buffer);
    }
    return node;
  }
}
