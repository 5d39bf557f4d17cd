import clsx from 'clsx';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ComponentProps, type RefObject, useEffect, useRef, useState } from 'react';
import styles from './Scroller.module.css';

interface Props extends Omit<ComponentProps<'div'>, 'ref'> {
  isVertical?: boolean;
  boxRef?: RefObject<HTMLDivElement | null>;
}

/** Sizes are rounded, and may differ by this much with nothing hidden. */
const SLACK = 2;

/** A box that scrolls, with an arrow at each edge that hides something. A phone shows no scroll bar to say so. */
export function Scroller({ isVertical, boxRef, className, children, ...rest }: Props) {
  const own = useRef<HTMLDivElement>(null);
  const box = boxRef ?? own;
  const [hasBefore, setBefore] = useState(false);
  const [hasAfter, setAfter] = useState(false);

  useEffect(() => {
    const element = box.current!;
    function measure() {
      const { scrollTop, scrollHeight, clientHeight, scrollLeft, scrollWidth, clientWidth } = element;
      const [at, hidden] = isVertical
        ? [scrollTop, scrollHeight - clientHeight]
        : [scrollLeft, scrollWidth - clientWidth];
      setBefore(at > SLACK);
      setAfter(at < hidden - SLACK);
    }
    const observer = new ResizeObserver(measure);
    for (const each of [element, ...element.children]) observer.observe(each);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [box, isVertical]);

  function page(direction: 1 | -1) {
    const { clientHeight, clientWidth } = box.current!;
    box.current!.scrollBy(isVertical ? { top: direction * clientHeight } : { left: direction * clientWidth * 0.6 });
  }

  // The keyboard scrolls the box itself, so the arrows are for a pointer alone.
  return (
    <div className={clsx(styles.frame, isVertical && styles.vertical)}>
      <div ref={box} className={clsx(styles.box, className)} {...rest}>
        {children}
      </div>
      {hasBefore && (
        <span aria-hidden data-more="before" className={styles.arrow} onClick={() => page(-1)}>
          <ChevronLeft />
        </span>
      )}
      {hasAfter && (
        <span aria-hidden data-more="after" className={styles.arrow} onClick={() => page(1)}>
          <ChevronRight />
        </span>
      )}
    </div>
  );
}
