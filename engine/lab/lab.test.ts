import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Recorder } from '../workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../workspace/saved.ts';
import { bench, benchOn, replicationSetup, sentinelSetup } from './testing/bench.ts';
import savedV1 from './testing/saved-v1.json' with { type: 'json' };

const seeded = (numRuns) => ({
  seed: Number(process.env.LAB_SEED ?? 8),
  numRuns: Number(process.env.LAB_RUNS ?? numRuns),
});
const oneOf = (...choices) => fc.constantFrom(...choices);
const line = (...words) =>
  fc.tuple(...words.map((word) => (typeof word === 'string' ? fc.constant(word) : word))).map((all) => all.join(' '));

const [port, number] = [oneOf(6379, 6380, 6381), fc.integer({ min: 1, max: 9 })];
const key = oneOf('n', 'list', 'set', 'hash', 'zset', 'stream');
const write = fc.oneof(
  line('INCRBYFLOAT n', number),
  line('SET n', number, oneOf('', 'PX 700', 'KEEPTTL')),
  line(oneOf('RPUSH list', 'SADD set', 'HINCRBY hash f', 'ZINCRBY zset 2', 'XADD stream * f'), number),
  oneOf(
    'LPOP list',
    'SPOP set',
    'ZPOPMIN zset',
    'HPEXPIRE hash 900 FIELDS 1 f',
    'HPERSIST hash FIELDS 1 f',
    'SELECT 1',
    'SELECT 0',
    'SUNIONSTORE copy set',
  ),
  line(oneOf('DEL', 'PERSIST'), key),
  line('PEXPIRE', key, oneOf(300, 2500)),
);
const mishap = fc.oneof(
  line(oneOf('@cut', '@heal'), port),
  line(oneOf('@cut', '@heal'), port, port),
  line('@delay', port, port, oneOf('0ms', '400ms', '2s')),
  line(oneOf('@kill', '@unplug', '@start', '@start'), port),
  oneOf('+100', '+1000', '+7000', '+61000'),
);
const admin = line(
  oneOf('A>', 'B>', 'C>'),
  oneOf(
    'BGSAVE',
    'SHUTDOWN',
    'CONFIG SET repl-backlog-size 90',
    'CONFIG SET appendonly yes',
    'CONFIG REWRITE',
    'SCAN 0',
    'HGETALL hash',
    'GET n',
  ),
);
const handover = oneOf(
  'B> REPLICAOF NO ONE',
  'REPLICAOF 127.0.0.1 6380',
  'C> REPLICAOF 127.0.0.1 6380',
  'B> REPLICAOF 127.0.0.1 6381',
);
const writes = fc
  .tuple(oneOf('A>', 'A>', 'B>', 'C>'), fc.array(write, { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([on, lines, isAtomic]) => (isAtomic ? ['MULTI', ...lines, 'EXEC'] : lines).map((each) => `${on} ${each}`));
const history = (...more) =>
  fc
    .array(fc.oneof(writes, writes, writes, mishap, mishap, admin, ...more), { maxLength: 40, size: 'max' })
    .map((steps) => steps.flat());

const repair = ['@heal', '@start 6379', '@start 6380', '@start 6381'];
const reads = [
  'GET n',
  'LRANGE list 0 -1',
  'SORT_RO set',
  'SORT_RO copy',
  'HGETALL hash',
  'HPEXPIRETIME hash FIELDS 1 f',
  'ZRANGE zset 0 -1 WITHSCORES',
  'XRANGE stream - +',
  'PEXPIRETIME n',
  'DBSIZE',
];
const dataOn = (run, on) => [0, 1].flatMap((db) => [`SELECT ${db}`, ...reads].map((read) => run(`${on}> ${read}`)));

function expectAlike(run) {
  const [a, b, c] = ['A', 'B', 'C'].map((on) => dataOn(run, on));
  expect([b, c]).toEqual([a, a]);
}

test('replicas converge after any writes, cuts, crashes and handovers', async () => {
  const property = fc.asyncProperty(history(handover), async (lines) => {
    const { run, field } = await bench(...replicationSetup, ...lines, ...repair);
    run('REPLICAOF NO ONE', 'B> REPLICAOF 127.0.0.1 6379', 'C> REPLICAOF 127.0.0.1 6379', '+120000');
    expectAlike(run);
    expect([field('slave_repl_offset', 'B'), field('slave_repl_offset', 'C')]).toEqual(
      Array(2).fill(field('master_repl_offset')),
    );
  });
  await fc.assert(property, seeded(120));
});

test('Sentinels leave one primary, which they all name and the others copy', async () => {
  const property = fc.asyncProperty(
    history(line(oneOf('@cut', '@kill', '@start'), oneOf(26379, 26380))),
    async (lines) => {
      const { run, lab } = await bench(
        ...sentinelSetup,
        ...lines,
        ...repair,
        '@start 26379',
        '@start 26380',
        '+3600000',
      );
      const primaries = lab.nodes.filter(({ state }) => state.kind === 'server' && !state.replication.upstream);
      expect(lab.nodes.flatMap(({ state }) => state.sentinel?.watches[0].port ?? [])).toEqual(
        Array(3).fill(primaries[0].port),
      );
      expect(primaries).toHaveLength(1);
      expectAlike(run);
      expect(lab.state.wakeAt).toBeGreaterThan(lab.now);
    },
  );
  await fc.assert(property, seeded(40));
});

test('neither ticks nor a snapshot in the middle make any difference', async () => {
  const property = fc.asyncProperty(history(), history(), async (first, second) => {
    const plain = await bench(...sentinelSetup, ...first, ...second);
    const ticked = await bench(...sentinelSetup);
    const tickThrough = ({ workspace, run }, lines) => {
      for (const each of lines) {
        const { clock } = workspace;
        for (const part of each.startsWith('+') ? [0.13, 0.5, 0.99] : [0]) {
          workspace.clock = { ...clock, pausedAt: clock.pausedAt + Math.floor(part * (Number(each) || 0)) };
          workspace.apply({ type: 'tick' });
        }
        workspace.clock = clock;
        run(each);
      }
    };
    tickThrough(ticked, first);
    const copy = benchOn(await ticked.workspace.copy());
    tickThrough(copy, second);
    const stateOf = ({ workspace }) => ({ ...workspace.snapshot(), activity: undefined });
    expect(stateOf(copy)).toEqual(stateOf(plain));
  });
  await fc.assert(property, seeded(12));
});

test('a reload keeps every server’s keys, files and role, the links and the terminals', async () => {
  const { workspace, run } = await bench(
    ...sentinelSetup,
    'CONFIG SET appendonly yes',
    'CONFIG REWRITE',
    'INCR n',
    '+1000',
  );
  const entries = [saveWorkspace(workspace)];
  const recorder = new Recorder(workspace);
  run('@cut 6379 6381', 'INCR n', 'B> SHUTDOWN');
  entries.push(recorder.take());
  run('+1');
  expect(Object.keys(recorder.take().parts)).toEqual(['clock']);

  const again = benchOn(await loadWorkspace(entries));
  expect(['GET n', 'B> GET n', 'C> GET n', 'C> DEL n'].map((each) => again.run(each).slice(0, 16))).toEqual([
    '"2"',
    '(error) Could no',
    '"1"',
    '(error) READONLY',
  ]);
  expect([again.run('@heal', '@start 6380', 'C> GET n'), again.run('B> GET n'), again.field('sync_full')]).toEqual([
    '"2"',
    '"2"',
    '0',
  ]);
  expect(again.field('master0', 'S')).toBe('name=shop,status=ok,address=127.0.0.1:6379,slaves=2,sentinels=3');
  expect(again.run('@unplug 6379', '@start 6379', 'GET n')).toBe('"1"');
});

test('a journal of changes loads as the whole lab does, wherever it was last folded', async () => {
  const removal = oneOf('@remove 6381', '@server 6381');
  const property = fc.asyncProperty(history(handover, removal), fc.nat(20), async (lines, foldAt) => {
    const { workspace, run } = await bench(...replicationSetup, 'B> CONFIG SET appendonly yes');
    const recorder = new Recorder(workspace);
    let entries = [recorder.take()];
    for (const [index, each] of lines.entries()) {
      run(each);
      const isLost = recorder.lostTrack;
      const change = recorder.take();
      if (isLost || index === foldAt) entries = [saveWorkspace(workspace)];
      else if (change) entries.push(change);
    }
    const contentsOf = async (saved) =>
      (await loadWorkspace(saved)).lab.nodes.map(({ state, server }) => ({
        state,
        keys: [0, 1].flatMap((db) => {
          const client = Object.assign(server.connect(), { db });
          return reads.map((read) => server.execute(client, read.split(' ')));
        }),
      }));
    expect(await contentsOf(entries)).toEqual(await contentsOf([saveWorkspace(workspace)]));
  });
  await fc.assert(property, seeded(40));
});

test('what is stored for a write does not grow with the data', async () => {
  const { workspace, run } = await bench(...replicationSetup, 'B> CONFIG SET appendonly yes');
  const recorder = new Recorder(workspace);
  const sizeOfWrite = () => (recorder.take(), run('INCR n'), JSON.stringify(recorder.take()).length);
  const small = sizeOfWrite();
  run(...Array.from({ length: 2000 }, (_, n) => `SET key:${n} ${n}`), 'SAVE');
  expect(sizeOfWrite()).toBeLessThan(1.2 * small);
});

test('a lab that was saved as version 1 opens', async () => {
  const parts = { lab: JSON.stringify(savedV1.lab), connections: '["A","B"]', clock: `{"pausedAt":${savedV1.now}}` };
  const { run } = benchOn(await loadWorkspace([{ now: savedV1.now, parts }]));
  expect([run('B> GET n'), run('@cut 6380', '@kill 6380', '@start 6380', 'B> GET n')]).toEqual(['"2"', '"2"']);
  expect(run('@kill 6379', '@start 6379', 'GET n')).toBe('"1"');
});
