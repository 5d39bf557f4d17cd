// Everyday commands through the library's `call`, which adds a promise and UTF-8 to the engine's work.
import type * as Library from '../../../library/index.ts';
import { bundled } from '../builds.ts';
import { inTurn } from '../contenders.ts';
import { raceCases } from '../race.ts';
import type { Suite } from '../suite.ts';

const EVERYDAY = /: (GET|SET|INCR|LPUSH|RPOP|LRANGE|SADD|SISMEMBER|HSET|HGET|HGETALL|ZADD|ZREVRANGE)$/;

const { createKeyspace } = await bundled<typeof Library>('library/index.ts');

async function library() {
  const redis = await createKeyspace();
  return { name: 'Keyspace', send: inTurn(([name, ...args]) => redis.call(name, ...args)) };
}

export default (async function* (wanted) {
  // The growth is the engine's, and has its rows there.
  for await (const row of raceCases(library, (work) => EVERYDAY.test(work) && wanted(work))) {
    if (row.target && 'atLeast' in row.target) yield row;
  }
} satisfies Suite);
