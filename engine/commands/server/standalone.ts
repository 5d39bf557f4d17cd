import type { Bytes } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import type { Args } from '../../server/args.ts';
import type { Server } from '../../server/server.ts';

// What the commands about a disk and peers share with the lab's handlers for them.

export const needsLab = (name: string): never =>
  fail(`ERR ${name} works in Keyspace's server lab. Open Lab from the menu, or start a transcript with @lab`);

export function noteSaved({ state }: Server): void {
  state.lastSave = { at: state.now, changes: state.changes };
}

/** Undefined for NO ONE. */
export function readPrimary(args: Args): { host: Bytes; port: number } | undefined {
  const host = args.bytes();
  if (host.toUpperCase() === 'NO' && args.accept('ONE')) return undefined;
  return { host, port: args.between(0, 65_535, 'ERR Invalid master port') };
}

/** Whether it was told to save, if it was told. */
export function readShutdown(args: Args): boolean | undefined {
  const given = new Set<string>();
  while (args.left > 0) given.add(args.oneOf('NOSAVE', 'SAVE', 'NOW', 'FORCE', 'ABORT'));
  if ((given.has('ABORT') && given.size > 1) || (given.has('SAVE') && given.has('NOSAVE'))) fail(errors.syntax);
  if (given.has('ABORT')) fail('ERR No shutdown in progress.');
  return given.has('SAVE') || (given.has('NOSAVE') ? false : undefined);
}

export const NO_FAILOVER = 'ERR No failover in progress.';
export const NO_REPLICAS_TO_FAIL_OVER = 'ERR FAILOVER requires connected replicas.';

interface FailoverRequest {
  target?: { host: Bytes; port: number };
  timeoutMs?: number;
  isForced: boolean;
}

export function readFailover(args: Args): FailoverRequest | 'abort' {
  if (args.left === 1 && args.accept('ABORT')) return 'abort';
  const request: FailoverRequest = { isForced: false };
  while (args.left > 0) {
    if (!request.timeoutMs && args.accept('TIMEOUT')) {
      request.timeoutMs = args.integer();
      if (request.timeoutMs <= 0) fail('ERR FAILOVER timeout must be greater than 0');
    } else if (!request.target && args.accept('TO')) request.target = { host: args.bytes(), port: args.integer() };
    else if (!request.isForced && args.accept('FORCE')) request.isForced = true;
    else fail(errors.syntax);
  }
  return request;
}
