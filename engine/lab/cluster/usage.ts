// Which slots are busy: CLUSTER SLOT-STATS, and HOTKEYS as far as it knows of slots.
import { startTracking, trackingReport } from '../../commands/server/hot-keys-session.ts';
import { CommandError, errors, fail } from '../../protocol/errors.ts';
import { error, record, type Reply } from '../../protocol/reply.ts';
import { respLength } from '../../protocol/resp-length.ts';
import type { Args } from '../../server/args.ts';
import { noReply } from '../../server/command.ts';
import type { Node } from '../node.ts';
import type { LabHandler } from '../part.ts';
import { readSlot } from './administration.ts';
import { keysInSlot, rangesOf, SLOT_COUNT, type Span } from './slots.ts';
import { clusterOf, selfOf } from './state.ts';

/** A replica answers for its primary's. */
function servedBy(node: Node): Span[] {
  const { id, primary } = selfOf(node);
  return rangesOf(clusterOf(node).ranges, primary ?? id);
}

function metricsOf(node: Node): string[] {
  const enabled = node.setting('cluster-slot-stats-enabled');
  return [
    ...(enabled.includes('cpu') ? ['cpu-usec'] : []),
    ...(enabled.includes('net') ? ['network-bytes-in', 'network-bytes-out'] : []),
  ];
}

/** The commands inside a script are its own work, and those of a transaction are counted one by one. */
const countForSlot: LabHandler = (node, context, args, next) => {
  const { server, client } = context;
  const { slot } = client;
  if (slot === undefined || client.isScript || /^exec$/i.test(args.argv[0]!)) return next(context, args);
  const startedAt = server.host.stopwatch();
  function count(reply: Reply | typeof noReply): void {
    if (reply === noReply) return;
    const amounts: Record<string, number> = {
      'cpu-usec': 1000 * (server.host.stopwatch() - startedAt),
      'network-bytes-in': respLength(args.argv),
      'network-bytes-out': respLength(reply, client.protocol),
    };
    const use = (server.state.stats.perSlot[slot!] ??= {});
    for (const metric of metricsOf(node)) use[metric] = (use[metric] ?? 0) + amounts[metric]!;
  }
  try {
    const reply = next(context, args);
    count(reply);
    return reply;
  } catch (thrown) {
    if (thrown instanceof CommandError) count(error(thrown.text));
    throw thrown;
  }
};

export const slotCounterOf = (node: Node): LabHandler | undefined =>
  node.state.cluster && metricsOf(node).length > 0 ? countForSlot : undefined;

/** For a command with keys and a handler of its own, which `slotCounterOf` never meets. */
export const counted =
  (handler: LabHandler): LabHandler =>
  (node, context, args, next) => {
    const run = () => handler(node, context, args, next);
    return slotCounterOf(node) ? countForSlot(node, context, args, run) : run();
  };

function readOrder(args: Args): { limit: number; sign: number } {
  let limit: number | undefined;
  let sign: number | undefined;
  while (args.left > 0) {
    const option = args.oneOf('LIMIT', 'ASC', 'DESC');
    const isRepeated = (option === 'LIMIT' ? limit : sign) !== undefined;
    if (option !== 'LIMIT') sign = option === 'ASC' ? 1 : -1;
    else
      limit = args.between(
        1,
        SLOT_COUNT,
        `ERR Limit has to lie in between 1 and ${SLOT_COUNT} (maximum number of slots).`,
      );
    if (isRepeated) fail('ERR Multiple filters of the same type are disallowed.');
  }
  return { limit: limit ?? SLOT_COUNT, sign: sign ?? -1 };
}

const slotStats: LabHandler = (node, { server }, args) => {
  const metrics = ['key-count', ...metricsOf(node)];
  const amountOf = (slot: number, metric: string) =>
    metric === 'key-count'
      ? keysInSlot(server, slot).length
      : Math.round(server.state.stats.perSlot[slot]?.[metric] ?? 0);
  let slots = servedBy(node).flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at),
  );
  if (args.left === 3 && args.accept('SLOTSRANGE')) {
    const [first, last] = [readSlot(args), readSlot(args)];
    if (first > last) fail(`ERR Start slot number ${first} is greater than end slot number ${last}`);
    slots = slots.filter((slot) => slot >= first && slot <= last);
  } else if (args.accept('ORDERBY')) {
    const metric = args.word().toLowerCase();
    if (!metrics.includes(metric)) fail('ERR Unrecognized sort metric for ORDERBY.');
    const { limit, sign } = readOrder(args);
    slots = slots.sort((a, b) => sign * (amountOf(a, metric) - amountOf(b, metric))).slice(0, limit);
  } else fail(errors.subcommandSyntax(args.argv));
  return slots.map((slot) => [slot, record(Object.fromEntries(metrics.map((each) => [each, amountOf(slot, each)])))]);
};

export const usageHandlers: Record<string, LabHandler> = {
  'cluster|slot-stats': slotStats,
  'hotkeys|start': (node, { server }, args) =>
    startTracking(server, args, (slot) => servedBy(node).some(({ first, last }) => slot >= first && slot <= last)),
  'hotkeys|get': (node, { server }) =>
    trackingReport(
      server,
      servedBy(node).map(({ first, last }) => [first, last]),
    ),
};
