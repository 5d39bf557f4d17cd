import type { KeysSummary, StoredEntry, Update } from '../../worker/protocol.ts';
import type { HostClock } from '../clock/host-clock.ts';
import type { StoredCopy } from './copies.ts';
import { type Database, entriesOf, FORMAT_VERSION, newName, writeAtOnce } from './database.ts';
import { extended, joined, type Journal, stagesOf } from './journal.ts';
import type { Keeper, Storage } from './storage.ts';

/** The journal is folded into a new RDB once it is this much larger than the last, and at most by the second figure. */
const JOURNAL_SLACK_BYTES = { least: 2 ** 20, most: 32 * 2 ** 20 };

/** Names the journal of a state, for undo to return to. */
export type Bookmark = object;

/**
 * Keeps one workspace stored, as an RDB and a journal of what followed it. It never writes over another tab's work. It
 * holds the journal in memory too, so that undo, a second copy and the repair of cleared storage need no engine.
 */
export class Saver implements Keeper {
  copy = newName();
  /** See `Head`. */
  next = 0;
  /** No time of saving is earlier than this, even if the computer's clock has been set back. */
  savedAt = 0;
  private journal: Journal | undefined;
  /** Whether its last entry holds nothing worth a write of its own. Such entries are merged. */
  private isLastIdle = false;
  /** The latest journal that must be stored. */
  private due: Journal | undefined;
  /** The journal, if it ends with what `addForLater` gave and no write has been asked for since. */
  private putOff: Journal | undefined;
  /** What the database holds, entry by entry. */
  private stored: { stage: Journal; number: number }[] = [];
  private bookmarks = new WeakMap<Bookmark, Journal | undefined>();
  private keys: KeysSummary | undefined;
  /** The size of the data, and the most that it has been since the journal was folded. */
  private dataBytes = 0;
  private mostDataBytes = 0;
  private notFoldedBelow = 0;
  private isRetired = false;
  private holding: Promise<() => void> | undefined;

  constructor(
    readonly id: string,
    private readonly storage: Storage,
    private readonly clock: HostClock,
  ) {}

  get entries(): StoredEntry[] {
    return stagesOf(this.journal).map(({ entry }) => entry);
  }

  get hasWork(): boolean {
    return this.due !== undefined || this.stored.length > 0;
  }

  get isStored(): boolean {
    return this.due === undefined || this.due === this.stored.at(-1)?.stage;
  }

  /** Goes on from a stored copy. */
  takeOver({ head, entries, numbers }: StoredCopy): void {
    this.stored = entries.map((entry, index) => ({
      stage: (this.journal = extended(this.journal, entry)),
      number: numbers[index]!,
    }));
    Object.assign(this, { next: head.next, keys: head.keys });
    this.use(head.copy);
    this.storage.tab.note(this.id, head.copy);
    this.storage.enrol(this);
  }

  /** Another copy takes its place on screen. What it has not stored yet, it still will. */
  retire(): void {
    this.isRetired = true;
    void this.holding?.then((release) => release());
  }

  /** An entry with an RDB replaces all before it. */
  add(entry: StoredEntry): void {
    const idle = this.isLastIdle && !entry.rdb ? this.journal! : undefined;
    const additions = [...(idle?.entry.additions ?? []), ...(entry.additions ?? [])];
    const merged = {
      ...entry,
      parts: { ...idle?.entry.parts, ...entry.parts },
      ...(additions.length > 0 && { additions }),
    };
    this.journal = extended(idle ? idle.before : this.journal, merged);
    this.isLastIdle = !entry.effects && !entry.rdb;
    // They would keep the old RDB and all its entries in memory.
    if (entry.rdb) this.bookmarks = new WeakMap();
  }

  /** For an entry that `catchUp` or the next `save` will store. Small ones are joined, since each costs a request. */
  addForLater(entry: StoredEntry): void {
    const last = this.putOff === this.journal ? this.putOff : undefined;
    const both = last && joined(last.entry, entry);
    if (both) this.journal = last.before;
    this.add(both ?? entry);
    this.isLastIdle = false;
    this.due = this.putOff = this.journal;
  }

  catchUp(): Promise<void> | undefined {
    return this.putOff && this.save();
  }

  /** Notes what the workspace holds after a change. */
  measure({ keys, dataBytes }: Update): void {
    Object.assign(this, { keys, dataBytes, mostDataBytes: Math.max(this.mostDataBytes, dataBytes) });
  }

  /** The workspace has been emptied on purpose. */
  startOver(): void {
    this.journal = undefined;
    this.isLastIdle = false;
  }

  bookmark(): Bookmark {
    const bookmark = {};
    this.bookmarks.set(bookmark, this.journal);
    return bookmark;
  }

  /** Says whether it could: a new RDB does away with the bookmarks before it. */
  returnTo(bookmark: Bookmark): boolean {
    if (!this.bookmarks.has(bookmark)) return false;
    this.startOver();
    this.journal = this.bookmarks.get(bookmark);
    return true;
  }

  /** Resolves once all that was added is stored, or the page has said that it is not. */
  async save(): Promise<void> {
    this.isLastIdle = false;
    this.putOff = undefined;
    this.due = this.journal;
    await this.storage.save(this);
  }

  get wantsFolding(): boolean {
    const { bytes = 0, baseBytes = 0 } = this.due ?? {};
    const slack = Math.min(baseBytes + JOURNAL_SLACK_BYTES.least, JOURNAL_SLACK_BYTES.most);
    // Deleting keys must make room, as it is how a user gets out of full storage.
    const hasShrunk = Math.min(bytes, this.mostDataBytes - 2 * this.dataBytes) > JOURNAL_SLACK_BYTES.least;
    return hasShrunk || bytes > Math.max(baseBytes + slack, this.notFoldedBelow);
  }

  /** Replaces the journal by one whole entry. If that cannot be made or stored, the journal goes on. */
  async fold(making: Promise<StoredEntry>): Promise<void> {
    const { journal, bookmarks } = this;
    const wasStored = !this.storage.useHealth.getState().problem;
    const whole = await making.catch(() => undefined);
    this.notFoldedBelow = 0;
    this.mostDataBytes = this.dataBytes;
    if (whole) {
      this.add(whole);
      const folded = (this.due = this.journal);
      if (!wasStored || this.storage.isOff) return this.save();
      await this.storage
        .enrol(this)(() => this.storage.use((database) => this.write(database, false)))
        .catch(() => undefined);
      if (this.stored[0]?.stage === folded) return;
    }
    Object.assign(this, { journal, bookmarks, due: journal, isLastIdle: false, notFoldedBelow: 2 * journal!.bytes });
  }

  async write(database: Database, inDoubt: boolean): Promise<void> {
    const last = this.stored.at(-1)?.stage;
    const journal = this.due ?? last;
    if (!journal || (journal === last && (!inDoubt || this.storage.deleted.has(this.copy)))) return;
    const rdb = journal.rdb && (await this.storage.tab.storable(journal.rdb));
    const written = await writeAtOnce(database, ['heads', 'entries'], async (transaction) => {
      const [heads, entries] = [transaction.objectStore('heads'), transaction.objectStore('entries')];
      const head = await heads.get(this.copy);
      if (head && journal === last) return undefined;
      // Otherwise another tab has written to the copy, or it has gone.
      const isOwn = (head?.next ?? 0) === this.next;
      const added = stagesOf(journal, (stage) => isOwn && this.stored[stage.length - 1]?.stage === stage);
      const kept = journal.length - added.length;
      const copy = isOwn ? this.copy : newName();
      // It rises even if entries are only cut off, since it is how other tabs learn of a change.
      const next = this.next + Math.max(added.length, 1);
      const savedAt = Math.max(this.clock.now(), this.savedAt + 1);
      const cut = isOwn && this.stored[kept];
      const requests = [
        () => cut && entries.delete(entriesOf(copy, cut.number)),
        ...added.map(
          ({ entry }, index) =>
            () =>
              entries.put(entry.rdb ? { ...entry, rdb } : entry, [copy, this.next + index]),
        ),
        () =>
          heads.put({
            version: FORMAT_VERSION,
            copy,
            session: this.id,
            next,
            savedAt,
            bytes: journal.bytes,
            keys: this.keys,
          }),
      ];
      await Promise.all(requests.map(async (request) => request()));
      return { copy, next, savedAt, kept, added, isOwn, wasGone: !head };
    });
    if (!written) return;
    const { copy, next, savedAt, kept, added, isOwn, wasGone } = written;
    this.stored.length = kept;
    added.forEach((stage, index) => this.stored.push({ stage, number: this.next + index }));
    Object.assign(this, { next, savedAt });
    // Every time, since a new fragment in the address starts with no notes.
    if (!this.isRetired) this.storage.tab.note(this.id, copy);
    if (isOwn && !wasGone) return;
    this.use(copy);
    this.storage.copiesChanged.emit();
    if (isOwn) return;
    if (wasGone) void this.storage.mend();
    else this.storage.notices.emit('forked');
  }

  private use(copy: string): void {
    this.copy = copy;
    if (this.isRetired) return;
    void this.holding?.then((release) => release());
    this.holding = this.storage.tab.hold(copy);
  }
}
