import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { bench, inputOf } from '../../engine/lab/testing/bench.ts';
import { splitArgs } from '../../engine/protocol/cli-args.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { isArray, isError } from '../../engine/protocol/reply.ts';
import { scenes } from './cluster-scenes.ts';
import { freePort, redisProgram, startRedis } from './servers/real-redis.ts';

const PATIENCE = { timeout: 60_000, interval: 50 };
const PORTS = [7000, 7001, 7002, 7003, 7004, 7005, 7006];
const labId = (port) => String(port).padEnd(40, 'a');
const terminalOf = (port) => 'ABCDEFG'[port - 7000];

/** By the lab's port for each. */
const real = new Map();
let lab;

async function startNode(labPort) {
  const bus = await freePort();
  const settings = {
    'cluster-enabled': 'yes',
    'cluster-port': bus,
    'cluster-node-timeout': 60_000,
    'cluster-ping-interval': 100,
    'repl-diskless-sync-delay': 0,
    'repl-ping-replica-period': 1,
    // No replica may be too stale to take over, however slow the machine.
    'cluster-replica-validity-factor': 0,
  };
  const server = await startRedis({
    options: Object.entries(settings).flatMap(([name, value]) => [`--${name}`, `${value}`]),
  });
  const connection = await Connection.open(server.port);
  real.set(labPort, { ...server, bus, connection, id: await connection.call('CLUSTER', 'MYID') });
}

const call = (port, line) =>
  real.get(port).connection.call(
    ...splitArgs(line).map((word) => {
      const [, mark, named] = /^(#?)(700\d)$/.exec(word) ?? [];
      return named ? String(real.get(Number(named))[mark ? 'id' : 'port']) : word;
    }),
  );

/** The same six nodes, slots and epochs as `@cluster` makes. */
async function formCluster() {
  const ranges = ['0 5460', '5461 10922', '10923 16383'];
  for (const [index, port] of PORTS.slice(0, 6).entries()) {
    await call(port, `CLUSTER SET-CONFIG-EPOCH ${index + 1}`);
    if (ranges[index]) await call(port, `CLUSTER ADDSLOTSRANGE ${ranges[index]}`);
    for (const other of PORTS.slice(0, index))
      await call(port, `CLUSTER MEET 127.0.0.1 ${other} ${real.get(other).bus}`);
  }
  for (const port of [7003, 7004, 7005])
    await vi.waitUntil(async () => !isError(await call(port, `CLUSTER REPLICATE #${port - 3}`)), PATIENCE);
  for (const port of PORTS.slice(0, 6)) {
    await vi.waitUntil(async () => (await call(port, 'CLUSTER INFO')).includes('cluster_state:ok'), PATIENCE);
    // A replica is listed once it has some of its primary's stream.
    await vi.waitUntil(async () => (await call(port, 'CLUSTER SLOTS')).every(({ length }) => length === 4), PATIENCE);
  }
}

function inLabTerms(text) {
  for (const [labPort, { id, port, bus }] of real) {
    text = text
      .replaceAll(id, labId(labPort))
      .replaceAll(`:${port}@${bus}`, `:${labPort}@1${labPort}`)
      .replace(new RegExp(`(127\\.0\\.0\\.1:|\\(integer\\) )${port}\\b`, 'g'), `$1${labPort}`);
  }
  return text;
}

const itemsOf = (reply) => (isArray(reply) ? reply : reply.items);

/** The reply as lines, less what two runs of Redis would not share either: times, counters and hash-table order. */
function comparable(line, reply, protocol, translate = (text) => text) {
  const print = (each) => translate(formatReply(each, protocol).join('\n'));
  const linesOf = (each) => translate((each.text ?? each).trim()).split(/\r?\n/);
  const untimed = (text) => text.replace(/ \d+ \d+(?= \d+ (dis)?connected)/g, '');
  if (isError(reply)) return print(reply);
  if (line === 'CLUSTER NODES') return linesOf(reply).map(untimed).sort();
  if (line === 'CLUSTER INFO') return linesOf(reply).filter((each) => !/stats|_links_|slot_migration/.test(each));
  if (line === 'CLUSTER LINKS')
    return reply.map((link) => print(link).replace(/(?<=\(integer\) )\d+|(?<="r)w/g, '')).sort();
  if (line === 'HOTKEYS GET') return print(reply).replace(/(?<=-[um]s"[^(]*\(integer\) )\d+/g, '');
  if (line.startsWith('INFO')) return linesOf(reply);
  if (line.startsWith('HELLO')) return print(reply).match(/"(mode|role)".*/g);
  if (line !== 'CLUSTER SHARDS') return untimed(print(reply));
  const describe = (node) => print(node).replace(/(?<="replication-offset"[^(]*\(integer\) )\d+/, '');
  return reply
    .map(itemsOf)
    .map(([slots, spans, nodes, members]) => [slots, print(spans), nodes, ...members.map(describe).sort()].join('\n'))
    .sort();
}

async function kill(port) {
  // The timeout is short only now, so that a busy machine cannot set off a failover earlier.
  for (const { connection } of real.values())
    if (!connection.closed) await connection.call('CONFIG', 'SET', 'cluster-node-timeout', '1500');
  real.get(port).stop();
  real.get(port).connection.close();
  lab.run(`@kill ${port}`, '+30000');
}

beforeAll(async () => {
  for (const port of PORTS) await startNode(port);
  await formCluster();
  lab = await bench('@cluster', '@node 7006', ...PORTS.map((port) => `@connect ${terminalOf(port)} ${port}`));
});

afterAll(() => {
  for (const { connection, stop } of real.values()) {
    connection.close();
    stop();
  }
});

test('a terminal follows redirects as redis-cli -c does', async () => {
  const lines = ['GET a', 'GET a', 'GET c', 'MGET a b', 'GET z', 'MULTI', 'GET a', 'EXEC'];
  const opening = [`CLUSTER SETSLOT 8157 IMPORTING #7001`, `CLUSTER SETSLOT 8157 MIGRATING #7002`];
  const { run } = await bench('@cluster', '@redirects on');
  for (const [index, line] of opening.entries()) {
    await call(7002 - index, line);
    run(`@connect B ${7002 - index}`, `B> ${line.replace(/#(\d+)/, (_, port) => labId(port))}`);
  }
  const args = ['-c', '--no-raw', '-h', '127.0.0.1', '-p', String(real.get(7000).port)];
  const { stdout } = spawnSync(redisProgram('redis-cli'), args, { input: lines.join('\n'), encoding: 'latin1' });
  for (const port of [7001, 7002]) await call(port, 'CLUSTER SETSLOT 8157 STABLE');
  const printed = lines.map((line) => run(line)).join('\n');
  expect(printed).toContain('slot [8157] located at 127.0.0.1:7002');
  // redis-cli adds the time of a slow command.
  expect(printed).toBe(
    inLabTerms(stdout)
      .replace(/^\([\d.]+s\)\n/gm, '')
      .trim(),
  );
});

test.each(Object.entries(scenes))('%s', async (_, steps) => {
  for (const step of steps) {
    if (step.startsWith('@kill')) {
      await kill(Number(step.split(' ')[1]));
      continue;
    }
    const [, port, mark, line] = /^(\d+)([>~]) (.*)$/.exec(step);
    const input = inputOf(`${terminalOf(port)}> ${line.replace(/#(700\d)/, (_, named) => labId(named))}`);
    const [{ reply, protocol }] = await lab.workspace.run(input);
    const ask = async () => comparable(line, await call(Number(port), line), protocol, inLabTerms);
    const ours = comparable(line, reply, protocol);
    if (mark === '~') await expect.poll(ask, { ...PATIENCE, message: step }).toEqual(ours);
    else expect.soft(ours, step).toEqual(await ask());
  }
});
