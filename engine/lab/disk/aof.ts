import { saveRdb } from '../../persistence/index.ts';
import { fromBuffer } from '../../protocol/bytes.ts';
import type { Effect } from '../../server/effects.ts';
import type { Node } from '../node.ts';
import { nextUnit, respOf } from '../units.ts';
import type { AofFile } from './state.ts';

/** Linux writes out by itself what has been waiting this long. */
const KERNEL_FLUSH_MS = 30_000;
/** Whatever the settings, since each of undo's snapshots copies the whole disk. */
const MOST_LOGGED_BYTES = 2 ** 20;

/** Starts the file again from a snapshot of memory. */
export function rewriteAof(node: Node): void {
  const { disk, replication } = node.state;
  const { now } = node.lab;
  disk.aof = {
    sequence: (disk.aof?.sequence ?? 0) + 1,
    base: fromBuffer(saveRdb(node.server, { 'aof-base': '1' })),
    units: [],
    bytes: 0,
    selected: -1,
    synced: 0,
    dirtySince: now,
    syncedAt: now,
    syncedOffset: replication.offset,
  };
  node.log('aofRewritten', node.keyCount);
}

export function append(node: Node, effects: readonly Effect[]): void {
  const aof = node.state.disk.aof!;
  const writes = effects.filter(({ argv }) => !/^s?publish$/i.test(argv[0]!));
  if (writes.length === 0) return;
  const unit = nextUnit(aof, writes, node.server.now);
  if (aof.synced === aof.units.length) aof.dirtySince = node.lab.now;
  aof.units.push(unit);
  aof.bytes += unit.bytes;
}

export function fsync({ state: { disk, replication }, lab }: Node): void {
  if (!disk.aof) return;
  Object.assign(disk.aof, { synced: disk.aof.units.length, syncedAt: lab.now, syncedOffset: replication.offset });
  lab.stir();
}

/** When what the operating system holds will reach the disk. */
export function nextFsync(node: Node): number {
  const { aof, isLogging } = node.state.disk;
  if (!aof || aof.synced === aof.units.length) return Infinity;
  const policy = isLogging ? node.setting('appendfsync') : 'no';
  if (policy === 'always') return aof.dirtySince;
  return policy === 'everysec' ? aof.syncedAt + 1000 : aof.dirtySince + KERNEL_FLUSH_MS;
}

/** How much of the replication stream is safe on this server's disk, or -1 if it keeps no AOF. */
export function fsyncedOffsetOf({ state: { disk, replication } }: Node): number {
  if (!disk.isLogging) return -1;
  return disk.aof!.synced === disk.aof!.units.length ? replication.offset : disk.aof!.syncedOffset;
}

/** A power cut. Returns how many writes it took. */
export function dropUnsynced(aof: AofFile): number {
  const lost = aof.units.splice(aof.synced);
  for (const { bytes } of lost) aof.bytes -= bytes;
  return lost.reduce((sum, { effects }) => sum + effects.length, 0);
}

export function hasOutgrownBase(node: Node, { base, bytes }: AofFile): boolean {
  if (bytes > MOST_LOGGED_BYTES) return true;
  const percentage = Number(node.setting('auto-aof-rewrite-percentage'));
  const isLarge = base.length + bytes > Number(node.setting('auto-aof-rewrite-min-size'));
  return percentage > 0 && isLarge && (bytes * 100) / base.length >= percentage;
}

/** As one file, which Redis loads as `appendonly.aof`: the snapshot, then the commands. */
export const aofText = ({ base, units }: AofFile): string => base + units.map(respOf).join('');
