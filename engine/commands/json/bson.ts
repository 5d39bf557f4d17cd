/** FORMAT BSON takes the first value of a BSON document. Only the kinds that JSON also has are built. */
import { type Bytes, toBuffer } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { leafText } from '../../structures/json/print.ts';
import { MOST_LEVELS } from '../../structures/json/tree.ts';
import { jsonErrors } from './access.ts';

const Kind = { double: 1, string: 2, document: 3, array: 4, boolean: 8, null: 10, int32: 16, int64: 18 } as const;
const SHORTEST_DOCUMENT = 5;
const CUT_SHORT = 'failed to fill whole buffer';

const malformed = (what: string) => fail(`malformed value: "${what}"`);

export function bsonAsText(bytes: string): string {
  const view = new DataView(toBuffer(bytes).buffer);
  let at = 0;
  const skip = (count: number) => (count < 0 || at + count > bytes.length ? fail(CUT_SHORT) : (at += count) - count);
  const int32 = () => view.getInt32(skip(4), true);
  const untilNul = (length: number) => leafText(bytes.slice(skip(length), at - 1) as Bytes);

  function members(level: number): [name: string, text: string][] {
    const end = at + int32();
    if (end - at + 4 < SHORTEST_DOCUMENT) fail('document size too small');
    if (bytes.length < SHORTEST_DOCUMENT) malformed('document too short');
    if (end > bytes.length) malformed('document length incorrect');
    if (bytes[end - 1] !== '\0') malformed('document not null-terminated');
    if (level > MOST_LEVELS) fail(jsonErrors.tooDeep);
    const found: [string, string][] = [];
    while (at < end - 1) {
      const kind = view.getUint8(skip(1));
      found.push([untilNul(bytes.indexOf('\0', at) + 1 - at), value(kind, level)]);
    }
    return skip(1) === end - 1 ? found : malformed('document length incorrect');
  }

  function value(kind: number, level: number): string {
    switch (kind) {
      case Kind.double:
        return leafText(view.getFloat64(skip(8), true));
      case Kind.string:
        return untilNul(int32());
      case Kind.document:
        return `{${members(level + 1).map((member) => member.join(':'))}}`;
      case Kind.array:
        return `[${members(level + 1).map(([, text]) => text)}]`;
      case Kind.boolean:
        return String(view.getUint8(skip(1)) > 0);
      case Kind.null:
        return 'null';
      case Kind.int32:
        return String(int32());
      case Kind.int64:
        return String(view.getBigInt64(skip(8), true));
      default:
        return fail(`ERR Keyspace has not built BSON's type ${kind}`);
    }
  }

  return members(0)[0]?.[1] ?? 'null';
}
