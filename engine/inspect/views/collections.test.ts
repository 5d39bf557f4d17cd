import { expect, test } from 'vitest';
import { Random } from '../../structures/random.ts';
import { session } from '../../testing/session.ts';
import hashView from './hash.ts';
import setView from './set.ts';
import streamView from './stream.ts';

const signs = { added: '+', changed: '~', read: '?', removed: '-' };
const marked = (mark, text) => (signs[mark] ?? '') + text;
const window = { server: 'main', db: 0, key: 'k', count: 4, lanes: 1 };

function lookAfter(view, lines) {
  const { send, wait, workspace } = session();
  for (const line of lines) (typeof line === 'number' ? wait : send)(line);
  const before = workspace.snapshot();
  const result = view(workspace, window);
  expect(workspace.snapshot()).toEqual(before);
  return result;
}

test.each([
  [['HSET k b 5 d 4'], 'a=1 ~b=5 c=3 +d=4'],
  [['HDEL k c a'], '-a=1 b=2 -c=3'],
  [['HMGET k b nope'], 'a=1 ?b=2 c=3'],
  [['HEXPIRE k 1 FIELDS 1 c', 1000], '-c=3 a=1 b=2'],
  [['HSET k d 4 e 5 f 6 g 7 h 8', 'HGET k e'], 'd=4 ?e=5 f=6 g=7'],
])('a hash after %j shows %s', (lines, expected) => {
  const { rows } = lookAfter(hashView, ['HSET k a 1 b 2 c 3', ...lines]);
  expect(rows.map(({ mark, field, value }) => marked(mark, `${field.bytes}=${value.bytes}`)).join(' ')).toBe(expected);
});

test.each([
  ['SADD k 2 3', '1 +2 ?3 5'],
  ['SREM k 1 5 9', '-1 3 -5'],
])('a set after %s shows %s', (line, expected) => {
  const { cells, venn } = lookAfter(setView, ['SADD k 5 3 1', line]);
  expect(cells.map(({ mark, member }) => marked(mark, member.bytes)).join(' ')).toBe(expected);
  expect(venn).toBeUndefined();
});

test('the shaded regions of a Venn diagram hold exactly what the command answered', () => {
  const random = new Random(3);
  for (let round = 0; round < 60; round++) {
    const { send, workspace } = session();
    const keys = ['k', 'b', 'c', 'd', 'k'].slice(0, 2 + random.below(4));
    for (const key of keys) send(`SADD ${key} ${random.distinctBelow(10, 1 + random.below(9)).join(' ')}`);
    const answered = send(`${['SINTER', 'SUNION', 'SDIFF'][round % 3]} ${keys.join(' ')}`).match(/(?<=")\d/g) ?? [];
    const { regions } = setView(workspace, window).venn;
    for (const { count, members } of regions) expect(members).toHaveLength(count);
    const shaded = regions.flatMap(({ inResult, members }) => (inResult ? members.map(({ bytes }) => bytes) : []));
    expect(shaded.sort()).toEqual(answered.sort());
  }
});

test.each([
  ['SUNIONSTORE k k b', [true, true, true]],
  ['SDIFFSTORE k b k', [true, false, false]],
  ['SINTERSTORE k k b', [false, false, true]],
])('%s is drawn from the source that it overwrote', (line, shaded) => {
  const { circles, regions } = lookAfter(setView, ['SADD k 1 2', 'SADD b 2 3 4', line]).venn;
  expect(Object.fromEntries(circles.map(({ key, size }) => [key, size]))).toEqual({ k: 2, b: 3 });
  expect(regions[2].members.map(({ bytes }) => bytes)).toEqual(['2']);
  expect(regions.map(({ inResult }) => inResult)).toEqual(shaded);
});

const stream = [...'123'].map((ms) => `XADD k ${ms} n 1`).concat('XGROUP CREATE k g 0');
const delivered = [...stream, 'XREADGROUP GROUP g ann STREAMS k >'];
const present = (cells) => cells.filter(({ mark, isAhead }) => mark !== 'removed' && !isAhead);
const drawn = new Map([
  [hashView, ({ rows, replay }) => [replay.size, present(rows).map(({ field, value }) => field.bytes + value.bytes)]],
  [setView, ({ cells, replay }) => [replay.size, present(cells).map(({ member }) => member.bytes)]],
  [
    streamView,
    ({ rows, lanes }) => [
      lanes[0].cursorRank,
      present(rows).map(({ id, lanes: [cell] }) => [id, cell.state, cell.pending?.consumer]),
    ],
  ],
]);

test.each([
  ['HSET k', ['b 5', 'd 4', 'b 6'], hashView, ['HSET k a 1 b 2']],
  ['HDEL k', ['c', 'nope', 'a'], hashView, ['HSET k a 1 b 2 c 3']],
  ['SADD k', ['4', '3', '2', '4'], setView, ['SADD k 1 3']],
  ['SREM k', ['3', '9', '1'], setView, ['SADD k 1 3']],
  ['XACK k g', ['3', '1'], streamView, delivered],
  ['XCLAIM k g bob 0', ['1', '3'], streamView, delivered],
  ['XDEL k', ['2', '1'], streamView, stream],
  ['XREADGROUP GROUP g ann COUNT', [1, 2, 3], streamView, stream],
])('each step of %s %j shows what the command would have left, had it ended there', (start, parts, view, setup) => {
  const linesTo = (step) => [
    ...setup,
    `${start} ${start.endsWith('COUNT') ? `${parts[step]} STREAMS k >` : parts.slice(0, step + 1).join(' ')}`,
  ];
  const { send, workspace } = session();
  for (const line of linesTo(parts.length - 1)) send(line);
  const { serial } = workspace.activity.calls.at(-1);
  for (const step of parts.keys()) {
    const shown = view(workspace, { ...window, moved: { step, serial } });
    expect(shown.replay).toMatchObject({ step, steps: parts.length });
    expect(drawn.get(view)(shown)).toEqual(drawn.get(view)(lookAfter(view, linesTo(step))));
  }
});

test('large sets are counted in slices, and the diagram goes when one of them changes', () => {
  const { send, workspace } = session();
  const numbers = (from) => Array.from({ length: 25_000 }, (_, index) => from + index).join(' ');
  for (const line of [`SADD k ${numbers(0)}`, `SADD b ${numbers(10_000)}`, 'SINTERCARD 2 k b']) send(line);
  expect(setView(workspace, window).unfinished).toBe(true);
  const { unfinished, venn } = setView(workspace, window);
  expect([unfinished, ...venn.regions.map(({ count }) => count)]).toEqual([false, 10_000, 10_000, 15_000]);
  send('SADD b new');
  expect(setView(workspace, window).venn).toBeUndefined();
});

test.each([
  ['XADD k 10 n 1', '7:undelivered 8:undelivered 9:undelivered +10:undelivered', 3],
  ['XREADGROUP GROUP g bob COUNT 2 STREAMS k >', '3:ann ?4:bob ?5:bob 6:undelivered', 5],
  ['XACK k g 2', '1:done 2:done 3:ann 4:undelivered', 3],
  ['XDEL k 2', '1:done -2:ann 3:ann 4:undelivered 5:undelivered', 2],
  ['XTRIM k MAXLEN ~ 5', '5:undelivered 6:undelivered 7:undelivered 8:undelivered', 0],
])('a stream after %s shows %s', (line, expected, cursorRank) => {
  const { rows, lanes } = lookAfter(streamView, [
    'CONFIG SET stream-node-max-entries 2',
    ...[...'123456789'].map((ms) => `XADD k ${ms} n 1`),
    'XGROUP CREATE k g 1',
    'XREADGROUP GROUP g ann COUNT 2 STREAMS k >',
    line,
  ]);
  const shown = rows.map(({ mark, id, lanes: [cell] }) =>
    marked(mark, `${parseInt(id)}:${cell.pending?.consumer ?? cell.state}`),
  );
  expect([shown.join(' '), lanes[0].cursorRank]).toEqual([expected, cursorRank]);
});
