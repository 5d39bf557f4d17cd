import { expect, test } from 'vitest';
import { commandTable } from '../../commands/index.ts';
import { decodeUtf8 } from '../../protocol/bytes.ts';
import { splitArgs } from '../../protocol/cli-args.ts';
import { readPaste } from './read.ts';
import cases from './testing/cases.json';

const read = (text) => readPaste(commandTable.specs, text);
/** Each line's command or reason, with `?` and the doubt if there is one. */
const outline = (text) =>
  read(text).map(({ command, dropped, ask }) => (command ?? `<${dropped}>`) + (ask ? ` ?${ask}` : ''));

test.each(cases)('$name', ({ text, commands, ask = false }) => {
  const lines = read(text);
  expect(lines.flatMap(({ command }) => (command ? [splitArgs(command).map(decodeUtf8)] : []))).toEqual(commands);
  expect(lines.some((line) => line.ask)).toBe(ask);
});

test.each([
  ['SET c a#b # a note', ['SET c a#b']],
  ['SET u http://x EX soon', ['SET u http://x EX soon']],
  ['Sorted set 的用途\npublic void test() {', ['<prose>', '<code>']],
  [`ACL SETUSER u on #${'a1'.repeat(32)} +get`, [`ACL SETUSER u on #${'a1'.repeat(32)} +get`]],
  ['INCR means\nTS.CREATE helps\nGET means', ['INCR means', 'TS.CREATE helps', 'GET means']],
  ['In this chapter we count things.\nINCR means\nto add one to a number.', ['<prose>', '<prose>', '<prose>']],
  ['SORT l GET # GET w_*', ['SORT l GET # GET w_*']],
  ['LSET l 0 #', ['LSET l 0 #']],
  ['RPOP #从右边移除', ['RPOP #从右边移除 ?kept-tail']],
  ['SADD l C# Java', ['SADD l C ?cut-tail']],
  ['getset k2#(error) ERR wrong number', ['getset k2']],
  ['LRANGE l 0 -1 查看全部元素', ['LRANGE l 0 -1 ?cut-tail']],
  ['RPUSH l a 查看全部元素', ['RPUSH l a 查看全部元素']],
  ['LLEN jobs (should be three)', ['LLEN jobs ?cut-tail']],
  ['RPUSH l a (adds to the tail)', ['RPUSH l a ?cut-tail']],
  ['keys 命令\nKEYS command\nGET 名字\nhelp command', ['<prose>', '<prose>', 'GET 名字', 'help command']],
  ['redis(TX)> set a 1\nredis(TX)> exec\nredis> get a', ['set a 1 ?no-multi', 'exec', 'get a']],
  [
    'redis> multi\nredis(TX)> incr a\nredis> get a\nredis> set a 5\nredis(TX)> exec',
    ['multi', 'incr a', 'get a ?other-terminal', 'set a 5', 'exec'],
  ],
  ['SADD adds the member to a set\nDEL deletes a key\nRPOP - removes the last one', Array(3).fill('<prose>')],
  ['SADD sets a b c\nRPUSH words the cat', ['SADD sets a b c', 'RPUSH words the cat']],
  ['● hgetall blog:1\n- set a timer', ['hgetall blog:1', '<prose>']],
  ['bash\nCopy code\nGET a\nexit', ['<prose>', '<prose>', 'GET a', '<shell>']],
  ['ttl k   返回剩余时间\nEXPIRE k 10 （10秒后过期）', ['ttl k ?cut-tail', 'EXPIRE k 10 ?cut-tail']],
  ['GET k -- read it', ['GET k']],
  ['RPUSH l a => 1\nRPUSH l a -> b', ['RPUSH l a', 'RPUSH l a ?cut-tail']],
  ['SET j [1,2]\nKEYS h[ae]llo\nZRANGEBYLEX z [a (c', ['SET j [1,2]', 'KEYS h[ae]llo', 'ZRANGEBYLEX z [a (c']],
  ['flushall (remove every key)\nGET <key>\nSET key value [NX|XX]', Array(3).fill('<template> ?template')],
  ['SET example x\nGET example', ['SET example x', 'GET example']],
  ['`SET a 1` stores one.\n`INCR a` adds to it.\n`GET a` reads it.', ['SET a 1', 'INCR a', 'GET a']],
  ['SET a 1\n`DEL a` would remove it.', ['SET a 1', '<prose>']],
  ['- hget u name: 读取名字\n- spop s1:随机取出一个元素并把它删除', ['hget u name ?cut-tail', 'spop s1 ?cut-tail']],
  ['SET user:张三 1\nGET user:张三', ['SET user:张三 1', 'GET user:张三']],
  ['Try it:\n\nJSON.SET doc $ 1\n\nThat is all.', ['<prose>', 'JSON.SET doc $ 1', '<prose>']],
  ['HSET h:1 a ... b ...', ['<template> ?template']],
  ['e.g. `SET a 1`; `INCR a` => 2', ['SET a 1', 'INCR a']],
  [
    'Then:\n- del key\n- set “key” “value”\n- rpush key-name item：在右边添加一个新的元素',
    ['<prose>', ...Array(3).fill('<template> ?template')],
  ],
  ['Not atomic:\nx = GET n\nSET n x', ['<prose>', '<code>', '<code>']],
  ['| Lists | **RPUSH** l 1<br />**LLEN** l |\n| `SETEX` | set + expire |', ['RPUSH l 1', 'LLEN l', '<prose>']],
  ['redis-cli (primary) > GET a', ['GET a']],
  ['DEL k   //This deletes the key.\nAPPEND k "a"-> adds a letter', ['DEL k ?cut-tail', 'APPEND k "a"']],
  ['To start again:\n\n    FLUSHALL\n\nThat is all.', ['<prose>', 'FLUSHALL', '<prose>']],
  [
    'DEL k1 = Removes the key\nRPUSH l 4 / 2\n- If it is missing → set to 1',
    ['DEL k1 ?cut-tail', 'RPUSH l 4 / 2', '<prose>'],
  ],
  [
    '- SET 名单 Ada: adds it\n- KEYS *: lists them\n- TTL 名单: reads its time',
    ['SET 名单 Ada ?cut-tail', 'KEYS * ?cut-tail', 'TTL 名单 ?cut-tail'],
  ],
  [
    '- SET a 1\n- HDEL a\n- BF.ADD b x\n- GET a\n- flushall\n- KEYS a?',
    ['SET a 1', 'HDEL a', 'BF.ADD b x', 'GET a', 'flushall', 'KEYS a?'],
  ],
  [
    'Never run `DEL user:1`\n不要执行 `DEL user:1`\nIt goes with `DEL user:1`.\nNow run `DEL user:2`.',
    ['<prose>', '<prose>', '<prose>', 'DEL user:2'],
  ],
  ['Read it back:\n\nGET a1;\n\nGET b1\n\nThat is all.', ['<prose>', 'GET a1 ?semicolon', 'GET b1', '<prose>']],
  ['redis> GET a\n# and the rest\nKEYS *', ['GET a', '<comment>', 'KEYS *']],
  ['@echo off\nredis-cli SET a 1', ['<code>', 'SET a 1']],
  [
    '@staticmethod\n@lock\n@app.get("/")\n@param key the name\nGET a1',
    ['<code>', '<code>', '<code>', '<prose>', 'GET a1'],
  ],
  [
    '```python\n@cluster\n```\n```\n@cluster\n@start\n```',
    ['<markup>', '<code>', '<markup>', '<markup>', '@cluster', '<code>', '<markup>'],
  ],
  ['SET a 1\n@clock +1s\n@clok +1s\n@clock soon', ['SET a 1', '@clock +1s', '@clok +1s', '@clock soon']],
  [
    'SADD s1 "a" ( Puts one in, once.)\nSREM s1 "a". (Takes it (if any) out).',
    ['SADD s1 "a" ?cut-tail', 'SREM s1 "a" ?cut-tail'],
  ],
  ['ZRANGEBYLEX z (aa (cc (those in between)', ['ZRANGEBYLEX z (aa (cc ?cut-tail']],
  [
    'Compare them:\nSINTER s1 s2 gives -->\n1) "a"\nSUNION s1 s2 -->',
    ['<prose>', 'SINTER s1 s2 ?cut-tail', '<reply>', 'SUNION s1 s2'],
  ],
  ['SET a1 b。\nSET a2 "b".', ['SET a1 b。', 'SET a2 "b"']],
  [
    '先试一试：\n1. SADD S1 a b；放入两个；\n2. SCARD S1,查看个数\nAPPEND a1 b：',
    ['<prose>', 'SADD S1 a b ?cut-tail', 'SCARD S1 ?cut-tail', 'APPEND a1 b'],
  ],
  ['- SET a1 "x;y"; GET a1', ['SET a1 "x;y"', 'GET a1']],
  ['127.0.0.1：6379>PING', ['PING']],
  ['SADD fans:{文章Id} 7\nLTRIM [pile] 0 9\nSUNIONSTORE all s1 s2 ... sN', Array(3).fill('<template> ?template')],
  ['KEYS [ab]\nSET {user1}:a 1', ['KEYS [ab]', 'SET {user1}:a 1']],
  ['Not atomic:\nx = GET n1\nMULTI\nSET n1 $x', ['<prose>', '<code>', 'MULTI', '<code>']],
  ['SET e 👨‍👩‍👧', ['SET e 👨‍👩‍👧']],
  ['SET a x;\nINCRBY n 1;\nGET a', ['SET a x;', 'INCRBY n 1 ?semicolon', 'GET a']],
  ['Lists\nWatch out for this trap.\nset 是一种无序的集合类型\nLLEN l', ['<prose>', '<prose>', '<prose>', 'LLEN l']],
  [
    'lpsuh l a\nnonsense a\nset msg this is a test\nSET k "open',
    ['lpsuh l a', 'nonsense a', 'set msg this is a test', 'SET k "open'],
  ],
  ['SET a 1\nOK\nGET a\n> "1"', ['SET a 1', '<reply>', 'GET a', '<reply>']],
  ['set a 1\nOK\nredis> get a\n"1"\n\nflushall', ['set a 1', '<reply>', 'get a', '<reply>', '<prose> ?destructive']],
  ['redis> MSET a 1 b\n2 c 3\nOK', ['MSET a 1 b 2 c 3', '<reply>']],
  ['redis> GET w\nflushall', ['GET w', '<reply>']],
  [' 1 redis 127.0.0.1:6379> GET a\n 2 "1"', ['GET a', '<reply>']],
  ['$ redis-cli\nSET a 1\nsudo make install', ['<shell>', 'SET a 1', '<shell>']],
  ['[me@box ~]# ./redis-cli -h db -n 2 keys \\*', ['SELECT 2', 'keys *']],
  ['redis-cli KEYS "a*" | xargs redis-cli DEL\nredis-cli --stat', ['<shell>', '<shell>']],
  ['$ ./redis-cli -n 2 --bigkeys  # look\nredis-cli --hotkeys | tail', ['redis-cli -n 2 --bigkeys', '<shell>']],
  ['docker exec -it db redis-cli --memkeys --pattern "a #*"', ['redis-cli --memkeys --pattern "a #*"']],
  ['1. SET a 1\n- `get a`', ['SET a 1', 'get a']],
  ['HSET h \\\n  a 1 \\\n  b 2\nGET a', ['HSET h a 1 b 2', 'GET a']],
  ['SET j \'{\n  "a": 1\n}\'', ['SET j "{\\n  \\"a\\": 1\\n}"']],
  ['```python\nset = 1\n```\n> Get going', ['<markup>', '<code>', '<markup>', '<prose>']],
])('reads %j', (text, expected) => {
  expect(outline(text)).toEqual(expected);
});

const P = '127.0.0.1:6379';
const sent = (text) =>
  read(text).flatMap(({ command, connection }) =>
    command ? [connection ? `${connection}> ${command}` : command] : [],
  );

test.each([
  [`${P}[3]> GET a\n${P}> GET a`, ['SELECT 3', 'GET a', 'SELECT 0', 'GET a']],
  [`${P}> SELECT 2\nOK\n${P}[2]> GET a`, ['SELECT 2', 'GET a']],
  [`${P}> SELECT 2\nOK\n${P}> GET a`, ['SELECT 2', 'GET a']],
  [`${P}> SELECT 2\nOK\n${P}[2]> exit\n$ redis-cli\n${P}> GET a`, ['SELECT 2', 'SELECT 0', 'GET a']],
  ['redis-cli -n 1 GET a\nredis-cli GET a', ['SELECT 1', 'GET a', 'SELECT 0', 'GET a']],
  [`${P}> SUBSCRIBE c\n1) "subscribe"\n^C${P}> GET a`, ['A> SUBSCRIBE c', 'A> @interrupt A', 'A> GET a']],
  [`${P}> BLPOP q 0\n^C\n${P}> LLEN q`, ['A> BLPOP q 0', 'A> @interrupt A', 'A> LLEN q']],
  [`${P}> DEL a^C\n${P}> GET a\n^C`, ['GET a']],
  [`${P}> BLPOP q 0\n\n$ redis-cli\n${P}> RPUSH q a`, ['A> BLPOP q 0', 'B> RPUSH q a']],
  [`${P}> SUBSCRIBE c\n${P}> PUBLISH c hi`, ['A> SUBSCRIBE c', 'B> PUBLISH c hi']],
  [`${P}> MULTI\nOK\n另开一个终端：\n${P}> SET m 5\nOK\n${P}(TX)> EXEC`, ['A> MULTI', 'B> SET m 5', 'A> EXEC']],
  ['WATCH a\nSET a 1  # client 2\nMULTI', ['A> WATCH a', 'B> SET a 1', 'A> MULTI']],
  ['SUBSCRIBE c\nPUBLISH c hi', ['SUBSCRIBE c', 'PUBLISH c hi']],
  ['# session 1\nSET s:1 x\n# session 2\nSET s:2 y', ['SET s:1 x', 'SET s:2 y']],
  ['# terminal 2\nGET a', ['GET a']],
])('follows the database and the terminal in %j', (text, expected) => {
  expect(sent(text)).toEqual(expected);
});

test.each(
  `# Terminal 2|Terminal B:|-- session 2|In another terminal, run:|Open a second window.|终端2|客户端 B：|在第二个窗口中|新开一个终端|2号终端|別のターミナルで|터미널 2|En otra terminal:|В другом терминале:`.split(
    '|',
  ),
)('%s leads to a second terminal', (label) => {
  expect(sent(`WATCH a\n${label}\nSET a 1`)).toEqual(['A> WATCH a', 'B> SET a 1']);
});

test.each([
  'flushall -> wipes it all',
  'FLUSHDB   清空当前库',
  '- `FLUSHALL`: start again',
  'UNLINK frees memory in time',
])('%j is left out, and can be ticked', (line) => {
  const [, held] = read(`SET a 1\n${line}\nGET a`);
  expect(held).toMatchObject({ ask: 'destructive', otherwise: expect.stringMatching(/^(flush|unlink)/i) });
  expect(held.command).toBeUndefined();
});

test('a line that is left out, once ticked, would meet its own database', () => {
  expect(outline('- `redis-cli -n 2 FLUSHDB` - empties it')).toEqual(['SELECT 2', '<prose> ?destructive']);
});

test('a script runs as it is written, however its data reads', () => {
  const script =
    `SET in 1|SET de Germany|RPUSH moves e4 e5|SADD stores london paris|SADD stop the of and|RPUSH ops 1 - 2
    |SET example x|RPUSH 任务 删除旧文件 查看日志|HSET u name John Smith|SET key value|DEL key|SET html <b>|SET a = 1
    |RPUSH line the cat sat on the mat|SET 我的名字 张三|MSET a 1  is 2|Set name Bob|SET a 1; GET a|FLUSHALL|LPOP`.split(
      /\s*\|/,
    );
  expect(sent(script.join('\n'))).toEqual(script);
  for (const line of script) expect(sent(line)).toEqual([line]);
});

test.each(['[dev] ~ ', 'Step 1 | ', 'cache:db% '])('%j is a prompt once it stands before three commands', (lead) => {
  const commands = ['SET a 1', 'INCRBY a 2', 'LPUSH l x1', 'GET a'];
  const text = (count) => commands.slice(0, count).map((command) => lead + command);
  expect(sent(text(4).join('\n'))).toEqual(commands);
  expect(sent(['Some words to begin with.', ...text(2)].join('\n'))).toEqual([]);
});

test.each([
  ['SET a 1 : stores one\nINCR a : adds one to it\nGET a : reads it back', 'SADD s x1 : "fine"', 'SADD s x1'],
  ['SET a 1 ~ one\nINCR a ~ two\nGET a ~ three', 'RPUSH l 1 ~ four', 'RPUSH l 1'],
  ['- set a 1   写\n- incr a   加\n- get a   读', '- rpush l 1   入队', 'rpush l 1'],
])('the way that %j sets off its remarks explains %j', (habit, line, command) => {
  expect(sent(`Some words to begin with.\n${habit}\n${line}`).at(-1)).toBe(command);
  expect(sent(line)).not.toEqual([command]);
});

test('a remark does not stand in for a missing argument', () => {
  expect(sent('先试一试：\nset a 1   写入\nincr a   自增\nget a   获取\nlset l 0   设置').at(-1)).toBe('lset l 0');
});

test('what spoils a command is cut among prose, and sent in a script', () => {
  expect(sent('先试一试：\nset a 1 ex 5 5秒\n再看结果。')).toEqual(['set a 1 ex 5']);
  expect(sent('SET a 1\nSET a 2 ~ 3')).toEqual(['SET a 1', 'SET a 2 ~ 3']);
});

test('a line that only names its arguments is syntax among prose, unless the text uses it', () => {
  const among = (lines) => outline(`To remove something:\n\n${lines}\n\nThat is all.`).slice(1, -1);
  expect(among('DEL key')).toEqual(['<template> ?template']);
  expect(among('SET key "x"\nDEL key')).toEqual(['SET key "x"', 'DEL key']);
  expect(among('DEL key\n(integer) 1')).toEqual(['DEL key', '<reply>']);
  expect(among('> DEL key')).toEqual(['<template> ?template']);
  expect(among('> SET key value\nOK\n> DEL key')).toEqual(['SET key value', '<reply>', 'DEL key']);
});

test('a repeat count has a limit', () => {
  expect(outline('redis> 99999999 INCR n\nredis-cli -r -1 PING')).toEqual(['INCR n ?repeat', 'PING ?repeat']);
});

test('a transcript that names its connections is exact', () => {
  expect(read('B> SADD s a # b\n(integer) 3')).toMatchObject([
    { line: 1, connection: 'B', command: 'SADD s a # b' },
    { line: 2, dropped: 'reply' },
  ]);
});

test('long and strange lines do not stall it', () => {
  for (const piece of [
    '#a ',
    '“a ',
    '[a ',
    '(a ',
    '"',
    ' ',
    '\\',
    '- ',
    'a',
    '查看全部 a ',
    '` ',
    '| ',
    '<p ',
    ': ',
    'a/',
    '→ ',
    '(aa a ',
    '127.0.0.1:1>',
  ]) {
    expect(read(`SADD s ${piece.repeat(20_000)}`)).toHaveLength(1);
    expect(read(piece.repeat(20_000)).length).toBeLessThan(20_001);
  }
});
