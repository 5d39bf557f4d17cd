import { encodeUtf8 } from '../../../protocol/bytes.ts';
import { quoteIfNeeded } from '../../../protocol/cli-args.ts';
import { parseSyntax } from '../../../protocol/grammar.ts';

// Valid commands, made by walking each syntax line with the keys and values that a student would use.

const people = ['Ada', 'bob', 'carol', "O'Brien", 'John Smith', '张三', '李四', 'user:7'];
const places = ['Paris', 'Rome', 'New York', '北京', '上海'];
const fields = ['name', 'age', 'city', 'visits', '姓名'];
const texts = [
  ...[
    'hello',
    'abc',
    'Ada',
    'done',
    'job1',
    '42',
    '7',
    '3.14',
    '你好',
    '北京',
    'ada@example.com',
    'https://example.com/a?b=1',
  ],
  ...[
    'hello world',
    'good morning to you',
    'John Smith',
    'New York',
    'Hello, world',
    'buy some milk',
    '你好 世界',
    '你好，世界',
  ],
  ...["O'Brien", "it's fine", "don't stop", "rock'n'roll", 'she said "hi"', '{"name": "Ada", "age": 36}', '{"a":1}'],
];

const keys = {
  string: ['greeting', 'counter', 'user:1:name', '问候', 'k'],
  bitmap: ['active', 'signin:2027'],
  hyperloglog: ['visitors', 'uv:home'],
  list: ['jobs', 'queue:mail', '队列'],
  set: ['tags', 'friends:ada', '标签'],
  hash: ['user:1', 'cart', '用户:2'],
  'sorted-set': ['scores', 'rank:week', '排行榜'],
  geo: ['cities', 'shops'],
  json: ['shop:1', 'doc'],
  stream: ['events', 'orders'],
  array: ['seats', 'readings'],
  bloom: ['seen', 'known:ids'],
  cms: ['plays', 'hits:today'],
  topk: ['trending', 'top:words'],
  timeseries: ['temp:lab', 'cpu'],
  vectorset: ['tastes', 'films:similar'],
  cuckoo: ['coupons', 'valid:codes'],
  tdigest: ['latency', 'ms:home'],
};

const quoted = (values) => values.map((value) => quoteIfNeeded(encodeUtf8(value)));

export const setUp = [
  ...keys.string.map((key, at) => `SET ${key} ${['hello', 10, 'Ada', '你好', 5][at]}`),
  ...keys.bitmap.flatMap((key) => [`SETBIT ${key} 3 1`, `SETBIT ${key} 900 1`]),
  ...keys.hyperloglog.map((key) => `PFADD ${key} a b c`),
  ...keys.array.map((key) => `ARINSERT ${key} 7 42 hello Ada`),
  ...keys.bloom.map((key) => `BF.MADD ${key} app web1`),
  ...keys.cms.flatMap((key) => [`CMS.INITBYDIM ${key} 100 3`, `CMS.INCRBY ${key} app 3`]),
  ...keys.topk.flatMap((key) => [`TOPK.RESERVE ${key} 3`, `TOPK.ADD ${key} app`]),
  ...keys.timeseries.map((key) => `TS.ADD ${key} 1000 20 DUPLICATE_POLICY LAST LABELS room lab`),
  ...keys.vectorset.flatMap((key) => [`VADD ${key} VALUES 2 1 2 app`, `VADD ${key} VALUES 2 2 1 web1`]),
  ...keys.json.map((key) => `JSON.SET ${key} $ '{"name":"Ada","age":36,"ok":true,"tags":["a","b"]}'`),
  ...keys.cuckoo.map((key) => `CF.INSERT ${key} ITEMS app web1`),
  ...keys.tdigest.flatMap((key) => [`TDIGEST.CREATE ${key}`, `TDIGEST.ADD ${key} 1 5 100`]),
  ...keys.list.map((key) => `RPUSH ${key} ${quoted(people).join(' ')}`),
  ...keys.set.map((key, at) => `SADD ${key} ${quoted(people.slice(at)).join(' ')}`),
  ...keys.hash.map((key) => `HSET ${key} name Ada age 36 city Paris visits 2 姓名 张三`),
  ...keys['sorted-set'].map(
    (key) =>
      `ZADD ${key} ${quoted(people)
        .map((name, at) => `${at * 15} ${name}`)
        .join(' ')}`,
  ),
  ...keys.geo.map(
    (key) =>
      `GEOADD ${key} ${quoted(places)
        .map((name, at) => `${100 + at} ${30 + at} ${name}`)
        .join(' ')}`,
  ),
  ...keys.stream.flatMap((key) => [
    `XADD ${key} 1-1 a 1`,
    `XADD ${key} 2-1 a 2`,
    `XGROUP CREATE ${key} workers 0`,
    `XREADGROUP GROUP workers ada STREAMS ${key} >`,
  ]),
];

/** They need a payload or another server, or end the connection or the server. */
const leftOut =
  /^(restore|[bc]f\.loadchunk|migrate|pfdebug|pfselftest|debug|shutdown|quit|monitor|auth|hello|replicaof|slaveof|evalsha|fcall|function|xidmprecord|cluster|client\|(kill|reply|pause|tracking|caching|unblock))|\|help$/;

export const taughtSpecs = (specs) =>
  specs.filter(({ name, syntax }) => !leftOut.test(name) && !syntax.includes('subcommand'));

function valueFor({ name, type }, { dice, spec, mode, count, bounds }) {
  const { group } = spec;
  if (type === 'key') {
    if (/dest|dst|new|store/.test(name) || dice.chance(0.12)) return dice.pick(['result', 'tmp:1', '结果', 'mykey']);
    return dice.pick(keys[group] ?? (spec.name.startsWith('sort') ? keys.list : Object.values(keys).flat()));
  }
  if (/^num(keys|fields|ids)$/.test(name)) return `${count}`;
  if (/^(start|stop|end|min|max)$/.test(name)) {
    const side = /^(start|min)$/.test(name) ? 0 : 1;
    if (group === 'array') return `${side * (2 + bounds)}`;
    const pairs =
      group === 'stream'
        ? [
            ['-', '+'],
            ['1-1', '2-1'],
          ]
        : {
            rank: [
              ['0', '-1'],
              ['0', '2'],
              ['1', '3'],
              ['-3', '-1'],
            ],
            score: [
              ['-inf', '+inf'],
              ['10', '50'],
              ['(15', '100'],
              ['0', '45.5'],
            ],
            lex: [
              ['-', '+'],
              ['[a', '[d'],
              ['(b', '+'],
            ],
          }[mode];
    return pairs[bounds % pairs.length][side];
  }
  const choices = [
    [/^(timestamp|align)$/, ['2000', '60000']],
    [/^from-timestamp$/, ['0', '500']],
    [/^to-timestamp$/, ['+', '90000']],
    [/^aggregators$/, ['avg', 'max']],
    [/^filter$/, spec.group === 'timeseries' ? ['room=lab'] : undefined],
    [/^unix-time-seconds/, ['4102444800']],
    [/^unix-time/, ['4102444800000']],
    [/^seconds$/, ['60', '10', '3600', '300', '86400', '7']],
    [/^(milliseconds|ms|min-idle-time)$/, ['5000', '60000', '1500']],
    [/^timeout$/, ['5', '30', '0', '1000']],
    [/^longitude$/, ['116.4', '121.47', '101.5', '2.35', '-122.4']],
    [/^latitude$/, ['39.9', '31.23', '48.85']],
    [/^(cursor|iterator)$/, ['0']],
    [/^error(_rate)?$/, ['0.01', '0.001']],
    [/^(probability|decay)$/, ['0.01', '0.5']],
    [/^(low_cut_)?quantile$/, ['0.1', '0.5']],
    [/^high_cut_quantile$/, ['0.9', '0.99']],
    [/^(bit|index\d?|db|destination-db|numreplicas|numlocal)$/, ['0', '1']],
    [/^encoding$/, ['u8', 'i16']],
    [/^(id|last-?id|max-deleted-id)$/, spec.name === 'xadd' ? ['9-1', '1700000000000-0'] : ['1-1', '2-1']],
    [
      /^path$/,
      [{ arr: '$.tags', num: '$.age', str: '$.name', tog: '$.ok', obj: '$' }[spec.name.slice(5, 8)] ?? '$.name'],
    ],
    [/^json/, name === 'json-string' ? ['"s"'] : ['7', 'true', '"Bo"', '{"a":1}']],
    [/^threshold$/, ['1', '1000']],
    [/^group$/, spec.name === 'xgroup|create' ? ['mailers'] : ['workers']],
    [/^consumer$/, ['ada', 'worker1']],
    [/^field$/, fields],
    [/^(member\d?|pivot)$/, group === 'geo' ? places : people],
    [/channel$/, ['news', 'chat:1', '新闻']],
    [/^script$/, ['return 1', "return redis.call('ping')"]],
    [/^parameter$/, ['maxmemory-samples']],
    [/^type$/, ['string', 'hash']],
    [/^digest$/, ['0123456789abcdef']],
    [/pattern$/, ['user:*', '*', 'a*']],
  ].find(([pattern]) => pattern.test(name))?.[1];
  if (choices) return dice.pick(choices);
  if (type === 'integer') return dice.pick(name === 'value' ? ['1', '0'] : ['1', '2', '3', '10', '100', '2500']);
  if (type === 'double') return dice.pick(['1', '5', '100', '2.5', '1500']);
  return spec.name === 'config|set' ? '7' : dice.pick(/^(value|element|message)$/.test(name) ? texts : ['app', 'web1']);
}

function walk(part, context) {
  const { dice, count } = context;
  const many = (item, times) => Array.from({ length: times }, () => walk(item, context)).flat();
  switch (part.kind) {
    case 'token':
      return [{ value: part.token, role: 'keyword', type: 'keyword' }];
    case 'argument':
      return [{ value: valueFor(part, context), role: part.name, type: part.type }];
    case 'sequence':
      return part.items.flatMap((item) => walk(item, context));
    case 'choice':
      return walk(dice.pick(part.items), context);
    case 'repeat':
      return many(part.item, count).map((word) => ({ ...word, isRepeated: true }));
    case 'optional':
      if (part.item.items?.[0].token === 'BYSCORE')
        return context.mode === 'rank'
          ? []
          : walk({ kind: 'token', token: `BY${context.mode.toUpperCase()}` }, context);
      return many(part.item, dice.chance(part.item.kind === 'repeat' ? 0.9 : 0.25) ? 1 : 0);
  }
}

/** A command's words: each has its `value`, its `role` and `type` in the syntax, and its `text` as it is typed. */
export function commandFor(spec, dice) {
  const named = /lex/.test(spec.name) ? 'lex' : /byscore|zcount/.test(spec.name) ? 'score' : 'rank';
  const mode = /^zrange(store)?$/.test(spec.name) ? dice.word('rank rank score lex') : named;
  const context = { dice, spec, mode, count: dice.pick([1, 1, 2, 3]), bounds: dice.below(12) };
  const words = parseSyntax(spec.syntax).flatMap((part) => walk(part, context));
  const from = words.findIndex(({ role }) => /^(start|min)$/.test(role));
  if (mode !== 'rank' && words.some(({ value }) => value === 'REV'))
    words.splice(from, 2, words[from + 1], words[from]);
  const [isLowerCase, quotesAll] = [dice.chance(0.4), dice.chance(0.15)];
  return words.map((word, at) => {
    const { value, type, role } = word;
    if (type === 'keyword')
      return {
        ...word,
        role: at < spec.name.split('|').length ? 'name' : role,
        text: isLowerCase ? value.toLowerCase() : value,
      };
    const [text] = quoted([value]);
    const isText = /^(value|element|message|member)$/.test(role) && type === 'string';
    return {
      ...word,
      text: value.includes('"') ? `'${value}'` : quotesAll && isText && text === value ? `"${value}"` : text,
    };
  });
}
