import type { Bytes } from '../protocol/bytes.ts';
import { fail } from '../protocol/errors.ts';
import type { Server } from '../server/server.ts';
import { unlinked, type Value } from '../values/value.ts';
import { readPayload, writePayload } from './payload.ts';
import { codecOf, readValue } from './rdb/codecs/index.ts';
import { RdbReader } from './rdb/reader.ts';

const BAD_FORMAT = 'ERR Bad data format';

export const dumpValue = (value: Value): Bytes =>
  writePayload((out) => {
    const type = codecOf(value).typeOf(value);
    out.byte(type);
    codecOf(value).write(out, unlinked(value), type);
  });

/** Fails as RESTORE does. */
export function valueFromDump(payload: Bytes, server: Server): Value {
  const readBody = (body: string) => {
    const input = new RdbReader(body, server.budget);
    return readValue(input, input.byte(), server);
  };
  const value = readPayload(payload, readBody, BAD_FORMAT);
  return typeof value === 'object' && value.isSpent ? fail(BAD_FORMAT) : value;
}
