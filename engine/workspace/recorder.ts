import type { Server } from '../server/server.ts';
import { saveTables } from './saved-tables.ts';
import type { Workspace } from './workspace.ts';

/** One stored piece of a workspace. A workspace is its entries in order; only the first may hold an RDB. */
export interface SavedEntry {
  /** The workspace's time when the entry was made. */
  now: number;
  rdb?: Uint8Array<ArrayBuffer>;
  /** JSON: for each write, its database and then its words. A bare number is the time of the writes after it. */
  effects?: string;
  /** JSON by name: what is neither keys nor values. A later entry's part replaces an earlier one's. */
  parts: Record<string, string>;
  /** JSON: what the lab's piles have gained. Each adds to those before it. */
  additions?: string[];
}

/** How each part is read from a workspace. `saved.ts` puts them back. */
export const partsOf = ({ clock, main, main: { state, random }, connections, activity, lab }: Workspace) => ({
  clock,
  random: random.state,
  config: state.config,
  settings: [...state.settings],
  scripts: [...state.scripts],
  users: state.users ? [...state.users] : null,
  connections: [...connections.keys()],
  uses: [...activity.uses],
  tables: saveTables(main),
  lab: lab?.save() ?? null,
});

export type SavedParts = ReturnType<typeof partsOf>;

/** More would be slow to send and store, and as JSON could outgrow the longest string. An RDB is far smaller. */
const MOST_EFFECT_CHARS = 8_000_000;
/** The quotes and comma around a word. */
const WORD_OVERHEAD = 3;

/** Follows a workspace, and gives what has changed as data, which any later engine can load. */
export class Recorder {
  private effects: (number | (number | string)[])[] = [];
  private effectChars = 0;
  private lastWriteAt = 0;
  private readonly lastParts = new Map<string, string>();
  private takeAdditions: (() => string | undefined) | undefined;
  private followed: { server: Server; loads: number; config: string } | undefined;

  constructor(private readonly workspace: Workspace) {
    this.follow();
  }

  /** The data was replaced in a way that effects do not tell, or tell at too great a length, so only an RDB can. */
  get lostTrack(): boolean {
    const { main, loads } = this.workspace;
    if (this.effectChars > MOST_EFFECT_CHARS) return true;
    if (this.followed?.server !== main || this.followed.loads !== loads) return true;
    // An entry has one set of settings, and these writes may have run under two.
    return this.effects.length > 0 && this.followed.config !== JSON.stringify(main.config);
  }

  /** What has changed since the last call, if anything. */
  take(): Omit<SavedEntry, 'rdb'> | undefined {
    const parts: SavedEntry['parts'] = {};
    for (const [name, value] of Object.entries(partsOf(this.workspace))) {
      const json = JSON.stringify(value);
      if (this.lastParts.get(name) !== json) this.lastParts.set(name, (parts[name] = json));
    }
    const effects = this.effects.splice(0);
    this.effectChars = 0;
    const added = (this.takeAdditions ??= this.workspace.lab?.followPiles())?.();
    this.follow();
    if (effects.length === 0 && !added && Object.keys(parts).length === 0) return undefined;
    return {
      now: this.workspace.now,
      ...(effects.length > 0 && { effects: JSON.stringify(effects) }),
      parts,
      ...(added && { additions: [added] }),
    };
  }

  private follow(): void {
    const { main: server, loads } = this.workspace;
    if (this.followed?.server !== server) {
      server.effects.listeners.push((effects) => {
        for (const { argv } of effects)
          for (const word of argv) this.effectChars += String(word).length + WORD_OVERHEAD;
        if (this.effectChars > MOST_EFFECT_CHARS) return void (this.effects.length = 0);
        if (this.effects.length === 0 || this.lastWriteAt !== server.now) this.effects.push(server.now);
        this.lastWriteAt = server.now;
        for (const { db, argv } of effects) this.effects.push([db, ...argv]);
      });
    }
    this.followed = { server, loads, config: JSON.stringify(server.config) };
  }
}
