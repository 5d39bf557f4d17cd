import { fail } from '../../protocol/errors.ts';
import { nil } from '../../protocol/reply.ts';
import { isFloatPacking, narrow, type Packing, packings } from '../../structures/json/packing.ts';
import { printJson } from '../../structures/json/print.ts';
import { isJsonArray, isNumeric } from '../../structures/json/tree.ts';
import type { JsonDocument, Spot } from '../../values/json.ts';
import { editing, jsonFrom, nextPath, nextText } from './access.ts';
import { editEach } from './edit.ts';
import { nearestPower } from './power.ts';
import { leafReply, listOf } from './replies.ts';

type Numeric = bigint | number;

interface Operation {
  /** Undefined where it would overflow. */
  exactly(a: bigint, b: bigint): bigint | undefined;
  roughly(a: number, b: number): number;
  steps: number;
}

const OVERFLOW = 'ERR numeric overflow';
const NOT_A_NUMBER = 'ERR result is not a number';

/** Outside a packed array, integers end at the signed 64 bits. */
function resultOf(operation: Operation, a: Numeric, b: Numeric, packing: Packing | undefined): Numeric {
  const isInteger = (value: Numeric | undefined): value is bigint =>
    value !== undefined && (packings.I64.holds(value) || (packing !== undefined && packings.U64.holds(value)));
  if (isInteger(a) && isInteger(b)) {
    const exact = operation.exactly(a, b);
    return isInteger(exact) ? exact : fail(OVERFLOW);
  }
  const rough = operation.roughly(Number(a), Number(b));
  if (!isFloatPacking(packing)) return rough;
  if (!Number.isFinite(rough)) fail(packings[packing].bytes === 2 ? NOT_A_NUMBER : OVERFLOW);
  const rounded = narrow(rough, packing);
  return Number.isFinite(rounded) ? rounded : rough;
}

function calculate(document: JsonDocument, spot: Spot<Numeric>, operation: Operation, operand: Numeric): Numeric {
  const packing = isJsonArray(spot.holder) ? spot.holder.packing : undefined;
  const result = resultOf(operation, spot.value, operand, packing);
  if (typeof result === 'number' && !Number.isFinite(result)) {
    // Among packed integers Redis has stored the result, as null, before it looks at it.
    if (packing) document.replace(spot, null);
    fail(NOT_A_NUMBER);
  }
  document.replace(spot, result, packing !== undefined && !packings[packing].holds(result));
  return result;
}

const arithmetic = (name: string, operation: Operation) =>
  editing(`${name} key path number:double`, (context, args) => {
    const [key, path, text] = [args.key(), nextPath(args), nextText(args)];
    const isResp3 = context.client.protocol === 3;
    const { results, last } = editEach<Numeric, Numeric>(context, key, path, {
      event: name.toLowerCase(),
      fits: isNumeric,
      lacking: path.isLegacy && !isResp3 ? 'does not contains a number' : undefined,
      prepare(document, targets, work) {
        const operand = jsonFrom(text, work.budget, { code: 'ERR ' });
        work.spend(targets.length * operation.steps);
        return isNumeric(operand) ? (spot) => calculate(document, spot, operation, operand) : fail('bad input number');
      },
    });
    if (isResp3) return results.map((result) => (result === null ? nil : leafReply(result)));
    return printJson(path.isLegacy ? last : listOf(results));
  });

export const increase = arithmetic('JSON.NUMINCRBY', { exactly: (a, b) => a + b, roughly: (a, b) => a + b, steps: 1 });
export const multiply = arithmetic('JSON.NUMMULTBY', { exactly: (a, b) => a * b, roughly: (a, b) => a * b, steps: 1 });

export const raise = arithmetic('JSON.NUMPOWBY', {
  exactly(base, power) {
    if (power < 0n || power >= 2n ** 32n) return undefined;
    // Only 0, 1 and -1 survive a higher power.
    return power <= 64n ? base ** power : base * base <= 1n ? base ** (2n + (power % 2n)) : undefined;
  },
  roughly: nearestPower,
  steps: 1000,
});
