/**
 * The searches and additions since a full table began to double. In a bulk load the rehash is over before anybody looks,
 * so its steps are only noted, and taken if somebody does. This is here for speed alone:
 * see docs/contributors/performance.md.
 */
export class Backlog {
  /** A hash for each, shifted up to make room for a bit that marks an addition. */
  private readonly notes: Int32Array;
  private length = 0;
  private searchesLeft: number;

  /** The table has `size` buckets and as many keys, so the new one is full after `size` additions. */
  constructor(size: number) {
    // A step moves a bucket or passes ten empty ones, so this many always end the rehash.
    this.searchesLeft = size + (size >> 3);
    this.notes = new Int32Array(this.searchesLeft + size);
  }

  noteSearch(hash: number): 'ended' | undefined {
    this.notes[this.length++] = hash << 1;
    return --this.searchesLeft === 0 ? 'ended' : undefined;
  }

  noteAddition(hash: number): void {
    this.notes[this.length++] = (hash << 1) | 1;
  }

  forEach(visit: (hash: number, isAddition: boolean) => void): void {
    for (let at = 0; at < this.length; at++) visit(this.notes[at]! >> 1, (this.notes[at]! & 1) === 1);
  }
}
