import { type Reply, set, status } from '../../../protocol/reply.ts';
import type { CommandGroup } from '../../../protocol/spec.ts';
import type { Command } from '../../../server/command.ts';
import type { CommandTable } from '../../../server/command-table.ts';
import { moduleOf, reportedName } from '../../../server/modules.ts';
import { keySpecsOf } from './key-specs.ts';

const ORDER =
  `keyspace read write set sortedset list hash string array bitmap hyperloglog geo stream pubsub admin fast slow
  blocking dangerous connection transaction scripting`.split(/\s+/);

/** Any other group is a category by its own name, or is none. */
const groupCategories: Partial<Record<CommandGroup, string[]>> = {
  generic: ['keyspace'],
  'sorted-set': ['sortedset'],
  transactions: ['transaction'],
  pubsub: [],
};

/** ACL categories, in Redis's order. */
export function categoriesOf({ spec: { group, flags }, is, definition, container, subcommands }: Command): string[] {
  if (moduleOf(group)?.isInternal || (moduleOf(group) && definition.categories?.length === 0)) return [];
  // A module names its commands' categories itself, so none follows from `fast`. Its own comes last.
  if (moduleOf(group)) return [is.write ? 'write' : 'read', ...(definition.categories ?? []), group];
  const ofGroup = subcommands.size > 0 ? [] : (groupCategories[group] ?? [group]);
  const found = [
    ...(definition.categories ?? container?.definition.categories ?? ofGroup),
    // The flags write, pubsub, admin, fast and blocking are categories too.
    ...flags,
    is.readonly && group !== 'scripting' && 'read',
    !flags.includes('fast') && 'slow',
    is.admin && 'dangerous',
  ];
  return ORDER.filter((category) => found.includes(category));
}

const knownCategories = new WeakMap<CommandTable, string[]>();

/** Redis's own, and then those that the modules' commands add. */
export function categoriesIn(table: CommandTable): string[] {
  if (!knownCategories.has(table))
    knownCategories.set(table, [...new Set([...ORDER, ...table.all.flatMap(categoriesOf)])]);
  return knownCategories.get(table)!;
}

export function infoOf(command: Command): Reply {
  const { arity, flags, keys } = command.spec;
  const categories = categoriesOf(command).map((category) => status(`@${category}`));
  const subcommands = [...command.subcommands.values()].map(infoOf);
  return [
    reportedName(command.spec),
    arity,
    set(flags.map(status)),
    ...keys,
    set(categories),
    set(command.definition.tips ?? []),
    set(keySpecsOf(command)),
    subcommands.length > 0 ? subcommands : set([]),
  ];
}
