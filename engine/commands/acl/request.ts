import type { Bytes } from '../../protocol/bytes.ts';
import type { Need, Request } from '../../server/access.ts';
import type { Command } from '../../server/command.ts';
import { reportedName } from '../../server/modules.ts';
import { categoriesOf } from '../server/catalogue/info.ts';
import { keyUseIn, specifiedKeyPositions } from '../server/catalogue/key-specs.ts';

const knownNames = new WeakMap<Command, string[]>();

/** A rule that covers a container covers its subcommands too. */
function namesOf(command: Command): string[] {
  let names = knownNames.get(command);
  if (!names) {
    const categories = categoriesOf(command).map((category) => `@${category}`);
    const inherited = command.container ? namesOf(command.container) : ['@all'];
    knownNames.set(command, (names = [command.spec.name, ...categories, ...inherited]));
  }
  return names;
}

/** Leaving a channel needs no permission. */
function channelsIn({ spec: { name } }: Command, argv: readonly Bytes[]): Need[] {
  const end = /^s?publish$/.test(name) ? 2 : /^[ps]?subscribe$/.test(name) ? argv.length : 0;
  const kind = name === 'psubscribe' ? 'pattern' : 'channel';
  return argv
    .slice(1, end)
    .map((channel, at) => ({ kind, name: channel, position: at + 1, read: false, write: false }));
}

function keysIn(command: Command, argv: readonly Bytes[]): Need[] {
  // Only the first key's use may differ from the others', and finding a use may take a search of the line.
  const uses: (readonly string[])[] = [];
  return specifiedKeyPositions(command, argv).map((position, index) => {
    const use = (uses[Math.min(index, 1)] ??= keyUseIn(command, argv, index));
    const write = use.includes('update') || use.includes('insert') || use.includes('delete');
    return { kind: 'key', name: argv[position]!, position, read: use.includes('access'), write };
  });
}

export function requestOf(command: Command, argv: readonly Bytes[]): Request {
  const { group, flags } = command.spec;
  return {
    command: reportedName(command.spec),
    names: namesOf(command),
    firstWord: command.container ? undefined : argv[1],
    isFree: flags.includes('no_auth'),
    needs: group === 'pubsub' ? channelsIn(command, argv) : keysIn(command, argv),
  };
}
