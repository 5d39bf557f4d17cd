import type { Input } from '../../engine/workspace/workspace.ts';
import type { Turn } from '../session/queue.ts';
import type { Session } from '../session/session.ts';
import type { EarlyAnswer } from '../worker/wires.ts';

/**
 * The commands of a client that waits for each reply. The engine answers them one by one, and the session records and
 * stores them afterwards as one batch. To do that for each would cost more than the way to the engine and back.
 */
export class Streak {
  private readonly inputs: Input[] = [];
  private readonly times: number[] = [];

  constructor(private readonly session: Session) {}

  /** Undefined if the command has not run, since it needs a download. After a failure, only `record` may follow. */
  async answer(turn: Turn, input: Input): Promise<EarlyAnswer | undefined> {
    const { clock, screen, workspaces } = this.session;
    const wallTime = clock.now();
    const answer = await turn.engine.runAhead(screen.shown.id, input, wallTime).catch((problem) => {
      workspaces.current!.timeline.invalidate();
      throw problem;
    });
    if (!answer) return undefined;
    this.inputs.push(input);
    this.times.push(wallTime);
    return answer;
  }

  /** Must come before the turn ends. An engine that has lost the commands runs them again. Gives how many there were. */
  async record(turn: Turn): Promise<number> {
    const [inputs, times] = [this.inputs.splice(0), this.times.splice(0)];
    if (inputs.length > 0)
      await this.session.apply(turn, { inputs, times, traced: false, unseen: true, relayed: 'answered' });
    return inputs.length;
  }
}
