import type { ScriptLine } from '../../lessons/kit/lesson.ts';
import type { messages } from './messages.ts';

/** An action is no command, so it must not look like something to type. One with no words is shown as written. */
export function inWords({ input, action }: ScriptLine, t: typeof messages.en): string {
  if (input?.type === 'clock') return t.moveClock(action!.replace(/^[^+]*\+\s*/, ''));
  return input?.type === 'interrupt' ? t.interrupt(input.connection) : action!;
}
