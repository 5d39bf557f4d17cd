import type { Bytes } from '../../protocol/bytes.ts';
import { parseDouble } from '../../protocol/double.ts';
import { parseInt64 } from '../../protocol/integer.ts';
import { Hash } from '../../values/hash.ts';
import { List, mayPack } from '../../values/list.ts';
import { RedisSet, type SetEncoding } from '../../values/set.ts';
import { type Scored, SortedSet } from '../../values/sorted-set.ts';
import type { ValueEnvironment } from '../../values/stored-object.ts';
import { encodeString } from '../../values/string.ts';
import type { Value } from '../../values/value.ts';
import { NodeKind, ValueType } from './format.ts';
import { readIntset, readListpack, readZiplist } from './packed.ts';
import { damaged, RdbError } from './rdb-error.ts';
import { readStream } from './read-stream.ts';
import type { RdbReader } from './reader.ts';

type Field = [name: Bytes, value: Bytes, deadline?: number | undefined];

const LATEST_FIELD_DEADLINE = 2 ** 46 - 1;
const unbuiltTypes: Record<number, string> = {
  6: 'a module’s value',
  7: 'a module’s value, such as JSON or a vector set',
  9: 'a hash in the layout of Redis 2.4',
  22: 'a hash in the layout of a Redis 7.4 preview',
  23: 'a hash in the layout of a Redis 7.4 preview',
  28: 'an array',
};

/** A packed run of items, `width` at a time. */
function rows<Row>(items: readonly Bytes[], width: number, toRow: (a: Bytes, b: Bytes, c: Bytes) => Row): Row[] {
  if (items.length % width !== 0) damaged('a packed collection ends in the middle of an entry');
  return Array.from({ length: items.length / width }, (_, row) => {
    const at = row * width;
    return toRow(items[at]!, items[at + 1]!, items[at + 2]!);
  });
}

function listOfItems(items: Bytes[], environment: ValueEnvironment): List {
  const list = new List(environment);
  list.push(items, false);
  return list;
}

/** It keeps the nodes that it was saved with. */
function listOfNodes(read: { items: Bytes[]; plain: boolean }[], environment: ValueEnvironment): List {
  const nodes = read.filter(({ items }) => items.length > 0).map((node, id) => ({ ...node, id }));
  const build = (fill?: number) => List.restore({ fill, chain: { nextId: nodes.length, nodes } }, environment);
  const fill = environment.config['list-max-listpack-size'];
  if (nodes.length !== 1 || nodes[0]!.plain) return build(fill);
  const list = build();
  return mayPack(list.chain.nodes.at(0).bytes, list.size, fill) ? list : build(fill);
}

function readListNode(input: RdbReader) {
  const kind = input.number();
  if (kind === NodeKind.plain) return { items: [input.string()], plain: true };
  return kind === NodeKind.packed
    ? { items: readListpack(input.string()), plain: false }
    : damaged('a list has an unknown kind of node');
}

function setOf(members: Bytes[], saved: SetEncoding, environment: ValueEnvironment): RedisSet {
  const most = environment.config[saved === 'listpack' ? 'set-max-listpack-entries' : 'set-max-intset-entries'];
  const set = new RedisSet(environment, members.length > most ? 'hashtable' : saved);
  for (const member of members) {
    if (!(saved === 'listpack' ? set.addUnmeasured(member) : set.add(member))) damaged('a set has a member twice');
  }
  return set;
}

function sortedSetOf(entries: Scored[], environment: ValueEnvironment): SortedSet {
  if (entries.some(({ score }) => Number.isNaN(score))) damaged('a score is not a number');
  if (new Set(entries.map(({ member }) => member)).size < entries.length) damaged('a sorted set has a member twice');
  return SortedSet.of(entries, environment);
}

/** Redis does not measure the members of a packed set again. */
function keptPacked(set: SortedSet, environment: ValueEnvironment): SortedSet {
  const changed = set.encoding !== 'listpack' && set.size <= environment.config['zset-max-listpack-entries'];
  return changed ? SortedSet.restore({ ...set.snapshot(), packed: true }, environment) : set;
}

const packedScores = (items: Bytes[]) =>
  rows(items, 2, (member, score) => ({ member, score: parseDouble(score) ?? NaN }));

function readTextScore(input: RdbReader): number {
  const length = input.byte();
  return length >= 253 ? [NaN, Infinity, -Infinity][length - 253]! : (parseDouble(input.bytes(length)) ?? NaN);
}

function hashOf(
  fields: Field[],
  saved: 'table' | 'listpack',
  hasDeadlines: boolean,
  environment: ValueEnvironment,
): Hash {
  const { 'hash-max-listpack-entries': most, 'hash-max-listpack-value': longest } = environment.config;
  const tooLong = saved === 'table' && fields.some(([name, value]) => name.length > longest || value.length > longest);
  const hash = new Hash(
    environment,
    tooLong || fields.length > most ? 'hashtable' : hasDeadlines ? 'listpackex' : 'listpack',
  );
  for (const [name, value] of fields) if (!hash.set(name, value)) damaged('a hash has a field twice');
  // Backwards, as a field goes in front of those with the same deadline.
  for (const [name, , deadline] of hasDeadlines ? fields.toReversed() : []) {
    if (deadline !== undefined && !(deadline > 0 && deadline <= LATEST_FIELD_DEADLINE))
      damaged('a field’s deadline is out of range');
    hash.setDeadline(name, deadline);
  }
  return hash;
}

function readFieldsWithDeadlines(input: RdbReader): Field[] {
  const earliest = input.time();
  return input.list(() => {
    // 0 is no deadline, and 1 is the earliest.
    const offset = Number(input.number());
    return [input.string(), input.string(), offset === 0 ? undefined : earliest + offset - 1];
  });
}

function readPackedFieldsWithDeadlines(input: RdbReader): Field[] {
  input.time();
  return rows(readListpack(input.string()), 3, (name, value, at) => [
    name,
    value,
    at === '0' ? undefined : Number(parseInt64(at)),
  ]);
}

/** The value of a type that was just read. A collection may come out empty, as old versions of Redis wrote some. */
export function readValue(input: RdbReader, type: number, environment: ValueEnvironment): Value {
  if (type === ValueType.string) return encodeString(input.string());
  const string = () => input.string();
  const packed = () => (type < ValueType.hashListpack ? readZiplist : readListpack)(string());
  switch (type) {
    case ValueType.list:
      return listOfItems(input.list(string), environment);
    case ValueType.listZiplist:
      return listOfItems(packed(), environment);
    case ValueType.listOfZiplists:
      return listOfNodes(
        input.list(() => ({ items: packed(), plain: false })),
        environment,
      );
    case ValueType.listOfListpacks:
      return listOfNodes(
        input.list(() => readListNode(input)),
        environment,
      );
    case ValueType.set:
      return setOf(input.list(string), 'intset', environment);
    case ValueType.setIntset:
      return setOf(readIntset(string()), 'intset', environment);
    case ValueType.setListpack:
      return setOf(packed(), 'listpack', environment);
    case ValueType.zsetWithTextScores:
      return sortedSetOf(
        input.list(() => ({ member: string(), score: readTextScore(input) })),
        environment,
      );
    case ValueType.zset:
      return sortedSetOf(
        input.list(() => ({ member: string(), score: input.double() })),
        environment,
      );
    case ValueType.zsetZiplist:
    case ValueType.zsetListpack:
      return keptPacked(sortedSetOf(packedScores(packed()), environment), environment);
    case ValueType.hash:
      return hashOf(
        input.list((): Field => [string(), string()]),
        'table',
        false,
        environment,
      );
    case ValueType.hashZiplist:
    case ValueType.hashListpack:
      return hashOf(
        rows(packed(), 2, (name, value): Field => [name, value]),
        'listpack',
        false,
        environment,
      );
    case ValueType.hashWithDeadlines:
      return hashOf(readFieldsWithDeadlines(input), 'table', true, environment);
    case ValueType.hashListpackWithDeadlines:
      return hashOf(readPackedFieldsWithDeadlines(input), 'listpack', true, environment);
    case ValueType.stream:
    case ValueType.streamWithCounters:
    case ValueType.streamWithActiveTimes:
    case ValueType.streamWithProducers:
    case ValueType.streamWithReleased:
      return readStream(input, type, environment);
  }
  const unbuilt = unbuiltTypes[type] ?? damaged(`${type} is not a type of value`);
  throw new RdbError('unsupported', `The data holds ${unbuilt}, which Keyspace has not built.`);
}
