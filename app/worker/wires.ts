import { isProgram, LARGEST_RELAYED_BYTES, REPLY_WINDOW_BYTES } from '../../engine/protocol/relay.ts';
import { writeWithin } from '../../engine/protocol/wire.ts';
import type { Input, Output } from '../../engine/workspace/workspace.ts';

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
