import { expect, test } from 'vitest';
import { jsonScene, jsonValue } from '../../../e2e/redis/fuzz/json.ts';
import { writePayload } from '../../persistence/payload.ts';
import { readCbor, writeCbor } from '../../persistence/rdb/cbor.ts';
import { RdbError } from '../../persistence/rdb/rdb-error.ts';
import { fromBuffer, toBuffer } from '../../protocol/bytes.ts';
import { joinArgs } from '../../protocol/cli-args.ts';
import { browserLimits } from '../../server/limits.ts';
import { parseJson } from '../../structures/json/parse.ts';
import { printJson } from '../../structures/json/print.ts';
import { Dice } from '../../testing/dice.ts';
import { expectTranscript, session } from '../../testing/session.ts';
import { JsonDocument } from '../../values/json.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace } from '../../workspace/saved.ts';

const limited = (limits) => session({ host: { limits: { ...browserLimits, ...limits } } });
const nested = (levels) => '['.repeat(levels) + ']'.repeat(levels);
const textOf = ({ main }) => printJson(main.dbs[0].peek('d')?.root ?? null);

const writes = `SET path json, MERGE path json, DEL path, CLEAR path, ARRAPPEND path json json, ARRINSERT path 1 json,
  ARRPOP path 0, ARRTRIM path 1 2, NUMINCRBY path number, STRAPPEND path json-string, TOGGLE path`.split(/,\s+/);

test.each([1, 2, 3])('its totals are those of a fresh count, and a copy is exact and apart: seed %i', async (seed) => {
  const dice = new Dice(seed);
  const { send, workspace } = session();
  for (let turn = 0; turn < 500; turn++) {
    if (turn % 25 === 0) send(joinArgs(jsonScene(dice, 'd')[0]));
    const [name, ...words] = dice.pick(writes).split(' ');
    const command = `json.${name.toLowerCase()}`;
    send(joinArgs([command, 'd', ...words.map((word) => jsonValue(dice, command, word) ?? word)]));
    const document = workspace.main.dbs[0].peek('d');
    if (!document) continue;
    const { size, memory, overhead } = JsonDocument.restore(document.snapshot());
    expect([document.size, document.memory, document.overhead]).toEqual([size, memory, overhead]);
  }
  send(`JSON.SET d $ '{"a":[1.5,{"b":1.0}]}'`);
  const copy = await workspace.copy();
  send('JSON.CLEAR d $..b');
  expect(textOf(copy)).toBe('{"a":[1.5,{"b":1.0}]}');
  send('DEL d');
  expect(workspace.main.budget).toMatchObject({ elements: 0, memory: 0 });
});

test('a write deep inside a document looks at nothing beside its path', () => {
  const { send, workspace } = session();
  send(`JSON.SET d $ '{"beside":[{}],"in":{"n":1,"s":"","l":[]}}'`);
  const [beside] = workspace.main.dbs[0].peek('d').root.items;
  Object.defineProperty(beside, 'items', { get: () => expect.unreachable() });
  const lines = ['SET d $.in.x {}', 'NUMINCRBY d $.in.n 1', 'ARRAPPEND d $.in.l 1', 'MERGE d $.in {}', 'DEL d $.in.s'];
  expect(lines.map((line) => send(`JSON.${line}`))).toEqual(['OK', '"[2]"', '1) (integer) 1', 'OK', '(integer) 1']);
});

test('a reload has the edits of a command that then failed, and of one that needed RESP3', async () => {
  const { send, workspace } = session();
  const recorder = new Recorder(workspace);
  send(`JSON.SET d $ '{"a":1,"b":9223372036854775807,"l":[1,2]}'`);
  send('EXPIRE d 100');
  expect(send('JSON.NUMINCRBY d $.* 1')).toBe('(error) ERR numeric overflow');
  send('HELLO 3');
  expect(send('JSON.ARRPOP d FORMAT EXPAND $.l 0')).toBe('1) (integer) 1');
  const reloaded = await loadWorkspace([recorder.take()]);
  expect(textOf(reloaded)).toBe('{"a":2,"b":9223372036854775807,"l":[2]}');
  expect(reloaded.main.dbs[0].deadline('d')).toBe(workspace.main.dbs[0].deadline('d'));
});

test('an emptied array of numbers takes any value, where Redis 8.8.0 crashes', () => {
  const { send } = session();
  send('JSON.SET d $ [[1],[2]]');
  for (const line of ['SET d $[0][0] null', 'ARRPOP d $[1]', 'ARRAPPEND d $[1] true']) send(`JSON.${line}`);
  expect(send('JSON.GET d')).toBe('"[[null],[true]]"');
});

test.each([
  ['a path that multiplies its matches', 'JSON.GET d $..*..*..*..*..*', /steps of work|one reply/],
  ['filters inside filters', `JSON.DEL d $${'..[?@'.repeat(9)}.x${']'.repeat(9)}`, /steps of work/],
  ['too many nested filters', `JSON.GET d $[?${'('.repeat(9000)}]`, /128 nested filters/],
  ['a pattern that is long when written out', `JSON.GET s '$[?@=~"((a{999}){999}){999}"]'`, /steps of work/],
  ['a large indent', `JSON.GET d INDENT ${'x'.repeat(2000)}`, /one reply to/],
  ['a value for many places', `JSON.ARRAPPEND d $..* '"${'x'.repeat(20_000)}"'`, /one value to 1 MB/],
  ['text that is nested too deeply', `JSON.SET d $ ${nested(9000)}`, /recursion limit exceeded at line 1 column 128/],
  ['an item that would be', `JSON.ARRAPPEND d $[0] ${nested(126)}`, /ERR recursion limit exceeded/],
])('%s is refused, and changes nothing', (_, line, refusal) => {
  const { send, workspace } = limited({ workSteps: 20_000, valueBytes: 2 ** 20, totalBytes: 2 ** 23 });
  send(`JSON.MSET d $ ${nested(100)} s $ '["a"]'`);
  expect(send(line)).toMatch(refusal);
  expect(textOf(workspace)).toBe(nested(100));
});

test('a path that explodes meets far fewer values than the limit allows a plain one', () => {
  const { send, workspace } = limited({ workSteps: 120_000 });
  send(`JSON.MSET d $ ${nested(30)} wide $ [${'[0],'.repeat(9999)}[0]]`);
  let visits = 0;
  for (let value = workspace.main.dbs[0].peek('d').root; value; value = value.items[0]) {
    const { items } = value;
    Object.defineProperty(value, 'items', { get: () => (visits++, items) });
  }
  expect(send('JSON.TYPE d $..*..*..*..*')).toMatch(/steps of work/);
  expect(visits).toBeLessThan(25_000);
  expect(send('JSON.GET wide $..[?@==1]')).toBe('"[]"');
});

test('a filter follows a path from the root once', () => {
  const { send } = limited({ workSteps: 50_000 });
  send(`JSON.SET d $ '{"rows":[${Array.from({ length: 1000 }, (_, n) => n)}],"limit":2}'`);
  expect(send('JSON.GET d $.rows[?@<$..limit]')).toBe('"[0,1]"');
});

test('a pattern does not backtrack', () => {
  const { send } = limited({ workSteps: 50_000 });
  send(`JSON.SET s $ '["${'a'.repeat(200)}"]'`);
  expect(send(`JSON.GET s '$[?(@ =~ "^(a+)+b")]'`)).toBe('"[]"');
});

test('a mangled payload is refused, or gives a document that can be saved again', () => {
  const dice = new Dice(1);
  const text = '{"i":[1,300],"h":[1.5],"f":[0.1],"s":["é",-70000,2.5,null,true,{}],"u":18446744073709551615}';
  const encoded = (root) => fromBuffer(writeCbor(root));
  const bytes = encoded(parseJson(Buffer.from(text).toString('latin1')));
  expect(encoded(readCbor(bytes, () => {}))).toBe(bytes);
  let refused = 0;
  for (const mangled of [
    '\x81'.repeat(9000),
    ...dice.times(600, 600, () =>
      [...bytes].with(dice.below(bytes.length), String.fromCharCode(dice.below(256))).join(''),
    ),
  ]) {
    try {
      const root = readCbor(mangled, () => {});
      expect(printJson(readCbor(encoded(root), () => {}))).toBe(printJson(root));
    } catch (thrown) {
      expect(thrown).toBeInstanceOf(RdbError);
      refused++;
    }
  }
  expect(refused).toBeGreaterThan(200);
});

test.each([
  ['layout 2, with a search index', '\x02\x05\x05[1.0]\x02\x01\x05\x01i\x05\x01f\0', '[1.0]'],
  ['layout 3', '\x03\x05\x05[1.0]\0', '[1.0]'],
  ['layout 3, cut short', '\x03\x05\x04[1.0\0', 'ERR Bad data format'],
])('a payload that holds text is read as such: %s', (_, rest, outcome) => {
  const { main } = session().workspace;
  const body = `\x07\x81\x45\xe2\x52\x38\xdf\x91\x2c${rest}`;
  const payload = writePayload((out) => toBuffer(body).forEach((byte) => out.byte(byte)));
  const client = main.connect();
  const restored = main.execute(client, ['RESTORE', 'd', '0', payload]);
  expect(main.execute(client, ['JSON.GET', 'd']) ?? restored.text).toBe(outcome);
});

test('a replica and a restart from the AOF have the edits from before a rewrite, and after it', () =>
  expectTranscript(`@server 6380
A> CONFIG SET appendonly yes appendfsync always
OK
A> CONFIG REWRITE
OK
A> JSON.SET d $ [1.0,[2]]
OK
@connect B 6380
B> REPLICAOF 127.0.0.1 6379
OK
@clock +10s
A> BGREWRITEAOF
Background append only file rewriting started
@clock +2s
A> JSON.NUMINCRBY d $..* 1
"[2.0,null,3]"
@clock +2s
B> JSON.GET d
"[2.0,[3]]"
@kill 6379
@start 6379
@connect C 6379
C> JSON.GET d
"[2.0,[3]]"`));
