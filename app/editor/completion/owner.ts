import { openBrackets } from './source.ts';

/** The names under which the clients keep a module's commands. In lower case, all but `vset` are their commands' prefix. */
export const moduleOwners = ['json', 'bf', 'cf', 'cms', 'topK', 'topk', 'tDigest', 'tdigest', 'ts', 'vset'] as const;

/** What stands before a dot. A transaction of node-redis counts as a pipeline. */
export type Owner = 'module' | 'client' | 'pipeline' | 'pubsub' | 'lock' | 'db' | (typeof moduleOwners)[number];

const madeBy = new Map<string, Owner>([
  ...['createClient', 'duplicate', 'Redis', 'StrictRedis', 'from_url'].map((name) => [name, 'client'] as const),
  ['multi', 'pipeline'],
  ['pipeline', 'pipeline'],
  ['pubsub', 'pubsub'],
  ['lock', 'lock'],
  ...moduleOwners.map((name) => [name, name] as const),
]);

/** For a name whose value is not in sight, such as a parameter. */
const usualNames: [RegExp, Owner][] = [
  [/^db$/, 'db'],
  [/^(pipe|multi|tx|transaction)/i, 'pipeline'],
  [/^(r|conn|connection)$|redis|client/i, 'client'],
];

/** What a method returns. A pipeline's commands return the pipeline, as a client's `on` and `connect` return it. */
function resultOf(owner: Owner | undefined, method: string): Owner | undefined {
  // Many other things have a `json`, such as a response.
  if (method === 'json' && !owner) return undefined;
  if (madeBy.has(method)) return madeBy.get(method);
  if (owner === 'pipeline') return /^exec/.test(method) ? undefined : owner;
  return method === 'on' || method === 'connect' ? owner : undefined;
}

/** The names in the chain that masked code starts with. */
function chainFrom(code: string): string[] {
  let outline = '';
  let depth = 0;
  for (const char of code) {
    if (char === '(') depth++;
    if (depth === 0) outline += char;
    if (char === ')') depth--;
  }
  return /^\s*(?:await\s+)?([\w$]+(?:\s*\.[\w$]+)*)/.exec(outline)?.[1]!.split(/\s*\./) ?? [''];
}

function ownerOfName(name: string, code: string): Owner | undefined {
  const word = name.replaceAll('$', '\\$');
  const bindings = new RegExp(
    [
      String.raw`(?:^[ \t]*|(?:const|let|var) )${word} *=(?!=)(?<assigned>)`,
      String.raw`\bwith (?<entered>.*) as ${word}\b`,
      String.raw`^import ${word}$(?<imported>)`,
      String.raw`\b(?:def|function) \w+\([^)]*\b${word}\b`,
    ].join('|'),
    'gm',
  );
  // Such as `db=0`, on a line of its own.
  const isArgument = (at: number) => openBrackets(code.slice(0, at)).at(-1)?.sign === '(';
  const last = [...code.matchAll(bindings)].findLast(({ index }) => !isArgument(index));
  const { assigned, entered, imported } = last?.groups ?? {};
  if (imported !== undefined) return name === 'redis' ? 'module' : undefined;
  if (assigned === undefined && !entered) return usualNames.find(([usual]) => usual.test(name))?.[1];
  const chain = chainFrom(entered ?? code.slice(last!.index + last![0].length));
  return ownerOf(chain, code.slice(0, last!.index));
}

/** What a chain of names gives, going by the masked code before it. */
export function ownerOf([first = '', ...methods]: string[], code: string): Owner | undefined {
  const isMaker = madeBy.get(first) === 'client';
  const start = isMaker ? 'client' : first === '' ? undefined : ownerOfName(first, code);
  // In `self.redis` or `this.client`, the second name is the one that tells.
  if (/^(self|this)$/.test(first) && methods.length > 0) return ownerOf(methods, '');
  return methods.reduce(resultOf, start);
}
