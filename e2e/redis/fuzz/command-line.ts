import type { ArgumentDoc } from './catalogue.ts';
import { type Context, keyFor, oddity, valueFor } from './values.ts';
import { vectorLine } from './vectorset.ts';

const COUNTER = /^num(keys|fields|ids)$/i;
const has = (argument: ArgumentDoc, flag: string) => argument.flags?.includes(flag) ?? false;
const isOption = (argument: ArgumentDoc) => has(argument, 'optional') && tokensOf([argument]).length > 0;

export const tokensOf = (list: readonly ArgumentDoc[]): string[] =>
  list.flatMap((argument) => [...(argument.token ? [argument.token] : []), ...tokensOf(argument.arguments ?? [])]);

/** Walks a command's grammar at random. */
class Walk {
  /** Lists in one line mostly agree in length, as keys must with `numkeys`, their weights or their IDs. */
  private readonly listLength: number;

  constructor(private readonly context: Context) {
    this.listLength = context.dice.pick([1, 1, 1, 2, 2, 3, /read/.test(context.command.name) ? 1 : 5]);
  }

  sequence(list: readonly ArgumentDoc[]): string[] {
    const { dice } = this.context;
    const parts = list.map((argument) => this.argument(argument));
    if (dice.chance(0.2)) {
      const slots = list.flatMap((argument, slot) => (isOption(argument) ? [slot] : []));
      const options = dice.shuffled(slots.map((slot) => parts[slot]));
      slots.forEach((slot, i) => (parts[slot] = options[i]));
    }
    return parts.flat();
  }

  private argument(argument: ArgumentDoc): string[] {
    const { dice, rangeKind } = this.context;
    if (argument.name === 'sortby') return rangeKind === 'rank' ? [] : [`BY${rangeKind.toUpperCase()}`];
    const many = has(argument, 'multiple');
    if (has(argument, 'optional') && !dice.chance(many ? 0.85 : 0.35)) return [];
    const token = argument.token ? [dice.chance(0.1) ? argument.token.toLowerCase() : argument.token] : [];
    const bodies = Array.from({ length: many ? this.listLength : 1 }, () => this.body(argument));
    return has(argument, 'multiple_token')
      ? bodies.flatMap((body) => [...token, ...body])
      : [...token, ...bodies.flat()];
  }

  private body(argument: ArgumentDoc): string[] {
    const { dice } = this.context;
    if (argument.type === 'pure-token') return [];
    if (argument.type === 'block') return this.sequence(argument.arguments!);
    if (argument.type === 'oneof') {
      // An automatic ID is so large that the stream would refuse every later one.
      const automatic = argument.arguments!.find((choice) => choice.token === '*');
      if (automatic && dice.chance(0.95)) return this.argument(argument.arguments!.at(-1)!);
      return dice.times(1, dice.chance(0.03) ? 2 : 1, () => this.argument(dice.pick(argument.arguments!))).flat();
    }
    return [COUNTER.test(argument.name) ? String(this.listLength) : valueFor(argument, this.context)];
  }
}

/** One of the slips that people make. */
function spoil(args: string[], { dice, command }: Context): void {
  const at = dice.below(args.length);
  const tokens = tokensOf(command.arguments);
  const stray = tokens.length > 0 && dice.chance(0.5) ? dice.pick(tokens) : oddity(dice);
  dice.pick([
    () => args.splice(at, 1, oddity(dice)),
    () => args.splice(at, 1, oddity(dice)),
    () => args.splice(at, 1, oddity(dice)),
    () => args.splice(at, 1),
    () => args.splice(at),
    () => args.splice(at, 0, stray),
    () => args.push(stray),
    () => args.push(...args.slice(-2)),
  ])();
}

/** A line for the command, valid four times in five. The command's own name is never spoiled. */
export function commandLine(base: Omit<Context, 'rangeKind'>): string[] {
  const { dice, command } = base;
  const { name } = command;
  const named = /lex/.test(name) ? 'lex' : /byscore|zcount/.test(name) ? 'score' : 'rank';
  const rangeKind = /^zrange(store)?$/.test(name) ? dice.pick(['rank', 'score', 'lex'] as const) : named;
  const context: Context = { ...base, rangeKind };
  const args =
    vectorLine(dice, name, () => keyFor(dice, command.group)) ?? new Walk(context).sequence(command.arguments);
  for (let slips = dice.chance(0.2) ? dice.pick([1, 1, 1, 2]) : 0; slips > 0; slips--) spoil(args, context);
  return [...(dice.chance(0.05) ? name : name.toUpperCase()).split('|'), ...args];
}
