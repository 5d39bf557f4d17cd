import { expect, test } from 'vitest';
import { bench } from '../../lab/testing/bench.ts';
import { loadRdb, saveRdb } from '../../persistence/index.ts';
import { browserLimits } from '../../server/limits.ts';
import { Dice } from '../../testing/dice.ts';
import { session } from '../../testing/session.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../../workspace/saved.ts';

/** Coarse, so that many vectors tie, and with little room, so that links are often given up. */
function edit(dice, options) {
  const name = `e${dice.below(120)}`;
  const values = dice.times(4, 4, () => dice.between(-3, 3)).join(' ');
  if (dice.chance(0.25)) return `VREM v ${name}`;
  return `VADD v VALUES 4 ${values} ${name} M 4 EF ${dice.word('1 8 30')} ${options} ${dice.pick(['', 'SETATTR {}'])}`;
}

const setOf = (workspace) => workspace.main.dbs[0].peek('v');
const graphOf = (workspace) =>
  [...setOf(workspace).graph.nodes.from()].map((node) => [
    node.name,
    ...setOf(workspace)
      .neighboursOf(node)
      .map((layer) => layer.map(({ name }) => name).join()),
  ]);

test.each(['Q8', 'BIN', 'NOQUANT'])(
  'with %s, a reload and an undo come to the graph that was shown',
  async (options) => {
    const dice = new Dice(options.length);
    const { send, workspace } = session();
    for (let turn = 0; turn < 150; turn++) send(edit(dice, options));
    const [start, undone, recorder] = [saveWorkspace(workspace), await workspace.copy(), new Recorder(workspace)];
    for (let turn = 0; turn < 150; turn++) {
      const line = edit(dice, options);
      send(line);
      undone.apply({ type: 'command', connection: 'A', argv: line.trim().split(' ') });
    }
    expect(graphOf(await loadWorkspace([start, recorder.take()]))).toEqual(graphOf(workspace));
    expect(undone.main.budget.memory).toBe(workspace.main.budget.memory);
    expect(setOf(undone).snapshot()).toEqual(setOf(workspace).snapshot());
  },
);

test('a replica that joins late comes to the primary’s graph', async () => {
  const dice = new Dice(5);
  const edits = () => dice.times(80, 80, () => edit(dice, 'Q8'));
  const { run } = await bench(...edits(), '@server 6380', '@connect B 6380', 'B> REPLICAOF 127.0.0.1 6379', ...edits());
  const linksOn = (connection) => Array.from({ length: 120 }, (_, n) => run(`${connection}> VLINKS v e${n}`));
  expect(linksOn('B')).toEqual(linksOn('A'));
  expect(new Set(linksOn('B')).size).toBeGreaterThan(40);
});

test.each(['Q8', 'BIN'])('with %s, every layer stays in one piece, and its links go both ways', (options) => {
  const dice = new Dice(7);
  const { send, workspace } = session();
  for (let turn = 1; turn <= 600; turn++) {
    send(edit(dice, options));
    const graph = turn % 30 === 0 && setOf(workspace).graph;
    for (let layer = 0; graph && layer <= graph.topLayer; layer++) {
      const reached = new Set([graph.nodes.first]);
      for (const node of reached) for (const neighbour of node.links[layer]) reached.add(neighbour);
      const isSound = ({ links: { [layer]: links } }, node) =>
        links.length <= graph.capacity(layer) + 4 &&
        new Set([node, ...links]).size === links.length + 1 &&
        links.every((neighbour) => neighbour.links[layer].includes(node));
      expect(reached.size).toBe([...graph.nodes.from()].filter(({ level }) => level >= layer).length);
      expect([...reached].every((node) => isSound(node, node))).toBe(true);
    }
  }
});

test.each([
  ['a link that goes one way', (a) => a.links[0].pop()],
  ['a link that goes one way', (a, b) => a.links[0].push(b) + b.links[0].push(a)],
  ['a link to nowhere', (a) => a.links[0].push(a)],
  ['a link to nowhere', (a) => a.links[0].push({ id: 99 })],
  ['two nodes with one ID', (a, b) => (a.id = b.id)],
  ['two elements with one name', (a, b) => (a.name = b.name)],
  ['a vector of the wrong length', (a) => (a.data = new Int8Array(3))],
  ['an impossible node', (a) => (a.id = 0)],
])('a file is refused if a vector set has %s', (fault, damage) => {
  const { send, workspace } = session();
  for (const name of 'abc') send(`VADD v VALUES 2 1 ${name.charCodeAt(0)} ${name}`);
  damage(...setOf(workspace).elements.valuesBySlot);
  expect(() => loadRdb(session().workspace.main, saveRdb(workspace.main))).toThrow(fault);
});

test('work past the limit is refused, and changes nothing', () => {
  const { send } = session({ host: { limits: { ...browserLimits, workSteps: 500, valueBytes: 2 ** 20 } } });
  const replies = Array.from({ length: 20 }, (_, n) => send(`VADD v VALUES 2 1 ${n} e${n} SETATTR '{"n":1}'`));
  expect(replies.at(-1)).toMatch(/limits one command to 500 steps/);
  expect(send('VCARD v')).toBe(`(integer) ${replies.findIndex((reply) => reply.includes('error'))}`);
  expect(send(`VSIM v ELE e0 FILTER ${'.n+'.repeat(50)}1`)).toMatch(/limits one command to 500 steps/);
  expect(send(`VADD r REDUCE 600 FP32 ${'a'.repeat(2400)} e`)).toMatch(/limits one value to 1 MB/);
  expect(send('EXISTS r')).toBe('(integer) 0');
});

test('a filter and attributes may nest to any depth', () => {
  const { send } = session();
  const nested = (open, inner, close) => open.repeat(30_000) + inner + close.repeat(30_000);
  send(`VADD v VALUES 1 1 a SETATTR '{"passed":${nested('[', '', ']')},"n":[2,${nested('[', '', ']')}]}'`);
  expect(send(`VSIM v ELE a FILTER "${nested('(', '2 in .n', ')')}"`)).toBe('1) "a"');
});
