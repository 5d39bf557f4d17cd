import { errors, fail } from '../../protocol/errors.ts';
import { type Int, toInt } from '../../protocol/integer.ts';
import { nil, record, type Reply, status } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { subcommand } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { formatId, MAX_ID, MIN_ID } from '../../structures/stream-id.ts';
import { Stream } from '../../values/stream.ts';
import type { ConsumerGroup } from '../../values/stream/consumer-group.ts';
import { countRemembered } from '../../values/stream/idempotency.ts';
import { lagOf } from '../../values/stream/progress.ts';
import { noSuchGroup } from './group-access.ts';
import { entryReply } from './ids.ts';

/** Redis counts in unsigned integers, but replies in signed ones. */
const signed = (count: Int): Int => (typeof count === 'bigint' ? toInt(BigInt.asIntN(64, count)) : count);

const DEFAULT_COUNT = 10;

const existingStream = (db: Database, args: Args) => db.read(args.key(), Stream) ?? fail(errors.noSuchKey);

const progressOf = (stream: Stream, group: ConsumerGroup) => ({
  'last-delivered-id': formatId(group.lastDelivered),
  'entries-read': group.entriesRead ?? nil,
  lag: lagOf(stream, group) ?? nil,
});

function overviewOf(stream: Stream, now: number): Record<string, Reply> {
  const { log, idempotency } = stream;
  const remembered = countRemembered(idempotency, now);
  return {
    length: stream.size,
    'radix-tree-keys': log.nodes.length,
    'radix-tree-nodes': log.radixNodes,
    'last-generated-id': formatId(stream.lastId),
    'max-deleted-entry-id': formatId(stream.maxDeletedId),
    'entries-added': signed(stream.entriesAdded),
    'recorded-first-entry-id': formatId(stream.firstId),
    'idmp-duration': idempotency.seconds,
    'idmp-maxsize': idempotency.mostMessages,
    'pids-tracked': remembered.producers,
    'iids-tracked': remembered.messages,
    'iids-added': idempotency.added,
    'iids-duplicates': idempotency.duplicates,
  };
}

const groupInFull = (stream: Stream, group: ConsumerGroup, count: number): Reply =>
  record({
    name: group.name,
    ...progressOf(stream, group),
    'pel-count': group.pending.size,
    'nacked-count': group.releasedCount,
    pending: group.pending
      .take(count)
      .map((each) => [formatId(each), each.consumer?.name ?? '', each.deliveredAt, each.deliveries]),
    consumers: Array.from(group.consumers.from(), ({ name, seenAt, activeAt, pending }) =>
      record({
        name,
        'seen-time': seenAt,
        'active-time': activeAt,
        'pel-count': pending.size,
        pending: pending.take(count).map((each) => [formatId(each), each.deliveredAt, each.deliveries]),
      }),
    ),
  });

/** How many entries FULL lists. */
function readFullCount(args: Args): number {
  const wellFormed = args.accept('FULL') && (args.left === 0 || (args.left === 2 && args.accept('COUNT')));
  if (!wellFormed) fail(errors.subcommandSyntax(args.argv));
  const count = args.left > 0 ? args.integer() : DEFAULT_COUNT;
  return count < 0 ? DEFAULT_COUNT : count || Infinity;
}

export const xinfoStream = subcommand({
  syntax: 'XINFO STREAM key [FULL [COUNT count:integer]]',
  flags: ['readonly'],
  run({ server, db }, args) {
    const stream = existingStream(db, args);
    const { log, groups } = stream;
    const overview = overviewOf(stream, server.now);
    if (args.left === 0) {
      const [first = nil, last = nil] = [log.first, log.last].map((entry) => entry && entryReply(entry));
      return record({ ...overview, groups: groups.size, 'first-entry': first, 'last-entry': last });
    }
    const count = readFullCount(args);
    return record({
      ...overview,
      entries: log.range(MIN_ID, MAX_ID, count).map(entryReply),
      groups: Array.from(groups.from(), (group) => groupInFull(stream, group, count)),
    });
  },
});

export const xinfoGroups = subcommand({
  syntax: 'XINFO GROUPS key',
  flags: ['readonly'],
  run({ db }, args) {
    const stream = existingStream(db, args);
    return Array.from(stream.groups.from(), (group) =>
      record({
        name: group.name,
        consumers: group.consumers.size,
        pending: group.pending.size,
        ...progressOf(stream, group),
      }),
    );
  },
});

export const xinfoConsumers = subcommand({
  syntax: 'XINFO CONSUMERS key group',
  flags: ['readonly'],
  tips: ['nondeterministic_output'],
  run({ server, db }, args) {
    const [stream, groupName] = [existingStream(db, args), args.bytes()];
    const group = stream.group(groupName) ?? noSuchGroup(args.argv[2]!, groupName);
    const since = (time: number) => Math.max(0, server.now - time);
    return Array.from(group.consumers.from(), ({ name, pending, seenAt, activeAt }) =>
      record({ name, pending: pending.size, idle: since(seenAt), inactive: activeAt < 0 ? -1 : since(activeAt) }),
    );
  },
});

/** Redis's tutorial on streams shows this reply, with its unclosed bracket. */
export const xinfoHelp = subcommand({
  syntax: 'XINFO HELP',
  flags: ['loading', 'stale'],
  run: () =>
    [
      'XINFO <subcommand> [<arg> [value] [opt] ...]. Subcommands are:',
      'CONSUMERS <key> <groupname>',
      '    Show consumers of <groupname>.',
      'GROUPS <key>',
      '    Show the stream consumer groups.',
      'STREAM <key> [FULL [COUNT <count>]',
      '    Show information about the stream.',
      'HELP',
      '    Print this help.',
    ].map(status),
});
