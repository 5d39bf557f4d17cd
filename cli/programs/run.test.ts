import { describe, expect, test } from 'vitest';
import { hasPython, lodgeForTests } from '../../runner/testing/guests.ts';
import { runProgram } from './run.ts';

const lodge = lodgeForTests();

async function run(language, source) {
  const output = [];
  const outcome = await runProgram({ language, source }, lodge, (progress) => output.push(...progress.output));
  return {
    ...outcome,
    text: output.map(({ text }) => text).join(''),
    lines: [...new Set(output.map(({ line }) => line))],
  };
}

describe('JavaScript', () => {
  const connect =
    "import { createClient } from 'redis';\nconst client = await createClient().on('error', console.error).connect();\n";

  test.each([
    [
      'text and hashes',
      "await client.hSet('u', { name: '李雷', age: 9 }); console.log(await client.hGetAll('u'));",
      "{ name: '李雷', age: '9' }",
    ],
    ['a transaction', "console.log(await client.multi().set('a', 1).incr('a').exec());", "[ 'OK', 2 ]"],
    ['commands of one tick', "console.log(await Promise.all([client.incr('a'), client.incr('a')]));", '[ 1, 2 ]'],
    [
      'a scan',
      "await client.set('a', 1); for await (const keys of client.scanIterator()) console.log(keys);",
      "[ 'a' ]",
    ],
    ['a script', "console.log(await client.eval('return ARGV[1] + 1', { arguments: ['1'] }));", '2'],
    [
      'bytes',
      "await client.set('b', Buffer.from([0, 255])); console.log([...await client.withTypeMapping({ 36: Buffer }).get('b')]);",
      '[ 0, 255 ]',
    ],
    [
      'WATCH',
      `await client.watch('a'); await (await client.duplicate().connect()).set('a', 1);
      await client.multi().set('a', 2).exec().catch((error) => console.log(error.constructor.name));`,
      'WatchError',
    ],
    [
      'pub/sub',
      `const listener = await client.duplicate().connect();
      await listener.subscribe('news', (message) => (console.log(message), listener.unsubscribe())); await client.publish('news', 'hi');`,
      'hi',
    ],
    [
      'a blocking pop, fed by a timer',
      `const feeder = await client.duplicate().connect(); setTimeout(() => feeder.rPush('q', 'job'), 20_000);
      console.log((await client.blPop('q', 0)).element);`,
      'job',
    ],
    [
      'a sleep, on the clock that TTLs follow',
      `const { setTimeout } = await import('node:timers/promises'); const from = Date.now();
      await client.set('a', 1, { EX: 60 }); await setTimeout(45_000); console.log(await client.ttl('a'), new Date() - from);`,
      '15 45000',
    ],
    [
      'a pool',
      "const pool = await (await import('redis')).createClientPool().connect(); console.log(await pool.ping());",
      'PONG',
    ],
    [
      'any address',
      "console.log(await (await createClient({ url: 'rediss://cache.invalid:6380/2' }).connect()).ping());",
      'PONG',
    ],
    [
      'being hung up on',
      "await client.sendCommand(['CLIENT', 'KILL', 'SKIPME', 'no', 'TYPE', 'normal']); await new Promise((r) => client.once('ready', r)); console.log(await client.ping());",
      'Error: Socket closed unexpectedly\nPONG',
    ],
    [
      'the slow database',
      "await db.set('n', 1); console.log(await db.add('n', 2), await db.get('n'), await client.get('n'));",
      '3 3 null',
    ],
  ])('%s', async (_, source, text) => {
    expect(await run('js', connect + source)).toMatchObject({ kind: 'returned', text: `${text}\n` });
  });

  test.each([
    "const redis = require('redis'); client = redis.createClient(); client.connect().then(() => client.ping()).then(console.log)",
    "#!/usr/bin/env node\r\nimport redis from 'redis'\r\nconsole.log(await (await redis.createClient().connect()).ping(/* , */)) // end",
    "import * as all from 'redis'; export default async function f(a,) { console.log((await (await all.createClient().connect()).ping()),) }; f()",
    "import {\n  createClient as make,\n} from 'redis';\nexport const db = await make().connect(), process = 1;\nexport { db as x };\nconsole?.log(await db?.ping?.())",
  ])('runs as people write it: %s', async (source) => {
    expect(await run('js', source)).toMatchObject({ kind: 'returned', text: 'PONG\n' });
  });

  test.each([
    ['const a = ;', 3, 'SyntaxError: Unexpected token'],
    ['\nconsole.log(nothing);', 4, 'ReferenceError: nothing is not defined'],
    [
      "await client.set('a', 'x');\ntry { await client.lPush('a', 'b'); } finally {\nclient.destroy(); }",
      4,
      'WRONGTYPE',
    ],
    ["await client\n  .set('a', {});", 4, 'TypeError'],
    ["client.sendCommand(['NOPE']);\nawait client.ping();", 3, 'unknown command'],
    ["setTimeout(() => {\nthrow 'late'; });", 3, "'late'"],
    ["\nimport net from 'node:net';", 4, "Cannot find module 'node:net'"],
    ['await new Promise(() => {});', 2, 'nothing will settle'],
  ])('%s fails at its line', async (source, line, message) => {
    expect(await run('js', connect + source)).toMatchObject({
      kind: 'threw',
      line,
      message: expect.stringContaining(message),
    });
  });

  test('output knows its line, and a worker that nobody can feed is left waiting', async () => {
    const source = "console.log('a',\n await client.get('a'));\nconsole.error('b');\nawait client.blPop('q', 0);";
    expect(await run('js', connect + source)).toEqual({ kind: 'waiting', line: 6, text: 'a null\nb\n', lines: [3, 5] });
  });
});

describe.runIf(hasPython)('Python', () => {
  const connect = 'import redis, time\nr = redis.Redis(host="cache.invalid", decode_responses=True)\n';

  test.each([
    ['text and hashes', "r.hset('u', mapping={'name': '李雷'}); print(r.hgetall('u'))", "{'name': '李雷'}"],
    [
      'bytes',
      "b = redis.from_url('rediss://cache.invalid/2'); b.set('b', b'\\x00\\xff'); print(b.get('b'))",
      "b'\\x00\\xff'",
    ],
    ['a long value', "r.set('a', 'x' * 200_000); print(len(r.get('a')))", '200000'],
    ['a pipeline', "print(r.pipeline().set('a', 1).incr('a').execute())", '[True, 2]'],
    ['RESP3', "print(redis.Redis(protocol=3).zadd('z', {'a': 1}))", '1'],
    ['a script', "print(r.register_script('return ARGV[1] + 1')(args=[1]))", '2'],
    [
      'WATCH',
      "p = r.pipeline(); p.watch('a'); r.set('a', 1); p.multi(); p.set('a', 2)\ntry: p.execute()\nexcept redis.WatchError: print('again')",
      'again',
    ],
    [
      'pub/sub',
      "p = r.pubsub(); p.subscribe('news'); print(p.get_message()['type'], p.get_message(), r.publish('news', 'hi'), p.get_message()['data'])",
      'subscribe None 1 hi',
    ],
    [
      'a lock that runs out',
      "r.lock('l', timeout=3).acquire(); t = time.time()\nwith r.lock('l'): print(round(time.time() - t))",
      '3',
    ],
    [
      'a connection that was killed while idle',
      'one = redis.Redis(retry=None); old = one.client_id(); r.client_kill_filter(_id=old); print(one.client_id() > old)',
      'True',
    ],
    ['replies that were left unread', "r.ping(); r.execute_command('SUBSCRIBE', 'a', 'b'); print(r.incr('n'))", '1'],
    [
      'a timeout, which is tried again as often as asked',
      `from redis.retry import Retry; from redis.backoff import NoBackoff
slow = redis.Redis(socket_timeout=2, retry=Retry(NoBackoff(), 2)); slow.ping(); t = time.time()
try: slow.blpop('q', 30)
except redis.TimeoutError: print(round(time.time() - t), slow.ping())`,
      '6 True',
    ],
    [
      'words of every kind',
      "r.ping(); r.rpush('l', 1, 2.5, b'b', memoryview(b'm'), ''); print(r.lrange('l', 0, -1), r.object('encoding', 'l'))",
      "['1', '2.5', 'b', 'm', ''] listpack",
    ],
    ['a blocking pop that times out', "print(r.blpop('q', 30))", 'None'],
    ['a busy wait', 'end = time.time() + 0.05\nwhile time.time() < end: pass\nprint(1)', '1'],
    ['the slow database', "db.set('n', 1); print(db.add('n', 2), db.get('n'), r.get('n'))", '3 3 None'],
  ])('%s', async (_, source, text) => {
    expect(await run('python', connect + source)).toMatchObject({ kind: 'returned', text: `${text}\n` });
  });

  test("lines copied from Python's prompt run, and show their values", async () => {
    const source =
      ">>> import redis\n>>> r = redis.Redis()\n>>> r.set('a', 'b')\nTrue\n>>> for _ in 'x':\n...     r.get('a')\n...\nb'old'";
    expect(await run('python', source)).toMatchObject({ text: "True\nb'b'\n", lines: [3, 6] });
  });

  test.each([
    ['def f(:', 3, 'SyntaxError'],
    ["def f():\n  r.lpush('a', 'b')\nr.set('a', 1)\nf()", 4, 'redis.exceptions.ResponseError: WRONGTYPE'],
    ['def f(): f()\nf()', 3, 'RecursionError'],
    ['input()', 3, 'EOFError'],
    ['import threading\nthreading.Thread().start()', 4, 'thread'],
  ])('%s fails at its line', async (source, line, message) => {
    expect(await run('python', connect + source)).toMatchObject({
      kind: 'threw',
      line,
      message: expect.stringContaining(message),
    });
  });

  test('memory runs out as an error', async () => {
    expect((await run('python', 'a = []\nwhile True: a.append(bytearray(50_000_000))')).kind).toBe('memory');
  });
});
