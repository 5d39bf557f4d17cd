import { asBytes, detached } from '../../protocol/bytes.ts';
import { double, record, type Reply } from '../../protocol/reply.ts';
import type { Denied } from '../../server/access.ts';
import type { Client } from '../../server/client.ts';
import { weightOf } from '../../server/holdings.ts';
import type { Server } from '../../server/server.ts';
import { describe } from '../connection/client/describe.ts';

/** A refusal is counted in an earlier entry if that is among the latest few, and recent. */
const GROUPING = { entries: 10, ms: 60_000 };
const USUAL_LENGTH = 128;

/** `isQueued` is for a command that EXEC runs, when the client's transaction has already ended. */
export function logDenial(
  server: Server,
  client: Client,
  { reason, object, username }: Pick<Denied, 'reason' | 'object' | 'username'>,
  isQueued: boolean,
): void {
  const { state, now } = server;
  const { denials } = state;
  const context = client.isScript ? 'lua' : isQueued || client.transaction ? 'multi' : 'toplevel';
  const longest = Number(state.settings.get('acllog-max-len') ?? USUAL_LENGTH);
  denials.counts[reason]++;
  if (longest === 0) return void (denials.log = []);
  const clientInfo = describe(server, state.clients.get(client.id) ?? client);
  const what = { reason, context, object: detached(asBytes(object)), username: detached(asBytes(username)) } as const;
  const isAlike = (entry: Denied) =>
    now - entry.lastAt <= GROUPING.ms && Object.entries(what).every(([name, is]) => entry[name as keyof Denied] === is);
  const at = denials.log.slice(0, GROUPING.entries).findIndex(isAlike);
  const { id, count, firstAt } =
    at < 0 ? { id: denials.nextId++, count: 0, firstAt: now } : denials.log.splice(at, 1)[0]!;
  denials.log.unshift({ ...what, id, count: count + 1, clientInfo, firstAt, lastAt: now });
  if (at < 0) denials.log.splice(longest);
  server.held += weightOf([object, username, clientInfo]);
}

export const entryReply = ({ now }: Server, entry: Denied): Reply =>
  record({
    count: entry.count,
    reason: entry.reason,
    context: entry.context,
    object: entry.object,
    username: entry.username,
    'age-seconds': double((now - entry.lastAt) / 1000),
    'client-info': entry.clientInfo,
    'entry-id': entry.id,
    'timestamp-created': entry.firstAt,
    'timestamp-last-updated': entry.lastAt,
  });
