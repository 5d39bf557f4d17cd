import styles from './Name.module.css';
import { columnsOf, endOf, shareOfEnd } from './shorten.ts';

/** The end of a name that does not fit, or nothing. */
function endToShow(box: Element): string {
  const name = box.textContent;
  const needed = box.firstElementChild!.scrollWidth;
  if (needed <= box.clientWidth) return '';
  return endOf(name, shareOfEnd(Math.floor((columnsOf(name) * box.clientWidth) / needed)));
}

function showEnds(changes: ResizeObserverEntry[]): void {
  const ends = changes.map(({ target }) => [target as HTMLElement, endToShow(target)] as const);
  for (const [box, end] of ends) {
    // Most names fit, and any change would have the page styled a second time in this frame.
    if (end === (box.dataset.end ?? '')) continue;
    box.dataset.end = end;
    box.style.setProperty('--end', `${columnsOf(end)}ch`);
  }
}

/** It measures once the layout is done, so no reply waits for one. */
let observer: ResizeObserver | undefined;

function watch(box: HTMLElement) {
  (observer ??= new ResizeObserver(showEnds)).observe(box);
  return () => observer!.unobserve(box);
}

/** A name on one line. If that is too short, it loses its middle, though a screen reader and a copy still get all of it. */
export const Name = ({ children }: { children: string }) => (
  <bdi key={children} ref={watch} dir="ltr" className={styles.name}>
    <bdi dir="ltr">{children}</bdi>
  </bdi>
);
