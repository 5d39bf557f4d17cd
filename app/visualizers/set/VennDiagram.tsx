import clsx from 'clsx';
import { type ReactNode, useId } from 'react';
import type { Venn, VennRegion } from '../../../engine/inspect/collections/venn.ts';
import type { Preview } from '../../../engine/inspect/scene.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { useOffer } from '../frame/offer.tsx';
import type { Size } from '../frame/useSize.ts';
import styles from './Set.module.css';
import { labelsThatFit, restLabel, threeSets, twoSets } from './venn-layout.ts';

const NAME_HEIGHT = 22;
const LARGEST = { width: 560, height: 340 };

/** Sets as overlapping ellipses, with each member in its region and the command's result shaded. */
export function VennDiagram({ venn, room }: { venn: Venn; room: Size }) {
  const label = useLabel();
  const offer = useOffer();
  const id = useId();
  const { operation, circles, regions } = venn;
  const { ellipses, boxes, leastHeight } = circles.length === 2 ? twoSets : threeSets;
  const width = Math.min(room.width, LARGEST.width);
  const spare = room.height - NAME_HEIGHT;
  const height = Math.max(leastHeight, Math.min(spare, LARGEST.height, width * (circles.length === 2 ? 0.55 : 0.75)));

  const shapes = ellipses.map((ellipse, index) => <ellipse key={index} {...ellipse} />);
  const clipped = (inner: ReactNode, _: unknown, index: number) => <g clipPath={`url(#${id}-${index})`}>{inner}</g>;

  function name(index: number) {
    const { key, size, others } = circles[index]!;
    return (
      <span className={styles.name}>
        <b>
          <Name>{label(key)}</Name>
        </b>
        {others > 0 ? `${operation === 'inter' ? '∩' : '∪'} +${others}` : formatCount(size)}
      </span>
    );
  }

  function contents({ circles: inside, count, members: samples, inResult }: VennRegion) {
    const [left, top, across, down] = boxes[inside - 1]!;
    const labelOf = (member: Preview) => label(member, 16);
    const fitting = (members: Preview[]) =>
      labelsThatFit(members.map(labelOf), count, (across * width) / 100, (down * height) / 100);
    // Where not all of them fit, the short ones show the most.
    const members = fitting(samples) === count ? samples : samples.toSorted((a, b) => a.length - b.length);
    const shown = fitting(members);
    const holders = circles.filter((_, index) => inside & (1 << index)).map(({ key }) => key);
    return (
      <div
        key={inside}
        role="group"
        aria-label={holders.map((key) => label(key)).join(' ∩ ')}
        className={clsx(styles.region, inResult && styles.inResult)}
        style={{ left: `${left}%`, top: `${top}%`, width: `${across}%`, height: `${down}%` }}
        data-region={inside}
        data-count={count}
      >
        {members.slice(0, shown).map((member, index) => (
          <button
            key={index}
            type="button"
            title={label(member, 200)}
            disabled={member.bytes.length < member.length}
            onClick={() =>
              offer({
                element: label(member),
                commands: circles.map(({ key }) => [holders.includes(key) ? 'SREM' : 'SADD', key, member.bytes]),
              })
            }
          >
            <Name>{labelOf(member)}</Name>
          </button>
        ))}
        {shown < count && <span>{restLabel(shown, count)}</span>}
      </div>
    );
  }

  return (
    <div className={styles.venn} style={{ width }}>
      <p>
        {name(0)}
        {name(1)}
      </p>
      <div style={{ height }}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
          {shapes.map((shape, index) => (
            <clipPath key={index} id={`${id}-${index}`}>
              {shape}
            </clipPath>
          ))}
          <g className={styles.shade}>
            {operation === 'union' ? shapes : operation === 'diff' ? shapes[0] : shapes.reduce(clipped, shapes[0])}
          </g>
          {operation === 'diff' && <g className={styles.cutOut}>{shapes.slice(1)}</g>}
          <g className={styles.rims}>{shapes}</g>
        </svg>
        {regions.map(contents)}
        {circles.length > 2 && <p className={styles.third}>{name(2)}</p>}
      </div>
    </div>
  );
}
