/** What HOTKEYS counts: the time and the traffic of each command, shared equally among its keys. */
import { type Bytes, detached } from '../protocol/bytes.ts';
import { respLength } from '../protocol/resp-length.ts';
import { Random } from '../structures/random.ts';
import { HEAP_BYTES_PER_ELEMENT } from './limits.ts';
import type { Meter } from './server.ts';

export interface Use {
  microseconds: number;
  bytes: number;
}

export interface HotKeysOptions {
  byCpu: boolean;
  byNet: boolean;
  count: number;
  /** One command in this many is looked at. */
  sampleRatio: number;
  /** Empty for all. */
  slots: Set<number>;
}

export interface HotKeys extends HotKeysOptions {
  startedAt: number;
  /** It is tracking until then. */
  endsAt: number;
  /** Of its own generator, so that sampling changes no other draw. */
  seed: number;
  all: Use;
  inSlots: Use;
  sampled: Use;
  byKey: Map<Bytes, Use>;
  /** What `byKey` takes on the heap. */
  heldBytes: number;
}

export const noUse = (): Use => ({ microseconds: 0, bytes: 0 });

const MOST_HELD_BYTES = 2 * 2 ** 20;
const heldFor = (key: Bytes) => key.length + HEAP_BYTES_PER_ELEMENT;

function add(use: Use, microseconds: number, bytes: number): void {
  use.microseconds += microseconds;
  use.bytes += bytes;
}

/** Keeps the keys with the largest shares of what is tracked, in half the room. */
function forgetColdest(hotKeys: HotKeys): void {
  const { byCpu, byNet, sampled } = hotKeys;
  const shareOf = ({ microseconds, bytes }: Use) =>
    (byCpu ? microseconds / (sampled.microseconds || 1) : 0) + (byNet ? bytes / sampled.bytes : 0);
  hotKeys.heldBytes = 0;
  for (const [key] of [...hotKeys.byKey].sort(([, a], [, b]) => shareOf(b) - shareOf(a))) {
    if (hotKeys.heldBytes + heldFor(key) > MOST_HELD_BYTES / 2) hotKeys.byKey.delete(key);
    else hotKeys.heldBytes += heldFor(key);
  }
}

function isSampled(hotKeys: HotKeys): boolean {
  const random = new Random(hotKeys.seed);
  const isChosen = random.below(hotKeys.sampleRatio) === 0;
  hotKeys.seed = random.state;
  return isChosen;
}

/** A script counts as one command, for the keys that it declares. A command without keys does not count. */
export const meterHotKeys: Meter = (server, client, command, argv, reply, milliseconds) => {
  const { hotKeys } = server.state;
  if (!hotKeys || server.now >= hotKeys.endsAt) return void (server.meter = undefined);
  const positions = client.isScript || reply === undefined ? [] : command.keyPositions(argv);
  if (positions.length === 0) return;
  const [microseconds, bytes] = [milliseconds * 1000, respLength(argv) + respLength(reply!, client.protocol)];
  add(hotKeys.all, microseconds, bytes);
  if (hotKeys.slots.size > 0 && !hotKeys.slots.has(client.slot!)) return;
  add(hotKeys.inSlots, microseconds, bytes);
  if (!isSampled(hotKeys)) return;
  const share = Math.floor(bytes / positions.length);
  add(hotKeys.sampled, microseconds, share * positions.length);
  for (const position of positions) {
    const key = argv[position]!;
    if (!hotKeys.byKey.has(key)) {
      hotKeys.byKey.set(detached(key), noUse());
      hotKeys.heldBytes += heldFor(key);
    }
    add(hotKeys.byKey.get(key)!, microseconds / positions.length, share);
  }
  if (hotKeys.heldBytes > MOST_HELD_BYTES) forgetColdest(hotKeys);
};
