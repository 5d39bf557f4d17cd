import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Args } from '../../server/args.ts';
import { command, type Context } from '../../server/command.ts';
import { hadamard } from '../../structures/vectors/projection.ts';
import type { Quantization } from '../../structures/vectors/quantization.ts';
import { DEFAULT_M, MOST_M, VectorSet } from '../../values/vector-set.ts';
import {
  checkDistances,
  facts,
  failArity,
  failDimensions,
  INVALID_VECTOR,
  nodesMet,
  optionOf,
  readBreadth,
  readVector,
  reduced,
  VECTOR_SYNTAX,
} from './access.ts';

interface Addition {
  /** The dimensions to keep, or 0 for all. */
  reduction: number;
  values: Float32Array;
  name: Bytes;
  quantization: Quantization;
  m: number;
  breadth: number;
  attributes?: Bytes;
}

const quantizationOptions = new Map<string, Quantization>([
  ['NOQUANT', 'f32'],
  ['Q8', 'int8'],
  ['BIN', 'bin'],
]);

function readReduction(args: Args): number {
  if (optionOf(args.argv[args.position]!) !== 'REDUCE') return 0;
  args.position++;
  const dimensions = args.int64(INVALID_VECTOR);
  // Redis keeps only its low 32 bits.
  return dimensions > 0 ? Number(BigInt(dimensions) % 2n ** 32n) : fail(INVALID_VECTOR);
}

function readAddition(args: Args): Addition {
  const reduction = readReduction(args);
  const values = readVector(args);
  if (reduction > values.length) fail(INVALID_VECTOR);
  if (args.left === 0) failArity(args);
  const addition: Addition = {
    reduction,
    values,
    name: args.bytes(),
    quantization: 'int8',
    m: DEFAULT_M,
    breadth: 200,
  };
  while (args.left > 0) {
    const option = optionOf(args.bytes());
    if (quantizationOptions.has(option)) addition.quantization = quantizationOptions.get(option)!;
    else if (option === 'EF' && args.left > 0) addition.breadth = readBreadth(args);
    else if (option === 'M' && args.left > 0) addition.m = args.between(4, MOST_M, 'ERR invalid M');
    else if (option === 'SETATTR' && args.left > 0) addition.attributes = args.bytes();
    // CAS moves the search to another thread, and there is only one here.
    else if (option !== 'CAS') fail('ERR invalid option after element');
  }
  return addition;
}

function create({ server }: Context, { reduction, values, quantization, m }: Addition): VectorSet {
  const projectionBytes = 4 * reduction * values.length;
  server.budget.checkValue(projectionBytes);
  server.budget.reserve(projectionBytes);
  const shape = { dimensions: reduction || values.length, quantization, m };
  const set = new VectorSet(shape, reduction > 0 ? hadamard(values.length, reduction) : undefined);
  set.uid = server.state.vectorSetsMade++;
  return set;
}

/** Every addition must repeat the options that the set was made with. */
function checkFit(set: VectorSet, { reduction, values, quantization, m }: Addition): void {
  const { shape, projection } = set;
  if (quantization !== shape.quantization) fail('ERR asked quantization mismatch with existing vector set');
  if (m !== shape.m) fail('ERR asked M value mismatch with existing vector set');
  if ((projection ? reduction : values.length) !== shape.dimensions) failDimensions(values.length, set);
  if (reduction > 0 && !projection) fail('ERR cannot add projection to existing set without projection');
}

export const add = command({
  ...facts('write', 'denyoom', 'module'),
  syntax: `VADD key [REDUCE dim:integer] <${VECTOR_SYNTAX}> element [CAS] [NOQUANT|Q8|BIN] [EF build-exploration-factor:integer] [SETATTR attributes] [M numlinks:integer]`,
  run(context, args) {
    const { db, server } = context;
    const key = args.key();
    const addition = readAddition(args);
    const { name, values, m, breadth, attributes } = addition;
    const set = db.open(key, VectorSet) ?? db.put(key, create(context, addition));
    checkFit(set, addition);
    const vector = set.projection ? reduced(values, set.projection) : values;
    // Each candidate may be measured against the links made so far, and a full one against its own.
    const linking = Math.min(set.size, breadth) * Math.min(set.size, m);
    checkDistances(server.budget, set, nodesMet(set, breadth) + linking);
    const isNew = set.add(name, vector, breadth, attributes);
    db.amended(key, set, 'vadd');
    return isNew;
  },
});

export const remove = command({
  ...facts('write', 'module'),
  syntax: 'VREM key element',
  run({ db }, args) {
    const key = args.key();
    const set = db.open(key, VectorSet);
    if (!set?.remove(args.bytes())) return false;
    db.amended(key, set, 'vrem');
    // The module raises no keyspace event, even for the key that goes with its last element.
    if (set.isSpent) {
      db.amended(key, set, 'del', 0);
      db.vacate(key);
    }
    return true;
  },
});

export const setAttributes = command({
  ...facts('write', 'module', 'fast'),
  syntax: 'VSETATTR key element json',
  grows: true,
  run({ db }, args) {
    const key = args.key();
    const set = db.open(key, VectorSet);
    if (!set?.label(args.bytes(), args.bytes() || undefined)) return false;
    db.amended(key, set, 'vsetattr');
    return true;
  },
});
