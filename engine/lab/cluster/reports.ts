import { fail } from '../../protocol/errors.ts';
import { map, record, type Reply, verbatim } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { HOST, type Node } from '../node.ts';
import type { LabHandler } from '../part.ts';
import { isFailed, outageOf, reportersOf } from './health.ts';
import { keysInSlot, rangesOf, sizeOf, SLOT_COUNT, slotOf } from './slots.ts';
import { clusterOf, type Member, memberOf, reach, selfOf, votersOf } from './state.ts';

const BUS_PORT_OFFSET = 10_000;
/** What Redis reports for a link with nothing to send. */
const EMPTY_QUEUE_BYTES = 48;

export function readMember(node: Node, args: Args, refusal = 'Unknown node'): Member {
  const id = args.bytes();
  return memberOf(node, id) ?? fail(`ERR ${refusal} ${id}`);
}

/** A node learns its own address from the first one that it meets. */
const hostOf = (node: Node) => (clusterOf(node).members.length > 1 ? HOST : '');

/** A replica shows its primary's. */
const epochOf = (node: Node, member: Member) => (memberOf(node, member.primary) ?? member).epoch;

const replicasOf = (node: Node, { id }: Member) => clusterOf(node).members.filter(({ primary }) => primary === id);

function lineOf(node: Node, member: Member): string {
  const { ranges, migrating, importing } = clusterOf(node);
  const { id, port, primary, silentSince, isSuspect } = member;
  const isSelf = member === selfOf(node);
  const flags = [isSelf && 'myself', primary ? 'slave' : 'master', isFailed(member) ? 'fail' : isSuspect && 'fail?'];
  const open = (slots: Record<number, string>, arrow: string) =>
    isSelf ? Object.entries(slots).map(([slot, other]) => `[${slot}${arrow}${other}]`) : [];
  return [
    id,
    `${hostOf(node)}:${port}@${port + BUS_PORT_OFFSET}`,
    flags.filter(Boolean).join(),
    primary ?? '-',
    silentSince ?? 0,
    isSelf ? 0 : (silentSince ?? node.lab.now),
    epochOf(node, member),
    // Only a process that has ended closes its connections.
    node.lab.find(port)?.isDown === false || silentSince === undefined ? 'connected' : 'disconnected',
    ...rangesOf(ranges, id).map(({ first, last }) => (first === last ? first : `${first}-${last}`)),
    ...[...open(migrating, '->-'), ...open(importing, '-<-')].sort(
      (a, b) => parseInt(a.slice(1)) - parseInt(b.slice(1)),
    ),
  ].join(' ');
}

function info(node: Node): Reply {
  const { ranges, members, currentEpoch } = clusterOf(node);
  const slotsOf = (chosen: (member: Member) => boolean | undefined) =>
    sizeOf(ranges.filter(({ owner }) => chosen(memberOf(node, owner)!)));
  const [failed, suspect] = [slotsOf(isFailed), slotsOf((each) => each.isSuspect && !isFailed(each))];
  const fields = {
    state: outageOf(node) ? 'fail' : 'ok',
    slots_assigned: sizeOf(ranges),
    slots_ok: sizeOf(ranges) - failed - suspect,
    slots_pfail: suspect,
    slots_fail: failed,
    known_nodes: members.length,
    size: votersOf(node).length,
    current_epoch: currentEpoch,
    my_epoch: epochOf(node, selfOf(node)),
  };
  return verbatim(
    Object.entries(fields)
      .map(([name, value]) => `cluster_${name}:${value}\r\n`)
      .join(''),
  );
}

const slots = (node: Node): Reply =>
  clusterOf(node).ranges.map(({ first, last, owner }) => {
    const primary = memberOf(node, owner)!;
    const servers = [primary, ...replicasOf(node, primary).filter((each) => !isFailed(each))];
    return [first, last, ...servers.map(({ port, id }) => [hostOf(node), port, id, map([])])];
  });

function shards(node: Node): Reply {
  const { members, ranges } = clusterOf(node);
  const describe = (member: Member) =>
    record({
      id: member.id,
      port: member.port,
      ip: hostOf(node),
      endpoint: hostOf(node),
      role: member.primary ? 'replica' : 'master',
      'replication-offset': node.lab.find(member.port)?.state.replication.offset ?? 0,
      health: isFailed(member) ? 'fail' : 'online',
    });
  return [...new Set(members.map(({ shard }) => shard))].map((shard) => {
    const own = members.filter((member) => member.shard === shard);
    const spans = own.flatMap(({ id }) => rangesOf(ranges, id));
    return record({ slots: spans.flatMap(({ first, last }) => [first, last]), nodes: own.map(describe) });
  });
}

/** Two nodes have a connection each way, made when the later of them started or their link was healed. */
const links = (node: Node): Reply =>
  clusterOf(node)
    .members.slice(1)
    .flatMap((member) => {
      const other = reach(node, member);
      if (!other) return [];
      const madeAt = Math.max(
        node.state.since,
        other.state.since,
        node.lab.network.between(node.port, other.port).since,
      );
      return ['to', 'from'].map((direction) =>
        record({
          direction,
          node: member.id,
          'create-time': madeAt,
          events: 'r',
          'send-buffer-allocated': EMPTY_QUEUE_BYTES,
          'send-buffer-used': EMPTY_QUEUE_BYTES,
        }),
      );
    });

const replicas: LabHandler = (node, _, args) => {
  const member = readMember(node, args);
  if (member.primary) fail('ERR The specified node is not a master');
  return replicasOf(node, member).map((each) => lineOf(node, each));
};

/** The subcommands that change nothing. */
export const reports: Record<string, LabHandler> = {
  info,
  slots,
  shards,
  links,
  replicas,
  slaves: replicas,
  nodes: (node) =>
    verbatim(
      clusterOf(node)
        .members.toSorted((a, b) => a.port - b.port)
        .map((member) => `${lineOf(node, member)}\n`)
        .join(''),
    ),
  myid: (node) => selfOf(node).id,
  myshardid: (node) => selfOf(node).shard,
  keyslot: (_, __, args) => slotOf(args.bytes()),
  'count-failure-reports': (node, _, args) => reportersOf(node, readMember(node, args)).length,
  countkeysinslot({ server }, _, args) {
    const slot = args.integer();
    return slot < 0 || slot >= SLOT_COUNT ? fail('ERR Invalid slot') : keysInSlot(server, slot).length;
  },
  getkeysinslot({ server }, _, args) {
    const [slot, count] = [args.integer(), args.integer()];
    if (slot < 0 || slot >= SLOT_COUNT || count < 0) fail('ERR Invalid slot or number of keys');
    return keysInSlot(server, slot).slice(0, count);
  },
};
