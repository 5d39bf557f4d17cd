import { type ReactNode, useEffect, useRef } from 'react';
import { clamp } from '../../../engine/structures/clamp.ts';
import styles from './Figure.module.css';
import type { Size } from './useSize.ts';

const LARGEST = 1.5;
/** In coarse steps, so that the drawing does not change size with every command. */
const STEP = 0.25;
/** Left for the notes under the drawing. */
const NOTES_HEIGHT = 130;
const MARGIN = 12;

/** How much larger a drawing that needs this much can be drawn in this room. */
export function magnification(room: Size, needs: Size): number {
  const fits = Math.min(room.width / needs.width, (room.height - NOTES_HEIGHT) / needs.height);
  return clamp(Math.floor(fits / STEP) * STEP, 1, LARGEST);
}

/** Scrolls the drawing, and nothing around it, to the element that was last written or else first read. */
function revealMark(piece: HTMLElement): (() => void) | undefined {
  const written = piece.querySelectorAll('[data-mark]:not([data-mark="read"])');
  const mark = written[written.length - 1] ?? piece.querySelector('[data-mark]');
  const drawing = piece.closest('[data-drawing]');
  if (!mark || !drawing) return undefined;
  // An observer measures after the paint, so the reply never waits for a layout.
  const sight = new IntersectionObserver(
    ([seen]) => {
      const { boundingClientRect: box, rootBounds: view } = seen!;
      if (view?.height)
        drawing.scrollTop += Math.max(0, box.bottom + MARGIN - view.bottom) + Math.min(0, box.top - view.top);
      sight.disconnect();
    },
    { root: drawing },
  );
  sight.observe(mark);
  return () => sight.disconnect();
}

interface CentrepieceProps {
  zoom?: number;
  /** Whenever this changes, the marked element is brought into view. */
  follow?: unknown;
  children: ReactNode;
}

/** The data itself, in the middle of the room that a picture's notes leave, and larger when there is little of it. */
export function Centrepiece({ zoom = 1, follow, children }: CentrepieceProps) {
  const piece = useRef<HTMLDivElement>(null);
  useEffect(() => (follow === undefined ? undefined : revealMark(piece.current!)), [follow]);
  return (
    <div ref={piece} className={styles.centrepiece} style={{ zoom }}>
      {children}
    </div>
  );
}
