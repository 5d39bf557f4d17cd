import type { Arrival } from '../../engine/protocol/relay.ts';

const BURST = 100;
const SHOWN_PER_SECOND = 4;

/** How many commands are echoed and drawn: all of a short program's, and a readable trickle of a busy one's. */
export class Allowance {
  private left = BURST;
  private countedAt = 0;
  private refusedAt = -Infinity;

  /** `busyPerSecond` is the pace while commands are going by unseen. */
  constructor(private readonly busyPerSecond = SHOWN_PER_SECOND) {}

  take(wanted: number, now: number): number {
    const perSecond = now - this.refusedAt < 1000 / SHOWN_PER_SECOND ? this.busyPerSecond : SHOWN_PER_SECOND;
    this.left = Math.min(BURST, this.left + ((now - this.countedAt) * perSecond) / 1000);
    this.countedAt = now;
    const given = Math.min(wanted, Math.floor(this.left));
    this.left -= given;
    if (given < wanted) this.refusedAt = now;
    return given;
  }
}

const QUIET_MS = 2000;
const MOST_STEP_BYTES = 32 * 2 ** 20;
/** Roughly what undo keeps for a turn and for a word, beyond the word's bytes. */
const TURN_OVERHEAD = 512;
const WORD_OVERHEAD = 32;

/** A program's run is one step of undo. A very long one is cut into several, so that the oldest can be let go. */
export class UndoSteps {
  private bytes = 0;
  private lastTurnAt = -Infinity;

  /** `isAlone` says that no program was connected before these arrivals. */
  startsStep(arrivals: Arrival[], isAlone: boolean, isOwnStep: boolean, now: number): boolean {
    const isNewRun = isAlone && now - this.lastTurnAt > QUIET_MS;
    const hasCommands = arrivals.some(({ commands }) => commands.length > 0);
    const starts = hasCommands && (!isOwnStep || isNewRun || this.bytes > MOST_STEP_BYTES);
    this.bytes = (starts ? 0 : this.bytes) + TURN_OVERHEAD;
    this.count(arrivals, now);
    return starts;
  }

  /** For arrivals that join the step in any case. */
  count(arrivals: Arrival[], now: number): void {
    for (const { commands } of arrivals)
      for (const argv of commands) for (const word of argv) this.bytes += word.length + WORD_OVERHEAD;
    this.lastTurnAt = now;
  }
}
