import { type Bytes, detached } from '../protocol/bytes.ts';
import type { Int } from '../protocol/integer.ts';

export interface DeadlineEntry {
  readonly name: Bytes;
  at: Int;
  /** In the heap. */
  place: number;
}

/** What finds a name's entry. */
export interface DeadlineIndex {
  get(name: Bytes): DeadlineEntry | undefined;
  add(name: Bytes): DeadlineEntry;
  delete(name: Bytes): void;
}

class EntriesByName extends Map<Bytes, DeadlineEntry> implements DeadlineIndex {
  add(name: Bytes): DeadlineEntry {
    const entry = { name: detached(name), at: 0, place: 0 };
    this.set(entry.name, entry);
    return entry;
  }
}

export type DeadlinesSnapshot = [name: Bytes, at: Int][];

const before = (a: DeadlineEntry, b: DeadlineEntry) => a.at < b.at || (a.at === b.at && a.name < b.name);

/** Names with deadlines: a binary heap gives the earliest, and an index finds any name's place in the heap. */
export class Deadlines {
  private readonly heap: DeadlineEntry[] = [];
  /** Infinity if there is none. */
  earliest = Infinity;

  constructor(private readonly entries: DeadlineIndex = new EntriesByName()) {}

  get size(): number {
    return this.heap.length;
  }

  get(name: Bytes): Int | undefined {
    return this.heap.length === 0 ? undefined : this.entries.get(name)?.at;
  }

  /** Slot 0 is due first. The other slots are in no useful order, and serve for sampling. */
  nameAt(slot: number): Bytes {
    return this.heap[slot]!.name;
  }

  set(name: Bytes, at: Int): void {
    let entry = this.entries.get(name);
    if (!entry) {
      entry = this.entries.add(name);
      entry.place = this.heap.push(entry) - 1;
    }
    entry.at = at;
    this.settle(entry, entry.place);
  }

  delete(name: Bytes): boolean {
    const entry = this.heap.length === 0 ? undefined : this.entries.get(name);
    if (!entry) return false;
    this.entries.delete(name);
    const last = this.heap.pop()!;
    if (last !== entry) this.settle(last, entry.place);
    else if (this.heap.length === 0) this.earliest = Infinity;
    return true;
  }

  snapshot(): DeadlinesSnapshot {
    return this.heap.map(({ name, at }) => [name, at]);
  }

  static restore(snapshot: DeadlinesSnapshot, index?: DeadlineIndex): Deadlines {
    const deadlines = new Deadlines(index);
    for (const [name, at] of snapshot) deadlines.set(name, at);
    return deadlines;
  }

  private settle(entry: DeadlineEntry, start: number): void {
    const { heap } = this;
    let slot = start;
    while (slot > 0 && before(entry, heap[(slot - 1) >> 1]!)) slot = this.fill(slot, (slot - 1) >> 1);
    for (let child = 2 * slot + 1; child < heap.length; child = 2 * slot + 1) {
      if (child + 1 < heap.length && before(heap[child + 1]!, heap[child]!)) child++;
      if (!before(heap[child]!, entry)) break;
      slot = this.fill(slot, child);
    }
    heap[slot] = entry;
    entry.place = slot;
    this.earliest = Number(heap[0]!.at);
  }

  /** Moves an entry into the hole, and returns where the hole is now. */
  private fill(hole: number, from: number): number {
    (this.heap[hole] = this.heap[from]!).place = hole;
    return from;
  }
}
