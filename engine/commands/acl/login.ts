import { DEFAULT_USER, isOpen, mayDoAnything } from '../../server/access.ts';
import type { Server } from '../../server/server.ts';

/** Until a user is set, there is only `default`, who takes any password unless there is a `requirepass`. */
export const acceptsLogin = (server: Server, username: string, password: string): boolean =>
  server.guard?.accepts(server, username, password) ??
  (username === DEFAULT_USER && ['', password].includes(server.config.requirepass));

export const defaultTakesAnyPassword = ({ state, config }: Server): boolean =>
  state.users ? state.users.get(DEFAULT_USER)!.passwords === 'any' : config.requirepass === '';

/** Whether a new connection has to log in, or may not do everything. */
export function restrictsStrangers(server: Server): boolean {
  const user = server.state.users?.get(DEFAULT_USER);
  return !isOpen(server) || (user !== undefined && !mayDoAnything(user));
}
