import { type TypeName, valueTypes } from '../../../protocol/value-types.ts';
import type { ObjectOf } from '../../../values/restore.ts';
import type { ValueEnvironment } from '../../../values/stored-object.ts';
import { encodeString, stringBytes, type StringValue } from '../../../values/string.ts';
import { typeOf, type Value } from '../../../values/value.ts';
import { ValueType } from '../format.ts';
import { damaged, RdbError } from '../rdb-error.ts';
import type { RdbReader } from '../reader.ts';
import { array } from './array.ts';
import { bloom } from './bloom.ts';
import type { Codec } from './codec.ts';
import { cuckoo } from './cuckoo.ts';
import { hash } from './hash.ts';
import { json } from './json.ts';
import { list } from './list.ts';
import { moduleTypeOf } from './module.ts';
import { set } from './set.ts';
import { cms, topk } from './sketches.ts';
import { zset } from './sorted-set.ts';
import { stream } from './stream.ts';
import { tdigest } from './tdigest.ts';
import { vectorset } from './vector-set.ts';
import { timeseries } from './timeseries.ts';

const string: Codec<StringValue> = {
  read: { [ValueType.string]: (input) => encodeString(input.string()) },
  typeOf: () => ValueType.string,
  write: (out, value) => out.string(stringBytes(value)),
};

type Codecs = { [Type in TypeName]: Codec<Type extends 'string' ? StringValue : ObjectOf<Type>> };
const codecs: Codecs = {
  string,
  list,
  set,
  zset,
  hash,
  json,
  stream,
  array,
  bloom,
  cms,
  topk,
  cuckoo,
  tdigest,
  vectorset,
  timeseries,
};

export const codecOf = (value: Value): Codec<Value> => codecs[typeOf(value)];

const unsupported = (what: string): never => {
  throw new RdbError('unsupported', `The data holds ${what}, which Keyspace has not built.`);
};

/** All modules' values share one RDB type, and the ID that starts each tells them apart. */
function readModuleValue(input: RdbReader, environment: ValueEnvironment): Value {
  const { name, version } = moduleTypeOf(input.number());
  const type = (Object.keys(codecs) as TypeName[]).find((each) => valueTypes[each].name === name);
  if (!type) return unsupported(`a module’s value of the type ${name}`);
  return codecs[type].readModule!(input, environment, version);
}

const readers: Codec<Value>['read'] = Object.assign(
  { [ValueType.module]: readModuleValue },
  ...Object.values(codecs).map(({ read }) => read),
);

const unbuiltTypes: Record<number, string> = {
  6: 'a module’s value',
  9: 'a hash in the layout of Redis 2.4',
  22: 'a hash in the layout of a Redis 7.4 preview',
  23: 'a hash in the layout of a Redis 7.4 preview',
};

/** The value of an RDB type that was just read. */
export function readValue(input: RdbReader, type: number, environment: ValueEnvironment): Value {
  if (readers[type]) return readers[type](input, environment, type);
  return unsupported(unbuiltTypes[type] ?? damaged(`${type} is not a type of value`));
}
