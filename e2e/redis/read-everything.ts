import type { Reply } from '../../engine/protocol/reply.ts';
import { readKey } from './fuzz/read-key.ts';
import { itemsOf, textOf } from './fuzz/sameness.ts';

/** TS.INFO gives a series' memory, which depends on whether it was typed in or loaded. */
function withoutMemory(reply: Reply): Reply {
  const items = itemsOf(reply) ?? [];
  return textOf(items[2] ?? '') === 'memoryUsage' ? items.with(3, null) : reply;
}

/** Commands that show all of a server's data, and its replies to them. */
export async function readEverything(
  call: (...args: string[]) => Reply | Promise<Reply>,
  databases = ['9', '0'],
): Promise<[string[], Reply][]> {
  const found: [string[], Reply][] = [];
  const read = async (...args: string[]) => found.push([args, withoutMemory(await call(...args))]);
  for (const db of databases) {
    await read('SELECT', db);

    for (const key of ((await call('KEYS', '*')) as string[]).toSorted()) {
      for (const args of readKey(key, textOf(await call('TYPE', key)))) await read(...args);
    }
  }
  return found;
}
