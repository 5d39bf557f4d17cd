import type { Lua, Plain } from '../vm/lua.ts';
import { floatBytes, floatFrom, integerBytes, integerFrom } from './binary.ts';
import { arrayShape, forEachItem } from './table-shape.ts';

/** A table nested deeper than this is packed as nil, which also ends a cycle. */
const DEEPEST_TABLE = 16;
const DEEPEST_INPUT = 1000;

const byte = String.fromCharCode;

/** MessagePack has a run of tags for each kind of value, one for each width that its length or number may need. */
function tagged(firstTag: number, widths: number[], value: number): string {
  const index = widths.findIndex((width) => (value < 0 ? value >= -(2 ** (8 * width - 1)) : value < 2 ** (8 * width)));
  return byte(firstTag + index) + integerBytes(BigInt(value), widths[index]!);
}

function packNumber(value: number): string {
  if (Number.isInteger(value) && value >= -(2 ** 63) && value < 2 ** 63) {
    return value >= -32 && value < 128 ? byte(value & 255) : tagged(value < 0 ? 0xd0 : 0xcc, [1, 2, 4, 8], value);
  }
  return Math.fround(value) === value ? byte(0xca) + floatBytes(value, 4) : byte(0xcb) + floatBytes(value, 8);
}

function packTop(lua: Lua, depth: number): string {
  lua.spend(20);
  const type = lua.type(-1);
  if (type === 'boolean') return byte(lua.isTruthy(-1) ? 0xc3 : 0xc2);
  if (type === 'number') return packNumber(lua.number(-1));
  if (type === 'string') {
    const text = lua.bytes(-1)!;
    return (text.length < 32 ? byte(0xa0 + text.length) : tagged(0xd9, [1, 2, 4], text.length)) + text;
  }
  if (type !== 'table' || depth === DEEPEST_TABLE || !lua.hasRoom(4)) return byte(0xc0);
  const shape = arrayShape(lua);
  const isArray = shape !== undefined && shape.count === shape.highest;
  const parts: string[] = [];
  if (isArray) {
    forEachItem(lua, shape.count, () => parts.push(packTop(lua, depth + 1)));
  } else {
    lua.forEachPair(() => {
      const value = packTop(lua, depth + 1);
      lua.pushCopy(-2);
      parts.push(packTop(lua, depth + 1) + value);
    });
  }
  const { length } = parts;
  return (
    (length < 16 ? byte((isArray ? 0x90 : 0x80) + length) : tagged(isArray ? 0xdc : 0xde, [2, 4], length)) +
    parts.join('')
  );
}

/** The tag of an unsigned 64-bit integer, which Redis takes for a signed one like those after it. */
const FIRST_READ_AS_SIGNED = 0xcf;

class Unpacker {
  constructor(
    private readonly lua: Lua,
    private readonly data: string,
    public offset: number,
  ) {}

  pushNext(depth = 0): void {
    const { lua } = this;
    lua.spend(20);
    if (depth > DEEPEST_INPUT || !lua.hasRoom(3)) {
      lua.raise('stack overflow (too many return values at once; use unpack_one or unpack_limit instead.)');
    }
    const tag = this.take(1).charCodeAt(0);
    const within = (first: number, last: number) => tag >= first && tag <= last;
    const length = (width: number) => integerFrom(this.take(width), false);
    if (within(0x80, 0x9f)) this.pushTable(tag & 15, tag < 0x90, depth);
    else if (within(0xdc, 0xdf)) this.pushTable(length(tag % 2 === 0 ? 2 : 4), tag >= 0xde, depth);
    else if (tag < 0x80 || tag >= 0xe0) lua.push(tag < 0x80 ? tag : tag - 256);
    else if (within(0xa0, 0xbf)) lua.push(this.take(tag & 31));
    else if (within(0xd9, 0xdb)) lua.push(this.take(length(2 ** (tag - 0xd9))));
    else if (within(0xcc, 0xd3)) lua.push(integerFrom(this.take(2 ** (tag % 4)), tag >= FIRST_READ_AS_SIGNED));
    else if (within(0xca, 0xcb)) lua.push(floatFrom(this.take(tag === 0xca ? 4 : 8)));
    else if (within(0xc2, 0xc3)) lua.push(tag === 0xc3);
    else if (tag === 0xc0) lua.push(undefined);
    else lua.raise('Bad data format in input.');
  }

  private pushTable(length: number, isMap: boolean, depth: number): void {
    this.lua.newTable();
    for (let index = 1; index <= length; index++) {
      if (isMap) this.pushNext(depth + 1);
      else this.lua.push(index);
      this.pushNext(depth + 1);
      this.lua.setPair();
    }
  }

  private take(size: number): string {
    if (this.offset + size > this.data.length) this.lua.raise('Missing bytes in input.');
    return this.data.slice(this.offset, (this.offset += size));
  }
}

/** With a limit or an offset, the values follow the offset to go on from, which is -1 at the end. */
function unpack(lua: Lua, limit: number, offset: number): number {
  const data = lua.checkBytes(1);
  if (offset < 0 || limit < 0)
    lua.raise(`Invalid request to unpack with offset of ${offset} and limit of ${data.length}.`);
  if (offset > data.length) lua.raise(`Start offset ${offset} greater than input length ${data.length}.`);
  const takesAll = limit === 0 && offset === 0;
  const input = new Unpacker(lua, data, offset);
  lua.top = 0;
  while (input.offset < data.length && (takesAll || lua.top < limit)) input.pushNext();
  if (!takesAll) {
    lua.push(input.offset === data.length ? -1 : input.offset);
    lua.c.lua_insert(lua.state, 1);
  }
  return lua.top;
}

export const cmsgpackLibrary = (lua: Lua): Record<string, Plain> => ({
  _NAME: 'cmsgpack',
  _VERSION: 'lua-cmsgpack 0.4.0',
  pack() {
    if (lua.top === 0) lua.badArgument(0, 'MessagePack pack needs input.');
    const parts = Array.from({ length: lua.top }, (_, index) => {
      lua.pushCopy(index + 1);
      const packed = packTop(lua, 0);
      lua.pop();
      return packed;
    });
    return lua.push(parts.join(''));
  },
  unpack: () => unpack(lua, 0, 0),
  unpack_one: () => unpack(lua, 1, lua.optionalInteger(2, 0)),
  unpack_limit: () => unpack(lua, Math.trunc(lua.checkNumber(2)), lua.optionalInteger(3, 0)),
});
