import { INT32_MAX } from '../../protocol/integer.ts';
import type { Lua, Native } from '../vm/lua.ts';
import { JsonDecoder } from './json-decoder.ts';
import { encodeJson, type JsonSettings } from './json-encoder.ts';

/** Pushes Lua CJSON's table. Each has settings of its own, which `cjson.new` relies on. */
export function pushCjson(lua: Lua, arrayMetatable: number): 1 {
  const settings: JsonSettings = {
    convertsSparse: false,
    sparseRatio: 2,
    sparseSafe: 10,
    encodeDepth: 1000,
    decodeDepth: 1000,
    precision: 14,
    keepsBuffer: true,
    encodesInvalid: false,
    decodesInvalid: true,
    marksArrays: false,
    arrayMetatable,
  };

  type Option = (index: number) => void;
  const option =
    <Name extends keyof JsonSettings>(name: Name, read: (index: number) => JsonSettings[Name]): Option =>
    (index) => {
      if (!lua.isMissing(index)) settings[name] = read(index);
      lua.push(settings[name]);
    };
  const between = (min: number, max: number) => (index: number) => {
    const value = Math.trunc(lua.checkNumber(index));
    return value >= min && value <= max ? value : lua.badArgument(index, `expected integer between ${min} and ${max}`);
  };
  const onOrOff = (index: number) => {
    if (lua.type(index) === 'boolean') return lua.isTruthy(index);
    const word = lua.checkBytes(index);
    return word === 'on' || word === 'off' ? word === 'on' : lua.badArgument(index, `invalid option '${word}'`);
  };
  /** A function that sets the options it is given, and returns them all. */
  const configuring =
    (...options: Option[]): Native =>
    () => {
      if (lua.top > options.length) lua.badArgument(options.length + 1, 'found too many arguments');
      lua.top = options.length;
      options.forEach((apply, index) => apply(index + 1));
      return options.length;
    };
  const withOneArgument = (run: () => void) => () => {
    if (lua.top !== 1) lua.badArgument(1, 'expected 1 argument');
    run();
    return 1;
  };

  lua.push({
    _NAME: 'cjson',
    _VERSION: '2.1.0',
    new: () => pushCjson(lua, arrayMetatable),
    encode: withOneArgument(() => lua.push(encodeJson(lua, settings))),
    decode: withOneArgument(() => new JsonDecoder(lua, settings, lua.checkBytes(1)).pushDocument()),
    encode_sparse_array: configuring(
      option('convertsSparse', onOrOff),
      option('sparseRatio', between(0, INT32_MAX)),
      option('sparseSafe', between(0, INT32_MAX)),
    ),
    encode_max_depth: configuring(option('encodeDepth', between(1, INT32_MAX))),
    decode_max_depth: configuring(option('decodeDepth', between(1, INT32_MAX))),
    encode_number_precision: configuring(option('precision', between(1, 14))),
    encode_keep_buffer: configuring(option('keepsBuffer', onOrOff)),
    encode_invalid_numbers: configuring(
      option('encodesInvalid', (index) => (lua.bytes(index) === 'null' ? 'null' : onOrOff(index))),
    ),
    decode_invalid_numbers: configuring(option('decodesInvalid', onOrOff)),
    decode_array_with_array_mt: configuring(option('marksArrays', onOrOff)),
  });
  lua.setField('null', () => lua.c.lua_pushlightuserdata(lua.state, 0));
  return 1;
}
