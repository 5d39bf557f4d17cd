/**
 * A vector is kept as its direction, of length 1, and its old length. The direction takes a float, a byte or a bit for
 * each dimension. Redis works in 32-bit floats, and its replies show every digit, so each step here rounds as its does.
 */
const { fround } = Math;

/** In the order of their numbers in an RDB file, and named as VINFO names them. */
export const quantizations = ['f32', 'int8', 'bin'] as const;
export type Quantization = (typeof quantizations)[number];

export interface Vector {
  readonly data: Float32Array | Int8Array | Int32Array;
  /** The length that it came with. */
  readonly norm: number;
  /** What 127 stands for, in `int8`. */
  readonly range: number;
}

interface Format {
  Data: { new (buffer: ArrayBuffer): Vector['data'] };
  byteCount(dimensions: number): number;
  pack(direction: Float32Array): Omit<Vector, 'norm'>;
  /** One coordinate of what was packed. */
  unpack(vector: Vector, at: number): number;
  /** From 0, for the same direction, to 2 for the opposite. */
  distance(a: Vector, b: Vector, dimensions: number): number;
}

/** From these sizes on, Redis uses the processor's vector instructions, which round in another order. */
export const SHORTEST_WIDE = { f32: 16, int8: 32 };

const productAt = (a: Vector['data'], b: Vector['data'], at: number) => fround(a[at]! * b[at]!);

function fourProducts(a: Vector['data'], b: Vector['data'], at: number): number {
  let sum = productAt(a, b, at);
  for (let next = at + 1; next < at + 4; next++) sum = fround(sum + productAt(a, b, next));
  return sum;
}

function plusProducts(sum: number, a: Vector['data'], b: Vector['data'], from: number): number {
  for (let at = from; at < a.length; at++) sum = fround(sum + productAt(a, b, at));
  return sum;
}

function dotProduct(a: Vector['data'], b: Vector['data']): number {
  const { length } = a;
  let sum = 0;
  let at = 0;
  for (; at + 3 < length; at += 4)
    sum += a[at]! * b[at]! + a[at + 1]! * b[at + 1]! + a[at + 2]! * b[at + 2]! + a[at + 3]! * b[at + 3]!;
  for (; at < length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export const isOddParity = (word: number): boolean => bitCount(word) % 2 === 1;

export const formats: Record<Quantization, Format> = {
  f32: {
    Data: Float32Array,
    byteCount: (dimensions) => 4 * dimensions,
    pack: (data) => ({ data, range: 0 }),
    unpack: ({ data, norm }, at) => fround(data[at]! * norm),
    distance({ data: a }, { data: b }) {
      if (a.length >= SHORTEST_WIDE.f32) return fround(1 - fround(dotProduct(a, b)));
      if (a.length < 8) return fround(1 - plusProducts(0, a, b, 0));
      return fround(1 - fround(plusProducts(fourProducts(a, b, 0), a, b, 8) + fourProducts(a, b, 4)));
    },
  },
  int8: {
    Data: Int8Array,
    byteCount: (dimensions) => dimensions,
    pack(direction) {
      let range = 0;
      for (const value of direction) if (Math.abs(value) > range) range = Math.abs(value);
      const data = new Int8Array(direction.length);
      const scale = fround(127 / range);
      for (let at = 0; range > 0 && at < data.length; at++)
        data[at] = Math.sign(direction[at]!) * Math.round(fround(Math.abs(direction[at]!) * scale));
      return { data, range };
    },
    unpack: ({ data, norm, range }, at) => fround(fround(fround(data[at]! * range) / 127) * norm),
    distance(a, b, dimensions) {
      const scale = fround(fround(a.range / 127) * fround(b.range / 127));
      const cosine = fround(dotProduct(a.data, b.data)) * scale;
      const distance = fround(1 - (dimensions < SHORTEST_WIDE.int8 ? fround(cosine) : cosine));
      return distance < 0 ? 0 : distance > 2 ? 2 : distance;
    },
  },
  bin: {
    Data: Int32Array,
    byteCount: (dimensions) => 8 * Math.ceil(dimensions / 64),
    pack(direction) {
      const data = new Int32Array(formats.bin.byteCount(direction.length) / 4);
      direction.forEach((value, at) => (data[at >> 5]! |= Number(value > 0) << at));
      return { data, range: 0 };
    },
    unpack: ({ data }, at) => ((data[at >> 5]! >>> at) & 1 ? 1 : -1),
    distance({ data: a }, { data: b }, dimensions) {
      let differing = 0;
      for (let at = 0; at < a.length; at++) differing += bitCount(a[at]! ^ b[at]!);
      return fround((2 * differing) / dimensions);
    },
  },
};

export function quantize(values: Float32Array, quantization: Quantization): Vector {
  let [squares, at] = [0, 0];
  for (; at + 3 < values.length; at += 4) squares = fround(squares + fourProducts(values, values, at));
  squares = plusProducts(squares, values, values, at);
  const norm = squares === 0 ? 1 : fround(Math.sqrt(squares));
  const { data, range } = formats[quantization].pack(values.map((value) => value / norm));
  return { data, norm, range };
}

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);
