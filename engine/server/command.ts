import type { Bytes } from '../protocol/bytes.ts';
import { type Grammar, isKey, parseSyntax, wordCount } from '../protocol/grammar.ts';
import type { Reply } from '../protocol/reply.ts';
import type { CommandFlag, CommandGroup, CommandSpec, KeyRange } from '../protocol/spec.ts';
import type { Guard } from './access.ts';
import type { Args } from './args.ts';
import type { Client } from './client.ts';
import type { CommandFacts } from './command-facts.ts';
import type { Database } from './database.ts';
import type { Server } from './server.ts';

export interface Context {
  readonly server: Server;
  readonly client: Client;
  readonly db: Database;
}

/** What a handler returns when its reply comes later, or never. */
export const noReply = Symbol('no reply');

export type Handler = (context: Context, args: Args) => Reply | typeof noReply;

/** What decides whether a command may run while memory is short or clients are paused. */
export interface Traits {
  readonly write: boolean;
  readonly denyoom: boolean;
  /** It writes, or may have something else to pass on to replicas. */
  readonly replicates: boolean;
}

/** What must be known of a command before its code has arrived. The page's first download holds this of each. */
export interface CommandOutline {
  /** See `protocol/grammar.ts`. The name, the arity and the key positions come from it. */
  syntax: string;
  flags: readonly CommandFlag[];
  /** Only where Redis's differs from what the syntax implies. */
  arity?: number;
  keys?: KeyRange;
  replacedBy?: string;
  /** It is no write, yet may have something to pass on to replicas. */
  mayReplicate?: boolean;
  isSubcommand?: boolean;
}

export interface CommandDefinition extends CommandOutline, CommandFacts {
  run: Handler;
  /** Every key's position, for a command whose keys move with its other arguments. */
  findKeys?: (argv: readonly Bytes[]) => number[];
  /** For a command that runs others, and so takes its traits from them. */
  traits?: (server: Server, client: Client, argv: readonly Bytes[]) => Traits | undefined;
  /** Whether a line may run or describe another command, whose code must then be there too. */
  uses?: (other: Command, argv: readonly Bytes[]) => boolean;
  /** It can add to the data, though Redis runs it when memory is short. Keyspace's own limit refuses it. */
  grows?: true;
  /** It runs at once inside MULTI. */
  skipsQueue?: true;
  /** A RESP2 client may send it while it has subscriptions. */
  whileSubscribed?: true;
  /** Whether a word is a password, which MONITOR and SLOWLOG leave out. */
  isSecret?: (argv: readonly Bytes[], position: number) => boolean;
  /** On ACL SETUSER alone: the check of the rules that it makes, which so loads with it. */
  guard?: Guard;
  /** Set by the site's build alone, on an outline. It fetches the rest of the definition, and is then gone. */
  load?: () => Promise<void>;
}

export const command = (definition: CommandDefinition): CommandDefinition => definition;

/** A command with a two-word name, such as CONFIG GET. Its container is derived, and so is a HELP that is not declared. */
export const subcommand = (definition: CommandDefinition): CommandDefinition => ({ ...definition, isSubcommand: true });

type Likeness = Omit<CommandDefinition, 'syntax' | 'run'>;

/** Declares commands that differ only in their syntax and handler. */
export const commandsLike = (shared: Likeness) => (syntax: string, run: Handler) => command({ ...shared, syntax, run });
export const subcommandsLike = (shared: Likeness) => commandsLike({ ...shared, isSubcommand: true });

export const flagsOf = ({ flags, findKeys }: CommandDefinition): readonly CommandFlag[] =>
  findKeys ? [...flags, 'movablekeys'] : flags;

/** `findKeys` for a count followed by that many keys, after any fixed ones. */
export const countedKeys =
  (countPosition: number, ...fixed: number[]) =>
  (argv: readonly Bytes[]): number[] => {
    // As C's `atoi` reads it: the leading digits, cut to 32 bits.
    const count = Number(BigInt.asIntN(32, BigInt(/^\s*[+-]?\d{1,19}/.exec(argv[countPosition] ?? '')?.[0] ?? 0)));
    const valid = count > 0 && countPosition + count < argv.length;
    if (!valid) return [];
    const counted = Array.from({ length: count }, (_, index) => countPosition + 1 + index);
    // For a count that is not a plain integer Redis falls back on older code, which lists the fixed keys last.
    return String(count) === argv[countPosition] ? [...fixed, ...counted] : [...counted, ...fixed];
  };

/** A definition made ready for dispatch. */
export class Command {
  readonly spec: CommandSpec;
  /** How many words its name has. */
  readonly nameLength: number;
  readonly is: Traits & Readonly<Record<'readonly' | 'stale' | 'admin' | 'noscript', boolean>>;
  /** The server may keep its words for the client, as it does WATCH's and SUBSCRIBE's. */
  readonly mayHold: boolean;
  readonly subcommands = new Map<string, Command>();

  constructor(
    readonly definition: CommandDefinition,
    group: CommandGroup,
    /** Its place in the table, and in per-command statistics. */
    readonly id: number,
    readonly container?: Command,
  ) {
    const { syntax, replacedBy } = definition;
    const parts = parseSyntax(syntax);
    const { min, max } = wordCount({ kind: 'sequence', items: parts });
    const flags = flagsOf(definition);
    this.nameLength = definition.isSubcommand ? 2 : 1;
    this.mayHold = ['connection', 'transactions', 'pubsub'].includes(group);
    this.spec = {
      name: syntax.split(' ', this.nameLength).join('|').toLowerCase(),
      group,
      syntax,
      arity: definition.arity ?? (min === max ? min : -min),
      flags,
      keys: definition.keys ?? leadingKeys(parts, this.nameLength),
      replacedBy,
    };
    this.is = {
      write: flags.includes('write'),
      denyoom: flags.includes('denyoom'),
      replicates: flags.includes('write') || Boolean(definition.mayReplicate),
      readonly: flags.includes('readonly'),
      stale: flags.includes('stale'),
      admin: flags.includes('admin'),
      noscript: flags.includes('noscript'),
    };
  }

  get run(): Handler {
    return this.definition.run;
  }

  traitsFor(server: Server, client: Client, argv: readonly Bytes[]): Traits {
    return this.definition.traits?.(server, client, argv) ?? this.is;
  }

  keyPositions(argv: readonly Bytes[]): number[] {
    return this.spec.flags.includes('movablekeys') ? this.definition.findKeys!(argv) : this.fixedKeyPositions(argv);
  }

  /** Those that the spec's range gives. The line need not be valid. */
  fixedKeyPositions(argv: readonly Bytes[]): number[] {
    const [first, last, step] = this.spec.keys;
    const end = Math.min(last < 0 ? argv.length + last : last, argv.length - 1);
    const positions: number[] = [];
    for (let position = first; step > 0 && position <= end; position += step) positions.push(position);
    return positions;
  }
}

/** The run of keys that follows the name. */
function leadingKeys(parts: Grammar[], first: number): KeyRange {
  let end = first;
  while (isKey(parts[end])) end++;
  const next = parts[end];
  if (next?.kind === 'repeat' && isKey(next.item.kind === 'sequence' ? next.item.items[0] : next.item)) {
    return [first, end - parts.length, wordCount(next.item).min];
  }
  return end > first ? [first, end - 1, 1] : [0, 0, 0];
}
