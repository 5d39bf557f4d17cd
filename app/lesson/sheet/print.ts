import type { Lesson } from '../../../lessons/kit/lesson.ts';
import type { Transcription } from '../../../lessons/kit/transcribe.ts';
import { inTurn, session } from '../../session/store.ts';
import { usePlayer } from '../store.ts';
import { lessonSheet } from './lesson.ts';
import { element, tag } from './markup.ts';
import './sheet.css';

const played = new WeakMap<Lesson, Transcription>();

const holder = document.createElement('div');
holder.className = 'printed-sheet';

/** The lesson on screen takes the page's place on paper. A dialog, such as a student's report, prints itself. */
function layOut(): void {
  const lesson = document.querySelector('dialog[open]') ? undefined : usePlayer.getState().open?.lesson;
  document.documentElement.classList.toggle('printing-sheet', lesson !== undefined);
  if (!lesson) return holder.remove();
  const body = lessonSheet(lesson, { replies: played.get(lesson), linkTo: (id) => `?lesson=${id}`, isUnfolded: true });
  holder.innerHTML = element('div', { class: 'sheet' }, tag('h1', lesson.title), body).source;
  // It stays, unseen, since a phone says that printing is over before it has drawn the pages.
  document.body.append(holder);
}

/** From now on, the browser's own Print gives the whole lesson. It cannot wait for the engine's replies. */
export const standBy = (): void => addEventListener('beforeprint', layOut);

/** Plays the lesson first, for its replies. If that fails or is stopped, the written ones are printed. */
export async function printLesson(): Promise<void> {
  const lesson = usePlayer.getState().open?.lesson;
  if (lesson && !played.has(lesson)) {
    const playing = inTurn((turn) => session.work.stoppable(turn.service('sheet').replies(lesson)));
    await playing.then((replies) => played.set(lesson, replies)).catch(() => undefined);
  }
  standBy();
  print();
}
