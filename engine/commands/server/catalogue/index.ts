import { type Bytes, lowerAscii } from '../../../protocol/bytes.ts';
import { fail } from '../../../protocol/errors.ts';
import { matchesGlobAnyCase } from '../../../protocol/glob.ts';
import { nil, type Reply, set, status } from '../../../protocol/reply.ts';
import { fitsArity } from '../../../protocol/spec.ts';
import { type Command, command, subcommand } from '../../../server/command.ts';
import { moduleOf, reportedName } from '../../../server/modules.ts';
import type { Server } from '../../../server/server.ts';
import { docsByName } from './docs.ts';
import { categoriesOf, infoOf } from './info.ts';
import { keyUseIn, specifiedKeyPositions } from './key-specs.ts';

const flags = ['loading', 'stale'] as const;
const tips = ['nondeterministic_output_order'] as const;

/** Whether a line such as `COMMAND INFO get config|set` may be about a command. */
const isMentioned = ({ container, spec }: Command, argv: readonly Bytes[]) =>
  argv.length <= 2 || argv.slice(2).some((word) => lowerAscii(word).split('|')[0] === (container?.spec ?? spec).name);

function named(server: Server, name: Bytes): Command | undefined {
  const command = server.commands.named(name);
  return command?.spec.name === lowerAscii(name) ? command : undefined;
}

export const count = subcommand({
  syntax: 'COMMAND COUNT',
  flags,
  run: ({ server }) => server.commands.topLevel.length,
});

export const info = subcommand({
  syntax: 'COMMAND INFO [command-name...]',
  flags,
  tips,
  uses: isMentioned,
  run({ server }, args) {
    const commands = args.left > 0 ? args.rest().map((name) => named(server, name)) : server.commands.topLevel;
    return commands.map((command) => (command ? infoOf(command) : nil));
  },
});

export const all = command({ ...info, syntax: 'COMMAND', isSubcommand: false, arity: -1, categories: ['connection'] });

export const docs = subcommand({
  syntax: 'COMMAND DOCS [command-name...]',
  flags,
  tips,
  run: ({ server }, args) =>
    docsByName(args.left > 0 ? args.rest().flatMap((name) => named(server, name) ?? []) : server.commands.topLevel),
});

export const list = subcommand({
  syntax: 'COMMAND LIST [FILTERBY <MODULE module-name|ACLCAT category|PATTERN pattern:pattern>]',
  flags,
  tips,
  uses: (_, argv) => lowerAscii(argv[3] ?? '') === 'aclcat',
  run({ server }, args) {
    let keeps: (command: Command) => boolean = () => true;
    if (args.left === 3 && args.accept('FILTERBY')) {
      const [filter, value] = [args.oneOf('MODULE', 'ACLCAT', 'PATTERN'), args.bytes()];
      if (filter === 'PATTERN') keeps = ({ spec }) => matchesGlobAnyCase(value, spec.name);
      else if (filter === 'MODULE') keeps = ({ spec }) => moduleOf(spec.group)?.name === value;
      else keeps = (command) => categoriesOf(command).includes(lowerAscii(value));
    }
    args.end();
    return server.commands.all.filter(keeps).map(({ spec }) => reportedName(spec));
  },
});

const findingKeys = (name: string, describe: (key: Bytes, use: readonly string[]) => Reply) =>
  subcommand({
    syntax: `COMMAND ${name} command [arg...]`,
    flags,
    uses: isMentioned,
    run({ server }, args) {
      const argv = args.rest();
      const command = server.commands.find(argv) ?? fail('ERR Invalid command specified');
      const { arity, flags, keys, group } = command.spec;
      if (group === 'pubsub' || (keys[0] === 0 && !flags.includes('movablekeys'))) {
        fail('ERR The command has no key arguments');
      }
      if (!fitsArity(arity, argv.length)) fail('ERR Invalid number of arguments specified for command');
      const positions = specifiedKeyPositions(command, argv);
      if (positions.length === 0 && !flags.includes('no_mandatory_keys'))
        fail('ERR Invalid arguments specified for command');
      return positions.map((position, index) => describe(argv[position]!, keyUseIn(command, argv, index)));
    },
  });

export const getKeys = findingKeys('GETKEYS', (key) => key);
export const getKeysAndFlags = findingKeys('GETKEYSANDFLAGS', (key, use) => [key, set(use.map(status))]);
