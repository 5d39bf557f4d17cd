import type { ConnectionView } from '../../engine/inspect/connections.ts';
import { isProgram } from '../../engine/protocol/relay.ts';
import type { Session } from '../session/session.ts';
import type { WorkspaceStatus } from '../worker/protocol.ts';

/** In place of a digest: the journal is about to become one RDB, so none would hold. */
export const FOLDING = 'folding';

/** Enough to tell one write from another. */
const DIGESTED_CHARS = 200;

/** Whether it has state that ends with the page. */
export const isBusy = ({ transaction, blocked, watched, channels, patterns, db, user }: ConnectionView): boolean =>
  !!(transaction ?? blocked ?? user) || db + watched.length + channels.length + patterns.length > 0;

/**
 * A run is stored apart from its workspace, so it keeps this mark of it: a count of the journal's writes, the busy
 * terminals, and a digest of those writes. What the lab adds by itself is not stored at once, so it is left out
 * beyond the count of the `earlier` mark.
 */
export function markOf(
  { workspaces, screen }: Session,
  earlier?: string,
  { connections }: WorkspaceStatus = screen.shown,
): string {
  const { entries, wantsFolding } = workspaces.current!.saver;
  const writes = entries
    .filter(({ effects, rdb, additions }) => effects ?? rdb ?? additions)
    .filter(({ effects, rdb }, index) => effects ?? rdb ?? (!earlier || index < parseInt(earlier)));
  let digest = 0;
  for (const { effects, rdb, additions } of writes) {
    const text = effects ?? String(rdb?.size ?? additions);
    for (const char of text.length + text.slice(-DIGESTED_CHARS)) digest = (digest * 31 + char.charCodeAt(0)) | 0;
  }
  const busy = connections.filter((each) => isBusy(each) && !isProgram(each.name)).map(({ name }) => name);
  return [writes.length, busy, wantsFolding ? FOLDING : digest].join(' ');
}
