// Clients of `keyspace serve --resp`, which reach the engine in an open tab.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '../../../cli/testing/connection.ts';
import { isError } from '../../../engine/protocol/reply.ts';
import { startRedis } from '../../redis/servers/real-redis.ts';
import { launchOptions } from '../../support/browser.ts';
import { type RunningRelay, startRelay } from '../../support/relay.ts';
import { bestOf, type Row, type Suite } from '../suite.ts';

const MEGABYTE = 2 ** 20;
const ROUND_MS = 3000;
/** The first commands of a program are all drawn, and are not the loop's pace. */
const DRAWN = 100;

const loops: Record<string, (n: number) => string[]> = {
  'ZADD, one at a time': (n) => ['ZADD', 'board', `${n}`, `player:${n % 10_000}`],
  'SET, one at a time': (n) => ['SET', `key:${n % 10_000}`, `${n}`],
};

/** Not through Playwright, which has the browser report every WebSocket frame to it. Gives the way to close the tab. */
async function openTab({ site, port }: RunningRelay): Promise<() => Promise<void>> {
  const profile = mkdtempSync(join(tmpdir(), 'keyspace-'));
  const args = ['--headless', '--no-sandbox', '--no-first-run', '--window-size=1440,900', `--user-data-dir=${profile}`];
  const browser = spawn(launchOptions.executablePath!, [...launchOptions.args, ...args, `${site}?lesson=none`], {
    stdio: 'ignore',
  });
  const exited = once(browser, 'exit');
  for (let isAttached = false; !isAttached; await sleep(200)) {
    if (browser.exitCode !== null) throw new Error('The browser ended before its tab reached the relay');
    const client = await Connection.open(port);
    isAttached = !isError(await client.call('PING').catch(() => ({ kind: 'error', text: '' }) as const));
    client.close();
  }
  return async () => {
    browser.kill();
    await exited;
    rmSync(profile, { recursive: true, maxRetries: 10 });
  };
}

async function commandsPerSecond(port: number, commandFor: (n: number) => string[]): Promise<number> {
  const client = await Connection.open(port);
  let sent = 0;
  while (sent < DRAWN) await client.call(...commandFor(sent++));
  const start = performance.now();
  while (performance.now() - start < ROUND_MS) await client.call(...commandFor(sent++));
  client.close();
  return (1000 * (sent - DRAWN)) / (performance.now() - start);
}

const residentMegabytes = (pid: number) => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) / 1024;

/** Pipelines GETs of 1 MB. Gives how many arrived whole, and the most memory that the relay took meanwhile. */
async function download({ port, pid }: RunningRelay, gets: number) {
  const replyBytes = `$${MEGABYTE}\r\n\r\n`.length + MEGABYTE;
  const socket = connect(port, '127.0.0.1').end('GET large\r\n'.repeat(gets));
  let peak = residentMegabytes(pid);
  const sampler = setInterval(() => (peak = Math.max(peak, residentMegabytes(pid))), 100);
  await once(socket.resume(), 'close');
  clearInterval(sampler);
  return { arrived: Math.floor(socket.bytesRead / replyBytes), peak };
}

async function* pipelineRows(relay: RunningRelay): AsyncIterable<Row> {
  const client = await Connection.open(relay.port);
  await client.call('SET', 'large', 'x'.repeat(MEGABYTE));
  client.close();
  const [few, many] = [await download(relay, 100), await download(relay, 700)];
  const work = '700 pipelined GETs of 1 MB';
  yield { work, ours: many.arrived, theirs: 700, unit: 'arrive', against: 'of', target: { atLeast: 1 } };
  const memory = { ours: many.peak, theirs: few.peak, unit: 'MB in the relay', against: '100 GETs' };
  yield { work: `${work}: memory`, ...memory, target: { atMost: 1.5 } };
}

/** It runs on the last `npm run build`, since the relay serves the site that is beside it. */
export default (async function* (wanted) {
  const [relay, redis] = [await startRelay(), await startRedis()];
  const closeTab = await openTab(relay);
  try {
    for (const [work, commandFor] of Object.entries(loops).filter(([name]) => wanted(name))) {
      const rounds = [relay, redis].map((server) => () => commandsPerSecond(server.port, commandFor));
      const [ours, theirs] = await bestOf(3, ...rounds);
      yield { work, ours, theirs, unit: 'a second', against: 'Redis', target: { atLeast: 0.1 } };
    }
    if (wanted('700 pipelined GETs of 1 MB')) yield* pipelineRows(relay);
  } finally {
    await closeTab();
    relay.stop();
    redis.stop();
  }
} satisfies Suite);
