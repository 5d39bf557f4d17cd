import { fail } from '../../protocol/errors.ts';
import { integer, type Kind } from '../server/config/kinds.ts';

/** A number that must also pass a test, which gives the reason if it does not. */
const integerThat =
  (min: number, max: number, objection: (value: number, other: (name: string) => number) => string | false): Kind =>
  (text, current, textOf) => {
    const checked = integer(min, max)(text, current);
    const reason = objection(Number(checked), (name) => Number(textOf!(name)));
    return reason ? fail(reason) : checked;
  };

export const arraySettings = {
  'array-slice-size': integerThat(
    256,
    65536,
    (size) => (size & (size - 1)) !== 0 && 'array-slice-size must be a power of two',
  ),
  'array-sparse-kmax': integerThat(
    0,
    256,
    (most, other) =>
      most > 0 &&
      most <= other('array-sparse-kmin') &&
      'array-sparse-kmax must be greater than array-sparse-kmin when non-zero',
  ),
  'array-sparse-kmin': integerThat(0, 256, (fewest, other) => {
    const most = other('array-sparse-kmax');
    return most > 0 && fewest >= most && 'array-sparse-kmin must be less than array-sparse-kmax';
  }),
};
