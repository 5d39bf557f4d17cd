import { HyperLogLog } from '../structures/hyperloglog/hyperloglog.ts';
import { Sds } from '../structures/sds.ts';
import { stringBytes, type StringValue } from './string.ts';

/** For reading only: a bare string is copied, and stays as it is. */
export const hyperLogLogIn = (value: StringValue): HyperLogLog =>
  new HyperLogLog(typeof value === 'object' ? value.sds : Sds.from(stringBytes(value)));
