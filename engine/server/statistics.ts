import { asBytes, type Bytes, detached } from '../protocol/bytes.ts';
import { error, type ErrorReply } from '../protocol/reply.ts';
import type { Client } from './client.ts';
import type { Command } from './command.ts';
import { weightOf } from './holdings.ts';
import { noteLatency } from './latency.ts';
import { redacted } from './monitor.ts';
import type { Server } from './server.ts';

const LAST_BUCKET = 20;

export interface CommandStats {
  calls: number;
  milliseconds: number;
  rejected: number;
  failed: number;
  /** For LATENCY HISTOGRAM: the calls of up to 1,024 nanoseconds, of up to twice that, and so on to a second. */
  buckets: number[];
}

/** Of the calls that reached SLOWLOG, in microseconds. */
export interface SlowCalls {
  count: number;
  sum: number;
  max: number;
}

export interface SlowCommand {
  id: number;
  at: number;
  microseconds: number;
  argv: Bytes[];
  address: string;
  name: Bytes;
}

/** What CONFIG RESETSTAT clears. */
export const newStats = () => ({
  commands: 0,
  connections: 0,
  hits: 0,
  misses: 0,
  expiredKeys: 0,
  expiredFields: 0,
  activelyExpiredKeys: 0,
  activelyExpiredFields: 0,
  evictedKeys: 0,
  evictedScripts: 0,
  errorReplies: 0,
  /** By command id. */
  perCommand: [] as (CommandStats | undefined)[],
  slowCalls: new Map<number, SlowCalls>(),
  /** For a node of the lab's cluster: by slot, and then by metric. */
  perSlot: {} as Record<number, Record<string, number>>,
  /** By error code. */
  errors: new Map<string, number>(),
});

export const statsOf = (server: Server, command: Command): CommandStats =>
  (server.state.stats.perCommand[command.id] ??= {
    calls: 0,
    milliseconds: 0,
    rejected: 0,
    failed: 0,
    buckets: new Array<number>(LAST_BUCKET + 1).fill(0),
  });

/** Scripts can make up codes without end, so Redis stops counting them at this many. */
const MOST_ERROR_CODES = 128;
const COUNTING_STOPPED = 'ERRORSTATS_DISABLED';

export function countedError(server: Server, text: string): ErrorReply {
  const { stats } = server.state;
  const space = text.indexOf(' ');
  const code = space >= 0 && space < 32 ? text.slice(0, space) : 'ERR';
  stats.errorReplies++;
  if (stats.errors.size === MOST_ERROR_CODES && !stats.errors.has(code))
    stats.errors = new Map([[COUNTING_STOPPED, 1]]);
  if (!stats.errors.has(COUNTING_STOPPED)) stats.errors.set(code, (stats.errors.get(code) ?? 0) + 1);
  return error(text);
}

/** Counts a command that has ended. */
export function countCall(
  server: Server,
  client: Client,
  command: Command,
  argv: readonly Bytes[],
  milliseconds: number,
): void {
  const stats = statsOf(server, command);
  stats.calls++;
  server.state.stats.commands++;
  client.commandCount++;
  stats.milliseconds += milliseconds;
  if (server.config['latency-tracking'] === 'yes')
    stats.buckets[Math.min(LAST_BUCKET, 32 - Math.clz32(milliseconds * (1e6 / 1024)))]!++;
  if (milliseconds >= 1)
    noteLatency(server, command.spec.flags.includes('fast') ? 'fast-command' : 'command', milliseconds);
  const threshold = server.config['slowlog-log-slower-than'];
  if (milliseconds * 1000 >= threshold && threshold >= 0 && !command.spec.flags.includes('skip_slowlog')) {
    logSlow(server, client, command, redacted(command, argv), Math.round(milliseconds * 1000));
  }
}

function logSlow(
  server: Server,
  { address, name }: Client,
  { id }: Command,
  whole: readonly Bytes[],
  microseconds: number,
) {
  const { state, config } = server;
  const { count = 0, sum = 0, max = 0 } = state.stats.slowCalls.get(id) ?? {};
  state.stats.slowCalls.set(id, { count: count + 1, sum: sum + microseconds, max: Math.max(max, microseconds) });
  const most = config['slowlog-entry-max-argc'];
  const longest = config['slowlog-entry-max-string-len'];
  const shortened = (word: Bytes) =>
    word.length > longest ? asBytes(`${word.slice(0, longest)}... (${word.length - longest} more bytes)`) : word;
  const argv = whole.slice(0, most).map((word) => detached(shortened(word)));
  if (whole.length > most) argv[most - 1] = asBytes(`... (${whole.length - most + 1} more arguments)`);
  server.held += weightOf([...argv, name]);
  state.slowlog.unshift({ id: state.nextSlowId++, at: state.now, microseconds, argv, address, name });
  state.slowlog.splice(config['slowlog-max-len']);
}
