import { keyUseIn } from '../../commands/server/catalogue/key-specs.ts';
import type { Bytes } from '../../protocol/bytes.ts';
import { newClient } from '../../server/client.ts';
import { call } from '../../server/dispatch.ts';
import type { Effect } from '../../server/effects.ts';
import { noteLatency } from '../../server/latency.ts';
import { pauseClients } from '../../server/pause.ts';
import { Hash } from '../../values/hash.ts';
import { openFile } from '../disk/open-file.ts';
import { snapshotOf, unsavedChanges } from '../disk/rdb.ts';
import type { SaveCause } from '../disk/state.ts';
import type { Node } from '../node.ts';
import { type Layout, layoutOf, PAGE_BYTES, PAGES_IN_HUGE } from './pages.ts';
import type { Child, Fork } from './state.ts';

/** Slow enough to type in. */
const MS_PER_PAGE = 100;
/** A page table has an entry for each page, and the fork copies them all. This is usual for Linux. */
const FORK_MS_PER_GIGABYTE = 10;
const REAL_PAGES_IN_HUGE = 512;

export const layoutAtFork = (node: Node, { file }: Pick<Child, 'file'>): Layout =>
  layoutOf(openFile(node, file).server);

export const nextWriteOf = ({ startedAt, written }: Child): number => startedAt + (written + 1) * MS_PER_PAGE;

export function forkMicroseconds({ gigabytes, hasHugePages }: Fork, pages: number): number {
  const size = gigabytes || (pages * PAGE_BYTES) / 2 ** 30;
  return Math.ceil((size * FORK_MS_PER_GIGABYTE * 1000) / (hasHugePages ? REAL_PAGES_IN_HUGE : 1));
}

/** Returns how many milliseconds every client must wait. */
export function startChild(node: Node, fork: Fork, cause: SaveCause): number {
  const file = snapshotOf(node);
  const { pages } = layoutAtFork(node, { file });
  fork.forks++;
  fork.pauseMicroseconds = forkMicroseconds(fork, pages);
  const pauseMs = Math.floor(fork.pauseMicroseconds / 1000);
  if (pauseMs > 0) pauseClients(node.server, pauseMs, true);
  noteLatency(node.server, 'fork', pauseMs);
  fork.child = {
    file,
    cause,
    startedAt: node.lab.now + pauseMs,
    changes: unsavedChanges(node),
    keys: node.keyCount,
    pages,
    span: fork.hasHugePages ? PAGES_IN_HUGE : 1,
    written: 0,
    copied: [],
  };
  node.lab.stir();
  return pauseMs;
}

/** Only now does the new file take the old one's place. What changed meanwhile is still unsaved. */
function finish(node: Node, fork: Fork, { file, cause, startedAt, changes, keys, pages, copied }: Child): void {
  const { disk } = node.state;
  const { state } = node.server;
  disk.rdb = file;
  delete disk.isAheadOfRdb;
  state.lastSave = { at: state.now, changes: state.lastSave.changes + changes };
  fork.last = { pages, copied, seconds: Math.floor((state.now - startedAt) / 1000) };
  delete fork.child;
  node.log('saved', keys, cause);
}

/** Other clients count a view of a hash that chance picks. */
function writeAtRandom({ server, lab }: Node): void {
  const { dict } = server.dbs[0]!.table;
  if (dict.size === 0 || server.state.pause || server.state.isReplica) return;
  const slot = lab.random.below(dict.size);
  if (!(dict.valueAt(slot) instanceof Hash)) return;
  const argv = ['HINCRBY', dict.keyAt(slot), 'views', '1'] as Bytes[];
  call(server, newClient(0, server.now, true), server.commands.find(argv)!, argv);
  server.finishUnit();
}

/** The time of one page passes. */
export function writePage(node: Node, fork: Fork, child: Child): void {
  const writesBy = (pages: number) => Math.floor((pages * MS_PER_PAGE * fork.writesPerSecond) / 1000);
  for (let write = writesBy(child.written); write < writesBy(child.written + 1); write++) writeAtRandom(node);
  if (++child.written >= child.pages) finish(node, fork, child);
  node.lab.stir();
}

/** A write touches the page that its key starts on. A new key goes on the last page. */
function pagesWrittenBy(node: Node, { pageOf, pages }: Layout, { db, argv }: Effect): number[] {
  const command = node.server.commands.find(argv);
  if (command?.spec.name === 'flushdb') return [...new Set(pageOf[db]!.values())];
  if (!command?.is.write) return [];
  return command
    .keyPositions(argv)
    .filter((_, index) => !keyUseIn(command, argv, index).includes('RO'))
    .map((position) => pageOf[db]!.get(argv[position]!) ?? pages - 1);
}

/** The kernel copies a shared page the first time that it is written. */
export function copyOnWrite(node: Node, child: Child, effects: readonly Effect[]): void {
  const layout = layoutAtFork(node, child);
  const written = effects.flatMap((effect) => pagesWrittenBy(node, layout, effect));
  const { span, pages, copied } = child;
  const [had, before] = [new Set(copied), copied.length];
  for (const page of written) {
    const first = page - (page % span);
    if (had.has(first)) continue;
    had.add(first);
    for (let each = first; each < Math.min(first + span, pages); each++) copied.push(each);
  }
  const { lab, writer } = node;
  if (writer !== undefined && written.length > 0)
    child.touch = { input: lab.state.inputs, at: lab.now, page: written[0]!, copied: copied.length - before };
}
