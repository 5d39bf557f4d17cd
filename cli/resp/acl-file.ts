import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { asBytes, encodeUtf8 } from '../../engine/protocol/bytes.ts';
import type { AclFile } from '../../engine/server/access.ts';

/** In the words of C's `strerror`. */
function describe(thrown: unknown): string {
  const { errno = 0, message } = thrown as NodeJS.ErrnoException;
  return (getSystemErrorMap().get(errno)?.[1] ?? message).replace(/^./, (first) => first.toUpperCase());
}

export const aclFileAt = (path: string): AclFile => ({
  path: encodeUtf8(path),
  read() {
    try {
      return asBytes(readFileSync(path, 'latin1'));
    } catch (thrown) {
      return { failure: describe(thrown) };
    }
  },
  write(text) {
    // By way of another file, so that a crash leaves the old users whole.
    const draft = `${path}.tmp-${process.pid}`;
    try {
      writeFileSync(draft, text, { encoding: 'latin1', mode: 0o600 });
      renameSync(draft, path);
      return true;
    } catch (thrown) {
      console.error(`keyspace: ${path} could not be saved: ${describe(thrown)}`);
      return false;
    }
  },
});
