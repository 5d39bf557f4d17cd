import { asBytes, untilNul } from '../../protocol/bytes.ts';
import { INT32_MAX } from '../../protocol/integer.ts';
import type { ServerState } from '../../server/state.ts';
import { asSourceOnly, GLOBALS, type Lua } from '../vm/lua.ts';
import { replaceArgument, wrap } from '../vm/wrap.ts';
import { isSureToBeQuick, rehearseMatch } from './pattern-cost.ts';

const withheld = ['dofile', 'getfenv', 'loadfile', 'newproxy', 'print', 'setfenv'];

/** Opens the part of Lua's library that Redis offers, behaving as it does there, and leaves the globals on top. */
export function openStandardLibrary(lua: Lua, state: ServerState): void {
  const { c } = lua;
  for (const open of [c.luaopen_base, c.luaopen_table, c.luaopen_string, c.luaopen_math]) {
    lua.push(() => open(lua.state));
    c.lua_call(lua.state, 0, 0);
  }
  lua.pushCopy(GLOBALS);
  for (const name of withheld) lua.setField(name, () => lua.push(undefined));
  wrap(lua, 'pcall', (original) => pcallWithTextErrors(lua, original));
  wrap(lua, 'tonumber', (original) => wideToNumber(lua, original));
  // Lua's own check of the range overflows.
  wrap(lua, 'unpack', (original) =>
    lua.optionalInteger(3, 0) - lua.optionalInteger(2, 0) >= INT32_MAX
      ? lua.raise('too many results to unpack')
      : original(),
  );
  wrap(lua, 'loadstring', (original) => {
    replaceArgument(lua, 1, asSourceOnly(lua.checkBytes(1)));
    return original();
  });
  wrap(lua, 'load', (original) => {
    if (lua.type(1) === 'function') readAsSourceOnly(lua);
    return original();
  });
  lua.pushField('string');
  wrap(lua, 'format', (original) => wideFormat(lua, original));
  for (const name of ['find', 'match', 'gmatch', 'gfind', 'gsub']) {
    wrap(lua, name, (original) => {
      payForMatch(lua, name);
      return original();
    });
  }
  // Lua would count to the end, and add nothing each time.
  wrap(lua, 'rep', (original) =>
    lua.c.lua_objlen(lua.state, 1) === 0 && lua.type(1) === 'string' && lua.number(2) > 0 ? lua.push('') : original(),
  );
  lua.pop();
  lua.pushField('math');
  wrap(lua, 'random', () => random(lua, state));
  wrap(lua, 'randomseed', () => {
    state.scriptSeed = (BigInt(lua.checkNumber(1) >>> 0) << 16n) | 0x330en;
    return 0;
  });
  lua.pop();
}

const SPACE_FIRST = `local read, begun = ...
return function() if begun then return read() end begun = true return ' ' end`;

/** Gives `load` a reader that begins with a space, so that what follows is never taken for bytecode. */
function readAsSourceOnly(lua: Lua): void {
  lua.compile(asBytes(SPACE_FIRST), '=load');
  lua.pushCopy(1);
  lua.c.lua_call(lua.state, 1, 1);
  lua.c.lua_replace(lua.state, 1);
}

/** `redis.call` raises a table, which `pcall` turns into its text for the sake of scripts older than that. */
function pcallWithTextErrors(lua: Lua, original: () => number): number {
  const results = original();
  const text = !lua.isTruthy(1) && lua.type(2) === 'table' ? lua.stringField('err') : undefined;
  if (text !== undefined) replaceArgument(lua, 2, text);
  return results;
}

function payForMatch(lua: Lua, name: string): void {
  if (name === 'find' && lua.isTruthy(4)) return;
  const pattern = untilNul(lua.bytes(2) ?? '');
  const length = lua.c.lua_objlen(lua.state, 1);
  if (lua.type(1) !== 'string' || isSureToBeQuick(length, pattern)) return;
  const findsOne = name === 'find' || name === 'match';
  const position = findsOne ? Math.trunc(lua.number(3)) : 0;
  const search = {
    start: Math.max(0, position < 0 ? length + position : position - 1),
    mostMatches: findsOne ? 1 : name === 'gsub' && !lua.isMissing(4) ? lua.number(4) : Infinity,
    anchors: findsOne || name === 'gsub',
  };
  rehearseMatch(lua.viewOf(1), pattern, search, (steps) => lua.spend(steps));
}

const LARGEST_DRAW = INT32_MAX;

/** POSIX's lrand48, so that a seed gives the numbers that it gives in Redis. */
function random(lua: Lua, state: ServerState): number {
  state.scriptSeed = BigInt.asUintN(48, state.scriptSeed * 0x5deece66dn + 11n);
  const fraction = (Number(state.scriptSeed >> 17n) % LARGEST_DRAW) / LARGEST_DRAW;
  const count = lua.top;
  if (count === 0) return lua.push(fraction);
  if (count > 2) lua.raise('wrong number of arguments');
  const low = count === 2 ? lua.checkNumber(1) | 0 : 1;
  const high = lua.checkNumber(count) | 0;
  if (low > high) lua.badArgument(count, 'interval is empty');
  return lua.push(Math.floor(fraction * (high - low + 1)) + low);
}

// C's `long` has 32 bits in WebAssembly and 64 where Redis runs. The rest of this file makes up the difference.

/** What C makes of a double that it casts to a 64-bit integer, on x86. */
export const asInt64 = (value: number): bigint =>
  Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : -(2n ** 63n);

function wideToNumber(lua: Lua, original: () => number): number {
  const base = lua.optionalInteger(2, 10);
  const results = original();
  if (base === 10 || lua.type(-1) !== 'number') return results;
  const text = lua.bytes(1)!.trim();
  const digits = text.replace(base === 16 ? /^[+-]?(0x)?/i : /^[+-]?/, '');
  let value = 0n;
  for (const digit of digits) {
    value = value * BigInt(base) + BigInt(parseInt(digit, base) || 0);
    if (value >= 2n ** 64n) return lua.push(2 ** 64);
  }
  return lua.push(Number(text.startsWith('-') ? BigInt.asUintN(64, -value) : value));
}

const conversion = /%([-+ #0]{0,5})(\d{0,2})(?:\.(\d{0,2}))?(.)/gs;

function wideFormat(lua: Lua, original: () => number): number {
  let argument = 1;
  const format = lua
    .checkBytes(1)
    .replace(conversion, (whole, flags: string, width: string, precision, letter: string) => {
      if (whole === '%%') return whole;
      argument++;
      const value = 'diouxX'.includes(letter) ? lua.number(argument) : 0;
      if (value >= 0 && value < 2 ** 31) return whole;
      replaceArgument(lua, argument, formatWide(value, flags, Number(width), precision, letter));
      return '%s';
    });
  replaceArgument(lua, 1, format);
  return original();
}

function formatWide(
  value: number,
  flags: string,
  width: number,
  precision: string | undefined,
  letter: string,
): string {
  const isSigned = letter === 'd' || letter === 'i';
  const integer = isSigned
    ? asInt64(value)
    : BigInt.asUintN(64, value < 2 ** 64 && value > 0 ? BigInt(Math.trunc(value)) : asInt64(value));
  const radix = letter === 'o' ? 8 : letter === 'x' || letter === 'X' ? 16 : 10;
  const sign = integer < 0n ? '-' : isSigned ? (['+', ' '].find((flag) => flags.includes(flag)) ?? '') : '';
  const prefix = flags.includes('#') && radix !== 10 ? (radix === 8 ? '0' : '0x') : sign;
  const padsWithZeros = flags.includes('0') && !flags.includes('-') && precision === undefined;
  const digits = (integer < 0n ? -integer : integer).toString(radix);
  const text = prefix + digits.padStart(padsWithZeros ? width - prefix.length : Number(precision ?? 0), '0');
  const cased = letter === 'X' ? text.toUpperCase() : text;
  return flags.includes('-') ? cased.padEnd(width) : cased.padStart(width);
}
