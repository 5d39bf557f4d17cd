import type { Dice } from '../../../engine/testing/dice.ts';
import { withShortRange } from './array.ts';
import { nameOf } from './catalogue.ts';
import { aimedAtJson, jsonGuard } from './json.ts';
import { endedAtBadIncrement, sketchGuards } from './sketches.ts';
import { withoutClock } from './timeseries.ts';
import { longSeconds } from './values.ts';

const at = (index: number) => () => [index];
const last = (args: string[]) => [args.length - 1];
const after = (token: RegExp) => (args: string[]) =>
  args.flatMap((arg, i) => (i > 0 && token.test(arg) ? [i + 1] : []));
/** Redis takes the time of HEXPIRE before or after the fields, so any number in the line may be one. */
const anywhere = (args: string[]) => args.flatMap((_, i) => (i > 1 && !/^fields$/i.test(args[i - 1]) ? [i] : []));

interface Guard {
  commands: RegExp;
  positions(args: string[]): number[];
  /** The replacement for a number that would make the test depend on timing or need too much memory. */
  replace(value: number, dice: Dice): number | undefined;
}

/** Short times would end mid-test, and the edge numbers would meet again a millisecond later. */
const lengthen = (value: number, dice: Dice) =>
  value > 0 && (value < 100_000 || (value >= 2 ** 31 - 1 && value <= 2 ** 32)) ? longSeconds(dice) : undefined;
const forever = (value: number) => (value > 0 && value < 1000 ? 0 : undefined);

const guards: Guard[] = [
  ...sketchGuards,
  { commands: /^(p?expire|p?setex|restore)$/, positions: at(2), replace: lengthen },
  { commands: /^hp?expire$/, positions: (args) => anywhere(args).filter((i) => i === 2 || i > 4), replace: lengthen },
  { commands: /^(set|getex|msetex|increx|h[gs]etex)$/, positions: after(/^[ep]x$/i), replace: lengthen },
  { commands: /^x(auto)?claim$/, positions: at(4), replace: lengthen },
  { commands: /^x(claim|pending|read|readgroup)$/, positions: after(/^(idle|claim|block)$/i), replace: lengthen },
  {
    // Redis polls on behalf of a client that blocks with CLAIM 0, so what that one sees depends on timing.
    commands: /^xreadgroup$/,
    positions: (args) => (args.some((arg) => /^block$/i.test(arg)) ? after(/^claim$/i)(args) : []),
    replace: (value, dice) => (value === 0 ? longSeconds(dice) : undefined),
  },
  {
    // MSETEX stores keys that are already due, and Redis removes those when it gets round to them.
    commands: /^msetex$/,
    positions: after(/^[ep]xat$/i),
    replace: (value) => (value > 0 && value < 2e12 && !/^41024448/.test(String(value)) ? 4_102_444_800_000 : undefined),
  },
  {
    commands: /^xcfgset$/,
    positions: after(/^idmp-duration$/i),
    replace: (value) => (value > 0 && value < 100 ? 500 : undefined),
  },
  {
    commands: /^bf\.(reserve|insert)$/,
    positions: anywhere,
    replace: (value) => (value > 40_000 && value <= 2 ** 30 ? 7 : undefined),
  },
  {
    commands: /^(cf\.(reserve|insert(nx)?)|tdigest\.(create|merge))$/,
    positions: anywhere,
    replace: (value) => (value > 65_536 && value <= 2 ** 44 ? 7 : undefined),
  },
  jsonGuard,
  { commands: /^b[lz]mpop$/, positions: at(1), replace: forever },
  { commands: /^(b[lr]pop|brpoplpush|blmove|bzpopm..)$/, positions: last, replace: forever },
  {
    commands: /^(setrange|setbit|bitfield)$/,
    positions: (args) => (/field/i.test(args[0]) ? after(/^[iu]\d+$/i)(args) : [2]),
    replace: (value) => (value > 5000 && value <= 2 ** 32 ? 900 : undefined),
  },
  {
    commands: /^([szv]randmember|hrandfield)$/,
    positions: at(2),
    replace: (value) => (value < -1000 && Number.isFinite(value) ? -30 : undefined),
  },
];

/** Keeps a generated line's outcome independent of the machine's speed, and its size within our limits. */
export function guard(args: string[], dice: Dice): string[] {
  const name = nameOf(args);
  // Redis answers SET ... GET twice if its digest is malformed, which puts a client out of step. We answer once.
  if (name === 'set' && args.some((arg) => /^get$/i.test(arg))) {
    for (const position of after(/^ifd(eq|ne)$/i)(args))
      if (position < args.length) args[position] = args[position].padEnd(16, '0').slice(0, 16);
  }
  // Redis forgets to count the attributes of an element that another thread adds, and may then not save them. We count them.
  if (name === 'vadd' && args.includes('SETATTR')) args = args.filter((arg) => arg !== 'CAS');
  // An infinite coordinate gives distances that are not numbers, which Redis ranks in no order.
  if (/^v(add|sim)$/.test(name))
    return args.map((arg) => (/^[+-]?inf$|^x{44,}$|^\d{19,}$|^-\d{19}$/.test(arg) ? '7' : arg));
  // Redis echoes an unknown argument here with its line breaks, which is not valid RESP. We send spaces.
  if (name === 'function|list') return args.map((arg) => arg.replace(/[\r\n]/g, ' '));
  if (name === 'topk.incrby') return endedAtBadIncrement(args);
  if (name === 'argetrange') return withShortRange(args);
  args = aimedAtJson(args, dice);
  for (const { commands, positions, replace } of guards) {
    if (!commands.test(name)) continue;
    for (const position of positions(args)) {
      // Zero to JavaScript, but to Redis a timeout of one millisecond.
      const replacement = replace(args[position] === '1e-400' ? Number.MIN_VALUE : Number(args[position]), dice);
      if (replacement !== undefined) args[position] = String(replacement);
    }
  }
  return withoutClock(args, dice);
}
