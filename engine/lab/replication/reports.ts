import type { Reply } from '../../protocol/reply.ts';
import { HOST, type Node } from '../node.ts';
import type { Fields } from '../part.ts';
import { backlogLength, cutSince, lagOf } from './primary.ts';
import type { Upstream } from './state.ts';

export function roleOf({ state }: Node): Reply {
  const { upstream, followers, offset } = state.replication;
  if (upstream)
    return ['slave', upstream.host, upstream.port, upstream.status, upstream.status === 'connected' ? offset : -1];
  const online = followers.filter(({ isOnline }) => isOnline);
  return ['master', offset, online.map((each) => [HOST, String(each.port), String(each.offset)])];
}

/** The replicas that count towards `min-replicas-to-write`. */
export const goodReplicas = (node: Node): number =>
  node.state.replication.followers.filter(
    (each) => each.isOnline && lagOf(node, each) <= node.server.config['min-replicas-max-lag'],
  ).length;

export const needsReplicas = ({ server: { config } }: Node): boolean =>
  config['min-replicas-to-write'] > 0 && config['min-replicas-max-lag'] > 0;

function replicaFields(node: Node, { host, port, status, since, wasConnected }: Upstream): Fields {
  const { now } = node.lab;
  const { offset } = node.state.replication;
  const secondsSince = (time: number) => Math.floor((now - time) / 1000);
  const isUp = status === 'connected';
  return {
    master_host: host,
    master_port: port,
    master_link_status: isUp ? 'up' : 'down',
    master_last_io_seconds_ago: isUp ? secondsSince(cutSince(node, port, since) ?? now) : -1,
    master_sync_in_progress: 0,
    slave_read_repl_offset: offset,
    slave_repl_offset: offset,
    ...(isUp
      ? { master_link_up_since_seconds: secondsSince(since) }
      : { master_link_down_since_seconds: wasConnected ? secondsSince(since) : -1 }),
    slave_priority: node.setting('replica-priority'),
    slave_read_only: Number(node.setting('replica-read-only') === 'yes'),
    replica_announced: 1,
  };
}

export function infoOf(node: Node): Record<string, Fields> {
  const { id, offset, former, backlog, upstream, followers, syncs, handover } = node.state.replication;
  const replicas = followers.map((each, index) => [
    `slave${index}`,
    `ip=${HOST},port=${each.port},state=${each.isOnline ? 'online' : 'send_bulk'},offset=${each.offset},lag=${lagOf(node, each)},io-thread=0`,
  ]);
  return {
    stats: { sync_full: syncs.full, sync_partial_ok: syncs.partial, sync_partial_err: syncs.refused },
    replication: {
      role: upstream ? 'slave' : 'master',
      ...(upstream && replicaFields(node, upstream)),
      connected_slaves: followers.length,
      ...(needsReplicas(node) && { min_slaves_good_slaves: goodReplicas(node) }),
      ...Object.fromEntries(replicas),
      master_failover_state: !handover ? 'no-failover' : upstream ? 'failover-in-progress' : 'waiting-for-sync',
      master_replid: id,
      master_replid2: former?.id ?? '0'.repeat(40),
      master_repl_offset: offset,
      second_repl_offset: former?.until ?? -1,
      repl_backlog_active: backlog ? 1 : 0,
      repl_backlog_size: node.setting('repl-backlog-size'),
      repl_backlog_first_byte_offset: backlog ? offset - backlogLength(node) + 1 : 0,
      repl_backlog_histlen: backlogLength(node),
    },
  };
}
