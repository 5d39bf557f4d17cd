// `keyspace resp` and native Redis, each under redis-benchmark with its 50 clients.
import { startKeyspace } from '../../redis/servers/keyspace-resp.ts';
import { missingModuleIn } from '../../redis/servers/modules.ts';
import { startRedis } from '../../redis/servers/real-redis.ts';
import { builtCli } from '../builds.ts';
import { MODULE_TESTS, requestsPerSecond, SEARCH_TESTS, TESTS } from '../redis-benchmark.ts';
import { bestOf, type Suite } from '../suite.ts';

export default (async function* (wanted) {
  await builtCli();
  const servers = [await startKeyspace(), await startRedis()];
  for (const test of [...TESTS, ...Object.keys(MODULE_TESTS)].filter(wanted)) {
    const lack = await missingModuleIn([test]);
    if (lack) {
      console.log(`       Not measured: ${lack}`);
      continue;
    }
    const target = SEARCH_TESTS.includes(test) ? undefined : { atLeast: test in MODULE_TESTS ? 0.3 : 0.4 };
    const [ours, theirs] = await bestOf(
      3,
      ...servers.map(
        ({ port }) =>
          () =>
            requestsPerSecond(port, test, '-P 16'),
      ),
    );
    yield { work: test.toUpperCase(), ours, theirs, unit: 'a second', against: 'Redis', target };
  }
  for (const server of servers) server.stop();
} satisfies Suite);
