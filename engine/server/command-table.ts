import { type Bytes, lowerAscii, upperAscii } from '../protocol/bytes.ts';
import { errors, fail } from '../protocol/errors.ts';
import { describeSyntax, parseSyntax } from '../protocol/grammar.ts';
import { status } from '../protocol/reply.ts';
import type { CommandGroup, CommandSpec } from '../protocol/spec.ts';
import { Command, type CommandDefinition, subcommand } from './command.ts';
import { isRealCommand } from './real-commands.ts';

export type Families = Partial<Record<CommandGroup, CommandDefinition[]>>;

/** Each module exports commands and nothing else. In the page it is one download: see `build/deferred-commands.ts`. */
export const commandsOf = (...modules: Record<string, CommandDefinition | CommandDefinition[]>[]) =>
  modules.flatMap((each) => Object.values(each).flat()).sort((a, b) => (a.syntax < b.syntax ? -1 : 1));

const ECHOED_BYTES = 128;

export class CommandTable {
  /** By id; containers and subcommands too. */
  readonly all: Command[] = [];
  /** Without the subcommands. */
  readonly topLevel: Command[] = [];
  /** A new array once the table has grown. */
  specs: CommandSpec[] = [];
  private readonly byName = new Map<string, Command>();
  private fetchFurther: (() => Promise<Families>) | undefined;

  /** The site's build gives a function for the further families, which fetches them. */
  constructor(families: Families, further: Families | (() => Promise<Families>) = {}) {
    this.addFamilies(families);
    if (typeof further === 'function') this.fetchFurther = further;
    else this.addFamilies(further);
  }

  /** Undefined, or the wait until the table knows of every command. */
  complete(): Promise<void> | undefined {
    return this.fetchFurther?.().then((families) => {
      if (this.fetchFurther) this.addFamilies(families);
      this.fetchFurther = undefined;
    });
  }

  /** The command that a line would run, if any. */
  find(argv: readonly Bytes[]): Command | undefined {
    const name = argv[0]!;
    const found = this.byName.get(name) ?? this.byName.get(lowerAscii(name));
    if (!found || found.subcommands.size === 0 || argv.length < 2) return found;
    return found.subcommands.get(lowerAscii(argv[1]!));
  }

  /** Undefined, or the wait for the code of all the commands that are chosen. */
  load(chosen: (command: Command) => boolean = () => true): Promise<unknown> | undefined {
    if (this.fetchFurther) return this.complete()!.then(() => this.load(chosen));
    const missing = this.all.filter((each) => each.definition.load && chosen(each));
    return missing.length > 0 ? Promise.all(missing.map((each) => each.definition.load!())) : undefined;
  }

  /** Undefined, or the wait for all the code that a line needs. Dispatch is synchronous, so await it first. */
  prepare(argv: readonly Bytes[]): Promise<unknown> | undefined {
    const command = this.find(argv);
    if (!command) return this.complete()?.then(() => this.prepare(argv));
    const { load, uses } = command.definition;
    return load ? load().then(() => this.prepare(argv)) : uses && this.load((other) => uses(other, argv));
  }

  /** By its spec's name, such as `config|get`, in any case. */
  named(name: string): Command | undefined {
    return this.find(name.split('|', 2) as Bytes[]);
  }

  /** The error for a line that `find` has no command for. */
  explainMissing(argv: readonly Bytes[]): string {
    const [name = '', ...args] = argv.map((word) => word.slice(0, ECHOED_BYTES).split('\0', 1)[0]!);
    const isContainer = this.byName.has(lowerAscii(argv[0]!));
    const fullName = argv.slice(0, isContainer ? 2 : 1).join('|');
    if (isRealCommand(lowerAscii(fullName))) {
      return `ERR '${upperAscii(fullName).replace('|', ' ')}' is a real Redis command that Keyspace has not built`;
    }
    if (isContainer) return `ERR unknown subcommand '${args[0]}'. Try ${upperAscii(name)} HELP.`;
    let echo = '';
    for (const word of args) if (echo.length < ECHOED_BYTES) echo += `'${word.slice(0, ECHOED_BYTES - echo.length)}' `;
    return `ERR unknown command '${name}'${echo && `, with args beginning with: ${echo}`}`;
  }

  private addFamilies(families: Families): void {
    const groups = Object.entries(families) as [CommandGroup, CommandDefinition[]][];
    const definitions = groups.flatMap(([group, family]) => family.map((each) => ({ group, each })));
    for (const { group, each } of definitions) if (!each.isSubcommand) this.add(each, group);
    // A HELP that is declared comes first, and so none is derived.
    for (const isHelp of [true, false])
      for (const { group, each } of definitions)
        if (each.isSubcommand && each.syntax.endsWith(' HELP') === isHelp) this.addSubcommand(each, group);
    this.specs = this.all.map(({ spec }) => spec);
  }

  private create(definition: CommandDefinition, group: CommandGroup, container?: Command): Command {
    const created = new Command(definition, group, this.all.length, container);
    this.all.push(created);
    return created;
  }

  private add(definition: CommandDefinition, group: CommandGroup): Command {
    const added = this.create(definition, group);
    this.topLevel.push(added);
    // Both usual spellings are found without folding the case.
    this.byName.set(added.spec.name, added).set(added.spec.name.toUpperCase(), added);
    return added;
  }

  private addSubcommand(definition: CommandDefinition, group: CommandGroup): void {
    const [name = '', subname = ''] = definition.syntax.split(' ', 2);
    const container = this.byName.get(name) ?? this.add(bareContainer(name), group);
    const { subcommands } = container;
    if (subcommands.size === 0 && subname !== 'HELP')
      subcommands.set('help', this.create(helpFor(container), group, container));
    subcommands.set(subname.toLowerCase(), this.create(definition, group, container));
  }
}

const bareContainer = (name: string): CommandDefinition => ({
  syntax: `${name} subcommand [arg...]`,
  flags: [],
  run: () => fail(errors.arity(name.toLowerCase())),
});

function helpFor({ spec, subcommands }: Command): CommandDefinition {
  const name = spec.name.toUpperCase();
  const usage = (each: Command) => parseSyntax(each.spec.syntax).slice(1).map(describeSyntax).join(' ');
  return subcommand({
    syntax: `${name} HELP`,
    flags: ['loading', 'stale'],
    run: () =>
      [
        `${name} <subcommand> [<arg> [value] [opt] ...]. Subcommands are:`,
        ...[...subcommands.values()].map(usage).sort(),
      ].map(status),
  });
}
