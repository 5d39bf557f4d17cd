import type { Bytes } from '../protocol/bytes.ts';
import { fail } from '../protocol/errors.ts';
import { nil, type Reply } from '../protocol/reply.ts';
import { fitsArity } from '../protocol/spec.ts';
import { denialOf, lackOfRoom, lacksReplicas, NO_REPLICAS } from '../server/admission.ts';
import { type Client, newClient } from '../server/client.ts';
import type { Command, Context, Traits } from '../server/command.ts';
import { call, refuse } from '../server/dispatch.ts';
import { isOverMaxmemory, OUT_OF_MEMORY } from '../server/eviction.ts';
import { megabytes } from '../server/limits.ts';
import type { Server } from '../server/server.ts';

export const scriptFlags = ['no-writes', 'allow-oom', 'allow-stale', 'no-cluster', 'allow-cross-slot-keys'] as const;
export type ScriptFlag = (typeof scriptFlags)[number];

/** A script that declares its flags is judged by them before it starts. One without is judged call by call. */
export function traitsOf(flags: readonly ScriptFlag[] | undefined): Traits | undefined {
  if (!flags) return undefined;
  const write = !flags.includes('no-writes');
  return { write, replicates: write, denyoom: write && !flags.includes('allow-oom') };
}

/** One run of a script or function: the client that its commands come from, and what they may do. */
export class ScriptRun {
  readonly client: Client;
  private readonly server: Server;
  private readonly isReadOnly: boolean;
  /** Once a script has written it must be able to finish, so only its first write can be refused for memory. */
  private lacksMemory: boolean;
  /** Its effects are kept until it ends, even those that write one key again and again. */
  private written = 0;

  constructor({ server, client }: Context, flags: readonly ScriptFlag[] | undefined, asReadOnly: boolean) {
    const traits = traitsOf(flags);
    if (traits?.write && asReadOnly) fail('ERR Can not execute a script with write flag using *_ro command.');
    if (flags?.includes('no-cluster') && server.state.settings.get('cluster-enabled') === 'yes')
      fail("ERR Can not run script on cluster, 'no-cluster' flag is set.");
    this.server = server;
    // A spread would give each stand-in a shape of its own, which slows every later command of every client.
    this.client = Object.assign(newClient(0, 0, false), client, {
      protocol: 2,
      isScript: true,
      scriptFlags: flags,
      transaction: undefined,
      subscriptionCount: 0,
    });
    this.isReadOnly = asReadOnly || traits?.write === false;
    this.lacksMemory = !flags && isOverMaxmemory(server);
  }

  call(argv: readonly Bytes[]): Reply {
    const { server, client } = this;
    const command = server.commands.find(argv);
    if (!command) return refuse(server, client, undefined, argv, 'ERR Unknown Redis command called from script');
    const refusal = this.refusalOf(command, argv);
    if (refusal !== undefined) return refuse(server, client, command, argv, refusal);
    if (command.is.write) this.lacksMemory = false;
    return call(server, client, command, argv) ?? nil;
  }

  private refusalOf(command: Command, argv: readonly Bytes[]): string | undefined {
    const { server } = this;
    const { is, spec } = command;
    if (!fitsArity(spec.arity, argv.length)) return 'ERR Wrong number of args calling Redis command from script';
    if (is.noscript) return 'ERR This Redis command is not allowed from script';
    const denial = denialOf(server, this.client, command, argv);
    if (denial) return denial;
    if (is.replicates && this.isReadOnly) return 'ERR Write commands are not allowed from read-only scripts.';
    if (is.write && lacksReplicas(server)) return NO_REPLICAS;
    if (is.denyoom && this.lacksMemory) return OUT_OF_MEMORY;
    if (is.replicates) for (const word of argv) this.written += word.length;
    const { totalBytes } = server.host.limits;
    if (is.replicates && this.written > totalBytes)
      return `OOM Keyspace lets one script write at most ${megabytes(totalBytes)}`;
    return server.peers?.admit(this.client, command, argv) ?? lackOfRoom(server, command);
  }
}
