import type { Bytes } from '../protocol/bytes.ts';
import { errors } from '../protocol/errors.ts';
import { fitsArity, isAllowed } from '../protocol/spec.ts';
import { denialCode, isOpen, mayNotRun } from './access.ts';
import type { Client } from './client.ts';
import type { Command } from './command.ts';
import { makeRoom, OUT_OF_MEMORY } from './eviction.ts';
import { reportedName } from './modules.ts';
import type { Server } from './server.ts';

export const NO_REPLICAS = 'NOREPLICAS Not enough good replicas to write.';

export const needsPassword = (server: Server, client: Client): boolean => !client.authenticated && !isOpen(server);

/** A server with peers leaves this judgement to them. */
export const lacksReplicas = ({ config, peers }: Server): boolean =>
  config['min-replicas-to-write'] > 0 && config['min-replicas-max-lag'] > 0 && !peers;

/** The error for a command that the page, or the client's user, does not allow. */
export function denialOf(server: Server, client: Client, command: Command, argv: readonly Bytes[]): string | undefined {
  const { allowed, isScript, user } = client;
  if (!allowed || isAllowed(command.spec, allowed)) return server.guard?.refuse(server, client, command, argv);
  return `${denialCode(isScript)} ${mayNotRun(user!, reportedName(command.spec))}`;
}

/** The error for a command that must be neither run nor queued. Keys are evicted on the way, if they must be. */
export function refusalOf(
  server: Server,
  client: Client,
  command: Command,
  argv: readonly Bytes[],
): string | undefined {
  const { arity, flags } = command.spec;
  if (!fitsArity(arity, argv.length)) return errors.arity(reportedName(command.spec));
  if (needsPassword(server, client) && !flags.includes('no_auth')) return 'NOAUTH Authentication required.';
  if (client.transaction && flags.includes('no_multi')) return 'ERR Command not allowed inside a transaction';
  const denial = denialOf(server, client, command, argv);
  if (denial) return denial;
  if (server.config.maxmemory > 0 && !makeRoom(server) && command.traitsFor(server, client, argv).denyoom) {
    return OUT_OF_MEMORY;
  }
  if (lacksReplicas(server) && command.traitsFor(server, client, argv).write) return NO_REPLICAS;
  if (client.subscriptionCount > 0 && client.protocol === 2 && !command.definition.whileSubscribed) {
    return `ERR Can't execute '${reportedName(command.spec)}': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context`;
  }
  const { monitors } = server.state;
  if (monitors.size > 0 && monitors.has(client.id) && (command.is.readonly || command.is.replicates)) {
    return "ERR Replica can't interact with the keyspace";
  }
  return server.peers?.admit(client, command, argv) ?? lackOfRoom(server, command);
}

export const lackOfRoom = ({ budget }: Server, { is, definition }: Command): string | undefined =>
  is.denyoom || (is.write && definition.grows) ? budget.refusalFor(0) : undefined;
