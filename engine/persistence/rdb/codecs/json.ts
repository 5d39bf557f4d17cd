import { decodeUtf8 } from '../../../protocol/bytes.ts';
import { CommandError } from '../../../protocol/errors.ts';
import { parseJson } from '../../../structures/json/parse.ts';
import { JsonDocument } from '../../../values/json.ts';
import { readCbor, writeCbor } from '../cbor.ts';
import { damaged, RdbError } from '../rdb-error.ts';
import { moduleCodec } from './module.ts';

function readText(text: string, admit: (elements: number) => void) {
  try {
    if (decodeUtf8(text) !== undefined) return parseJson(text, { admit, code: 'Not JSON: ' });
  } catch (thrown) {
    if (!(thrown instanceof CommandError && thrown.text.startsWith('Not JSON: '))) throw thrown;
  }
  return damaged('a JSON document is not JSON');
}

/** One string: CBOR since Redis 8.8, and before that the document's text. */
export const json = moduleCodec<JsonDocument>({
  version: 4,
  read(items, version) {
    if (version < 2) throw new RdbError('unsupported', 'The data holds a document in the layout of RedisJSON 1.0.');
    const bytes = items.string();
    const admit = (elements: number) => items.admit(elements);
    // Version 2 may go on to name a search index, and its place there.
    if (version === 2 && items.unsigned() > 0) for (let left = 2; left > 0; left--) items.string();
    return new JsonDocument(version === 4 ? readCbor(bytes, admit) : readText(bytes, admit));
  },
  write: (items, { root }) => items.string(writeCbor(root)),
});
