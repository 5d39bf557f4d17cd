import type { Bytes } from '../protocol/bytes.ts';
import { CommandError } from '../protocol/errors.ts';
import { error, isTagged, type Reply, sequence, status } from '../protocol/reply.ts';
import { refusalOf } from './admission.ts';
import { Args } from './args.ts';
import type { Client } from './client.ts';
import { type Command, noReply } from './command.ts';
import { feedMonitors } from './monitor.ts';
import { postpone } from './pause.ts';
import type { Server } from './server.ts';
import { countCall, countedError, statsOf } from './statistics.ts';
import { rememberReads } from './tracking.ts';
import { discardTransaction } from './watch.ts';

const queued = status('QUEUED');

/** The error of a command inside a script, which was counted there and now ends the script too. */
export class RelayedError extends CommandError {}

/** Refuses, queues or runs one command from a client. Undefined means that no reply is due yet. */
export function dispatch(
  server: Server,
  client: Client,
  argv: readonly Bytes[],
  command = server.commands.find(argv),
): Reply | undefined {
  const reply = answer(server, client, command, argv);
  if (client.postponed) return undefined;
  if (client.tracking && !client.transaction && client.lastCommand !== 'client|caching')
    client.tracking.caching = false;
  if (client.asking && !client.transaction && client.lastCommand !== 'asking') client.asking = false;
  return client.replies === 'on' ? reply : muted(client, reply);
}

function answer(
  server: Server,
  client: Client,
  command: Command | undefined,
  argv: readonly Bytes[],
): Reply | undefined {
  client.lastCommand = command?.spec.name;
  client.lastActiveAt = server.now;
  if (!command) return refuse(server, client, undefined, argv, server.commands.explainMissing(argv));
  const unsent = client.outbox.length;
  const refusal = refusalOf(server, client, command, argv);
  // What eviction has just told this client happened before its command, and so comes before the reply.
  const news = client.outbox.length > unsent ? client.outbox.splice(unsent) : undefined;
  const reply =
    refusal === undefined ? proceed(server, client, command, argv) : refuse(server, client, command, argv, refusal);
  return news ? sequence(reply === undefined ? news : [...news, reply]) : reply;
}

function proceed(server: Server, client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  if (server.state.pause && postpone(server, client, command, argv)) return undefined;
  if (client.transaction && !command.definition.skipsQueue) {
    client.transaction.queue.push(argv);
    server.trace?.begin('queued', client.id, command.spec, argv);
    server.trace?.end(queued);
    return queued;
  }
  const reply = call(server, client, command, argv);
  server.finishUnit();
  return reply;
}

/** CLIENT REPLY silences everything but pushes, which is what SUBSCRIBE answers with. */
function muted(client: Client, reply: Reply | undefined): Reply | undefined {
  if (client.replies !== 'off') client.replies = client.replies === 'skipNext' ? 'skip' : 'on';
  return isTagged(reply) && (reply.kind === 'push' || reply.kind === 'sequence') ? reply : undefined;
}

export function refuse(
  server: Server,
  client: Client,
  command: Command | undefined,
  argv: readonly Bytes[],
  why: string,
): Reply {
  let text = why;
  if (client.transaction) client.transaction.refused = true;
  if (command) statsOf(server, command).rejected++;
  if (command?.spec.name === 'exec' && !client.isScript) {
    discardTransaction(server, client);
    // A cluster's refusal stays as it is, for clients to act on.
    if (!/^(MOVED|ASK|TRYAGAIN|CROSSSLOT|CLUSTERDOWN) /.test(why))
      text = `EXECABORT Transaction discarded because of: ${why.replace(/^ERR /, '')}`;
  }
  const reply = countedError(server, text);
  server.trace?.begin('refused', client.id, command?.spec, argv);
  server.trace?.end(reply);
  return reply;
}

/** Runs a command that has been admitted. EXEC, scripts and woken clients come in here too. */
export function call(server: Server, client: Client, command: Command, argv: readonly Bytes[]): Reply | undefined {
  const { state, effects, trace, caller } = server;
  const db = server.dbs[client.db]!;
  const changesBefore = state.changes;
  const woken = client.blocked !== undefined;
  const startedAt = server.host.stopwatch() + server.sleptMs;
  let reply: Reply | undefined;
  trace?.begin(woken ? 'woken' : 'ran', client.id, command.spec, argv);
  effects.stated = false;
  server.depth++;
  server.caller = client;
  server.countsUse = !client.noTouch || command.spec.name === 'touch';
  try {
    const result = (server.peers?.handlerOf(command) ?? command.run)(
      { server, client, db },
      new Args(argv, command.nameLength),
    );
    if (result !== noReply) reply = result;
  } catch (thrown) {
    if (!(thrown instanceof CommandError)) throw thrown;
    statsOf(server, command).failed++;
    reply = thrown instanceof RelayedError ? error(thrown.text) : countedError(server, thrown.text);
  } finally {
    server.depth--;
    server.caller = caller;
    trace?.end(reply);
  }
  if (command.is.write && state.changes !== changesBefore && !effects.stated) effects.add(db.index, argv);
  const busyMs = server.host.stopwatch() + server.sleptMs - startedAt;
  if (reply === undefined && client.blocked) client.blocked.busyMs += busyMs;
  else countCall(server, client, command, argv, busyMs);
  server.meter?.(server, client, command, argv, reply, busyMs);
  if (client.tracking && command.is.readonly) rememberReads(server, client, command, argv);
  if (state.monitors.size > 0 && !woken && !command.is.admin && !command.spec.flags.includes('skip_monitor')) {
    feedMonitors(server, client, command, argv);
  }
  return reply;
}
