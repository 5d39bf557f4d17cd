import type { User } from '../../server/access.ts';
import type { ChannelKind, Client } from '../../server/client.ts';
import type { Server } from '../../server/server.ts';
import { hangUpOn } from './users.ts';
import { grantingRule } from './verdict.ts';

function patternsOf({ selectors }: User): Set<string> | 'all' {
  const lists = selectors.map(({ channels }) => channels);
  return lists.includes('all') ? 'all' : new Set(lists.flat());
}

function losesChannels(before: User, after: User): boolean {
  const [had, has] = [patternsOf(before), patternsOf(after)];
  return has !== 'all' && (had === 'all' || [...had].some((pattern) => !has.has(pattern)));
}

function mayKeep({ selectors }: User, { subscriptions }: Client, held: ChannelKind): boolean {
  const kind = held === 'pattern' ? held : 'channel';
  return [...subscriptions[held]].every((name) =>
    selectors.some((selector) => grantingRule(selector, { kind, name, read: false, write: false }) >= 0),
  );
}

/** A message is not checked as it is delivered, so a client that loses the right to a subscription is closed. */
export function dropSubscribers(server: Server, name: string, before: User, after: User): void {
  if (!losesChannels(before, after)) return;
  const kinds = ['channel', 'pattern', 'shard'] as const;
  hangUpOn(server, (client) => client.user === name && !kinds.every((kind) => mayKeep(after, client, kind)));
}
