import { type Bytes, upperAscii } from '../../../protocol/bytes.ts';
import { parseInt64 } from '../../../protocol/integer.ts';
import { record, type Reply, set, status } from '../../../protocol/reply.ts';
import type { Command } from '../../../server/command.ts';

// A key spec tells a client where a run of keys begins, and how to find the keys from there.

const search = (type: string, spec: Record<string, Reply> = {}) => record({ type, spec: record(spec) });
const atIndex = (index: number) => search('index', { index });
const afterKeyword = (keyword: string, startfrom: number) => search('keyword', { keyword, startfrom });
/** With a limit of 2, only the first half of the range holds keys. */
const range = (lastkey: number, keystep = 1, limit = 0) => search('range', { lastkey, keystep, limit });

const keySpec = (use: string, begin = search('unknown'), find = search('unknown')) =>
  record({ flags: set(use.split(' ').map(status)), begin_search: begin, find_keys: find });

/** The use of the first key, then that of the rest if it differs. */
function keyUsesOf({ definition: { keyUse }, spec: { syntax, flags, keys }, is }: Command): [string, string?] {
  if (keyUse) return typeof keyUse === 'string' ? [keyUse] : keyUse;
  if (flags.includes('pubsub')) return ['not_key'];
  if (syntax.split(' ')[keys[0]] === 'destination:key') return ['OW update', 'RO access'];
  return [is.write ? 'RW update' : 'RO access'];
}

const countPositionOf = ({ spec }: Command) => spec.syntax.split(' ').indexOf('numkeys:integer');

const knownUses = new WeakMap<Command, { countPosition: number; first: string[]; rest: string[] }>();

/** Access control asks about every command that a user sends, and reading the syntax each time would be most of its cost. */
function usualUsesOf(command: Command) {
  if (!knownUses.has(command)) {
    const [first, rest = first] = keyUsesOf(command);
    knownUses.set(command, { countPosition: countPositionOf(command), first: first.split(' '), rest: rest.split(' ') });
  }
  return knownUses.get(command)!;
}

/** The flags of one key in one line. */
export function keyUseIn(command: Command, argv: readonly Bytes[], keyIndex: number): readonly string[] {
  const { countPosition, first, rest } = usualUsesOf(command);
  // Redis still finds keys behind a count such as `1.0`, but then knows nothing of their use.
  const count = countPosition < 0 ? undefined : argv[countPosition];
  if (count !== undefined && Math.abs(Number(parseInt64(count) ?? Infinity)) > argv.length) return [];
  return command.definition.keyUseIn?.(argv)?.split(' ') ?? (keyIndex === 0 ? first : rest);
}

function fixedSpecs({ spec, definition }: Command, firstUse: string, restUse: string | undefined): Reply[] {
  const [first, last, step] = spec.keys;
  const run = (use: string, from: number, to: number) =>
    keySpec(use, atIndex(from), range(to < 0 ? to : to - from, step));
  if (step === 0) return [];
  if (restUse && first !== last) return [run(firstUse, first, first), run(restUse, first + 1, last)];
  return [run(definition.keyUseIn ? `${firstUse} variable_flags` : firstUse, first, last)];
}

function movableSpecs(command: Command, usual: string): Reply[] {
  if (countPositionOf(command) > 0) {
    const keystep = command.spec.syntax.includes('<key value>...') ? 2 : 1;
    return [
      keySpec(usual, atIndex(countPositionOf(command)), search('keynum', { keynumidx: 0, firstkey: 1, keystep })),
    ];
  }
  return (command.definition.keySearches ?? []).map(({ keyword, from = 1, takes, use = usual }) =>
    keyword
      ? keySpec(use, afterKeyword(keyword, from), range(takes ? -1 : 0, 1, takes === 'half' ? 2 : 0))
      : keySpec(use),
  );
}

/** What following the specs finds. Of a keyword that names one key that is the first, though only the last may count. */
export function specifiedKeyPositions(command: Command, argv: readonly Bytes[]): number[] {
  const searches = command.definition.keySearches;
  if (!searches?.every(({ keyword, takes }) => keyword && !takes)) return command.keyPositions(argv);
  const found = searches.map(
    ({ keyword, from = 1 }) =>
      1 + argv.findIndex((word, at) => at >= from && at < argv.length - 1 && upperAscii(word) === keyword),
  );
  return [command.spec.keys[0], ...found].filter((position) => position > 0);
}

export function keySpecsOf(command: Command): Reply[] {
  const [firstUse, restUse] = keyUsesOf(command);
  return [...fixedSpecs(command, firstUse, restUse), ...movableSpecs(command, restUse ?? firstUse)];
}
