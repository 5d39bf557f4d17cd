import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { graphOf } from '../../engine/commands/server/latency/graph.ts';
import { splitArgs } from '../../engine/protocol/cli-args.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { inPairs } from '../../engine/protocol/reply.ts';
import { Dice } from '../../engine/testing/dice.ts';
import { plain } from './fuzz/catalogue.ts';
import { EngineSide } from './servers/engine-side.ts';
import { startRedis } from './servers/real-redis.ts';

// The server's reports on itself. Their times and sizes are each server's own, so those are compared by kind.

let askBoth, askReal;

beforeEach(async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const [connection, engine] = [await Connection.open(redis.port), new EngineSide()];
  askReal = (line) => connection.call(...splitArgs(line));
  askBoth = async (line) => {
    const ours = engine.send('A', splitArgs(line), Date.now()).get('A')?.[0];
    const real = await askReal(line);
    // DEBUG SLEEP answers late, by when Redis has slept as long.
    return [real, ours === undefined ? engine.workspace.apply({ type: 'tick' }, Date.now() + 1)[0].reply : ours];
  };
});

const printed = (reply) => formatReply(reply, 3).join('\n');
const linesOf = (text) => text.trim().split(/\s*(?:\n| \| )\s*/);

async function expectSame(lines, tidy = printed) {
  for (const line of linesOf(lines)) {
    const [real, ours] = await askBoth(line);
    expect(tidy(ours), line).toEqual(tidy(real));
  }
}

const withoutNumbers = (reply) => printed(reply).replace(/(?<=\((integer|double)\) )\S+|"-?[\d.]+"/g, '');
const kindOf = (reply) => reply?.kind ?? typeof reply;

test.each(['2', '3'])('the reports have Redis’s fields and kinds of reply, in RESP%s', async (protocol) => {
  await askBoth(`HELLO ${protocol}`);
  await expectSame('MEMORY STATS | SET a 1 EX 999 | SELECT 3 | SET b 2 | MEMORY STATS', withoutNumbers);
  await expectSame('MEMORY DOCTOR | MEMORY MALLOC-STATS | LATENCY DOCTOR | LOLWUT | LOLWUT VERSION 5 9 9', kindOf);
  await expectSame(`MEMORY PURGE | MEMORY PURGE x | MEMORY STATS x | LOLWUT VERSION 1 | LOLWUT VERSION x | LOLWUT VERSION 5 1 1 x
    LOLWUT VERSION 6 x | LATENCY | LATENCY LATEST | LATENCY GRAPH x | LATENCY HISTORY x | LATENCY RESET | LATENCY x
    LATENCY HISTOGRAM nothing get | FAILOVER | FAILOVER ABORT | FAILOVER TIMEOUT -1 | FAILOVER ABORT x | CLUSTER LINKS
    CLUSTER SAVECONFIG | CLUSTER FLUSHSLOTS | CLUSTER SLOT-STATS x | CLUSTER SLOT-STATS x y`);
  await expectSame('LATENCY HISTOGRAM select | LATENCY HISTOGRAM SELECT memory|purge', withoutNumbers);
  await expectSame('CONFIG SET latency-monitor-threshold 200 | DEBUG SLEEP 0.25');
  await expectSame('LATENCY LATEST | LATENCY HISTORY command', withoutNumbers);
  await expectSame('LATENCY GRAPH command', kindOf);
  await expectSame('LATENCY RESET x COMMAND command | CONFIG SET latency-tracking no | PING | LATENCY HISTOGRAM ping');
});

test('a histogram’s bounds are Redis’s', async () => {
  await askBoth('HELLO 3');
  const bounds = [1, 2, 4, 8, 16, 33, 66, 132, 264, 528, 1056, 2113, 4227, 8454, 16_908, 33_816, 67_633, 135_266];
  for (const seconds of [0, 0.0007, 0.003, 0.012, 0.05]) await askBoth(`DEBUG SLEEP ${seconds}`);
  for (const { debug } of (await askBoth('LATENCY HISTOGRAM debug')).map(plain)) {
    expect([...bounds, 270_532, 541_065, 1_082_130]).toEqual(
      expect.arrayContaining(Object.keys(debug.histogram_usec).map(Number)),
    );
    expect([debug.calls, Object.values(debug.histogram_usec).at(-1)]).toEqual([5, 5]);
  }
});

test('Redis’s own spikes are drawn as it draws them', async () => {
  await askReal('CONFIG SET latency-monitor-threshold 5');
  for (const seconds of [0.01, 1, 0.3, 0.8]) await askReal(`DEBUG SLEEP ${seconds}`);
  const latest = (await askReal('LATENCY HISTORY command')).map(([at, milliseconds]) => ({ at, milliseconds }));
  const worst = Math.max(...latest.map(({ milliseconds }) => milliseconds));
  const graph = await askReal('LATENCY GRAPH command');
  const [now] = await askReal('TIME');
  expect([0, 1, 2].map((ago) => graphOf('command', { latest, worst }, now - ago))).toContain(graph);
});

test.each([1, 2, 3, 4])('HOTKEYS refuses what Redis refuses, and counts the same bytes: seed %i', async (seed) => {
  const dice = new Dice(seed);
  await askBoth(`HELLO ${2 + (seed % 2)}`);
  const option = () =>
    dice.pick([`${dice.word('COUNT DURATION SAMPLE SLOTS x')} ${dice.word('0 9 65 1000001 x')}`, 'COUNT']);
  for (let turn = 0; turn < 200; turn++) {
    const metrics = dice.times(0, 2, () => dice.word('CPU net NET x'));
    const count = dice.chance(0.8) ? metrics.length : dice.word('1 3 x');
    await expectSame(
      `HOTKEYS START ${dice.chance(0.9) ? 'METRICS' : ''} ${count} ${[...metrics, ...dice.times(0, 2, option)].join(' ')}`,
    );
    await expectSame(`HOTKEYS ${dice.word('STOP STOP RESET')}`);
    await expectSame('HOTKEYS GET', withoutNumbers);
  }
  await expectSame('HOTKEYS STOP | HOTKEYS START METRICS 1 NET COUNT 64');
  const key = () => dice.word('a b c long:name');
  for (let turn = 0; turn < 100; turn++) {
    await expectSame(
      dice.pick([
        `SET ${key()} ${'x'.repeat(dice.between(1, 300))} | GET ${key()}`,
        `MGET ${key()} ${key()} ${key()} | PING | GET`,
        `HSET h ${key()} 1 | HGETALL h | LPOP h`,
        `EVAL "return redis.call('GET', 'a')" 1 ${key()}`,
      ]),
    );
  }
  await askBoth('HELLO 3');
  const [real, ours] = (await askBoth('HOTKEYS GET')).map((reply) => plain(reply)[0]);
  for (const field of ['net-bytes-all-commands-all-slots', 'total-net-bytes'])
    expect(ours[field], field).toBe(real[field]);
  // Keys with equal counts come in any order.
  const [theirRows, ourRows] = [real, ours].map((report) => inPairs(report['by-net-bytes']));
  expect(ourRows.map(([, bytes]) => bytes)).toEqual(theirRows.map(([, bytes]) => bytes));
  expect(ourRows.toSorted()).toEqual(theirRows.toSorted());
});
