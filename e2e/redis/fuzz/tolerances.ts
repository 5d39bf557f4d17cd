import type { Reply } from '../../../engine/protocol/reply.ts';
import { nameOf } from './catalogue.ts';
import { itemsOf, rowsOf, same, sameKind, sameRows, sameShape } from './sameness.ts';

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
  /** Whether some set was built from a hash table. */
  reordered?: boolean;
  /** Whether some command has stored distances as scores. */
  storedDistances?: boolean;
  /** Every item of a whole iteration on each server. Absent after EXEC, when the data has moved on. */
  scanAll?(): Promise<[real: Reply, ours: Reply]>;
  /** Whether each server restores the other's payload to the value that it dumped itself. */
  restoresAlike?(): Promise<boolean>;
}

interface Tolerance {
  name: string;
  commands: RegExp;
  allows(found: Case): boolean | Promise<boolean>;
}

const mentions = (args: readonly string[], token: RegExp) => args.slice(2).some((arg) => token.test(arg));
const within = (limit: number) => (a: string, b: string) => Math.abs(Number(a) - Number(b)) <= limit;
/** A negative number is a code, such as -1 for no deadline. */
const closeInTime = (limit: number) => (a: string, b: string) =>
  Number(a) >= 0 && Number(b) >= 0 && within(limit)(a, b);
const isLongFraction = (text: string) => text.length > 15 && text.includes('.');
const fixedDeadline = (time: string) => /^41024448\d\d(\d{3})?$/.test(time);

function isFairPick({ args, real, ours, previous }: Case): boolean {
  if (!sameShape(real, ours)) return false;
  const paired = /^[hz]/i.test(args[0]);
  const width = paired && args.length === 4 ? 2 : 1;
  const whole = rowsOf(previous, paired && width === 1 ? 2 : width);
  const picked = rowsOf(ours, width);
  const known = (row: string) => whole.some((candidate) => candidate === row || candidate.startsWith(`${row},`));
  return picked.every(known) && (Number(args[2]) < 0 || new Set(picked).size === picked.length);
}

/** All that Redis leaves open. Any other difference fails the test. */
const tolerances: Tolerance[] = [
  {
    name: 'hash-table order',
    commands: /^(keys|sunion|sdiff|sinter|pubsub\|(shard)?channels|function\|list)$/,
    allows: ({ real, ours }) => sameRows(real, ours),
  },
  {
    name: 'hash-table order',
    commands: /^(smembers|hkeys|hvals|hgetall)$/,
    allows: ({ args, real, ours, hashed }) => sameRows(real, ours, /all/i.test(args[0]) ? 2 : 1) && hashed,
  },
  {
    name: 'hash-table order',
    commands: /^object\|encoding$/,
    allows: ({ real, ours, reordered }) => Boolean(reordered) && [real, ours].sort().join() === 'hashtable,listpack',
  },
  {
    name: 'order of ties in a sort by other keys',
    commands: /^sort(_ro)?$/,
    allows: ({ args, real, ours, hashed }) =>
      mentions(args, /^by$/i) &&
      (hashed || mentions(args, /^alpha$/i)) &&
      (mentions(args, /^limit$/i) ? sameKind(real, ours) : sameRows(real, ours)),
  },
  { name: 'random pick', commands: /^(spop|[sz]randmember|hrandfield|randomkey)$/, allows: isFairPick },
  {
    name: 'SCAN by a whole iteration',
    commands: /^[shz]?scan$/,
    async allows({ args, real, ours, scanAll }) {
      if (!sameKind(real, ours)) return false;
      const whole = await scanAll?.();
      const width = /^[hz]/i.test(args[0]) && !mentions(args, /^novalues$/i) ? 2 : 1;
      const distinct = (reply: Reply) => [...new Set(rowsOf(reply, width))].sort().join('\n');
      return !whole || distinct(whole[0]) === distinct(whole[1]);
    },
  },
  {
    name: 'DUMP by RESTORE on the other side',
    commands: /^(dump|function\|dump)$/,
    allows: ({ real, ours, restoresAlike }) => sameShape(real, ours) && (restoresAlike?.() ?? true),
  },
  {
    name: 'time',
    commands: /^h?p?(ttl|expiretime)$|^object\|idletime$/,
    allows({ args, real, ours, elapsedMs }) {
      const close = closeInTime(/^h?p/i.test(args[0]) ? elapsedMs : Math.ceil(elapsedMs / 1000) + 1);
      return same(real, ours, (a, b) => !fixedDeadline(a) && close(a, b));
    },
  },
  {
    name: 'time',
    commands: /^(xpending|xreadgroup|xinfo\|.*)$/,
    allows({ args, real, ours, elapsedMs }) {
      // An idle time follows its name, or else the consumer or the fields of a pending entry.
      const isTime = (label: Reply, value: string) =>
        /^(idle|inactive)$/.test(String(label)) ||
        Number(value) > 1e9 ||
        (/^xp/i.test(args[0]) ? typeof label === 'string' : /^xr/i.test(args[0]) && itemsOf(label) !== undefined);
      const close = closeInTime(elapsedMs);
      return same(real, ours, (a, b, label) => isTime(label, a) && close(a, b));
    },
  },
  {
    name: 'last digit of a double',
    commands: /^(z|bz|geo)/,
    allows: ({ real, ours }) => same(real, ours, (a, b) => isLongFraction(a) && Number(a) === Number(b)),
  },
  {
    name: 'rounding of a stored distance',
    commands: /^(z|bz|geo)/,
    allows: ({ real, ours, storedDistances }) =>
      Boolean(storedDistances) &&
      same(real, ours, (a, b) => [a, b].some(isLongFraction) && within(Math.abs(Number(a)) * 1e-9)(a, b)),
  },
  {
    name: 'memory within a quarter',
    commands: /^memory\|usage$/,
    allows: ({ real, ours }) => typeof real === 'number' && within(real / 4)(String(real), String(ours)),
  },
  {
    name: 'introspection by shape',
    commands: /^(time|function\|stats)$/,
    allows: ({ real, ours }) => sameShape(real, ours),
  },
  {
    name: 'introspection by shape',
    commands: /^hello$/,
    // The client's ID differs, and so does the list of modules, which comes last.
    allows: ({ real, ours }) =>
      sameKind(real, ours) &&
      same(itemsOf(real)!.slice(0, -1), itemsOf(ours)!.slice(0, -1), (_a, _b, label) => label === 'id'),
  },
  { name: 'help by shape', commands: /\|help$/, allows: ({ real, ours }) => sameKind(real, ours) },
];

/** The name of a tolerance that covers the difference. */
export async function toleranceFor(found: Case): Promise<string | undefined> {
  for (const { name, commands, allows } of tolerances) {
    if (commands.test(nameOf(found.args)) && (await allows(found))) return name;
  }
  return undefined;
}

export const hasTolerance = (name: string): boolean =>
  tolerances.some(({ name: why, commands }) => !/double|distance/.test(why) && commands.test(name));
