import { error } from '../protocol/reply.ts';
import type { Client } from './client.ts';
import { weightOf } from './holdings.ts';
import { megabytes } from './limits.ts';
import type { Server } from './server.ts';
import { invalidateAll } from './tracking.ts';

const heldBy = ({ transaction, backlog, blocked, watched, subscriptions, tracking, name, library }: Client) =>
  [
    transaction?.queue.flat(),
    backlog.flat(),
    blocked?.argv,
    watched.map(({ key }) => key),
    tracking?.prefixes,
    [name + library.name + library.version].filter(Boolean),
    ...Object.values(subscriptions),
  ].reduce((bytes, words = []) => bytes + weightOf(words), 0);

/** Brings what a server holds beside its data within the limit, the largest holder first. Call between commands. */
export function shedExcess(server: Server): void {
  const { state, flooded, host } = server;
  const evict = (client: Client) => {
    server.deliver(
      client,
      error(`OOM Keyspace holds at most ${megabytes(host.limits.heldBytes)} for connections, and has closed this one`),
    );
    server.disconnect(client);
  };
  while (server.held > host.limits.heldBytes) {
    for (const client of flooded) if (flooded.delete(client) && !client.closed) evict(client);
    const holders: [bytes: number, release: () => unknown][] = [
      [weightOf(state.slowlog.flatMap(({ argv, name }) => [...argv, name])), () => (state.slowlog = [])],
      [
        weightOf(state.denials.log.flatMap(({ object, username, clientInfo }) => [object, username, clientInfo])),
        () => (state.denials.log = []),
      ],
      [weightOf(state.tracking.readers.keys()), () => invalidateAll(server)],
    ];
    for (const client of state.clients.values()) holders.push([heldBy(client), () => evict(client)]);
    server.held = holders.reduce((sum, [bytes]) => sum + bytes, 0);
    if (server.held > host.limits.heldBytes) holders.sort((a, b) => b[0] - a[0])[0]![1]();
  }
}
