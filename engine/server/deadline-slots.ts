import type { Bytes } from '../protocol/bytes.ts';
import type { DeadlineEntry, DeadlineIndex } from '../structures/deadlines.ts';
import type { KeyTable } from './key-table.ts';

/** Finds a key's deadline by the slot that its command has already looked up, which saves a second hash table. */
export class DeadlineSlots implements DeadlineIndex {
  /** It reaches only as far as it has had to, so keys that never expire cost nothing. */
  private readonly entries: (DeadlineEntry | undefined)[] = [];

  constructor(private readonly table: KeyTable) {}

  get(key: Bytes): DeadlineEntry | undefined {
    const slot = this.table.find(key);
    return slot !== undefined && slot < this.entries.length ? this.entries[slot] : undefined;
  }

  /** The key must exist. */
  add(key: Bytes): DeadlineEntry {
    const slot = this.table.find(key)!;
    while (this.entries.length < slot) this.entries.push(undefined);
    return (this.entries[slot] = { name: this.table.dict.keyAt(slot), at: 0, place: 0 });
  }

  delete(key: Bytes): void {
    this.entries[this.table.find(key)!] = undefined;
  }

  /** Follows the dict, which has just moved its last key into this slot. */
  close(slot: number): void {
    if (this.entries.length <= this.table.dict.size) return;
    const last = this.entries.pop();
    if (slot < this.entries.length) this.entries[slot] = last;
  }
}
