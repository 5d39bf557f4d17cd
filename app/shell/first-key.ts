import type keysView from '../../engine/inspect/views/keys.ts';
import { asBytes } from '../../engine/protocol/bytes.ts';
import { currentPlace } from '../lesson/store.ts';
import { subjectOf } from '../session/screen.ts';
import { inTurn, session, showSubject } from '../session/store.ts';

/** Data that was stored comes back with no last command, so nothing would be drawn. A lesson chooses its own picture. */
export async function showFirstKey(): Promise<void> {
  const { screen, views } = session;
  const { id, connections } = await inTurn(async () => screen.shown);
  const isBlank = () => screen.shown.id === id && !currentPlace() && !subjectOf(screen.shown);
  if (!connections[0] || !isBlank()) return;
  const { server, db } = connections[0];
  const list = await views
    .look<typeof keysView>('keys', { server, db, filter: asBytes(''), offset: 0, count: 1 })
    .catch(() => undefined);
  const key = list?.rows[0]?.key;
  if (key !== undefined && isBlank()) showSubject({ server, db, key });
}
