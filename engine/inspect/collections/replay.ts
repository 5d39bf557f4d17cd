import { isError } from '../../protocol/reply.ts';
import type { TraceEvent } from '../../structures/tracer.ts';
import type { Touch } from '../scene.ts';
import type { ElementWindow } from './element-window.ts';

/** A command that dealt with several elements can be shown one element at a time. */
export interface Replay {
  /** 0 if it cannot. */
  steps: number;
  /** Undefined while the finished picture is shown. */
  step: number | undefined;
}

/** `elements` names the one that each step dealt with. */
export function replayOf(touches: readonly Touch[], elements: readonly string[], { moved }: ElementWindow): Replay {
  const [touch] = touches;
  const isWhole = touches.length === 1 && touch!.dropped === 0 && !isError(touch!.call.reply);
  const steps = isWhole && elements.some((element) => element !== elements[0]) ? elements.length : 0;
  const step = moved?.serial === touch?.call.serial ? moved?.step : undefined;
  return { steps, step: step !== undefined && step < steps ? step : undefined };
}

/** The command as if it had done only the step shown, for the caption. */
export const atStep = <Event extends TraceEvent>(touch: Touch<Event>, { step }: Replay): Touch<Event> =>
  step === undefined ? touch : { ...touch, events: [touch.events[step]!] };
