import { Fragment } from 'react';
import { revealUtf8 } from '../../engine/protocol/cli-args.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { onDemand } from '../ui/on-demand.tsx';
import { useShowsEscapes } from '../ui/useBytes.ts';
import { Line } from './Line.tsx';
import styles from './Output.module.css';

const LongReply = onDemand(() => import('./LongReply.tsx'));

export const MOST_INLINE_LINES = 500;
const MOST_INLINE_CHARS = 50_000;

function isLong(lines: readonly string[]): boolean {
  return lines.length > MOST_INLINE_LINES || lines.reduce((sum, line) => sum + line.length, 0) > MOST_INLINE_CHARS;
}

/** The lines are as redis-cli prints them. */
export function Reply({ lines }: { lines: readonly string[] }) {
  const show = useShowsEscapes() ? String : revealUtf8;
  return isLong(lines) ? (
    <Boundary>
      <LongReply lines={lines} show={show} />
    </Boundary>
  ) : (
    <pre data-reply className={styles.reply}>
      {lines.map((line, index) => (
        <Fragment key={index}>
          {index > 0 && '\n'}
          <Line text={show(line)} />
        </Fragment>
      ))}
    </pre>
  );
}
