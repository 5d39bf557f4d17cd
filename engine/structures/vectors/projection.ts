import { isOddParity } from './quantization.ts';

/** What REDUCE multiplies each vector by: a row of `inputs` weights for each dimension that is kept. */
export interface Projection {
  readonly inputs: number;
  readonly weights: Float32Array;
}

/** Redis takes the first rows of a Hadamard matrix, so every server makes the same. */
export function hadamard(inputs: number, outputs: number): Projection {
  const weight = 1 / Math.sqrt(inputs);
  const signAt = (at: number) => (isOddParity(Math.floor(at / inputs) & (at % inputs)) ? -1 : 1);
  return { inputs, weights: new Float32Array(inputs * outputs).map((_, at) => signAt(at) * weight) };
}

export function project(values: Float32Array, { inputs, weights }: Projection): Float32Array {
  return new Float32Array(weights.length / inputs).map((_, row) => {
    let sum = 0;
    for (let at = 0; at < inputs; at++) sum = Math.fround(sum + Math.fround(weights[row * inputs + at]! * values[at]!));
    return sum;
  });
}
