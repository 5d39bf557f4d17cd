/**
 * A module's value is a 64-bit ID, and then items, each of which says what kind it is, up to one of the kind `end`.
 * The ID spells the type's name in nine letters of six bits, and then the version of its layout in ten bits.
 */
import type { Bytes } from '../../../protocol/bytes.ts';
import type { Int } from '../../../protocol/integer.ts';
import { type TypeName, valueTypes } from '../../../protocol/value-types.ts';
import type { ValueEnvironment } from '../../../values/stored-object.ts';
import { ValueType } from '../format.ts';
import { damaged } from '../rdb-error.ts';
import type { RdbReader } from '../reader.ts';
import type { RdbWriter } from '../writer.ts';
import type { Codec } from './codec.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const ItemKind = { end: 0, unsigned: 2, double: 4, string: 5 } as const;

const idOf = (name: string, version: number): bigint =>
  ([...name].reduce((id, letter) => (id << 6n) | BigInt(LETTERS.indexOf(letter)), 0n) << 10n) | BigInt(version);

export function moduleTypeOf(id: Int): { name: string; version: number } {
  const letters = Array.from({ length: 9 }, (_, at) => LETTERS[Number((BigInt(id) >> BigInt(58 - 6 * at)) & 63n)]);
  return { name: letters.join(''), version: Number(BigInt(id) & 1023n) };
}

export class ItemReader {
  constructor(private readonly input: RdbReader) {}

  /** Exact up to 2^53. */
  unsigned(): number {
    return Number(this.expect('unsigned').number());
  }

  double(): number {
    return this.expect('double').double();
  }

  string(): Bytes {
    return this.expect('string').string();
  }

  /** Call before unpacking more than the items themselves hold. */
  reserve(bytes: number): void {
    this.input.reserve(bytes);
  }

  admit(elements: number): void {
    this.input.admit(elements);
  }

  expect(kind: keyof typeof ItemKind): RdbReader {
    return this.input.number() === ItemKind[kind]
      ? this.input
      : damaged('a module’s value has an item of the wrong kind');
  }
}

export class ItemWriter {
  constructor(private readonly out: RdbWriter) {}

  get isExact(): boolean {
    return this.out.isExact;
  }

  unsigned(value: Int): void {
    this.begin('unsigned').number(value);
  }

  double(value: number): void {
    this.begin('double').double(value);
  }

  string(bytes: string | Uint8Array): void {
    this.begin('string').string(bytes);
  }

  begin(kind: keyof typeof ItemKind): RdbWriter {
    this.out.number(ItemKind[kind]);
    return this.out;
  }
}

interface ModuleLayout<Stored> {
  /** The one that is written, and the newest that can be read. */
  version: number;
  read(items: ItemReader, version: number, environment: ValueEnvironment): Stored;
  write(items: ItemWriter, value: Stored): void;
}

export const moduleCodec = <Stored extends { type: TypeName }>(layout: ModuleLayout<Stored>): Codec<Stored> => ({
  read: {},
  readModule(input, environment, version) {
    if (version > layout.version) damaged('a module’s value has an unknown layout');
    const items = new ItemReader(input);
    const value = layout.read(items, version, environment);
    items.expect('end');
    return value;
  },
  typeOf: () => ValueType.module,
  write(out, value) {
    out.number(idOf(valueTypes[value.type].name, layout.version));
    const items = new ItemWriter(out);
    layout.write(items, value);
    items.begin('end');
  },
});
