import { isProgram, LARGEST_RELAYED_BYTES, REPLY_WINDOW_BYTES } from '../../engine/protocol/relay.ts';
import { isTagged } from '../../engine/protocol/reply.ts';
import { writeWithin } from '../../engine/protocol/wire.ts';
import type { Input, Output, Workspace } from '../../engine/workspace/workspace.ts';
import type { SentBatch } from './protocol.ts';

/** Room for any error, so that each command has an answer however much came before it. */
const SHORT_REPLY_BYTES = 1024;

/** What one batch has for programs. Each reply is written at once, so that a pipeline cannot pile up large ones. */
export class Wires {
  /** By connection: the bytes that its socket is owed. */
  readonly owed = new Map<string, string>();
  /** The place of the first input that was not run, if the batch ended early. */
  stoppedAt: number | undefined;
  private room = LARGEST_RELAYED_BYTES;

  /** Ends the batch before a command, if the replies so far are large and all that is left can be sent again. */
  stopsBefore(inputs: readonly Input[], place: number): boolean {
    if (LARGEST_RELAYED_BYTES - this.room < REPLY_WINDOW_BYTES || inputs[place]?.type !== 'command') return false;
    if (!inputs.slice(place).every((input) => 'connection' in input && isProgram(input.connection ?? ''))) return false;
    this.stoppedAt = place;
    return true;
  }

  add({ connection, reply, protocol }: Output): void {
    if (!isProgram(connection)) return;
    const wire = writeWithin(LARGEST_RELAYED_BYTES, reply, protocol, Math.max(this.room, SHORT_REPLY_BYTES));
    this.room -= wire.length;
    this.owed.set(connection, (this.owed.get(connection) ?? '') + wire);
  }
}

export interface EarlyAnswer {
  owed: Wires['owed'];
  /** No connection was blocked, woken or closed, so the replies are all that there is to tell. */
  isRoutine: boolean;
}

/** The time taken by the commands that a workspace has run ahead of their batch. */
const ranAhead = new WeakMap<Workspace, number>();

const isPush = ({ reply }: Output) => isTagged(reply) && reply.kind === 'push';

/** It leaves a command that needs a download to a batch, where a failure shows. */
export function runAhead(workspace: Workspace, input: Input, wallTime: number): EarlyAnswer | undefined {
  if (workspace.prepare(input)?.catch(() => undefined)) return undefined;
  const [open, started, wires] = [workspace.connections.size, performance.now(), new Wires()];
  const outputs = workspace.apply(input, wallTime);
  ranAhead.set(workspace, (ranAhead.get(workspace) ?? 0) + performance.now() - started);
  for (const output of outputs) wires.add(output);
  const isOnlyAnswer = outputs.some(({ late }) => !late) && outputs.every((each) => !each.late || isPush(each));
  return { owed: wires.owed, isRoutine: isOnlyAnswer && workspace.connections.size === open };
}

interface Plan {
  /** What is left to run. */
  batch?: SentBatch;
  wires?: Wires;
  aheadMs?: number;
}

/** For a batch with programs. A workspace that was rebuilt has not run ahead, and so runs the batch like any other. */
export function planFor(batch: SentBatch, workspace: Workspace | undefined): Plan {
  if (batch.relayed !== 'answered') return { wires: new Wires() };
  const aheadMs = ranAhead.get(workspace!);
  if (aheadMs === undefined) return {};
  ranAhead.delete(workspace!);
  return { batch: { ...batch, inputs: [], clock: workspace!.clock }, aheadMs };
}
