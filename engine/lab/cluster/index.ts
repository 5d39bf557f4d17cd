import { errors, fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { integerOf } from '../../server/args.ts';
import type { Client } from '../../server/client.ts';
import { publish } from '../../server/pubsub.ts';
import type { LabHandler, Part } from '../part.ts';
import { administration } from './administration.ts';
import { addNode, createCluster } from './create.ts';
import { hearBallot, hearVote, tendElection } from './failover.ts';
import { hearGossip, playRole, spreadNews } from './gossip.ts';
import { watchMembers } from './health.ts';
import { answered, setFollowing } from './redirects.ts';
import { reports } from './reports.ts';
import { admit, releaseStranded } from './routing.ts';
import { slotOf, slotOfPattern } from './slots.ts';
import { broadcast, type BusMessage, clusterOf, memberOf, selfOf } from './state.ts';
import { counted, slotCounterOf, usageHandlers } from './usage.ts';

const setting =
  (flags: Partial<Client>): LabHandler =>
  (_, { client }) => {
    Object.assign(client, flags);
    return ok;
  };

/** A message goes to every node, or to those of one shard. The reply counts this node's subscribers only. */
const publishing =
  (kind: 'channel' | 'shard'): LabHandler =>
  (node, { server }, args) => {
    const [channel, text] = [args.bytes(), args.bytes()];
    const audience = clusterOf(node).members.filter(({ shard }) => kind === 'channel' || shard === selfOf(node).shard);
    broadcast(node, { type: 'clusterPublish', kind, channel, text }, audience);
    return publish(server, kind, channel, text);
  };

/** SORT's patterns name keys too, so they must be sure to stay in the slot. */
const sort: LabHandler = (_, context, args, next) => {
  const slot = slotOf(args.key());
  while (args.left > 1) {
    const option = args.word();
    if (option === 'STORE') args.bytes();
    if (option !== 'BY' && option !== 'GET') continue;
    const pattern = args.bytes();
    if ((option === 'BY' ? pattern.includes('*') : pattern !== '#') && slotOfPattern(pattern) !== slot)
      fail(
        `ERR ${option} option of SORT denied in Cluster mode when keys formed by the pattern may be in different slots.`,
      );
  }
  return next(context, args);
};

const copy: LabHandler = (_, context, args, next) => {
  args.take(2);
  while (args.left > 1) if (args.word() === 'DB' && args.integer() !== 0) fail(errors.dbOutOfRange);
  return next(context, args);
};

const replicaof = () => fail('ERR REPLICAOF not allowed in cluster mode.');

const handlers: Record<string, LabHandler> = {
  ...Object.fromEntries(
    Object.entries({ ...reports, ...administration }).map(([name, run]) => [`cluster|${name}`, run]),
  ),
  ...usageHandlers,
  asking: setting({ asking: true }),
  readonly: setting({ readsReplica: true }),
  readwrite: setting({ readsReplica: false }),
  publish: publishing('channel'),
  spublish: publishing('shard'),
  select: (_, context, args, next) =>
    integerOf(args.bytes()) === 0 ? next(context, args) : fail('ERR SELECT is not allowed in cluster mode'),
  move: () => fail('ERR MOVE is not allowed in cluster mode'),
  swapdb: () => fail('ERR SWAPDB is not allowed in cluster mode'),
  copy: counted(copy),
  sort: counted(sort),
  sort_ro: counted(sort),
  replicaof,
  slaveof: replicaof,
  failover: () => fail('ERR FAILOVER not allowed in cluster mode. Use CLUSTER FAILOVER command instead.'),
};

const onClusterNodes =
  (handler: LabHandler): LabHandler =>
  (node, context, args, next) =>
    node.state.cluster ? handler(node, context, args, next) : next(context, args);

/** Keys are shared out by slot. Each node has its own idea of who serves what, and gossip brings them together. */
export const cluster: Part = {
  actions: {
    cluster: createCluster,
    node: (lab, port) => addNode(lab, Number(port)),
    redirects: (lab, choice) => setFollowing(lab, choice === 'on'),
  },
  handlers: Object.fromEntries(Object.entries(handlers).map(([name, handler]) => [name, onClusterNodes(handler)])),
  otherwise: slotCounterOf,
  admit: (node, ...request) => node.state.cluster && admit(node, ...request),
  answered,
  info: ({ state }) => ({
    ...(state.cluster && { server: { redis_mode: 'cluster' }, cluster: { cluster_enabled: 1 } }),
  }),

  receive(node, received) {
    if (!node.state.cluster) return;
    const message = received as BusMessage;
    if (message.type === 'gossip') return hearGossip(node, message);
    const sender = memberOf(node, message.sender);
    if (!sender) return;
    if (message.type === 'clusterBallot') hearBallot(node, sender, message);
    else if (message.type === 'clusterVote') hearVote(node, sender, message.epoch);
    else if (message.type === 'clusterPublish') publish(node.server, message.kind, message.channel, message.text);
    else if (message.type === 'clusterFail') {
      const member = memberOf(node, message.id);
      if (member && member !== selfOf(node)) member.failedAt ??= node.lab.now;
    }
  },

  settle(node) {
    if (!node.state.cluster || node.isDown) return;
    playRole(node);
    watchMembers(node);
    tendElection(node);
    spreadNews(node);
    releaseStranded(node);
  },

  started: (node) => node.state.cluster && playRole(node),

  /** Only what nodes.conf holds is kept. */
  stopped({ state: { cluster } }) {
    if (!cluster) return;
    const members = cluster.members.map(({ id, port, primary, epoch, shard }) => ({ id, port, primary, epoch, shard }));
    Object.assign(cluster, { members, election: undefined, copy: undefined, meeting: {}, banned: {} });
  },
};
