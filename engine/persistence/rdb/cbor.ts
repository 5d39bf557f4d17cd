/**
 * A JSON document in CBOR (RFC 8949), with its packed arrays as RFC 8746's. A general library would lose the
 * difference between `1` and `1.0`, and has no floats of 16 bits to pack.
 */
import { asBytes, type Bytes, decodeUtf8, detached, toBuffer, writeBytes } from '../../protocol/bytes.ts';
import { BRAIN_HALF, halfBits, halfValue, IEEE_HALF } from '../../structures/json/half.ts';
import { type Packing, packings, pushItem } from '../../structures/json/packing.ts';
import { isContainer, type Json, MOST_LEVELS, newArray, newObject, setMember } from '../../structures/json/tree.ts';
import { CONTAINER_OVERHEAD } from '../../structures/json/weight.ts';
import { damaged } from './rdb-error.ts';

const Major = { unsigned: 0, negative: 1, bytes: 2, text: 3, array: 4, map: 5, tag: 6, simple: 7 } as const;
const Simple = { false: 20, true: 21, null: 22 } as const;
/** A head's low bits are its argument below this. From here on they say that 1, 2, 4 or 8 bytes follow. */
const FIRST_WIDTH = 24;
const ELEMENTS_PER_CHECK = 65_536;

interface Cell {
  tag: number;
  get(view: DataView, at: number, isLittle: boolean): bigint | number;
  set(view: DataView, at: number, value: Json, isLittle: boolean): void;
}

const small = (tag: number, type: `${'Int' | 'Uint'}${8 | 16 | 32}`): Cell => ({
  tag,
  get: (view, at, isLittle) => BigInt(view[`get${type}`](at, isLittle)),
  set: (view, at, value, isLittle) => view[`set${type}`](at, Number(value), isLittle),
});
const wide = (tag: number, type: 'BigInt64' | 'BigUint64' | 'Float32' | 'Float64'): Cell => ({
  tag,
  get: (view, at, isLittle) => view[`get${type}`](at, isLittle),
  set: (view, at, value, isLittle) => view[`set${type}`](at, value as never, isLittle),
});
const half = (tag: number, format: typeof IEEE_HALF): Cell => ({
  tag,
  get: (view, at, isLittle) => halfValue(view.getUint16(at, isLittle), format),
  set: (view, at, value, isLittle) => view.setUint16(at, halfBits(value as number, format), isLittle),
});

const cells: Record<Packing, Cell> = {
  I8: small(72, 'Int8'),
  U8: small(64, 'Uint8'),
  I16: small(77, 'Int16'),
  U16: small(69, 'Uint16'),
  I32: small(78, 'Int32'),
  U32: small(70, 'Uint32'),
  I64: wide(79, 'BigInt64'),
  U64: wide(71, 'BigUint64'),
  F16: half(84, IEEE_HALF),
  BF16: half(0x10000, BRAIN_HALF),
  F32: wide(85, 'Float32'),
  F64: wide(86, 'Float64'),
};
const packingByTag = new Map(Object.entries(cells).map(([packing, { tag }]) => [tag, packing as Packing]));

/** What follows a head, by its low bits less `FIRST_WIDTH`. */
const argumentWidths: Packing[] = ['U8', 'U16', 'U32', 'U64'];
const floatWidths: (Packing | undefined)[] = [undefined, 'F16', 'F32', 'F64'];

export function writeCbor(root: Json): Uint8Array {
  let buffer = new Uint8Array(256);
  let view = new DataView(buffer.buffer);
  let length = 0;

  /** Where the new bytes go. It may replace `buffer` and `view`. */
  function extend(count: number): number {
    if (length + count > buffer.length) {
      const old = buffer;
      (buffer = new Uint8Array(2 * (length + count))).set(old);
      view = new DataView(buffer.buffer);
    }
    return (length += count) - count;
  }

  function cell(packing: Packing, value: Json, isLittle = false): void {
    const at = extend(packings[packing].bytes);
    cells[packing].set(view, at, value, isLittle);
  }

  function narrowest(major: number, value: Json, widths: (Packing | undefined)[]): void {
    const width = widths.findIndex((packing) => packing && packings[packing].holds(value));
    cell('U8', (major << 5) | (FIRST_WIDTH + width));
    cell(widths[width]!, value);
  }

  function head(major: number, argument: number | bigint): void {
    if (argument < FIRST_WIDTH) cell('U8', (major << 5) | Number(argument));
    else narrowest(major, BigInt(argument), argumentWidths);
  }

  function write(value: Json): void {
    if (typeof value === 'bigint') return value < 0 ? head(Major.negative, ~value) : head(Major.unsigned, value);
    if (typeof value === 'number') return narrowest(Major.simple, value, floatWidths);
    if (typeof value === 'string') {
      head(Major.text, value.length);
      const at = extend(value.length);
      return writeBytes(buffer, at, value);
    }
    if (!isContainer(value)) return head(Major.simple, Simple[`${value}`]);
    const { names, items } = value;
    if (!value.names && value.packing) {
      head(Major.tag, cells[value.packing].tag);
      head(Major.bytes, items.length * packings[value.packing].bytes);
      for (const item of items) cell(value.packing, item, true);
      return;
    }
    head(names ? Major.map : Major.array, items.length);
    items.forEach((item, place) => {
      if (names) write(names[place]!);
      write(item);
    });
  }

  write(root);
  return buffer.subarray(0, length);
}

/** `admit` is told now and then how many elements' worth has been made, and may refuse more by throwing. */
export function readCbor(bytes: Bytes, admit: (elements: number) => void): Json {
  const view = new DataView(toBuffer(bytes).buffer);
  const refuse = () => damaged('a JSON document cannot be decoded');
  let position = 0;
  let elements = 0;

  const skip = (count: number) => (position + count > bytes.length ? refuse() : (position += count) - count);

  function count(more: number): void {
    if ((elements % ELEMENTS_PER_CHECK) + more >= ELEMENTS_PER_CHECK) admit(elements + more);
    elements += more;
  }

  function cell(packing: Packing | undefined, isLittle = false): bigint | number {
    const value = packing ? cells[packing].get(view, skip(packings[packing].bytes), isLittle) : refuse();
    return typeof value === 'bigint' || Number.isFinite(value) ? value : refuse();
  }

  const argumentOf = (head: number) =>
    (head & 31) < FIRST_WIDTH ? BigInt(head & 31) : (cell(argumentWidths[(head & 31) - FIRST_WIDTH]) as bigint);

  /** Each thing that is counted takes at least a byte. */
  function lengthOf(head: number, major: number): number {
    const length = head >> 5 === major ? Number(argumentOf(head)) : Infinity;
    return position + length > bytes.length ? refuse() : length;
  }

  function text(head: number): Bytes {
    const start = skip(lengthOf(head, Major.text));
    const found = asBytes(bytes.slice(start, position));
    return decodeUtf8(found) === undefined ? refuse() : detached(found);
  }

  function packed(head: number): Json {
    const packing = packingByTag.get(Number(argumentOf(head))) ?? refuse();
    const length = lengthOf(view.getUint8(skip(1)), Major.bytes) / packings[packing].bytes;
    if (!Number.isInteger(length)) refuse();
    count(length);
    return Object.assign(newArray(length || 4), { packing, items: Array.from({ length }, () => cell(packing, true)) });
  }

  function container(head: number, level: number): Json {
    if (level === MOST_LEVELS) refuse();
    count(CONTAINER_OVERHEAD);
    if (head >> 5 === Major.tag) return packed(head);
    const isMap = head >> 5 === Major.map;
    const length = lengthOf(head, isMap ? Major.map : Major.array);
    const made = isMap ? newObject(length) : newArray(Math.min(length, 1024));
    for (let left = length; left > 0; left--) {
      if (made.names) setMember(made, text(view.getUint8(skip(1))), read(level + 1));
      else pushItem(made, read(level + 1));
    }
    return made;
  }

  function read(level: number): Json {
    count(1);
    const head = view.getUint8(skip(1));
    switch (head >> 5) {
      case Major.unsigned:
        return argumentOf(head);
      case Major.negative: {
        const value = ~argumentOf(head);
        return packings.I64.holds(value) ? value : refuse();
      }
      case Major.text:
        return text(head);
      case Major.simple: {
        const word = [false, true, null][(head & 31) - Simple.false];
        return word === undefined ? cell(floatWidths[(head & 31) - FIRST_WIDTH]) : word;
      }
      default:
        return container(head, level);
    }
  }

  return read(0);
}
