import type { Reply } from '../../../engine/protocol/reply.ts';
import { aclTolerances } from './acl-tolerances.ts';
import { nameOf } from './catalogue.ts';
import { jsonTolerances } from './json-leeway.ts';
import { itemsOf, rowsOf, same, sameKind, sameRows, sameShape, textOf } from './sameness.ts';
import { differsOnlyInTies, tiedSort } from './sort-ties.ts';
import { vectorTolerances } from './vector-tolerances.ts';

/** One command's two replies, and what a tolerance may ask about it. */
export interface Case {
  args: readonly string[];
  real: Reply;
  ours: Reply;
  /** The real reply to the connection's command before this one. */
  previous?: Reply;
  /** No two clock readings of the episode lie further apart. */
  elapsedMs: number;
  /** Whether the key's elements lie in a hash table, or may once have. */
  hashed: boolean;
  /** The key's type. Absent after EXEC, when the data has moved on. */
  type?: string;
  /** Whether some set was built from a hash table. */
  reordered?: boolean;
  /** Whether some command has stored distances as scores. */
  storedDistances?: boolean;
  /** Whether some command has met a set of long, unquantized vectors. */
  roughSums?: boolean;
  /** Every item of a whole iteration on each server. Absent after EXEC. */
  scanAll?(): Promise<[real: Reply, ours: Reply]>;
  /** Whether each server restores the other's payload to the value that it dumped itself. */
  restoresAlike?(): Promise<boolean>;
}

export interface Tolerance {
  name: string;
  commands: RegExp;
  allows(found: Case): boolean | Promise<boolean>;
}

const numberOf = (leaf: Reply) => Number(textOf(leaf));
const within = (limit: number, a: Reply, b: Reply) => Math.abs(numberOf(a) - numberOf(b)) <= limit;
const isInteger = (leaf: Reply) => typeof leaf === 'number' || typeof leaf === 'bigint';
/** A negative number is a code, such as -1 for no deadline. */
const closeInTime = (limit: number, a: Reply, b: Reply) =>
  isInteger(a) && numberOf(a) >= 0 && numberOf(b) >= 0 && within(limit, a, b);
const inSeconds = (ms: number) => Math.ceil(ms / 1000) + 1;
const isLongFraction = (leaf: Reply) => textOf(leaf).length > 15 && textOf(leaf).includes('.');
const fixedDeadline = (time: Reply) => /^41024448\d\d(\d{3})?$/.test(textOf(time));

function isFairPick({ args, real, ours, previous }: Case): boolean {
  if (!sameShape(real, ours)) return false;
  const paired = /^[hz]/i.test(args[0]);
  const width = paired && args.length === 4 ? 2 : 1;
  const whole = rowsOf(previous, paired && width === 1 ? 2 : width);
  const picked = rowsOf(ours, width);
  const known = (row: string) => whole.some((candidate) => candidate === row || candidate.startsWith(`${row},`));
  return picked.every(known) && (Number(args[2]) < 0 || new Set(picked).size === picked.length);
}

/** Cursors are each server's own, so a page is held against all that Redis finds, and so is our whole iteration. */
async function isFairPage({ args, real, ours, hashed, scanAll }: Case): Promise<boolean> {
  const ofKeys = nameOf(args) === 'scan';
  const [[realCursor, realPage] = [], [cursor, page, ...more] = []] = [itemsOf(real), itemsOf(ours)];
  const isPage = typeof cursor === 'string' && /^\d+$/.test(cursor) && sameKind(realPage, page) && more.length === 0;
  if (!isPage || !(ofKeys || hashed)) return false;
  const width = /^[hz]/i.test(args[0]) && !args.slice(3).some((arg) => /^novalues$/i.test(arg)) ? 2 : 1;
  const isWhole = (next: Reply) => args[ofKeys ? 1 : 2] === '0' && next === '0';
  if (isWhole(realCursor) && isWhole(cursor)) return sameRows(realPage, page, width);
  if (!scanAll) return false;
  const [all, found, shown] = [...(await scanAll()), page].map((items) => new Set(rowsOf(items, width)));
  const covers = (rows: Set<string>, others: Set<string>) => [...others].every((row) => rows.has(row));
  return covers(all, found) && covers(all, shown) && covers(isWhole(cursor) ? shown : found, all);
}

/** Whether a number in a reply about a stream is a time, going by the item before it. */
function isStreamTime(name: string, value: Reply, label: Reply | undefined): boolean {
  if (name === 'xreadgroup') return itemsOf(label) !== undefined;
  if (typeof label !== 'string') return false;
  // A pending entry's time follows its consumer or its ID, and in XINFO is a date.
  if (name === 'xpending' || /^(idle|inactive)$/.test(label)) return true;
  return numberOf(value) > 1e9 && !/^(entries-|lag$)/.test(label);
}

/** The first words of HELP's headings: the command, then its subcommands. */
const headingsOf = (help: Reply) =>
  (itemsOf(help) ?? []).flatMap((line) => /^[A-Z][A-Z_-]+\b/.exec(textOf(line)) ?? []);

/** All that Redis leaves open. Any other difference fails the test. */
export const tolerances: Tolerance[] = [
  ...aclTolerances,
  {
    name: 'order of names',
    commands: /^(keys|sunion|sdiff|sinter|pubsub\|(shard)?channels|function\|list)$/,
    allows: ({ real, ours }) => sameRows(real, ours),
  },
  {
    name: 'order in a hash table',
    commands: /^(smembers|hkeys|hvals|hgetall)$/,
    allows: ({ args, real, ours, hashed }) => sameRows(real, ours, /all/i.test(args[0]) ? 2 : 1) && hashed,
  },
  {
    name: 'encoding of a set built from a hash table',
    commands: /^object\|encoding$/,
    allows: ({ real, ours, reordered, type = 'set' }) =>
      Boolean(reordered) && type === 'set' && [real, ours].sort().join() === 'hashtable,listpack',
  },
  {
    name: 'order of ties in SORT',
    commands: /^sort(_ro)?$/,
    allows({ args, real, ours, previous = null, hashed, type = 'set' }) {
      const sort = tiedSort(args);
      if (!sort || (sort.isUnsorted && !(hashed && type === 'set'))) return false;
      return sameKind(real, ours) && differsOnlyInTies(args, real, ours, previous);
    },
  },
  ...jsonTolerances,
  { name: 'random pick', commands: /^(spop|[szv]randmember|hrandfield|randomkey)$/, allows: isFairPick },
  { name: 'page of a scan', commands: /^[shz]?scan$/, allows: isFairPage },
  {
    name: 'DUMP by RESTORE on the other side',
    commands: /^(dump|function\|dump)$/,
    allows: ({ real, ours, restoresAlike }) => sameShape(real, ours) && (restoresAlike?.() ?? false),
  },
  {
    name: 'time of a key',
    commands: /^h?p?(ttl|expiretime)$|^object\|idletime$/,
    allows({ args, real, ours, elapsedMs }) {
      const limit = /^h?p/i.test(args[0]) ? elapsedMs : inSeconds(elapsedMs);
      return same(real, ours, (a, b) => !fixedDeadline(a) && closeInTime(limit, a, b));
    },
  },
  {
    name: 'time in a stream',
    commands: /^(xpending|xreadgroup|xinfo\|.*)$/,
    allows: ({ args, real, ours, elapsedMs }) =>
      same(real, ours, (a, b, label) => isStreamTime(nameOf(args), a, label) && closeInTime(elapsedMs, a, b)),
  },
  {
    name: 'time of day',
    commands: /^time$/,
    allows: ({ real, ours, elapsedMs }) =>
      same(real, ours, (a, b, seconds) => (seconds ? /^\d{1,6}$/.test(textOf(b)) : within(inSeconds(elapsedMs), a, b))),
  },
  {
    name: 'rounding of a stored distance',
    commands: /^(z|bz|geo)/,
    // The two maths libraries may give neighbouring doubles. One double has one spelling.
    allows: ({ real, ours, storedDistances }) =>
      Boolean(storedDistances) &&
      same(
        real,
        ours,
        (a, b) => [a, b].some(isLongFraction) && !within(0, a, b) && within(Math.abs(numberOf(a)) * 1e-9, a, b),
      ),
  },
  {
    name: 'rounding of a filter’s bits per item',
    commands: /^bf\.scandump$/,
    // C's `log` now and then gives the second nearest double, and a division may widen that to two places.
    allows({ args, real, ours }) {
      const isLowestByte = (at: number) => at >= 52 && (at - 52) % 53 === 0;
      const isNear = (a: string, b: string) =>
        a.length === b.length &&
        [...a].every((_, at) => Math.abs(a.charCodeAt(at) - b.charCodeAt(at)) <= (isLowestByte(at) ? 2 : 0));
      return (
        args[2] === '0' && same(real, ours, (a, b) => typeof a === 'string' && typeof b === 'string' && isNear(a, b))
      );
    },
  },
  ...vectorTolerances,
  {
    name: 'memory within a quarter',
    commands: /^memory\|usage$/,
    allows: ({ real, ours }) => same(real, ours, (a, b) => within(numberOf(a) / 4, a, b)),
  },
  {
    name: 'ID and modules in HELLO',
    commands: /^hello$/,
    allows({ real, ours }) {
      const withoutModules = (reply: Reply) => itemsOf(reply)?.map((item) => (itemsOf(item) ? [] : item)) ?? reply;
      return (
        sameKind(real, ours) && same(withoutModules(real), withoutModules(ours), (_a, _b, label) => label === 'id')
      );
    },
  },
  {
    name: 'wording of HELP',
    commands: /\|help$/,
    allows({ real, ours }) {
      const [[command, ...known], [ourCommand, ...listed]] = [headingsOf(real), headingsOf(ours)];
      return command === ourCommand && listed.length > 0 && listed.every((name) => known.includes(name));
    },
  },
];

/** Channels and patterns lie in hash tables, so one message's copies, and farewells to all, come in any order. */
export function sameMessages(real: Reply[], ours: Reply[], args: readonly string[] | undefined): boolean {
  const unordered = args?.length === 1 ? /^(pmessage|.?unsubscribe)$/ : /^pmessage$/;
  const withoutName = (reply: Reply) => {
    const items = itemsOf(reply);
    return items && unordered.test(String(items[0])) ? items.with(1, null) : reply;
  };
  const nameIn = (reply: Reply) => itemsOf(reply)?.[1] ?? null;
  return same(real.map(withoutName), ours.map(withoutName)) && sameRows(real.map(nameIn), ours.map(nameIn));
}

/** The name of a tolerance that covers the difference. */
export async function toleranceFor(found: Case): Promise<string | undefined> {
  for (const { name, commands, allows } of tolerances) {
    if (commands.test(nameOf(found.args)) && (await allows(found))) return name;
  }
  return undefined;
}

export const hasTolerance = (name: string): boolean =>
  tolerances.some(({ name: why, commands }) => !why.includes('distance') && commands.test(name));
