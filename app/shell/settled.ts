import { onApplied } from '../session/store.ts';

const AFTER_REPLY_MS = 2000;
const IDLE_MS = 20_000;

/** Starts a download late enough that the first reply never waits behind it. */
export function whenSettled(download: () => void): void {
  const idle = setTimeout(download, IDLE_MS);
  const stop = onApplied(({ results }) => {
    if (results.length === 0) return;
    stop();
    clearTimeout(idle);
    setTimeout(download, AFTER_REPLY_MS);
  });
}
