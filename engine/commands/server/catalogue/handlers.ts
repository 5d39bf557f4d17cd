import { type Bytes, lowerAscii } from '../../../protocol/bytes.ts';
import { fail } from '../../../protocol/errors.ts';
import { matchesGlobAnyCase } from '../../../protocol/glob.ts';
import { nil, type Reply, set, status } from '../../../protocol/reply.ts';
import { fitsArity } from '../../../protocol/spec.ts';
import type { Command, Handler } from '../../../server/command.ts';
import type { Server } from '../../../server/server.ts';
import { docsByName } from './docs.ts';
import { categoriesOf, infoOf } from './info.ts';
import { specifiedKeyPositions } from './key-specs.ts';
import { keyUseIn } from './key-use.ts';

function named(server: Server, name: Bytes): Command | undefined {
  const command = server.commands.named(name);
  return command?.spec.name === lowerAscii(name) ? command : undefined;
}

export const count: Handler = ({ server }) => server.commands.topLevel.length;

export const info: Handler = ({ server }, args) => {
  const commands = args.left > 0 ? args.rest().map((name) => named(server, name)) : server.commands.topLevel;
  return commands.map((command) => (command ? infoOf(command) : nil));
};

export const docs: Handler = ({ server }, args) =>
  docsByName(args.left > 0 ? args.rest().flatMap((name) => named(server, name) ?? []) : server.commands.topLevel);

export const list: Handler = ({ server }, args) => {
  let keeps: (command: Command) => boolean = () => true;
  if (args.left === 3 && args.accept('FILTERBY')) {
    const [filter, value] = [args.oneOf('MODULE', 'ACLCAT', 'PATTERN'), args.bytes()];
    if (filter === 'PATTERN') keeps = ({ spec }) => matchesGlobAnyCase(value, spec.name);
    else keeps = (command) => filter === 'ACLCAT' && categoriesOf(command).includes(lowerAscii(value));
  }
  args.end();
  return server.commands.all.filter(keeps).map(({ spec }) => spec.name);
};

const findingKeys =
  (describe: (key: Bytes, flags: string[]) => Reply): Handler =>
  ({ server }, args) => {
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
  };

export const getKeys = findingKeys((key) => key);
export const getKeysAndFlags = findingKeys((key, flags) => [key, set(flags.map(status))]);
