import { errors, fail } from '../../protocol/errors.ts';
import { parseInt64 } from '../../protocol/integer.ts';
import { ok, status } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { HOST, type Node } from '../node.ts';
import type { LabHandler } from '../part.ts';
import { failover } from './failover.ts';
import { becomeReplica, bumpEpoch, dismiss, playRole } from './gossip.ts';
import { readMember } from './reports.ts';
import { assign, keysInSlot, ownerOf, rangesOf, single, SLOT_COUNT, type Span } from './slots.ts';
import { clusterOf, newCluster, nodeTimeoutOf, selfOf } from './state.ts';

const BAN_MS = 60_000;

export const readSlot = (args: Args) => args.between(0, SLOT_COUNT - 1, 'ERR Invalid or out of range slot');

const atMost =
  (count: number, handler: LabHandler): LabHandler =>
  (node, context, args, next) =>
    args.left > count
      ? fail(`ERR unknown subcommand or wrong number of arguments for '${args.argv[1]}'. Try CLUSTER HELP.`)
      : handler(node, context, args, next);

const changingSlots =
  (adds: boolean, inRanges: boolean): LabHandler =>
  (node, _, args) => {
    const cluster = clusterOf(node);
    if (inRanges && args.left % 2 === 1) fail(errors.arity(`cluster|${adds ? 'add' : 'del'}slotsrange`));
    const spans: Span[] = [];
    while (args.left > 0)
      spans.push(inRanges ? { first: readSlot(args), last: readSlot(args) } : single(readSlot(args)));
    const named = new Set<number>();
    for (const { first, last } of spans) {
      if (first > last) fail(`ERR start slot number ${first} is greater than end slot number ${last}`);
      for (let slot = first; slot <= last; slot++) {
        const isTaken = ownerOf(cluster.ranges, slot) !== undefined;
        if (isTaken === adds) fail(`ERR Slot ${slot} is already ${adds ? 'busy' : 'unassigned'}`);
        if (named.has(slot)) fail(`ERR Slot ${slot} specified multiple times`);
        named.add(slot);
      }
    }
    for (const slot of named) Reflect.deleteProperty(cluster.importing, slot);
    spans.sort((a, b) => a.first - b.first);
    cluster.ranges = assign(cluster.ranges, spans, adds ? selfOf(node).id : undefined);
    return ok;
  };

function readPrimary(node: Node, args: Args, refusal?: string) {
  const member = readMember(node, args, refusal);
  return member.primary ? fail('ERR Target node is not a master') : member;
}

function handOver(node: Node, slot: number, args: Args): void {
  const [cluster, self, heir] = [clusterOf(node), selfOf(node), readPrimary(node, args)];
  const isLeaving = ownerOf(cluster.ranges, slot) === self.id && heir !== self;
  const isEmpty = keysInSlot(node.server, slot).length === 0;
  if (isLeaving && !isEmpty)
    fail(`ERR Can't assign hashslot ${slot} to a different node while I still hold keys for this hash slot.`);
  if (isEmpty) Reflect.deleteProperty(cluster.migrating, slot);
  cluster.ranges = assign(cluster.ranges, [single(slot)], heir.id);
  const isBare = rangesOf(cluster.ranges, self.id).length === 0;
  if (isLeaving && isBare && node.setting('cluster-allow-replica-migration') === 'yes') becomeReplica(node, heir);
  if (heir !== self || !(slot in cluster.importing)) return;
  // With the highest epoch, its claim beats the old owner's everywhere.
  bumpEpoch(node);
  Reflect.deleteProperty(cluster.importing, slot);
  node.log('slotTaken', slot, self.epoch);
}

const setslot: LabHandler = (node, _, args) => {
  const { ranges, migrating, importing } = clusterOf(node);
  if (selfOf(node).primary) fail('ERR Please use SETSLOT only with masters.');
  const [slot, action] = [readSlot(args), `${args.word()} ${args.left}`];
  const isOwner = ownerOf(ranges, slot) === selfOf(node).id;
  if (action === 'MIGRATING 1') {
    if (!isOwner) fail(`ERR I'm not the owner of hash slot ${slot}`);
    migrating[slot] = readPrimary(node, args, "I don't know about node").id;
  } else if (action === 'IMPORTING 1') {
    if (isOwner) fail(`ERR I'm already the owner of hash slot ${slot}`);
    importing[slot] = readPrimary(node, args, "I don't know about node").id;
  } else if (action === 'STABLE 0') {
    Reflect.deleteProperty(migrating, slot);
    Reflect.deleteProperty(importing, slot);
  } else if (action === 'NODE 1') handOver(node, slot, args);
  else fail('ERR Invalid CLUSTER SETSLOT action or number of arguments. Try CLUSTER HELP');
  return ok;
};

const meet: LabHandler = (node, _, args) => {
  const [host, portText, busText] = args.rest();
  const port = Number(parseInt64(portText!) ?? fail(`ERR Invalid base port specified: ${portText}`));
  const bus =
    busText === undefined ? port + 10_000 : (parseInt64(busText) ?? fail(`ERR Invalid bus port specified: ${busText}`));
  const isAddress = /^(\d{1,3}(\.\d{1,3}){3}|[\da-f]*:[\da-f:.]+)$/i.test(host!);
  if (!isAddress || [port, bus].some((each) => each < 1 || each > 65_535))
    fail(`ERR Invalid node address specified: ${host}:${portText}`);
  if (host === HOST) clusterOf(node).meeting[port] = node.lab.now + Math.max(nodeTimeoutOf(node), 1000);
  return ok;
};

const forget: LabHandler = (node, _, args) => {
  const cluster = clusterOf(node);
  if (Object.hasOwn(cluster.banned, args.argv[2]!)) return ok;
  const { id } = readMember(node, args);
  if (id === selfOf(node).id) fail("ERR I tried hard but I can't forget myself...");
  if (id === selfOf(node).primary) fail("ERR Can't forget my master!");
  dismiss(node, id, node.lab.now + BAN_MS);
  return ok;
};

const replicate: LabHandler = (node, _, args) => {
  const [self, member] = [selfOf(node), readMember(node, args)];
  if (member === self) fail("ERR Can't replicate myself");
  if (member.primary) fail('ERR I can only replicate a master, not a replica.');
  if (!self.primary && (node.keyCount > 0 || rangesOf(clusterOf(node).ranges, self.id).length > 0))
    fail('ERR To set a master the node must be empty and without assigned slots.');
  becomeReplica(node, member);
  return ok;
};

const reset: LabHandler = (node, context, args) => {
  const isHard = args.left > 0 && args.oneOf('HARD', 'SOFT') === 'HARD';
  const { random } = node.lab;
  const { id, port, epoch, primary } = selfOf(node);
  const { currentEpoch, lastVoteEpoch, news } = clusterOf(node);
  if (!primary && node.keyCount > 0) fail("ERR CLUSTER RESET can't be called with master nodes containing keys");
  const self = {
    id: isHard ? random.hex(40) : id,
    port,
    primary: undefined,
    epoch: isHard ? 0 : epoch,
    shard: random.hex(40),
  };
  node.state.cluster = { ...newCluster([self]), news, ...(!isHard && { currentEpoch, lastVoteEpoch }) };
  playRole(node);
  if (primary) {
    context.db.flush();
    context.db.propagate(['FLUSHDB']);
  }
  return ok;
};

/** The subcommands that change a node's idea of the cluster. Gossip takes it from there. */
export const administration: Record<string, LabHandler> = {
  addslots: changingSlots(true, false),
  addslotsrange: changingSlots(true, true),
  delslots: changingSlots(false, false),
  delslotsrange: changingSlots(false, true),
  flushslots(node) {
    const cluster = clusterOf(node);
    if (node.keyCount > 0) fail('ERR DB must be empty to perform CLUSTER FLUSHSLOTS.');
    cluster.ranges = cluster.ranges.filter(({ owner }) => owner !== selfOf(node).id);
    return ok;
  },
  /** Here every change is in nodes.conf at once. */
  saveconfig: () => ok,
  setslot,
  meet: atMost(3, meet),
  forget,
  replicate,
  reset: atMost(1, reset),
  failover: atMost(1, failover),
  bumpepoch: (node) => status(`${bumpEpoch(node) ? 'BUMPED' : 'STILL'} ${selfOf(node).epoch}`),
  'set-config-epoch'(node, _, args) {
    const [cluster, self, epoch] = [clusterOf(node), selfOf(node), args.integer()];
    if (epoch < 0) fail(`ERR Invalid config epoch specified: ${epoch}`);
    if (cluster.members.length > 1)
      fail('ERR The user can assign a config epoch only when the node does not know any other node.');
    if (self.epoch !== 0) fail('ERR Node config epoch is already non-zero');
    self.epoch = epoch;
    cluster.currentEpoch = Math.max(cluster.currentEpoch, epoch);
    return ok;
  },
};
