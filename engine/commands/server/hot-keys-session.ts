// What HOTKEYS shares with the lab's handlers for it, which know a cluster's slots.
import { errors, fail } from '../../protocol/errors.ts';
import { INT32_MAX } from '../../protocol/integer.ts';
import { nil, ok, record, type Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { type HotKeys, type HotKeysOptions, meterHotKeys, noUse, type Use } from '../../server/hot-keys.ts';
import type { Server } from '../../server/server.ts';

const SLOT_COUNT = 16_384;

export const isTracking = ({ state: { hotKeys, now } }: Server): boolean => now < (hotKeys?.endsAt ?? now);

function readMetrics(args: Args): Pick<HotKeysOptions, 'byCpu' | 'byNet'> {
  if (args.left < 2 || !args.accept('METRICS')) fail('ERR METRICS parameter is required');
  const count = args.between(1, 2, 'ERR METRICS count must be > 0 and <= 2');
  if (count > args.left) fail('ERR METRICS count does not match number of metric types provided');
  const [first, second] = Array.from({ length: count }, () => args.word());
  const [byCpu, byNet] = ['CPU', 'NET'].map((metric) => metric === first || metric === second) as [boolean, boolean];
  if (!byCpu && !byNet) fail('ERR METRICS no valid metrics passed. Supported: CPU|NET');
  return first === second ? fail(`ERR METRICS ${first} defined more than once!`) : { byCpu, byNet };
}

function readSlots(args: Args, slots: Set<number>, serves: ((slot: number) => boolean) | undefined): void {
  if (!serves) return fail('ERR SLOTS parameter cannot be used in non-cluster mode');
  if (slots.size > 0) fail('ERR SLOTS parameter already specified');
  const count = args.between(1, SLOT_COUNT, `ERR SLOTS count must be between 1 and ${SLOT_COUNT}`);
  if (count > args.left) fail('ERR not enough slot numbers provided');
  while (slots.size < count) {
    const slot = args.between(0, SLOT_COUNT - 1, 'ERR Invalid or out of range slot');
    if (!serves(slot)) fail(`ERR slot ${slot} not handled by this node`);
    if (slots.has(slot)) fail('ERR duplicate slot number');
    slots.add(slot);
  }
}

/** Only a node of a cluster `serves` slots. */
export function startTracking(server: Server, args: Args, serves?: (slot: number) => boolean): Reply {
  if (isTracking(server)) fail('ERR hotkey tracking session already in progress');
  const options: HotKeysOptions = { ...readMetrics(args), count: 10, sampleRatio: 1, slots: new Set() };
  let seconds = Infinity;
  while (args.left > 0) {
    if (args.left < 2) fail(errors.syntax);
    const option = args.oneOf('COUNT', 'DURATION', 'SAMPLE', 'SLOTS');
    if (option === 'COUNT') options.count = args.between(1, 64, 'ERR COUNT must be between 1 and 64');
    else if (option === 'DURATION') seconds = args.between(1, 1e6, 'ERR DURATION must be between 1 and 1000000');
    else if (option === 'SAMPLE') options.sampleRatio = args.between(1, INT32_MAX, 'ERR SAMPLE ratio must be positive');
    else readSlots(args, options.slots, serves);
  }
  server.state.hotKeys = {
    ...options,
    startedAt: server.now,
    endsAt: server.now + 1000 * seconds,
    seed: server.random.state,
    all: noUse(),
    inSlots: noUse(),
    sampled: noUse(),
    byKey: new Map(),
    heldBytes: 0,
  };
  server.meter = meterHotKeys;
  return ok;
}

const leadersBy = ({ byKey, count }: HotKeys, measure: keyof Use): Reply =>
  [...byKey]
    .map(([key, use]) => [key, Math.round(use[measure])] as const)
    .filter(([, amount]) => amount > 0)
    .sort(([, a], [, b]) => b - a)
    .slice(0, count)
    .flat();

type Range = [first: number, last: number];

function rangesOf(slots: Set<number>): Range[] {
  const ranges: Range[] = [];
  for (const slot of [...slots].sort((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last?.[1] === slot - 1) last[1] = slot;
    else ranges.push([slot, slot]);
  }
  return ranges;
}

export function trackingReport(server: Server, served: Range[] = [[0, SLOT_COUNT - 1]]): Reply {
  const { hotKeys } = server.state;
  if (!hotKeys) return nil;
  const { byCpu, byNet, slots, sampleRatio, startedAt, endsAt, all, inSlots, sampled } = hotKeys;
  const scopes = Object.entries({
    ...(slots.size > 0 && sampleRatio > 1 && { 'sampled-commands-selected-slots': sampled }),
    ...(slots.size > 0 && { 'all-commands-selected-slots': inSlots }),
    'all-commands-all-slots': all,
  });
  return [
    record({
      'tracking-active': Number(isTracking(server)),
      'sample-ratio': sampleRatio,
      'selected-slots': (slots.size > 0 ? rangesOf(slots) : served).map((ends) => [...new Set(ends)]),
      ...Object.fromEntries(scopes.map(([scope, use]) => [`${scope}-us`, Math.round(use.microseconds)])),
      ...Object.fromEntries(scopes.map(([scope, use]) => [`net-bytes-${scope}`, use.bytes])),
      'collection-start-time-unix-ms': startedAt,
      'collection-duration-ms': Math.min(server.now, endsAt) - startedAt,
      // There is no process of its own to ask, so this is the time of the commands alone.
      ...(byCpu && { 'total-cpu-time-user-ms': Math.floor(all.microseconds / 1000), 'total-cpu-time-sys-ms': 0 }),
      ...(byNet && { 'total-net-bytes': sampled.bytes }),
      ...(byCpu && { 'by-cpu-time-us': leadersBy(hotKeys, 'microseconds') }),
      ...(byNet && { 'by-net-bytes': leadersBy(hotKeys, 'bytes') }),
    }),
  ];
}
