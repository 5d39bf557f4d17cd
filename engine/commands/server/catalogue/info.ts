import { type Reply, set, status } from '../../../protocol/reply.ts';
import type { Command } from '../../../server/command.ts';
import { keySpecsOf } from './key-specs.ts';
import { tipsOf } from './tips.ts';

const dangerous = /^(flushall|flushdb|info|keys|lastsave|migrate|restore|role|sort|sort_ro|swapdb)$/;
const groupCategories: Record<string, string> = { 'sorted-set': 'sortedset', transactions: 'transaction' };

/** ACL categories, in Redis's order. */
export function categoriesOf({ spec: { name, group, flags }, is, subcommands }: Command): string[] {
  if ((subcommands.size > 0 && name !== 'command') || name === 'pubsub|help') return ['slow'];
  const isSort = name === 'sort' || name === 'sort_ro';
  const isAboutConnection = group === 'connection' || /^(command|wait|asking|readonly|readwrite)/.test(name);
  const holdsData = !/^(generic|server|connection|transactions|scripting|cluster|sentinel)$/.test(group);
  return [
    ((group === 'generic' && !isSort && !isAboutConnection) || /^(dbsize|flush|swapdb)/.test(name)) && 'keyspace',
    is.readonly && group !== 'scripting' && 'read',
    is.write && 'write',
    ...(isSort ? ['set', 'sortedset', 'list'] : [holdsData && (groupCategories[group] ?? group)]),
    (is.admin || name === 'lastsave' || name === 'role') && 'admin',
    flags.includes('fast') ? 'fast' : 'slow',
    flags.includes('blocking') && 'blocking',
    (is.admin || dangerous.test(name)) && 'dangerous',
    isAboutConnection && 'connection',
    (group === 'transactions' || group === 'scripting') && (groupCategories[group] ?? group),
  ].filter((category) => category !== false);
}

export function infoOf(command: Command): Reply {
  const { name, arity, flags, keys } = command.spec;
  const categories = categoriesOf(command).map((category) => status(`@${category}`));
  const subcommands = [...command.subcommands.values()].map(infoOf);
  return [
    name,
    arity,
    set(flags.map(status)),
    ...keys,
    set(categories),
    set(tipsOf(name)),
    set(keySpecsOf(command)),
    subcommands.length > 0 ? subcommands : set([]),
  ];
}
