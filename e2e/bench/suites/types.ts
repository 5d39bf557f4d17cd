// A script for each of the newer types, through each interface that runs one, and what the page then does with its data.
import { execFileSync } from 'node:child_process';
import { splitArgs } from '../../../engine/protocol/cli-args.ts';
import type * as Library from '../../../library/index.ts';
import { missingModuleIn } from '../../redis/servers/modules.ts';
import { redisProgram, startRedis } from '../../redis/servers/real-redis.ts';
import { paste } from '../../support/clipboard.ts';
import { type Bench, inBrowser } from '../browser/tab.ts';
import { builtCli, bundled } from '../builds.ts';
import { timed } from '../suite.ts';
import { scriptOf, workloads } from '../type-scripts.ts';

const SIZES = [2000, 20_000];

const timeProgram = (program: string, args: string[], input: string) =>
  timed(async () => execFileSync(program, args, { input, maxBuffer: Infinity }));

async function inPage(open: Bench['open'], script: string, work: string) {
  const tab = await open();
  await paste(tab, script);
  const run = tab.page.locator('dialog [data-autofocus]');
  const pasted = await tab.timeClick(run, '[data-entry]:last-child', '"finished"');
  await tab.page.waitForTimeout(1000);
  await tab.settle();
  await tab.run('SET last 1');
  const undo = await tab.timeClick(tab.button('Undo'), '[data-entry]', 'SET last', true);
  const task = await tab.longestTask(work);
  const reload = await timed(() => tab.page.reload().then(() => tab.probe('enter', 'DBSIZE', false, 0)));
  await tab.close();
  return { pasted, undo, reload, task };
}

export default inBrowser(async function* ({ wanted, open }) {
  const [redis, cli] = [await startRedis(), await builtCli()];
  const { createKeyspace } = await bundled<typeof Library>('library/index.ts');
  const redisCli = (script: string) =>
    timeProgram(redisProgram('redis-cli'), ['-p', String(redis.port)], `FLUSHALL\n${script}`);

  async function called(script: string): Promise<number> {
    const server = await createKeyspace();
    const commands = script
      .trim()
      .split('\n')
      .map((line) => splitArgs(line));
    return timed(async () => {
      for (const [name, ...args] of commands) await server.call(name, ...args);
    });
  }

  for (const [type, workload] of Object.entries(workloads).filter(([name]) => wanted(name))) {
    const lack = await missingModuleIn([scriptOf(workload, 1)]);
    if (lack) {
      console.log(`       Not measured: ${lack}`);
      continue;
    }
    const pages = [];
    for (const size of SIZES) {
      const [script, work] = [scriptOf(workload, size), `${type}, ${size.toLocaleString('en')} lines`];
      const page = await inPage(open, script, work);
      const run = await timeProgram(process.execPath, [cli, 'run', '-'], script);
      const [theirs, call] = [(1000 * size) / (await redisCli(script)), await called(script)];
      for (const [way, ms] of Object.entries({ pasted: page.pasted, 'keyspace run': run, call }))
        yield { work: `${work}: ${way}`, ours: (1000 * size) / ms, theirs, unit: 'a second', against: 'redis-cli' };
      yield page.task;
      pages.push(page);
    }
    for (const step of ['undo', 'reload']) {
      const [theirs, ours] = pages.map((page) => page[step]);
      yield { work: `${type}: ${step}`, ours, theirs, unit: 'ms', against: 'after a tenth', target: { atMost: 10 } };
    }
  }
  redis.stop();
});
