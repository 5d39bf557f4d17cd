import type { StringView } from '../../../engine/inspect/views/string.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useBytes } from '../../ui/useBytes.ts';
import { columnsOf } from '../frame/caption.tsx';
import { Centrepiece } from '../frame/Centrepiece.tsx';
import { Panel } from '../frame/Figure.tsx';
import type { Character } from './characters.ts';
import { messages } from './messages.ts';
import styles from './String.module.css';

const LONGEST_OLD_NUMBER = 24;
/** Up to here, a text is set as large as a number is. */
const LONGEST_SHORT_TEXT = 20;

interface ReadingProps {
  view: StringView;
  characters: readonly Character[];
  /** More text would push the rest of the picture out of sight. */
  mostColumns: number;
}

/** The value as a person reads it: a number, or text with the touched part picked out. */
export function Reading({ view, characters, mostColumns }: ReadingProps) {
  const t = useMessages(messages);
  const show = useBytes();
  const { action, number, base, bytes, length } = view;
  if (number && base === 0) {
    const old = action?.count?.before;
    return (
      <Panel title={t.number} note={t.numbers[number]}>
        <Centrepiece>
          <p className={styles.number}>
            {old !== undefined && old.length <= LONGEST_OLD_NUMBER && <span>{old} →</span>}
            <b key={bytes}>{bytes}</b>
          </p>
        </Centrepiece>
      </Panel>
    );
  }

  // Marking all of the text would say nothing that the bytes below do not.
  const spans = action?.spans.filter(({ start, end }) => end - start < length) ?? [];
  const runs: { mark: string | undefined; bytes: string }[] = [];
  let shownEnd = base;
  let columns = 0;
  for (const character of characters) {
    if ((columns += columnsOf(show(character.bytes))) > mostColumns) break;
    shownEnd = character.end;
    const mark = spans.find(({ start, end }) => start < character.end && end > character.start)?.mark;
    const run = runs.at(-1);
    if (run && run.mark === mark) run.bytes += character.bytes;
    else runs.push({ mark, bytes: character.bytes });
  }
  const isWhole = bytes.length === length;
  const isText = isWhole && characters.every(({ text }) => text !== undefined);
  return (
    <Panel title={t.text} note={isText && t.size(characters.length, length)}>
      <p
        className={styles.text}
        data-short={(isWhole && columns <= LONGEST_SHORT_TEXT) || undefined}
        data-long={columns > mostColumns / 2 || undefined}
      >
        {base > 0 && '…'}
        {length === 0 && '""'}
        {runs.map((run, index) => (
          <span key={index} data-mark={run.mark} data-unsigned>
            {show(run.bytes)}
          </span>
        ))}
        {shownEnd < length && '…'}
      </p>
    </Panel>
  );
}
