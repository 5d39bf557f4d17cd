import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../cli/testing/connection.ts';
import { aofText } from '../../engine/lab/disk/aof.ts';
import { bench, inputOf, sentinelSetup } from '../../engine/lab/testing/bench.ts';
import { splitArgs } from '../../engine/protocol/cli-args.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { isArray, isTagged } from '../../engine/protocol/reply.ts';
import { freePort, printed, redisProgram, startRedis } from './servers/real-redis.ts';

// The lab beside real servers on loopback, each started here. Real ones take time, so they are asked until they agree.

const PATIENCE = { timeout: 60_000, interval: 50 };
const labPorts = { A: 6379, B: 6380, C: 6381, S: 26379, T: 26380, U: 26381 };

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'keyspace-lab-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function startSentinel() {
  const [folder, port] = [scratchFolder(), await freePort()];
  writeFileSync(join(folder, 'sentinel.conf'), `port ${port}\nbind 127.0.0.1\n`);
  const child = spawn(redisProgram(), ['sentinel.conf', '--sentinel'], { cwd: folder });
  await printed(child, /Sentinel ID is/);
  return { port, stop: () => child.kill('SIGKILL') };
}

// The lab sends no heartbeats, so they must not count here either.
const startServer = (...more) =>
  startRedis({ options: ['--repl-diskless-sync-delay', '0', '--repl-ping-replica-period', '3600', ...more] });

/** Real servers under the names of the lab's terminals, spoken to in the lab's port numbers. */
async function beside(lab, names) {
  const real = new Map();
  for (const name of names) {
    const server = await (labPorts[name] > 20_000 ? startSentinel() : startServer());
    onTestFinished(() => void server.stop());
    real.set(name, { ...server, connection: await vi.waitFor(() => Connection.open(server.port), PATIENCE) });
  }
  const ports = [...real].map(([name, { port }]) => [String(labPorts[name]), String(port)]);
  const askReal = async (line) => {
    const { connection, argv } = inputOf(line);
    const server = real.get(connection);
    // A Sentinel hangs up on the clients of a server whose role it changes.
    if (server.connection.closed) server.connection = await Connection.open(server.port);
    return server.connection.call(...argv.map((word) => new Map(ports).get(word) ?? word));
  };
  const inLabTerms = (value) =>
    JSON.parse(
      ports
        .reduce((text, [ours, theirs]) => text.replace(new RegExp(`\\b${theirs}\\b`, 'g'), ours), JSON.stringify(value))
        .replace(/\b(?!0{40})[\da-f]{40}\b/g, 'ID'),
    );
  const askLab = (line) => lab.workspace.apply(inputOf(line)).find(({ late }) => !late)?.reply;
  const text = (reply) => inLabTerms(formatReply(reply, 2));
  return {
    real,
    askReal,
    /** Sends each line once to both. */
    async same(...lines) {
      for (const line of lines) expect(text(askLab(line)), line).toEqual(text(await askReal(line)));
    },
    async settles(line) {
      const ours = text(askLab(line));
      await vi.waitFor(async () => expect(ours, line).toEqual(text(await askReal(line))), PATIENCE);
    },
    /** Every field that the lab reports must be Redis's, in its order and, unless it varies, with its value. */
    async fieldsSettle(line, varying) {
      const tidy = (reply) =>
        recordsOf(reply).map((pairs) =>
          inLabTerms(pairs).map(([name, value]) => [
            name,
            varying.test(name) ? '' : String(value).replace(/,lag=\d/, ''),
          ]),
        );
      const ours = tidy(askLab(line));
      const names = new Set(ours.flat().map(([name]) => name));
      expect(names.size).toBeGreaterThan(2);
      await vi.waitFor(async () => {
        const theirs = tidy(await askReal(line)).map((pairs) => pairs.filter(([name]) => names.has(name)));
        expect(ours.toSorted(), line).toEqual(theirs.toSorted());
      }, PATIENCE);
    },
  };
}

/** INFO's text, a map, or a list of maps, as lists of names and values. */
function recordsOf(reply) {
  const plain = isTagged(reply) ? (reply.text ?? reply.items) : reply;
  if (typeof plain === 'string') return [Array.from(plain.matchAll(/^(\w+):(.*)$/gm), (match) => match.slice(1))];
  if (isArray(plain[0]) || isTagged(plain[0])) return plain.flatMap(recordsOf);
  return [plain.flatMap((name, index) => (index % 2 ? [] : [[name, plain[index + 1]]]))];
}

const timed = /seconds|last-ok-ping-reply|down-time/;

test('replication gives Redis’s replies, offsets and kinds of resync', async () => {
  const lab = await bench('@server 6380', '@server 6381', '@connect B 6380', '@connect C 6381');
  const { askReal, same, settles, fieldsSettle } = await beside(lab, 'ABC');
  const allSettle = async () => {
    for (const name of 'ABC') await fieldsSettle(`${name}> INFO replication`, timed);
    for (const name of 'ABC') await settles(`${name}> ROLE`);
  };
  await same(
    'SET early 1',
    'SET moved 1',
    'B> SET early 0',
    'MIGRATE 127.0.0.1 6380 "" 0 5000 KEYS early moved',
    'B> GET moved',
  );
  await same(
    'MIGRATE 127.0.0.1 6380 moved 0 5000',
    'MIGRATE 127.0.0.1 6380 early 99 5000',
    'MIGRATE 127.0.0.1 6380 early 0 5000 COPY REPLACE',
  );
  await same('B> REPLICAOF 127.0.0.1 x', 'REPLICAOF NO ONE', 'SHUTDOWN ABORT', 'SHUTDOWN SAVE NOSAVE', 'BGSAVE x');
  await allSettle();
  await same('B> REPLICAOF 127.0.0.1 6379');
  await allSettle();
  await same('C> SLAVEOF 127.0.0.1 6379', 'C> REPLICAOF 127.0.0.1 6379');
  await allSettle();

  await same(
    'SET k v EX 1000',
    'SADD s a',
    'SPOP s',
    'INCRBYFLOAT f 1.5',
    'EXPIRE f 1000',
    'DEL none',
    'PUBLISH news hi',
  );
  await same('MULTI', 'RPUSH l a b', 'SELECT 3', 'HSET h f v', 'SELECT 0', 'EXEC', 'MULTI', 'LPOP l', 'EXEC');
  await allSettle();
  await same('WAIT 2 0', 'WAITAOF 1 0 0', 'B> MGET early moved k f', 'B> SET k w', 'B> WAIT 0 0', 'B> WAITAOF 0 0 0');
  await same(
    'B> MULTI',
    'B> DEL k',
    'B> EXEC',
    'CONFIG SET min-replicas-to-write 3',
    'DEL k',
    'CONFIG SET min-replicas-to-write 0',
  );

  await same('B> REPLICAOF NO ONE', 'B> SET k w', 'C> REPLICAOF 127.0.0.1 6380');
  await allSettle();
  await same('SET lost 1', 'REPLICAOF 127.0.0.1 6380');
  await allSettle();
  await same('MGET k lost');
  const syncsIn = (text) => text.match(/^sync_\w+:\d+/gm);
  expect(syncsIn(lab.run('B> INFO stats'))).toEqual(syncsIn(await askReal('B> INFO stats')));
});

test('FAILOVER swaps the roles, and refuses, as Redis does', async () => {
  const lab = await bench('@server 6380', '@connect B 6380', '@server 6381', '@connect C 6381');
  const { same, settles, askReal } = await beside(lab, 'ABC');
  const roles = async () => {
    for (const name of 'ABC') await settles(`${name}> ROLE`);
  };
  await same('FAILOVER', 'FAILOVER ABORT', 'B> REPLICAOF 127.0.0.1 6379');
  await roles();
  await same('C> REPLICAOF 127.0.0.1 6379');
  await roles();
  await same('SET k 1', 'B> FAILOVER');
  for (const options of `x|FORCE|FORCE FORCE|ABORT x|TIMEOUT|TIMEOUT 0|TIMEOUT x|TIMEOUT 1 TIMEOUT 1|TO|TO 127.0.0.1
    TO 127.0.0.1 x|TO 127.0.0.1 6379|TO localhost 6380|TO 127.0.0.1 6380 FORCE|TIMEOUT 9 FORCE`.split(/[|\n]/))
    await same(`FAILOVER ${options.trim()}`);

  await same('FAILOVER TO 127.0.0.1 6380 TIMEOUT 60000');
  await roles();
  await same('SET k 2', 'B> SET k 3');
  await settles('C> GET k');
  const syncsIn = (text) => text.match(/^sync_\w+:\d+/gm);
  expect(syncsIn(lab.run('B> INFO stats'))).toEqual(syncsIn(await askReal('B> INFO stats')));
  await roles();
  await same(
    'B> MULTI',
    'B> FAILOVER',
    'B> FAILOVER',
    'B> REPLICAOF NO ONE',
    'B> FAILOVER ABORT',
    'B> EXEC',
    'B> SET k 4',
  );
  await roles();
});

test('Sentinel gives Redis’s replies before and after a failover', async () => {
  const lab = await bench(...sentinelSetup, '@connect T 26380', '@connect U 26381');
  const { real, askReal, same, settles, fieldsSettle } = await beside(lab, 'ABCSTU');
  // Real Sentinels' greetings pass through the replication stream, and their votes may split and raise the epoch.
  const varying = new RegExp(`${timed.source}|slave-repl-offset|config-epoch`);
  const reportsSettle = async (...reports) => {
    for (const report of reports) await fieldsSettle(`S> ${report}`, varying);
  };
  // One at a time, since ROLE lists replicas in the order that they came.
  for (const [earlier, name] of ['B', 'C'].entries()) {
    await askReal(`${name}> REPLICAOF 127.0.0.1 6379`);
    await vi.waitFor(
      async () => expect(await askReal('INFO replication')).toContain(`slaves:${earlier + 1}`),
      PATIENCE,
    );
  }
  await settles('ROLE');
  for (const name of 'STU') {
    await askReal(`${name}> SENTINEL MONITOR shop 127.0.0.1 6379 2`);
    await same(`${name}> SENTINEL SET shop down-after-milliseconds 4000 failover-timeout 5000`);
  }
  await same('C> CONFIG SET replica-priority 10');
  for (const name of 'STU') await fieldsSettle(`${name}> INFO sentinel`, varying);
  await reportsSettle('SENTINEL MASTERS', 'SENTINEL MASTER shop', 'SENTINEL REPLICAS shop', 'SENTINEL SENTINELS shop');
  const questions = `ROLE; HELLO 2 SETNAME x y; GET k; PUBLISH a b; SENTINEL; SENTINEL NOPE; SENTINEL MASTER; SENTINEL MASTER x;
    SENTINEL GET-MASTER-ADDR-BY-NAME shop; SENTINEL GET-MASTER-ADDR-BY-NAME x; SENTINEL CKQUORUM shop; SENTINEL RESET x;
    SENTINEL MONITOR shop 127.0.0.1 6379 2; SENTINEL MONITOR x 127.0.0.1 6379 0; SENTINEL MONITOR x 127.0.0.1 70000 1;
    SENTINEL SET shop quorum 0; SENTINEL SET shop nope 1; SENTINEL SET shop quorum; SENTINEL SET shop quorum 5;
    SENTINEL CKQUORUM shop; SENTINEL SET shop quorum 2; SENTINEL REMOVE x; SENTINEL FLUSHCONFIG`;
  await same(...questions.split(/;\s+/).map((line) => `S> ${line}`), 'SENTINEL MASTERS');

  real.get('A').stop();
  lab.run('@kill 6379', '+60000');
  for (const name of 'STU') await settles(`${name}> SENTINEL GET-MASTER-ADDR-BY-NAME shop`);
  await reportsSettle('INFO sentinel', 'SENTINEL MASTER shop');
  await fieldsSettle('B> INFO replication', /^(?!role|master_(host|port|link_status))/);
  await same('B> SET k v', 'C> SET k v');
});

test('real Redis loads the lab’s AOF', async () => {
  const { run, lab } = await bench('SET base 1', 'HSET h a 1', 'CONFIG SET appendonly yes');
  run(
    'SADD s a b',
    'SPOP s',
    'XADD x * f v',
    'XGROUP CREATE x g 0',
    'XREADGROUP GROUP g c STREAMS x >',
    'SET "\\xff\\r\\n" "\\x00"',
  );
  run(
    'PEXPIREAT base 99999999999999',
    'MULTI',
    'INCRBYFLOAT f 0.1',
    'SELECT 2',
    'RPUSH l a',
    'SELECT 0',
    'HSET h b 2',
    'EXEC',
  );
  const folder = scratchFolder();
  writeFileSync(join(folder, 'appendonly.aof'), aofText(lab.expect(6379).state.disk.aof), 'latin1');
  const redis = await startServer('--dir', folder, '--appendonly', 'yes');
  onTestFinished(redis.stop);
  const connection = await Connection.open(redis.port);
  for (const line of 'DBSIZE;PEXPIRETIME base;HGETALL h;SMEMBERS s;XRANGE x - +;XPENDING x g;GET f;GET "\\xff\\r\\n";SELECT 2;LRANGE l 0 -1'.split(
    ';',
  )) {
    expect(formatReply(await connection.call(...splitArgs(line)), 2).join('\n'), line).toBe(run(line));
  }
});
