// Serves a client that sends one command at a time from a turn that is kept open for it.
import type { Arrival } from '../../engine/protocol/relay.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Turn } from '../session/queue.ts';
import { session } from '../session/store.ts';
import { catchUpSoon } from './catch-up.ts';
import { answerRelay, dropAll, inputsOf, report } from './clients.ts';
import { countUnshown } from './echo.ts';
import { Streak } from './streak.ts';

const LONGEST_KEPT_MS = 100;

/** Set while a kept turn waits for its next command. With none, it ends. */
let wake: ((arrival?: Arrival) => void) | undefined;

/** Says whether a kept turn has taken this lone command. */
export function offerToKeptTurn(arrival: Arrival): boolean {
  wake?.(arrival);
  return wake !== undefined;
}

const record = async (turn: Turn, streak: Streak) => countUnshown(await streak.record(turn));

/** Says whether the command ran, and whether the streak goes on. If not, it is recorded, and the relay told of all. */
async function answer(turn: Turn, streak: Streak, input: Input): Promise<'routine' | 'last' | 'unrun'> {
  try {
    const early = await streak.answer(turn, input);
    report(early?.owed);
    if (early?.isRoutine) return 'routine';
    await record(turn, streak);
    return early ? 'last' : 'unrun';
  } catch {
    // It was stopped. The commands before it were answered, so they are kept.
    await record(turn, streak).finally(dropAll);
    return 'last';
  }
}

/** Answers lone commands as they come, until other work wants the turn or there is more than a reply to tell. */
export async function keepTurn(turn: Turn): Promise<void> {
  const streak = new Streak(session);
  let goesOn = !turn.wanted.aborted;
  function stop(): void {
    goesOn = false;
    wake?.();
  }
  turn.wanted.onabort = stop;
  const cancel = session.clock.after(LONGEST_KEPT_MS, stop);
  while (goesOn) {
    const arrival = await new Promise<Arrival | undefined>((resolve) => (wake = resolve));
    wake = undefined;
    if (!arrival) break;
    await answerRelay(async () => {
      const inputs = inputsOf(arrival);
      const outcome = inputs[0] && (await answer(turn, streak, inputs[0]));
      if (outcome !== 'routine') stop();
      return outcome === 'unrun' ? inputs : [];
    });
  }
  cancel();
  await record(turn, streak);
  catchUpSoon(true);
}
