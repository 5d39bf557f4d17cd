import type { Lua } from '../vm/lua.ts';
import { arrayShape, forEachItem } from './table-shape.ts';

export interface JsonSettings {
  /** An array whose highest index is above both `sparseSafe` and `sparseRatio` times its count is an object, or an error. */
  convertsSparse: boolean;
  sparseRatio: number;
  sparseSafe: number;
  encodeDepth: number;
  decodeDepth: number;
  precision: number;
  keepsBuffer: boolean;
  /** Infinities and NaN. */
  encodesInvalid: boolean | 'null';
  decodesInvalid: boolean;
  marksArrays: boolean;
  /** The read-only metatable that marks them, as `keep` gave it. */
  readonly arrayMetatable: number;
}

/** The field of a metatable that makes an empty table `[]` rather than `{}`. */
export const ARRAY_MARK = '__is_cjson_array';

const quoted = (text: string) => JSON.stringify(text).replaceAll('/', '\\/').replaceAll('\x7f', '\\u007f');

/** The value on top, as JSON. */
export function encodeJson(lua: Lua, settings: JsonSettings): string {
  const refuse = (type: string, why: string) => lua.raise(`Cannot serialise ${type}: ${why}`);

  function numberText(value: number): string {
    if (!Number.isFinite(value)) {
      if (!settings.encodesInvalid) refuse('number', 'must not be NaN or Inf');
      return settings.encodesInvalid === 'null' ? 'null' : Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
    }
    if (Number.isInteger(value) && value !== 0 && Math.abs(value) < 10 ** settings.precision) return String(value);
    // Lua prints 14 significant digits, which is the most that may be asked for.
    lua.push(settings.precision < 14 ? Number(value.toPrecision(settings.precision)) : value);
    const text = lua.bytes(-1)!;
    lua.pop();
    return text;
  }

  /** Undefined for an object. */
  function arrayLength(): number | undefined {
    if (lua.c.lua_getmetatable(lua.state, -1)) {
      lua.pushField(ARRAY_MARK);
      lua.pushKept(settings.arrayMetatable);
      const isMarked = lua.isTruthy(-2) || lua.c.lua_topointer(lua.state, -1) === lua.c.lua_topointer(lua.state, -3);
      lua.pop(3);
      if (isMarked) return lua.c.lua_objlen(lua.state, -1);
    }
    const { count = 0, highest = 0 } = arrayShape(lua) ?? {};
    const { sparseRatio, sparseSafe, convertsSparse } = settings;
    if (sparseRatio === 0 || highest <= count * sparseRatio || highest <= sparseSafe) return highest || undefined;
    return convertsSparse ? undefined : refuse('table', 'excessively sparse array');
  }

  function keyText(): string {
    const type = lua.type(-2);
    if (type === 'string') return quoted(lua.bytes(-2)!);
    return type === 'number' ? `"${numberText(lua.number(-2))}"` : refuse(type, 'table key must be a number or string');
  }

  function encode(depth: number): string {
    lua.spend(20);
    const type = lua.type(-1);
    if (type === 'string') return quoted(lua.bytes(-1)!);
    if (type === 'number') return numberText(lua.number(-1));
    if (type === 'boolean') return String(lua.isTruthy(-1));
    if (type === 'nil' || type === 'userdata') return 'null';
    if (type !== 'table') return refuse(type, 'type not supported');
    if (depth > settings.encodeDepth || !lua.hasRoom(4)) lua.raise(`Cannot serialise, excessive nesting (${depth})`);
    const length = arrayLength();
    const parts: string[] = [];
    if (length === undefined) lua.forEachPair(() => parts.push(`${keyText()}:${encode(depth + 1)}`));
    else forEachItem(lua, length, () => parts.push(encode(depth + 1)));
    return length === undefined ? `{${parts.join(',')}}` : `[${parts.join(',')}]`;
  }

  return encode(1);
}
