import { expect, test } from 'vitest';
import { bench } from '../../lab/testing/bench.ts';
import { inPairs } from '../../protocol/reply.ts';
import { session } from '../../testing/session.ts';

function reporting(workspace) {
  const call = (line) => workspace.apply({ type: 'command', connection: 'A', argv: line.split(' ') })[0].reply;
  const fields = (reply) => Object.fromEntries(inPairs(reply.items));
  return { call, fields, hotKeys: () => fields(call('HOTKEYS GET')[0]) };
}

test('MEMORY’s reports add up to INFO’s figure, and remember the peak', () => {
  const { send, workspace } = session();
  const { call, fields } = reporting(workspace);
  for (const line of ['SETRANGE a 6000000 x', 'SETRANGE b 6000000 x', 'RPUSH l a b', 'EXPIRE l 99']) send(line);
  expect(call('MEMORY DOCTOR').text).toMatch(/^Nothing is wrong/);
  send('DEL b');
  expect(call('MEMORY DOCTOR').text).toMatch(/Peak memory: it once used 1.9 times/);
  const stats = fields(call('MEMORY STATS'));
  const used = Number(/used_memory:(\d+)/.exec(call('INFO memory').text)[1]);
  const tables = Object.values(fields(stats['db.0']));
  expect(stats['dataset.bytes']).toBe(call('MEMORY USAGE a') + call('MEMORY USAGE l'));
  expect(stats['startup.allocated'] + tables[0] + tables[1] + stats['dataset.bytes']).toBe(used);
  const parts = call('MEMORY MALLOC-STATS').text.match(/(?<= {2})\d+$/gm);
  expect(parts.reduce((sum, bytes) => sum + Number(bytes), 0)).toBe(used);
});

test('the latency monitor keeps the worst of each second, for 160 seconds', () => {
  let [now, step] = [0, 0];
  const { workspace } = session({ host: { stopwatch: () => (now += step) } });
  const { call } = reporting(workspace);
  const taking = (milliseconds, line) => ((step = milliseconds), call(line), (step = 0));
  taking(70, 'KEYS *');
  expect(call('LATENCY DOCTOR').text).toMatch(/monitor is off/);
  call('CONFIG SET latency-monitor-threshold 5');
  for (const milliseconds of [9, 30, 6]) taking(milliseconds, 'KEYS *');
  taking(4, 'GET a');
  const [[at]] = call('LATENCY HISTORY command');
  expect(call('LATENCY LATEST')).toEqual([['command', at, 30, 30]]);
  for (let second = 1; second <= 160; second++) {
    workspace.apply({ type: 'clock', move: { by: 1000 } });
    taking(5 + (second % 2), 'KEYS *');
  }
  taking(5, 'GET a');
  expect(call('LATENCY HISTORY command')).toHaveLength(160);
  expect(call('LATENCY GRAPH command').text).toMatch(
    /^command - high 6 ms, low 5 ms \(all time high 30 ms\)\n-+\n# # /,
  );
  expect(call('LATENCY DOCTOR').text).toMatch(/1\. command: 160 latency.*\n2\. fast-command[^]*slower-than 5000/);
  expect(call('LATENCY HISTOGRAM keys').items[1].items[3].items).toEqual([
    8454, 161, 16_908, 162, 33_816, 163, 135_266, 164,
  ]);
});

test('HOTKEYS goes on after an undo, ends on time, and keeps the hot keys among many cold ones', async () => {
  const first = session().workspace;
  reporting(first).call('HOTKEYS START METRICS 1 NET COUNT 2 DURATION 5');
  const workspace = await first.copy();
  const { call, hotKeys } = reporting(workspace);
  for (let turn = 0; turn < 100; turn++) for (const key of ['hot', 'hot', 'warm']) call(`GET ${key}`);
  for (let turn = 0; turn < 3000; turn++) call(`GET ${String(turn).padEnd(1000, 'x')}`);
  expect(workspace.main.state.hotKeys.byKey.size).toBeLessThan(2000);
  workspace.apply({ type: 'clock', move: { by: 9000 } });
  call('GET hot');
  expect(hotKeys()).toMatchObject({
    'tracking-active': 0,
    'collection-duration-ms': 5000,
    'by-net-bytes': ['hot', 200 * 27, 'warm', 100 * 28],
  });
  expect(workspace.main.meter).toBeUndefined();
});

test('HOTKEYS samples about one command in so many, and shares time among a command’s keys', () => {
  let now = 0;
  const { call, hotKeys } = reporting(session({ host: { stopwatch: () => now++ } }).workspace);
  call('HOTKEYS START METRICS 1 CPU SAMPLE 4');
  for (let turn = 0; turn < 400; turn++) call('MGET a a a b');
  const { 'by-cpu-time-us': leaders, 'all-commands-all-slots-us': all } = hotKeys();
  expect([all, leaders]).toEqual([400_000, ['a', 3 * leaders[3], 'b', expect.closeTo(25_000, -4)]]);
});

const slowPair = () =>
  bench(
    '@server 6380',
    '@connect B 6380',
    '@connect C 6379',
    'B> REPLICAOF 127.0.0.1 6379',
    '@delay 6379 6380 1s',
    'SET k 1',
  );

test('FAILOVER holds writes until the replica has caught up, and loses none', async () => {
  const { run, field } = await slowPair();
  expect(run('FAILOVER', 'CLIENT UNPAUSE', 'C> INCR k')).toBe('');
  expect([run('GET k'), field('master_failover_state')]).toEqual(['"1"', 'waiting-for-sync']);
  run('+2000');
  expect([field('role'), field('master_failover_state')]).toEqual(['slave', 'failover-in-progress']);
  expect(run('+3000')).toMatch(/READONLY/);
  expect([field('role', 'B'), field('master_failover_state'), field('sync_full', 'B')]).toEqual([
    'master',
    'no-failover',
    '0',
  ]);
  expect(run('B> INCR k', '+1000', 'GET k')).toBe('"2"');
});

test('a FAILOVER to a replica that is out of reach gives up, is aborted, or with FORCE goes on', async () => {
  const { run, field } = await slowPair();
  expect(run('@cut 6379 6380', 'FAILOVER TIMEOUT 500', 'C> INCR k', '+500')).toBe('(integer) 2');
  run('FAILOVER TO 127.0.0.1 6380 TIMEOUT 500 FORCE', 'C> INCR k', '+500');
  expect(field('role')).toBe('slave');
  expect(run('FAILOVER ABORT')).toBe('OK\n(integer) 3');
  run('@heal', '+9000', '@cut 6379 6380', 'FAILOVER TO 127.0.0.1 6380 TIMEOUT 500 FORCE', '+500', '@heal', '+9000');
  expect([field('role'), field('role', 'B'), run('GET k')]).toEqual(['slave', 'master', '"3"']);
});

test('a FAILOVER is called off if its replica has become a primary meanwhile', async () => {
  const { run, field } = await slowPair();
  run('FAILOVER', '+2000', 'B> REPLICAOF NO ONE', '+9000');
  expect([field('role'), field('master_failover_state'), run('INCR k')]).toEqual([
    'master',
    'no-failover',
    '(integer) 2',
  ]);
});
