import { type Bytes, upperAscii } from '../../../protocol/bytes.ts';
import { record, type Reply, set, status } from '../../../protocol/reply.ts';
import type { Command } from '../../../server/command.ts';
import { keyUsesOf } from './key-use.ts';

// A key spec tells a client where a run of keys begins, and how to find the keys from there.

const RADIUS_DESTINATIONS = ['STORE', 'STOREDIST'];

const search = (type: string, spec: Record<string, Reply> = {}) => record({ type, spec: record(spec) });
const atIndex = (index: number) => search('index', { index });
const afterKeyword = (keyword: string, startfrom: number) => search('keyword', { keyword, startfrom });
/** With a limit of 2, only the first half of the range holds keys. */
const range = (lastkey: number, keystep = 1, limit = 0) => search('range', { lastkey, keystep, limit });

const keySpec = (flags: string[], begin = search('unknown'), find = search('unknown')) =>
  record({ flags: set(flags.map(status)), begin_search: begin, find_keys: find });

function fixedSpecs({ spec: { name, keys } }: Command, firstUse: string[], restUse: string[] | undefined): Reply[] {
  const [first, last, step] = keys;
  const run = (flags: string[], from: number, to: number) =>
    keySpec(flags, atIndex(from), range(to < 0 ? to : to - from, step));
  if (step === 0) return [];
  if (restUse && first !== last) return [run(firstUse, first, first), run(restUse, first + 1, last)];
  return [run(/^(set|delex|bitfield)$/.test(name) ? [...firstUse, 'variable_flags'] : firstUse, first, last)];
}

function movableSpecs({ spec: { name, syntax, arity } }: Command, use: string[]): Reply[] {
  const countPosition = syntax.split(' ').indexOf('numkeys:integer');
  if (countPosition > 0) {
    const counted = search('keynum', { keynumidx: 0, firstkey: 1, keystep: name === 'msetex' ? 2 : 1 });
    return [keySpec(use, atIndex(countPosition), counted)];
  }
  if (name.startsWith('georadius')) {
    return RADIUS_DESTINATIONS.map((keyword) => keySpec(use, afterKeyword(keyword, -arity), range(0)));
  }
  if (name.startsWith('xread'))
    return [keySpec(use, afterKeyword('STREAMS', name === 'xread' ? 1 : 4), range(-1, 1, 2))];
  if (name === 'migrate') return [keySpec([...use, 'incomplete'], afterKeyword('KEYS', -2), range(-1))];
  // The keys that SORT reads through its patterns come before the one that it stores.
  return name === 'sort' ? [keySpec(['RO', 'access']), keySpec(use)] : [keySpec(use)];
}

/** What following the specs finds. For GEORADIUS that is the first of each destination, though only the last is written. */
export function specifiedKeyPositions(command: Command, argv: readonly Bytes[]): number[] {
  const { name, arity } = command.spec;
  if (!name.startsWith('georadius') || !command.is.write) return command.keyPositions(argv);
  const after = (keyword: string) =>
    1 + argv.findIndex((word, at) => at >= -arity && at < argv.length - 1 && upperAscii(word) === keyword);
  return [1, ...RADIUS_DESTINATIONS.map(after).filter((position) => position > 0)];
}

export function keySpecsOf(command: Command): Reply[] {
  const [firstUse = [], restUse] = keyUsesOf(command);
  const movable = command.spec.flags.includes('movablekeys') ? movableSpecs(command, restUse ?? firstUse) : [];
  return [...fixedSpecs(command, firstUse, restUse), ...movable];
}
