// Brings the page up to date after commands that went by unseen.
import { submit } from '../session/store.ts';
import { tick } from '../session/submission.ts';
import { noteUnshown } from './echo.ts';

const QUIET_MS = 300;
/** However busy the clients are, the page is then brought up to date, and their writes stored. */
const LONGEST_BEHIND_MS = 1200;

let isBehind = false;
let drawnAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export const noteDrawn = (): void => void (drawnAt = performance.now());

/** Motion explains nothing when most commands go unseen, and its frames would hold up the replies. */
export function holdStill(isStill: boolean): void {
  document.documentElement.toggleAttribute('data-still', isStill);
}

function catchUp(): void {
  timer = undefined;
  holdStill(false);
  if (isBehind) void submit(tick);
  isBehind = false;
  noteUnshown();
}

/** For the end of each turn. */
export function catchUpSoon(endedUnseen: boolean): void {
  isBehind = endedUnseen;
  if (timer !== undefined && performance.now() - drawnAt > LONGEST_BEHIND_MS) return;
  clearTimeout(timer);
  timer = setTimeout(catchUp, QUIET_MS);
}
