import { expect, test } from 'vitest';
import { toCode } from './code.ts';
import { playSample } from './testing/sample.ts';

const { log } = await playSample();

test.each([
  ['jedis', ['show(clientA.rpush("l", "a", "b", "c"));', 'txA = clientA.multi();', 'HexFormat.of().parseHex("fe80")']],
  ['node', ['await clientA.rPush("l", ["a", "b", "c"])', 'txA.exec().catch(String)', 'Buffer.from("fe80", "hex")']],
  ['python', ['clientA.zadd("z", {"m": 1.5})', 'txA.watch("money")', String.raw`b"\xfe\x80"`]],
])('%s code uses the library’s own methods, and keeps text and bytes in their literals', (library, parts) => {
  const code = toCode(library, log);
  for (const part of parts) expect(code).toContain(part);
  expect(code).toContain(
    String.raw`"quote \" backslash \\u000a \\ newline \n dollar $1 ${'$'}{x} 中文 😀 \u2028 \u0000"`,
  );
  expect(code).toContain('"9007199254740993"');
});

test('a command that blocked comes after the one that woke it, or not at all', () => {
  const code = toCode('python', log);
  expect(code).toMatch(/lpush\("jobs", "one", "two"\)\)\n.*b"BRPOP"/);
  expect(code).toContain('# Left out, as it waited and got no data: "BLPOP nothing 0"');
});

const logOf = (...entries) => entries.map(([command, ...reply]) => ({ connection: 'A', command, reply }));

test('an action is never sent as a command, even if a message follows it', () => {
  const code = toCode('node', logOf(['@kill 6379'], [undefined, '1) "message"']));
  expect(code).toContain('// Left out, as only Keyspace can do this: "@kill 6379"');
  expect(code).not.toContain('sendCommand');
});

test('Jedis queues PUBLISH by its raw call', () => {
  const code = toCode('jedis', logOf(['MULTI', 'OK'], ['PUBLISH news hi', 'QUEUED']));
  expect(code).toContain('tx.sendCommand("PUBLISH"::getBytes, "news", "hi");');
});
