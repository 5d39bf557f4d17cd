import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandTable } from '../../../engine/commands/index.ts';
import { createKeyspace } from '../../../library/index.ts';
import js from './js.ts';
import lua from './lua.ts';
import { messages } from './messages.ts';
import nodeRedis from './node-redis.json';
import python from './python.ts';
import redisPy from './redis-py.json';
import { fitting } from './suggestion.ts';

const { specs } = commandTable;
const assistants = { js, python, lua };
const namesAt = (language, before) => fitting(assistants[language](before, specs)).map(({ name }) => name);

test.each([
  ['js', 'await client.hgeta', ['hGetAll']],
  ['js', 'const c = await createClient({ url: f(1) })\n  .on("error", f)\n  .connect();\nc?.dup', ['duplicate']],
  ['js', 'const sub = client.duplicate();\nsub.scanI', ['scanIterator']],
  ['js', 'export async function buy(redis, name) {\n  await redis.wat', ['watch']],
  ['js', 'this.client.wat', ['watch']],
  ['js', 'await client.multi()\n  .set(")", f(1))\n  // .exec()\n  .exe', ['exec', 'execAsPipeline']],
  ['js', 'const t = client.multi().get("a");\nt.hGetA', ['hGetAll']],
  ['js', 'client.multi().dup', []],
  ['js', 'client.exe', []],
  ['js', 'client.get("a").', []],
  ['js', 'const r = await client.get("a");\nr.', []],
  ['js', 'console.', []],
  ['js', '"client.', []],
  ['js', '/* a\n client.', []],
  ['js', 'await db.', ['get', 'set', 'add']],
  ['js', 'const db = createClient();\ndb.hGetA', ['hGetAll']],
  ['js', 'client.set("a,", [1, 2], { EX: 1, N', ['NX']],
  ['js', 'client.set("a", 1, { E', ['expiration', 'EX', 'EXAT']],
  ['js', 'client.set("a", 1, { expiration: { ', ['type', 'value']],
  ['js', 'client.zAdd("z", [{ score: 1, value: "a" }, { ', ['value', 'score']],
  ['js', 'client.eval(script, {\n  ', ['keys', 'arguments']],
  ['js', 'client.hSet("h", { ', []],
  ['js', 'const stock = 1; // store\nsto', ['stock']],
  ['js', 'await redis.bf.m', ['mAdd', 'mExists']],
  ['js', 'await redis.tDigest.tr', ['trimmedMean']],
  ['python', 'r.cf().de', ['delete']],
  ['js', 'await redis.topK.li', ['listWithCount', 'list']],
  ['python', 'r.cms().q', ['query']],
  ['js', 'await redis.json.arrIn', ['arrIndex', 'arrInsert']],
  ['python', 'r.bf().ex', ['exists']],
  ['python', 'r.hgeta', ['hgetall']],
  ['python', 'import redis\nredis.', ['Redis', 'from_url', 'RedisError', 'ResponseError', 'WatchError']],
  ['python', 'import redis\ndef buy(redis, name):\n    redis.regi', ['register_script']],
  ['python', 'import redis\ncache = redis.Redis(\n    db=1,\n)\ncache.pipe', ['pipeline']],
  ['python', 'r = redis.Redis(\n    db=1,\n)\ndb.', ['get', 'set', 'add']],
  ['python', 'with r.pipeline() as p:\n    p.exe', ['execute']],
  ['python', 'held = r.lock("a")\nheld.re', ['reacquire', 'release']],
  ['python', 'p = r.pubsub()\np.get', ['get_message']],
  ['python', 'r = requests.get("/")\nr.', []],
  ['python', '"""\nr.', []],
  ['python', 'r.set("a", 1, ex=5, e', ['exat']],
  ['python', 'r.hset("h", ma', ['mapping']],
  ['python', 'redis.Redis(deco', ['decode_responses']],
  ['python', 'r.set("a", [n', []],
  ['lua', "redis.call('hgeta", ['HGETALL']],
  ['lua', 'local call = redis.call\nif x then call("OBJECT", "enc', ['ENCODING']],
  ['lua', "redis.pcall('set', KEYS[1], f(a, b), 'K", ['KEEPTTL']],
  ['lua', "redis.call('MUL", []],
  ['lua', "print('GE", []],
  ['lua', "-- redis.call('GE", []],
  ['lua', 'return KE', ['KEYS']],
  ['lua', 'return #AR', ['ARGV']],
  ['lua', 'cjson.', ['encode', 'decode', 'null']],
  ['lua', 'redis.p', ['pcall']],
])('in %s, %j is completed with %j', (language, before, names) => expect(namesAt(language, before)).toEqual(names));

test.each([
  ['js', 'client.hSet("a, b", f(1, 2), "x', 'hSet', 'value', /^HSET: /],
  ['python', 'r.set("a", 1, nx=Tr', 'set', 'nx?', /^SET: /],
  ['python', 'r.rpush("a", 1, 2, ', 'rpush', '*values', /^RPUSH: Adds elements/],
  ['python', 'db.add("a", ', 'add', 'amount', /slow database/],
  ['lua', "redis.call('rpush', KEYS[1], ", 'RPUSH', undefined, /^Adds elements/],
])('in %s, %j is known to be in a call of %s, at %s', (language, before, name, parameter, summary) => {
  const { signature } = assistants[language](before, specs);
  expect([signature.name, signature.parameters[signature.active]]).toEqual([name, parameter]);
  expect(signature.summary).toMatch(summary);
});

test('the list of node-redis’s methods is from the installed version', () => {
  expect(nodeRedis.version).toBe(JSON.parse(readFileSync('node_modules/redis/package.json', 'utf8')).version);
});

test.each([
  ['js', nodeRedis],
  ['python', redisPy],
])('in %s, the methods that are no command are those that the messages describe', (language, { owners }) => {
  for (const [owner, methods] of Object.entries(owners)) {
    const helpers = methods.filter(({ command }) => !command).map(({ name }) => name);
    expect(helpers.sort()).toEqual(Object.keys(messages.en[language][owner] ?? {}).sort());
  }
});

test('every name that is offered in Lua is there in a script', async () => {
  const keyspace = await createKeyspace();
  const present = Object.keys(messages.en.lua).map((name) => `${name} ~= nil`);
  expect(await keyspace.call('EVAL', `return ${present.join(' and ')}`, 0)).toBe(1);
});
