import { DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import type { Lesson } from '../../lessons/kit/lesson.ts';
import { latestOf } from '../../lessons/kit/moves.ts';
import { mayFail, pathTo } from '../../lessons/kit/path.ts';
import { type LessonProgress, newProgress, newRun, type Run } from '../../lessons/kit/progress.ts';
import { translated } from '../i18n/catalogue.ts';
import type { Task, Turn } from '../session/queue.ts';
import { SANDBOX } from '../session/screen.ts';
import type { Session } from '../session/session.ts';
import { type Course, lessonKey, progressKey } from './course.ts';
import { isBusy, markOf } from './mark.ts';
import type { PlayerPage } from './page.ts';
import type { Found } from './resume.ts';
import { learnCommands, showPicture, stageFor, wroteStrayKey } from './scene.ts';
import { setUp } from './set-up.ts';
import type { PlayerState, Playing } from './state.ts';

interface Start {
  /** What the step's run begins with, beyond nothing. */
  run?: Partial<Run>;
  keepLogs?: boolean;
  loss?: Playing['loss'];
  /** Shows a lesson that is being opened. It waits for the step's data, since a click before that would be lost. */
  reveal?: () => void;
}

export interface LessonOptions {
  course?: Course;
  /** Counted from 0. By default, the step where the student left off. */
  step?: number;
  /** Leaves the page's address as it is. */
  quiet?: boolean;
}

/** A step that is done is shown whole, as it was left. A look at a homework's step does not replace its answer. */
function asLeft({ steps, isHomework }: LessonProgress, index: number): Partial<Run> {
  const { done, guesses, moves } = steps[index]!;
  if (isHomework) return { passed: moves.length > 0 };
  return done ? { choices: guesses, passed: true } : {};
}

export type Navigation = ReturnType<typeof createNavigation>;

/** Moves between lessons and steps. Each move is one turn, so no command can run on half a step's data. */
export function createNavigation(session: Session, state: PlayerState, page: PlayerPage) {
  const { inTurn, screen, clock } = session;
  const { usePlayer, useProgress, currentPlace, saveProgress } = state;

  // A reload finds this note, and a new visit does not.
  usePlayer.subscribe(() => {
    const place = currentPlace();
    if (place) session.storage.tab.note('step', `${place.key} ${place.index}`);
  });

  const setClock = (turn: Turn, move: 'pause' | 'resume') => session.apply(turn, { inputs: [{ type: 'clock', move }] });

  /** A terminal from an earlier step goes, unless this one needs it or it is in the middle of something. */
  async function closeIdleTerminals(turn: Turn, wanted: string[]): Promise<void> {
    for (const connection of screen.shown.connections) {
      if (!wanted.includes(connection.name) && !isBusy(connection))
        await session.apply(turn, { inputs: [{ type: 'close', connection: connection.name }] });
    }
  }

  async function startStep(turn: Turn, lesson: Lesson, index: number, start: Start): Promise<void> {
    const { run, keepLogs, loss, reveal } = start;
    // A lesson that is being opened has no earlier step for undo to return to.
    const fault = await setUp(session, turn, stageFor(lesson, index), !!reveal, (input) =>
      pathTo(lesson, index).some((line) => line.input === input && mayFail(lesson, line)),
    );
    reveal?.();
    const { key, progress } = currentPlace()!;
    saveProgress(key, { ...progress, run: { ...newRun(index, clock.now()), ...run, mark: markOf(session), fault } });
    state.beginVisit({ loss });
    screen.store.setState({ active: DEFAULT_CONNECTION, ...(!keepLogs && { logs: {} }) });
    showPicture(session, lesson, index);
    state.announce({ type: 'stepStarted' });
    await closeIdleTerminals(turn, lesson.steps[index]!.connections);
  }

  /** Any step can be started, from the data that the lesson gives it. */
  const goToStep = (index: number): Promise<void> =>
    inTurn(async (turn) => {
      const place = currentPlace();
      if (!place?.lesson.steps[index]) return;
      const { lesson, run, progress, record } = place;
      const isNext = index === place.index + 1;
      const inputs = latestOf(run.moves).map(({ input }) => input);
      const loss = isNext && wroteStrayKey(session, inputs, lesson, index) ? 'tidied' : undefined;
      await startStep(turn, lesson, index, {
        run: asLeft(progress, index),
        keepLogs: isNext && record.done && !lesson.homework,
        loss,
      });
    });

  const resetStep = (start: Start = {}): Promise<void> =>
    inTurn(async (turn) => {
      const place = currentPlace();
      if (place) await startStep(turn, place.lesson, place.index, start);
    });

  /** A lesson's clock stands still while it is closed. */
  async function leaveLesson(turn: Turn, changes?: Partial<Playing>): Promise<void> {
    if (currentPlace()) await setClock(turn, 'pause');
    state.beginVisit({ open: undefined, trouble: undefined, ...changes });
  }

  async function enter(turn: Turn, course: Course, id: string, lesson: Lesson, { step, quiet }: LessonOptions) {
    const isFirst = course.source === undefined && Object.keys(useProgress.getState().lessons).length === 0;
    await leaveLesson(turn);
    page.offerPane('lesson');
    await learnCommands(session, turn, lesson);
    const key = progressKey(course, id, lesson.version);
    const found: Found | undefined = isFirst
      ? await session.open(turn, lessonKey(course, id)).then(() => ({ progress: newProgress(lesson) }))
      : await translated(import('./resume.ts'))
          .then(({ reopen }) => reopen(session, state, turn, { course, id, lesson }))
          .catch(() => undefined);
    if (!found) return showTrouble(turn, { id, kind: 'unreachable' }, course);
    const { progress, resumes, hasWork } = found;
    const { run } = progress;
    const index = step !== undefined && lesson.steps[step] ? step : run.step;
    if (lesson.steps[run.step]!.clock !== 'paused' && (resumes ?? hasWork)) await setClock(turn, 'resume');
    saveProgress(key, { ...progress, run: { ...run, startedAt: clock.now() - (run.moves.at(-1)?.at ?? 0) } });
    useProgress.setState(({ last }) => ({ last: { ...last, [course.id]: id } }));
    if (!quiet) page.showInAddress(course, id);
    const reveal = () => usePlayer.setState({ course, open: { id, lesson } });
    if (resumes && index === run.step) return reveal();
    // What the student had is opened first, so that undo leads back to it.
    if (hasWork) reveal();
    await startStep(turn, lesson, index, {
      run: asLeft(progress, index),
      ...(hasWork ? { loss: 'restarted' } : { reveal }),
    });
  }

  /** Says in the lesson's place why it could not be shown, beside the sandbox. */
  async function showTrouble(turn: Turn, trouble: Playing['trouble'], course = usePlayer.getState().course) {
    await leaveLesson(turn, { trouble, course });
    page.offerPane('trouble');
    await session.open(turn, SANDBOX);
  }

  /** Opens a lesson with its own data. */
  function openLesson(id: string, options: LessonOptions = {}): Promise<void> {
    const { course = usePlayer.getState().course } = options;
    const isKnown = course.lessonIds.includes(id);
    const loading = isKnown && page.load(course, id).catch(() => undefined);
    return inTurn(async (turn) => {
      const lesson = await loading;
      if (lesson) await enter(turn, course, id, lesson, options);
      else await showTrouble(turn, { id, kind: isKnown ? 'unreachable' : 'unknown' }, course);
    });
  }

  /** Opens a workspace that has no lesson. */
  const leaveFor = (open: Task<unknown>): Promise<void> =>
    inTurn(async (turn) => {
      await leaveLesson(turn);
      page.offerPane('nothing');
      await open(turn);
    });

  let translations = 0;

  /** Translations run the same commands, so the student keeps their place and data. */
  async function translate(): Promise<void> {
    const asked = ++translations;
    const { course, open } = await inTurn(async () => usePlayer.getState());
    const lesson = open && (await page.load(course, open.id).catch(() => undefined));
    const isStillWanted = asked === translations && usePlayer.getState().open === open;
    if (open && isStillWanted && lesson?.version === open.lesson.version)
      usePlayer.setState({ open: { ...open, lesson } });
  }

  return { goToStep, resetStep, openLesson, showTrouble, leaveFor, translate };
}
