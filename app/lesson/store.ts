import { DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import { currentMessages, useLanguage } from '../i18n/catalogue.ts';
import { SANDBOX } from '../session/screen.ts';
import { session } from '../session/store.ts';
import { focusConnection } from '../terminal/focus.ts';
import { mayRun } from '../terminal/slots.ts';
import { offerPane } from '../ui/layout.ts';
import { toast } from '../ui/toast.tsx';
import { followAddress, showInAddress, showOutsideLesson } from './address.ts';
import { builtInCourse } from './built-in-course.ts';
import { messages } from './messages.ts';
import { createPlayer } from './player.ts';
import { type Place, placeIn } from './state.ts';

/** This page's player. */
export const player = createPlayer(session, builtInCourse, {
  load: (course, id) => course.load(id, useLanguage.getState()),
  offerPane: (what) => offerPane('lesson', what !== 'nothing', what === 'trouble'),
  showInAddress: (course, id) =>
    course === builtInCourse ? showInAddress('lesson', id) : showOutsideLesson(course, id),
  mayRun,
  prefersStillness: () => matchMedia('(prefers-reduced-motion: reduce)').matches,
  reportUnjudged() {
    const t = currentMessages(messages);
    toast(t.unjudged, { detail: t.unreachableHint, tone: 'danger' });
  },
  reportOverfull: () => toast(currentMessages(messages).overfull, { tone: 'danger' }),
});

// A step starts in terminal A, and may close the one that has the focus.
player.onLessonEvent(({ type }) => {
  if (type === 'stepStarted' && document.activeElement?.closest('[data-connection]'))
    focusConnection(DEFAULT_CONNECTION);
});

export const { usePlayer, useProgress, currentPlace, onLessonEvent, openLesson } = player;

export const follow = (open: () => Promise<void>): Promise<void> => followAddress(open, usePlayer.getState);

export const usePlace = (): Place | undefined => placeIn(usePlayer(), useProgress());

export const leaveForSandbox = (): Promise<void> =>
  player.leaveFor(async (turn) => {
    await session.open(turn, SANDBOX);
    showInAddress('lesson', 'none');
  });
