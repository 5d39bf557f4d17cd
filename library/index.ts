import { commandTable } from '../engine/commands/index.ts';
import type { Keyspace, KeyspaceOptions } from './api.ts';
import { Hub } from './hub.ts';

export { type Argument, type Connection, type Keyspace, type KeyspaceOptions, ReplyError, type Value } from './api.ts';

function checkMilliseconds(name: string, value: number): void {
  if (!Number.isSafeInteger(value) || value < 0)
    throw new RangeError(`${name} takes a whole number of milliseconds, from 0 up, not ${value}`);
}

/** Starts an empty server in this process. */
export async function createKeyspace(options: KeyspaceOptions = {}): Promise<Keyspace> {
  const { now, seed = Math.floor(Math.random() * 2 ** 31) } = options;
  if (now !== undefined) checkMilliseconds('now', now);
  // With all code loaded, each command runs at the moment of its call, and so in order.
  await commandTable.load();

  const hub = new Hub(seed, now);
  return {
    ...hub.connect(),
    connect: () => hub.connect(),
    advance(milliseconds) {
      checkMilliseconds('advance', milliseconds);
      hub.run({ type: 'clock', move: { by: milliseconds } });
    },
    close: () => hub.close(),
  };
}
