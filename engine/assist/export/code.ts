import { decodeUtf8 } from '../../protocol/bytes.ts';
import { asTexts, hexOf, idiomaticCall, type Library, textLiteral } from './idioms.ts';
import { type Logged, type Step, toSteps } from './steps.ts';

/** How one library says each thing. `client` and `tx` are the names of a connection and of its transaction. */
interface Dialect {
  comment: string;
  /** Any command, by the method that takes raw words. */
  rawCall: (argv: string[], isQueued: boolean) => string;
  lines: (step: Exclude<Step, { kind: 'omit' }>, names: Names) => string[];
  program: (body: string[], clients: string[], transactions: string[]) => string[];
}

interface Names {
  client: string;
  tx: string;
  /** The method call for the step's command, if it has one. */
  call: string;
  /** The keys of a WATCH, as arguments. */
  keys: string;
  /** Whether a WATCH came before, and still holds. */
  isWatching: boolean;
}

const literal = (bytes: string, binary: (bytes: string) => string) => {
  const text = decodeUtf8(bytes);
  return text === undefined ? binary(bytes) : textLiteral(text);
};

/** Jedis takes a command's arguments all as text or all as bytes. */
const javaArguments = (argv: string[]) =>
  asTexts(argv)?.map(textLiteral) ?? argv.map((bytes) => `HexFormat.of().parseHex("${hexOf(bytes)}")`);

const argumentsIn: Record<Library, (argv: string[]) => string[]> = {
  jedis: javaArguments,
  node: (argv) => argv.map((word) => literal(word, (bytes) => `Buffer.from("${hexOf(bytes)}", "hex")`)),
  python: (argv) => argv.map((word) => literal(word, (bytes) => `b"${hexOf(bytes, '\\x')}"`)),
};

const indented = (depth: number, lines: string[]) => lines.map((line) => ' '.repeat(depth) + line);

const jedis: Dialect = {
  comment: '//',
  rawCall([name = '', ...args]) {
    const rest = args.length > 0 ? javaArguments(args) : ['new String[0]'];
    return `sendCommand(${textLiteral(name.toUpperCase())}::getBytes, ${rest.join(', ')})`;
  },
  lines: ({ kind, ...step }, { client, tx, call, keys }) => [
    {
      call: `show(${client}.${call});`,
      queue: `${tx}.${call};`,
      watch: `${client}.watch(${keys});`,
      unwatch: `${client}.unwatch();`,
      multi: `${tx} = ${client}.multi();`,
      exec: `show(${tx}.exec());`,
      discard: `${tx}.discard();`,
      select: `${client}.select(${'db' in step && step.db});`,
    }[kind],
  ],
  program: (body, clients, transactions) => [
    'import java.util.*;',
    'import redis.clients.jedis.*;',
    'import redis.clients.jedis.params.*;',
    'import redis.clients.jedis.util.SafeEncoder;',
    '',
    'public class Main {',
    '    public static void main(String[] args) {',
    ...indented(8, [
      ...clients.map((name) => `Jedis ${name} = new Jedis("localhost", 6379);`),
      ...transactions.map((name) => `Transaction ${name};`),
      ...body,
      ...clients.map((name) => `${name}.close();`),
    ]),
    '    }',
    '',
    '    static void show(Object reply) {',
    '        System.out.println(SafeEncoder.encodeObject(reply));',
    '    }',
    '}',
  ],
};

const node: Dialect = {
  comment: '//',
  rawCall: (argv, isQueued) => `${isQueued ? 'addCommand' : 'sendCommand'}([${argumentsIn.node(argv).join(', ')}])`,
  lines: ({ kind, ...step }, { client, tx, call, keys, isWatching }) =>
    ({
      call: [`console.log(await ${client}.${call});`],
      queue: [`${tx}.${call};`],
      watch: [`await ${client}.watch([${keys}]);`],
      unwatch: [`await ${client}.unwatch();`],
      multi: [`${tx} = ${client}.multi();`],
      exec: [`console.log(await ${tx}.exec()${'fails' in step && step.fails ? '.catch(String)' : ''});`],
      // The library sends nothing before exec(), so there is nothing to discard.
      discard: [`${tx} = undefined;`, ...(isWatching ? [`await ${client}.unwatch();`] : [])],
      select: [`await ${client}.select(${'db' in step && step.db});`],
    })[kind],
  program: (body, clients, transactions) => [
    'import { createClient } from "redis";',
    '',
    ...clients.map((name) => `const ${name} = await createClient({ url: "redis://localhost:6379" }).connect();`),
    ...transactions.map((name) => `let ${name};`),
    '',
    ...body,
    '',
    ...clients.map((name) => `await ${name}.close();`),
  ],
};

const connectInPython = (name: string, db = 0) => `${name} = redis.Redis(host="localhost", port=6379, db=${db})`;

const python: Dialect = {
  comment: '#',
  // Given a name as text, redis-py would parse the reply by options that only its own methods pass.
  rawCall: ([name = '', ...args]) =>
    `execute_command(${[`b${textLiteral(name.toUpperCase())}`, ...argumentsIn.python(args)].join(', ')})`,
  lines({ kind, ...step }, { client, tx, call, keys, isWatching }) {
    const opening = isWatching ? [] : [`${tx} = ${client}.pipeline()`];
    const guarded = [
      'try:',
      `    print(${tx}.execute(raise_on_error=False))`,
      'except redis.WatchError as error:',
      '    print(error)',
    ];
    return {
      call: [`print(${client}.${call})`],
      queue: [`${tx}.${call}`],
      watch: [...opening, `${tx}.watch(${keys})`],
      unwatch: isWatching ? [`${tx}.reset()`] : [],
      multi: [...opening, `${tx}.multi()`],
      exec: 'fails' in step && step.fails ? guarded : [`print(${tx}.execute())`],
      discard: [`${tx}.reset()`],
      select: [connectInPython(client, 'db' in step ? step.db : 0)],
    }[kind];
  },
  program: (body, clients) => ['import redis', '', ...clients.map((name) => connectInPython(name)), '', ...body],
};

const dialects = { jedis, node, python };

const omissions = {
  failed: 'Left out, as it failed',
  waits: 'Left out, as it waited and got no data',
  listens: 'Left out, as the library has its own way to do this',
  simulates: 'Left out, as only Keyspace can do this',
};

/** A program that does what a terminal's log did. */
export function toCode(library: Library, log: readonly Logged[]): string {
  const dialect = dialects[library];
  const steps = toSteps(log);
  const connections = [...new Set(steps.map(({ connection }) => connection))].sort();
  const named = (stem: string) => (connection: string) => (connections.length > 1 ? stem + connection : stem);
  const watching = new Set<string>();
  const body = steps.flatMap((step) => {
    const { connection, kind } = step;
    if (step.kind === 'omit') return [`${dialect.comment} ${omissions[step.why]}: ${textLiteral(step.command)}`];
    const argv = 'argv' in step ? step.argv : [];
    // Some versions of Jedis have `publish` on a connection and a pipeline, but not on a transaction.
    const isRaw = library === 'jedis' && kind === 'queue' && /^publish$/i.test(argv[0]!);
    const idiom = isRaw ? undefined : argv.length > 0 ? idiomaticCall(library, argv) : '';
    const lines = dialect.lines(step, {
      client: named('client')(connection),
      tx: named('tx')(connection),
      call: idiom ?? dialect.rawCall(argv, kind === 'queue'),
      keys: kind === 'watch' ? argumentsIn[library](argv.slice(1)).join(', ') : '',
      isWatching: watching.has(connection),
    });
    if (kind === 'watch') watching.add(connection);
    else if (kind === 'exec' || kind === 'discard' || kind === 'unwatch') watching.delete(connection);
    return lines;
  });
  const transacting = new Set(steps.filter(({ kind }) => kind === 'multi').map(({ connection }) => connection));
  return `${dialect.program(body, connections.map(named('client')), [...transacting].map(named('tx'))).join('\n')}\n`;
}
