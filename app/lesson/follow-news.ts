import { isLow } from '../ui/viewport.ts';

const MARGIN = 48;
/** Enough of what follows a task to show that the step goes on. */
const READ_ON = 72;

/** Scrolls down to show these boxes, but never so far that their start is lost. The page around stays still. */
function reveal(pane: HTMLElement, boxes: DOMRect[], behavior?: ScrollBehavior, beyond = 0): void {
  const view = pane.getBoundingClientRect();
  const margin = Math.min(MARGIN, view.height / 16);
  const below = Math.max(...boxes.map(({ bottom }) => bottom)) + margin + beyond - view.bottom;
  const room = Math.min(...boxes.map(({ top }) => top)) - margin - view.top;
  if (Math.min(below, room) > 0) pane.scrollBy({ top: Math.min(below, room), behavior });
}

function newsIn(changes: MutationRecord[], hasActed: boolean): Element[] {
  const added = changes
    .flatMap(({ addedNodes }) => [...addedNodes])
    .filter((node) => node instanceof HTMLElement)
    .filter((node) => hasActed && node.isConnected && !node.closest('details, button, h2'));
  const verdict = changes.map(({ target }) => target.parentElement?.closest('[data-news]')).find(Boolean);
  return verdict ? [...added, verdict] : added;
}

/** A step is drawn afresh when it starts again, and the new text then takes the focus from the old. */
let hadFocus = false;

/**
 * Keeps what has just appeared in view: a verdict, a hint, the text after an exercise. When a phone's keyboard or the
 * picture takes room from the pane, it keeps the task in hand in view.
 */
export function followNews(pane: HTMLElement | null): (() => void) | undefined {
  if (!pane) return undefined;
  if (hadFocus) pane.focus({ preventScroll: true });
  // Until the student acts, what appears is only a part of the step whose code has just loaded.
  let hasActed = false;
  const left = new AbortController();
  for (const type of ['click', 'keydown'])
    addEventListener(type, () => (hasActed = true), { capture: true, signal: left.signal });
  const changes = new MutationObserver((records) => {
    const boxes = newsIn(records, hasActed).map((node) => node.getBoundingClientRect());
    if (boxes.length > 0) reveal(pane, boxes);
  });
  changes.observe(pane, { childList: true, characterData: true, subtree: true });

  let height = 0;
  const sizes = new ResizeObserver(() => {
    const isTyping = document.activeElement instanceof HTMLInputElement && document.activeElement.type === 'text';
    const task = isTyping
      ? pane.querySelector('[data-task="exercise"]')
      : pane.querySelector('[data-task]:is(:focus-within, :hover)');
    if (task && height > 0 && (isTyping ? isLow() : pane.clientHeight < height)) {
      // A block's commands can be read in the terminal now, so its button is enough to keep the student's place.
      const kept = task.querySelector('[data-task="run"] > button') ?? task;
      reveal(pane, [kept.getBoundingClientRect()], 'instant', kept === task ? READ_ON : Infinity);
    }
    height = pane.clientHeight;
  });
  sizes.observe(pane);

  return () => {
    hadFocus = pane.contains(document.activeElement);
    queueMicrotask(() => (hadFocus = false));
    left.abort();
    changes.disconnect();
    sizes.disconnect();
  };
}
