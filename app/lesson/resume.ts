import { isProgram } from '../../engine/protocol/relay.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { extentOf } from '../../lessons/kit/moves.ts';
import { unpacked } from '../../lessons/kit/packs.ts';
import { inputsOf, matches, pathTo } from '../../lessons/kit/path.ts';
import { type LessonProgress, newRun, type Run } from '../../lessons/kit/progress.ts';
import type { Turn } from '../session/queue.ts';
import { subjectOf } from '../session/screen.ts';
import type { Session } from '../session/session.ts';
import { carryOver, type Opening } from './carry-over.ts';
import { lessonKey, progressKey } from './course.ts';
import { FOLDING, markOf } from './mark.ts';
import { withMoves, withTexts } from './run-moves.ts';
import { keysOf, showPicture } from './scene.ts';
import type { PlayerState } from './state.ts';

// Coming back to a lesson. A first visit needs none of this.

/** These leave state on a connection that a mark does not show. */
const UNMARKED = 'HELLO|AUTH|MONITOR|SSUBSCRIBE|READONLY|CLIENT TRACKING|CLIENT SETNAME|CLIENT REPLY';
/** And a run without a mark may have had any. */
const STATEFUL = `${UNMARKED}|MULTI|WATCH|SELECT|SUBSCRIBE|PSUBSCRIBE|BLPOP|BRPOP|BLMOVE|BRPOPLPUSH|BLMPOP|BZPOPMIN|BZPOPMAX|BZMPOP|XREAD BLOCK|XREADGROUP BLOCK`;

/** Brings the progress at a lesson up to this version of it. */
export async function catchUp(session: Session, state: PlayerState, turn: Turn, opening: Opening) {
  const { course, id, lesson } = opening;
  const progress = await carryOver(opening, state.useProgress.getState().lessons, session.clock.now(), (index, moves) =>
    session.work.stoppable(turn.service('lesson').passes(lesson, index, withTexts(moves))),
  );
  state.saveProgress(progressKey(course, id, lesson.version), progress);
  return progress;
}

/** Notes that the connections have ended, so that a replay does not find one still blocked or inside MULTI. */
function afterReload(run: Run, sent: readonly Input[]): Run {
  const open = new Set<string>();
  for (const input of sent)
    if ('connection' in input) open[input.type === 'close' ? 'delete' : 'add'](input.connection);
  const at = run.moves.at(-1)?.at ?? 0;
  const closes = Array.from(open, (connection) => ({ input: { type: 'close', connection } as const, at }));
  return { ...run, moves: withMoves(run.moves, closes), programs: [] };
}

/** A program that comes back makes its connection anew, and a student expects a terminal to be as it was. */
const isTerminals = (input: Input) => 'connection' in input && !isProgram(input.connection);

/** Whether the workspace on screen, with its connections, is as the run left it. `ended` was sent before a reload. */
function bearsOut(session: Session, run: Run, ended: readonly Input[]): boolean {
  const { mark, fault } = run;
  const lost = mark === undefined ? STATEFUL : UNMARKED;
  if (fault !== undefined || ended.some((input) => isTerminals(input) && matches(lost, input))) return false;
  if (mark === undefined) return true;
  const present = markOf(session, mark);
  return mark.endsWith(FOLDING) ? present.split(' ')[1] === mark.split(' ')[1] : present === mark;
}

/** Stored data has no last command. So this draws the key that the student last used, or else what the step began with. */
function resumePicture(session: Session, lesson: Lesson, index: number, sent: Input[]): void {
  const { screen } = session;
  showPicture(session, lesson, index);
  const subject = subjectOf(screen.shown);
  if (subject && 'scene' in subject) return;
  const last = (subject ? sent : [...inputsOf(pathTo(lesson, index)), ...sent]).findLast(
    (input) => keysOf(session, [input]).length > 0,
  );
  const { connections } = screen.shown;
  const sender =
    connections.find(({ name }) => last && 'connection' in last && name === last.connection) ?? connections[0];
  if (last && sender) screen.showSubject({ server: sender.server, db: sender.db, key: keysOf(session, [last])[0]! });
}

export interface Found {
  progress: LessonProgress;
  /** The run can go on where it stopped. Otherwise its step must start again. */
  resumes?: boolean;
  /** Starting a step would take away something of the student's. */
  hasWork?: boolean;
}

/** Opens a lesson's workspace, and finds what is left of the run in it. */
export async function reopen(session: Session, state: PlayerState, turn: Turn, opening: Opening): Promise<Found> {
  const { course, id, lesson } = opening;
  const workspace = lessonKey(course, id);
  const isReloaded = !session.workspaces.all.some(({ shown }) => shown.id === workspace);
  const progress = await catchUp(session, state, turn, opening);
  if (await session.open(turn, workspace)) return { progress };

  const sent = isReloaded ? unpacked(withTexts(progress.run.moves)).map(({ input }) => input) : [];
  const run = isReloaded ? afterReload(progress.run, sent) : progress.run;
  const ended = isReloaded ? inputsOf(pathTo(lesson, run.step)).concat(sent) : [];
  // The stored run is that of the tab that wrote last, which may be another.
  const noted = session.storage.tab.noteOn('step')?.split(`${progressKey(course, id, lesson.version)} `)[1];
  const step = isReloaded && noted && lesson.steps[Number(noted)] ? Number(noted) : run.step;
  const hasMoves = extentOf(run.moves).commands > 0;
  if (step === run.step && bearsOut(session, run, ended)) {
    if (isReloaded && !subjectOf(session.screen.shown)) resumePicture(session, lesson, step, sent);
    return { progress: { ...progress, run }, resumes: true, hasWork: hasMoves };
  }
  const hasOtherData = markOf(session, run.mark).split(' ')[2] !== run.mark?.split(' ')[2];
  const hasWork = run.fault === undefined && (hasMoves || hasOtherData);
  // For undo, which brings back the data: nothing is ticked, since the data may not bear it out.
  const left = step === run.step ? { ...run, ran: [], passed: false } : newRun(step);
  return { progress: { ...progress, run: left }, hasWork };
}
