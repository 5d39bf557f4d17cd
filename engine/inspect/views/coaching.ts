import type { Facts, KeyFacts } from '../../assist/coaching/facts.ts';
import { type Bytes, decodeUtf8 } from '../../protocol/bytes.ts';
import { isArray, isError } from '../../protocol/reply.ts';
import type { Database } from '../../server/database.ts';
import type { Server } from '../../server/server.ts';
import { MOST_CALLS, MOST_KEYS as MOST_TRACED_KEYS } from '../../server/trace.ts';
import { accessFactsOf } from '../access.ts';
import type { RecordedCall } from '../activity.ts';
import { summarizeKey } from '../key-summary.ts';
import type { Scene } from '../scene.ts';

const MOST_KEYS = 8;
const MOST_COMPARED = 2000;
const LONGEST_COMPARED = 200;

/** A name less what the eye passes over: case, full width, invisible characters and closing punctuation. */
const folded = (key: Bytes) =>
  (/[^ -~]/.test(key) ? (decodeUtf8(key) ?? key).normalize('NFKC') : key)
    .toLowerCase()
    .replace(/\p{Cf}|^ +|[ .。,;]+$/gu, '');

function findLookalike(db: Database, key: Bytes): Bytes | undefined {
  const wanted = folded(key);
  const isAlike = (other: Bytes) => other.length < LONGEST_COMPARED && other !== key && folded(other) === wanted;
  const [other, ...more] = db.table.dict.keysBySlot.slice(-MOST_COMPARED).filter(isAlike);
  return more.length === 0 ? other : undefined;
}

const wrote = ({ keys, name }: RecordedCall) =>
  keys.some(({ changes }) => changes.length > 0) || /^(flush|swapdb)/.test(name);

/** Whether it may have changed a key that the trace had no room for. */
function mayHaveWrittenUnseen({ keys, argv, reply }: RecordedCall, { commands }: Server): boolean {
  const command = keys.length === MOST_TRACED_KEYS && !isError(reply) ? commands.find(argv) : undefined;
  const isTraced = (at: number) => keys.some(({ key }) => key === argv[at]);
  return !!command?.spec.flags.includes('write') && !command.keyPositions(argv).every(isTraced);
}

/** `calls` are one command's own, and those that it set off. */
function changeBy(calls: RecordedCall[], server: Server, db: number): Facts['change'] {
  const isWhole = calls.length < MOST_CALLS && !calls.some((call) => mayHaveWrittenUnseen(call, server));
  if (!calls.some(wrote)) return isWhole ? undefined : { made: undefined, isDoubtful: true };
  const changed = calls[0]!.keys.filter(({ changes }) => changes.length > 0);
  const onlyMade = calls.length === 1 && changed.every((each) => each.typeBefore === undefined && each.db === db);
  const isFew = changed.length > 0 && changed.length <= MOST_KEYS;
  return { made: isWhole && onlyMade && isFew ? changed.map(({ key }) => key) : undefined };
}

function firstTouch(calls: RecordedCall[], client: number): Facts['touched'] {
  const earlier = calls.findLastIndex(
    (call) => call.client === client && call.how !== 'queued' && /^(exec|discard|unwatch|reset)$/.test(call.name),
  );
  for (const { notes, keys, connection, argv } of calls.slice(earlier + 1)) {
    const note = notes.find((each) => each.op === 'watch.touched' && each.client === client);
    if (note?.op !== 'watch.touched') continue;
    const hasExpired = keys.some(({ key, changes }) => key === note.key && changes[0] === 'expired');
    return connection === undefined || hasExpired ? undefined : { key: note.key, by: connection, argv };
  }
  return undefined;
}

interface Asked {
  connection: string;
  keys: Bytes[];
  /** A line whose quotes do not pair never reaches the server, so the latest command there is an earlier one. */
  wasSent: boolean;
}

/** What the coaching rules may know, just after a connection's command about these keys. */
export default function coachingView(scene: Scene, { connection, keys, wasSent }: Asked): Facts {
  const link = scene.connections.get(connection);
  if (!link) return { db: 0, keys: [] };
  const server = scene.servers.get(link.server)!;
  const client = server.client(link.client);
  const db = server.dbs[client.db]!;
  const calls = scene.activity.current.filter((call) => call.server === link.server);
  const latest = wasSent ? calls.findLast((call) => call.client === client.id && call.depth === 0) : undefined;
  const own = calls.filter(({ input, serial }) => input === latest?.input && serial >= latest.serial);

  function factsOf(key: Bytes): KeyFacts {
    const now = summarizeKey(scene, { server: link!.server, db: client.db, key });
    const traced = latest?.keys.find((each) => each.key === key);
    const typeBefore = traced ? traced.typeBefore : now?.type;
    const lost = now && now.expiresAt === undefined ? traced?.deadlineBefore : undefined;
    return {
      key,
      now,
      typeBefore,
      lostTtlMs: lost === undefined ? undefined : Number(lost) - latest!.at,
      lookalike: typeBefore ? undefined : findLookalike(db, key),
      otherDb: typeBefore
        ? undefined
        : server.dbs.find((other) => other !== db && other.peek(key) !== undefined)?.index,
    };
  }

  const { transaction, subscriptions } = client;
  const lastKey = latest?.keys.findLast(({ typeBefore }) => typeBefore)?.key;
  const replies = latest?.name === 'exec' && isArray(latest.reply) ? latest.reply : undefined;
  return {
    db: client.db,
    keys: keys.slice(0, MOST_KEYS).map(factsOf),
    lastKey: lastKey === undefined ? undefined : factsOf(lastKey),
    change: changeBy(own, server, client.db),
    queued: transaction && {
      commands: transaction.queue.length,
      isRepeat: `${transaction.queue.at(-1)}` === `${transaction.queue.at(-2)}`,
      refused: transaction.refused,
    },
    executed: replies && {
      anyFailed: replies.some(isError),
      othersWrote: own.some((call) => call.depth > 0 && !isError(call.reply) && wrote(call)),
    },
    touched:
      latest &&
      firstTouch(
        calls.filter(({ serial }) => serial < latest.serial),
        client.id,
      ),
    access: accessFactsOf(server, own),
    subscribedTo: (['channel', 'pattern', 'shard'] as const).filter((kind) => subscriptions[kind].size > 0),
  };
}
