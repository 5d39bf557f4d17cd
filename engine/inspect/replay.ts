import { isError } from '../protocol/reply.ts';
import type { TraceEvent } from '../structures/tracer.ts';
import type { KeyAddress, Touch } from './scene.ts';

/** Where a student has gone: to an offset in the key, or to a step of its last command. */
export interface Move {
  offset?: number;
  /** A bitmap's window goes on to the first set bit in this many bytes. */
  within?: number;
  /** Which of a value's parts is drawn, such as a Bloom filter's layer. */
  part?: number;
  /** An array's window starts at this index, or ends there. It is text, since it may need 64 bits. */
  slot?: { index: string; isLast: boolean };
  step?: number | undefined;
}

export interface KeyWindow extends KeyAddress {
  /** It holds until the next command after the one with that serial. */
  moved?: (Move & { serial: number | undefined }) | undefined;
}

export const moveSince = (touch: Touch | undefined, { moved }: KeyWindow): Move =>
  (moved?.serial === touch?.call.serial && moved) || {};

/** The last command, which can be shown one step at a time if it dealt with several things. */
export interface Replay {
  serial: number | undefined;
  /** 0 if it cannot. */
  steps: number;
  /** Undefined while the finished picture is shown. */
  step: number | undefined;
}

export function replayOf(touch: Touch | undefined, steps: number, window: KeyWindow): Replay {
  const { step } = moveSince(touch, window);
  return { serial: touch?.call.serial, steps, step: step !== undefined && step < steps ? step : undefined };
}

/** `elements` names the one that each step dealt with. */
export function replayByElement(touches: readonly Touch[], elements: readonly string[], window: KeyWindow): Replay {
  const touch = touches.at(-1);
  const isWhole = touches.length === 1 && touch!.dropped === 0 && !isError(touch!.call.reply);
  return replayOf(touch, isWhole && elements.some((element) => element !== elements[0]) ? elements.length : 0, window);
}

/** The last command as if it had done only the step shown, for the caption. `steps` are the events that are steps. */
export const atStep = <Event extends TraceEvent>(
  touches: Touch<Event>[],
  { step }: Replay,
  steps: readonly Event[] | undefined = touches.at(-1)?.events,
): Touch<Event>[] => (step === undefined ? touches : [{ ...touches.at(-1)!, events: [steps![step]!] }]);
