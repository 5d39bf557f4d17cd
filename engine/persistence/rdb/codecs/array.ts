import { asBytes, type Bytes } from '../../../protocol/bytes.ts';
import type { Int } from '../../../protocol/integer.ts';
import { LAST_INDEX, minus, plus } from '../../../structures/array/indexes.ts';
import { floatText, inlineFloat, inlineInteger, LONGEST_INLINE_TEXT } from '../../../structures/array/inline.ts';
import { RedisArray } from '../../../values/array.ts';
import type { ValueEnvironment } from '../../../values/stored-object.ts';
import { ValueType } from '../format.ts';
import { damaged } from '../rdb-error.ts';
import type { RdbReader } from '../reader.ts';
import type { RdbWriter } from '../writer.ts';
import { codec } from './codec.ts';

// An array is its count, whether it has a cursor, the last index inserted at if so, then each index, tag and value.

const Tag = { text: 0, integer: 1, float: 2, shortText: 3 } as const;

function readIndex(input: RdbReader): Int {
  const index = input.number();
  return index > LAST_INDEX ? damaged('an array’s index is too large') : index;
}

function readElement(input: RdbReader): Bytes {
  const tag = input.number();
  if (tag === Tag.integer) return asBytes(String(input.signed(8)));
  if (tag === Tag.float) return asBytes(floatText(input.double()));
  if (tag !== Tag.text && tag !== Tag.shortText) damaged('an array has an unknown kind of element');
  const text = input.string();
  return tag === Tag.text || text.length <= LONGEST_INLINE_TEXT ? text : damaged('an array’s short text is too long');
}

function writeElement(out: RdbWriter, text: Bytes): void {
  const integer = inlineInteger(text);
  const float = integer === undefined ? inlineFloat(text) : undefined;
  if (integer !== undefined) {
    out.number(Tag.integer);
    out.integer(integer, 8);
  } else if (float !== undefined) {
    out.number(Tag.float);
    out.double(float);
  } else {
    out.number(text.length <= LONGEST_INLINE_TEXT ? Tag.shortText : Tag.text);
    out.string(text);
  }
}

function readArray(input: RdbReader, environment: ValueEnvironment): RedisArray {
  const array = new RedisArray(environment);
  const [count, hasCursor] = [input.number(), input.number()];
  if (count === 0 || hasCursor > 1) damaged('an array has an impossible header');
  if (hasCursor) array.cursor = plus(readIndex(input), 1);
  input.list(() => array.set(readIndex(input), readElement(input)), count);
  return array;
}

export const array = codec({
  read: { [ValueType.array]: readArray },
  typeOf: () => ValueType.array,
  write(out, array) {
    out.number(array.size);
    out.number(array.cursor === 0 ? 0 : 1);
    if (array.cursor !== 0) out.number(minus(array.cursor, 1));
    array.each(0, LAST_INDEX, (value, index) => {
      out.number(index);
      writeElement(out, value);
    });
  },
});
