import type { Arrival } from '../../engine/protocol/relay.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Turn } from '../session/queue.ts';
import { inTurn, onApplied, session, showSubject, submit, useSession } from '../session/store.ts';
import { type Applied, type Submission, tick } from '../session/submission.ts';
import { catchUpSoon, holdStill, noteDrawn } from './catch-up.ts';
import { answerRelay, dropAll, inputsOf, isAnyBlocked, reportBatch, watchRelay } from './clients.ts';
import { countUnshown, echoOf, LABEL, noteUnshown } from './echo.ts';
import { keepTurn, offerToKeptTurn } from './keep-turn.ts';
import { Allowance, UndoSteps } from './pace.ts';

/** A client that waits for each reply also waits for each drawing. */
const BUSY_DRAWINGS_PER_SECOND = 1;

const { programs: livePrograms } = session;
const allowance = new Allowance(BUSY_DRAWINGS_PER_SECOND);
const undoSteps = new UndoSteps();
let lastBatch: Pick<Applied, 'unrun' | 'unseen'> | undefined;

export const hangUpAll = (): Promise<void> =>
  inTurn(async (turn) => {
    if (livePrograms.size === 0) return;
    dropAll();
    await session.apply(turn, tick);
  });

/** Call once, before the first program's turn. */
export function followSession(): void {
  onApplied((batch) => {
    lastBatch = { unrun: batch.unrun, unseen: batch.unseen };
    if (!batch.unseen) noteDrawn();
    reportBatch(batch);
  });
  // A program cannot go back in time or move to other data, so to it these look like a restart of the server.
  session.undo.participants.push(() => dropAll);
  useSession.subscribe(({ id }, before) => id !== before.id && dropAll());
}

/** Gives the inputs that there was no room for. After a batch that was stopped, no client can be told which ran. */
async function apply(turn: Turn, submission: Submission): Promise<readonly Input[]> {
  const before = lastBatch;
  await session.apply(turn, { ...submission, label: LABEL, relayed: 'waiting' });
  if (lastBatch !== before) return lastBatch!.unrun;
  dropAll();
  void submit(tick);
  return [];
}

/** Gives the inputs that are left for a later turn. */
async function run(turn: Turn, arrivals: Arrival[]): Promise<readonly Input[]> {
  const now = performance.now();
  const isOwnStep = session.workspaces.current!.timeline.step.label === LABEL;
  let joins = !undoSteps.startsStep(arrivals, livePrograms.size === 0, isOwnStep, now);
  const inputs = arrivals.flatMap(inputsOf);
  const [opens, commands, closes] = ['open', 'command', 'close'].map((type) =>
    inputs.filter((input) => input.type === type),
  ) as [Input[], Input[], Input[]];
  const hidden = commands.splice(0, commands.length - allowance.take(commands.length, now));
  let left: readonly Input[] = [];
  if (hidden.length > 0) {
    holdStill(true);
    left = await apply(turn, { inputs: [...opens.splice(0), ...hidden], traced: false, unseen: true, joins });
    countUnshown(hidden.length - left.length);
    joins = true;
  }
  const shown = [...opens, ...commands, ...closes];
  const isBehind = shown.length === 0 || left.length > 0;
  if (!isBehind && commands.length > 0) noteUnshown();
  left = isBehind ? [...left, ...shown] : await apply(turn, { inputs: shown, lines: shown.map(echoOf), joins });
  catchUpSoon(isBehind);
  return left;
}

/** The guide has done its job once a program is here, and gives way to the pictures of its keys. */
function leaveGuide(): void {
  const { chosen } = useSession.getState();
  if (chosen?.pinned && 'scene' in chosen.subject && chosen.subject.scene === 'your-own-code')
    showSubject(chosen.subject, false);
}

/** Whether all that has come is one command, from a client that was there and stays. */
const isLone = ([first, second]: Arrival[]) => !second && first?.commands.length === 1 && !first.opens && !first.ends;

/** Runs what the programs have sent, in its turn among the student's own commands. */
export async function takeTurn(arrivals: Arrival[]): Promise<void> {
  if (isLone(arrivals) && offerToKeptTurn(arrivals[0]!)) return undoSteps.count(arrivals, performance.now());
  const isSameRelay = watchRelay();
  await session.inRelaysTurn(async (turn) => {
    if (!isSameRelay()) return;
    const before = lastBatch;
    leaveGuide();
    await answerRelay(() => run(turn, arrivals));
    const isLoop = isLone(arrivals) && lastBatch !== before && lastBatch!.unseen;
    if (isLoop && !isAnyBlocked()) await session.work.stoppable(keepTurn(turn));
  });
}
