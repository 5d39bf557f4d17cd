import { commonPrefix, complete, withKeys } from '../../engine/assist/completion.ts';
import type { ConnectionView } from '../../engine/inspect/connections.ts';
import type keyNames from '../../engine/inspect/views/key-names.ts';
import type sentinelSpecs from '../../engine/lab/views/sentinel-specs.ts';
import { session } from '../session/store.ts';

export { syntaxHint } from '../../engine/assist/completion.ts';

/** The words that may go between `before` and `after`. */
export interface Suggestions {
  before: string;
  after: string;
  words: string[];
  /** What all of them start with, or what was typed if that is more. */
  shared: string;
}

export async function suggest(
  line: string,
  cursor: number,
  { server, address, db }: ConnectionView,
): Promise<Suggestions> {
  const own = address ? await session.views.look<typeof sentinelSpecs>('sentinel-specs', { server }) : undefined;
  const found = complete(own ?? (await session.completeSpecs()), line, cursor);
  const prefix = found.keyPrefix;
  const keys =
    prefix === undefined ? [] : await session.views.look<typeof keyNames>('key-names', { server, db, prefix });
  const { start, end, candidates } = withKeys(found, keys);
  const [typed, shared] = [line.slice(start, end), commonPrefix(candidates)];
  return {
    before: line.slice(0, start),
    after: line.slice(end),
    words: candidates.map(({ text }) => text),
    shared: shared.length > typed.length ? shared : typed,
  };
}
