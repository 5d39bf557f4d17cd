import { type SavedUsers, SETUSER } from '../../server/access.ts';
import type { Server } from '../../server/server.ts';

/** If there are any, the code of `SETUSER` must have been loaded. */
export function restoreUsers(server: Server, saved: SavedUsers | null | undefined): void {
  if (saved) server.commands.find(SETUSER)!.definition.guard!.restore(server, saved);
}
