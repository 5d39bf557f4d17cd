import { type Bytes, toBuffer, untilNul, upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import type { CommandFlag } from '../../protocol/spec.ts';
import type { Args } from '../../server/args.ts';
import { commandsLike } from '../../server/command.ts';
import type { Budget } from '../../server/limits.ts';
import { type Projection, project } from '../../structures/vectors/projection.ts';
import { MOST_DIMENSIONS, type VectorSet } from '../../values/vector-set.ts';

export const INVALID_VECTOR = 'ERR invalid vector specification';
export const VECTOR_SYNTAX = 'FP32 vector|VALUES num:integer value:double...';

/** The module gives no key specs, so Redis assumes the most of every command. */
export const facts = (...flags: CommandFlag[]) => ({ flags, keyUse: 'RW access update' }) as const;
export const reading = commandsLike(facts('readonly', 'module'));
export const readingFast = commandsLike(facts('readonly', 'module', 'fast'));

/** The module compares options as C strings. */
export const optionOf = (word: Bytes): string => upperAscii(untilNul(word));

export const failArity = ({ argv }: Args): never => fail(errors.arity(upperAscii(argv[0]!)));

export const readBreadth = (args: Args): number => args.between(1, 1_000_000, 'ERR invalid EF');

export function readVector(args: Args): Float32Array {
  const format = args.left >= 2 && optionOf(args.bytes());
  if (format === 'FP32') {
    const blob = args.bytes();
    const fits = blob.length > 0 && blob.length % 4 === 0 && blob.length <= 4 * MOST_DIMENSIONS;
    return fits ? new Float32Array(toBuffer(blob).buffer) : fail(INVALID_VECTOR);
  }
  if (format !== 'VALUES') fail(INVALID_VECTOR);
  const values = new Float32Array(args.between(1, Math.min(MOST_DIMENSIONS, args.left - 1), INVALID_VECTOR));
  for (let at = 0; at < values.length; at++) values[at] = args.double(INVALID_VECTOR);
  return values;
}

export const failDimensions = (given: number, { shape }: VectorSet): never =>
  fail(`ERR Vector dimension mismatch - got ${given} but set has ${shape.dimensions}`);

export const reduced = (values: Float32Array, projection: Projection): Float32Array =>
  values.length === projection.inputs
    ? project(values, projection)
    : fail(
        `ERR Input dimension mismatch for projection - got ${values.length} but projection expects ${projection.inputs}`,
      );

/** Call before measuring this many distances. A step is 16 dimensions, and reaching a node takes two. */
export const checkDistances = (budget: Budget, { shape }: VectorSet, count: number): void =>
  budget.checkWork(count * (2 + shape.dimensions / 16));

/** About the most nodes that a search meets, if it follows the links of this many. */
export const nodesMet = ({ size, graph }: VectorSet, stops: number): number =>
  Math.min(size, stops * graph.capacity(0));
