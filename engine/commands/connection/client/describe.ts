import { untilNul } from '../../../protocol/bytes.ts';
import type { Client } from '../../../server/client.ts';
import { reportedName } from '../../../server/modules.ts';
import type { Server } from '../../../server/server.ts';

export const secondsSince = (server: Server, time: number) => Math.floor((server.now - time) / 1000);

const lastCommandOf = ({ commands }: Server, { lastCommand }: Client) =>
  lastCommand ? reportedName(commands.named(lastCommand)!.spec) : 'NULL';

function flagsOf(server: Server, client: Client): string {
  const modes = {
    O: server.state.monitors.has(client.id),
    P: client.subscriptionCount > 0,
    x: client.transaction,
    b: client.blocked ?? client.postponed,
    t: client.tracking,
    R: client.tracking?.redirectBroken,
    B: client.tracking?.mode === 'bcast',
    d: client.watched.some(({ touched }) => touched),
    r: client.readsReplica,
    e: client.noEvict,
    T: client.noTouch,
  };
  return Object.entries(modes).reduce((letters, [letter, isSet]) => (isSet ? letters + letter : letters), '') || 'N';
}

/** Redis's fields, less those about sockets and their buffers, which the engine does not have. */
export function describe(server: Server, client: Client): string {
  const fields = {
    id: client.id,
    addr: client.address,
    laddr: client.localAddress,
    name: untilNul(client.name),
    age: secondsSince(server, client.connectedAt),
    idle: secondsSince(server, client.lastActiveAt),
    flags: flagsOf(server, client),
    db: client.db,
    sub: client.subscriptions.channel.size,
    psub: client.subscriptions.pattern.size,
    ssub: client.subscriptions.shard.size,
    multi: client.transaction?.queue.length ?? -1,
    watch: client.watched.length,
    cmd: lastCommandOf(server, client),
    user: client.user ?? '(superuser)',
    redir: client.tracking?.redirect ?? -1,
    resp: client.protocol,
    'lib-name': client.library.name,
    'lib-ver': client.library.version,
    'tot-cmds': client.commandCount,
  };
  return Object.entries(fields)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');
}
