import { acceptsLogin, defaultTakesAnyPassword } from '../../commands/acl/login.ts';
import { error } from '../../protocol/reply.ts';
import { DEFAULT_USER, isOpen } from '../../server/access.ts';
import { fsyncedOffsetOf, rewriteAof } from '../disk/aof.ts';
import { HOST, type Node } from '../node.ts';
import { applyUnits, type Unit } from '../units.ts';
import { branch, canServe, cutSince, feed, timeoutMsOf } from './primary.ts';
import type { SyncMessage, Upstream } from './state.ts';

const UNBLOCKED = 'UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)';

const primaryOf = ({ lab, state: { replication } }: Node): Node | undefined =>
  replication.upstream && lab.find(replication.upstream.port, replication.upstream.host);

function setUpstream(node: Node, upstream: Upstream | undefined): void {
  node.state.replication.upstream = upstream;
  node.server.state.isReplica = upstream !== undefined;
  node.server.state.activeExpiry = upstream === undefined;
  node.configure('replicaof', upstream ? `${upstream.host} ${upstream.port}` : '');
}

/** Makes a server a replica. It keeps its data until the primary says whether that will do. */
export function follow(node: Node, port: number, host: string = HOST): void {
  const { server, lab } = node;
  for (const client of server.state.isReplica ? [] : server.state.clients.values()) {
    if (!client.blocked) continue;
    server.blocking.giveUp(client, error(UNBLOCKED));
    server.disconnect(client);
  }
  setUpstream(node, {
    host,
    port,
    status: 'connect',
    since: lab.now,
    wasConnected: false,
    session: 0,
    runId: '',
    told: '',
  });
  node.log('following', port);
}

/** Makes a replica a primary, with the data that it has. */
export function promote(node: Node): void {
  if (!node.state.replication.upstream) return;
  setUpstream(node, undefined);
  branch(node);
  node.log('promoted');
}

function takeUnits(node: Node, units: Unit[]): void {
  for (const unit of units) {
    feed(node, unit);
    applyUnits(node.server, [unit]);
  }
}

export function hearPrimary(node: Node, message: SyncMessage): void {
  const { replication, disk } = node.state;
  const { upstream } = replication;
  if (upstream?.session !== message.session || upstream.status === 'connect') return;
  if (message.type === 'stream') return takeUnits(node, [message.unit]);
  if (message.type === 'fullresync') {
    const { id, offset } = message;
    // Its file would replace the primary's newer one.
    delete node.state.fork?.child;
    node.load(message.rdb);
    node.server.blocking.serve();
    Object.assign(replication, { id, offset, former: undefined, backlog: { units: [], bytes: 0 }, followers: [] });
    // A replica receives the snapshot into its own RDB file, and its append-only file starts again from there.
    disk.rdb = { bytes: message.rdb, at: node.lab.now, history: { id, offset } };
    if (disk.isLogging) rewriteAof(node);
  } else if (message.type === 'continue') {
    replication.backlog ??= { units: [], bytes: 0 };
    if (message.id !== replication.id) branch(node, message.id);
    takeUnits(node, message.units);
  }
  const isIn = message.type !== 'refused';
  Object.assign(upstream, { status: isIn ? 'connected' : 'connect', since: node.lab.now, told: '' });
  upstream.wasConnected ||= isIn;
  node.lab.stir();
}

/** It sends AUTH only if it has a password, and with a name only if it has one. */
function isLetIn(replica: Node, { server }: Node): boolean {
  const [name, password] = [replica.setting('masteruser'), replica.setting('masterauth')];
  const username = (password && name) || DEFAULT_USER;
  const logsIn = () => (name !== '' || !defaultTakesAnyPassword(server)) && acceptsLogin(server, username, password);
  return (password ? logsIn() : isOpen(server)) && (server.guard?.letsReplicate(server, username) ?? true);
}

/** Why a replica cannot connect just now. */
export function obstacleToConnecting(node: Node): 'absent' | 'unreachable' | 'password' | 'unready' | undefined {
  const primary = primaryOf(node);
  if (!primary || primary.state.kind === 'sentinel') return 'absent';
  if (!node.reaches(primary)) return 'unreachable';
  if (!isLetIn(node, primary)) return 'password';
  const above = new Set<Node>();
  for (let each: Node | undefined = primary; each && !above.has(each); each = primaryOf(each)) above.add(each);
  return canServe(primary) && !above.has(node) ? undefined : 'unready';
}

function isBroken(node: Node, { port, since, status, session, runId }: Upstream): boolean {
  const silence = cutSince(node, port, since);
  if (silence !== undefined) return node.lab.reached(silence + timeoutMsOf(node));
  const primary = primaryOf(node);
  if (primary?.server.state.runId !== runId) return true;
  return status === 'connected' && !primary.state.replication.followers.some((each) => each.session === session);
}

export function tendUpstream(node: Node): void {
  const { lab, state } = node;
  const { upstream, id, offset } = state.replication;
  if (!upstream) return;
  if (upstream.status !== 'connect' && isBroken(node, upstream)) {
    Object.assign(upstream, { status: 'connect', since: lab.now });
    node.log('primaryLost', upstream.port);
  } else if (upstream.status === 'connect' && !obstacleToConnecting(node)) {
    const session = lab.random.uint32();
    Object.assign(upstream, {
      status: 'handshake',
      since: lab.now,
      session,
      runId: primaryOf(node)!.server.state.runId,
    });
    node.send<SyncMessage>(upstream.port, { type: 'psync', session, id, offset });
  } else if (upstream.status === 'connected') {
    const fsyncedOffset = fsyncedOffsetOf(node);
    if (upstream.told === `${offset} ${fsyncedOffset}`) return;
    upstream.told = `${offset} ${fsyncedOffset}`;
    node.send<SyncMessage>(upstream.port, { type: 'ack', session: upstream.session, offset, fsyncedOffset });
  }
}
