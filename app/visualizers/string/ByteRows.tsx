import type { CSSProperties } from 'react';
import type { StringView } from '../../../engine/inspect/views/string.ts';
import { hexByte } from '../../../engine/protocol/bytes.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { numbersFrom } from '../frame/cells.ts';
import { useOffer } from '../frame/offer.tsx';
import { useCells } from '../frame/useCells.ts';
import type { Character } from './characters.ts';
import { messages } from './messages.ts';
import styles from './String.module.css';

interface ByteRowsProps {
  name: string;
  view: StringView;
  characters: readonly Character[];
  perRow: number;
  count: number;
  /** Otherwise a byte that is a character by itself is drawn as that. */
  inHex: boolean;
}

/** Offsets this long no longer fit over every cell. */
const LONG_OFFSET = 1000;

const glyphOf = ({ text = '·' }: Character) => (text === ' ' ? '␣' : text);

/** The bytes in rows: offsets above, and under each character the bytes that spell it. */
export function ByteRows({ name, view, characters, perRow, count, inHex }: ByteRowsProps) {
  const t = useMessages(messages);
  const offer = useOffer();
  const { offset, base, bytes, length, action } = view;
  const end = Math.min(offset + count, length);
  const characterAt = (at: number) => characters.find((character) => at < character.end)!;
  const isSpelled = ({ start, end, text }: Character) => !inHex && end - start === 1 && text !== undefined;
  const { list, cell } = useCells({
    label: t.bytes,
    first: offset,
    last: end - 1,
    perRow,
    onPick(at) {
      const character = characterAt(at);
      offer({
        element: t.byteAt(at),
        commands: [
          ['GETRANGE', name, character.start, character.end - 1],
          ['SETRANGE', name, at, 'x'],
          ['APPEND', name, '!'],
          ['STRLEN', name],
          ...(view.number === 'integer' ? [['INCR', name]] : []),
          ...(view.number ? [['INCRBYFLOAT', name, 0.5]] : []),
        ],
      });
    },
  });

  function row(rowStart: number) {
    const rowEnd = Math.min(rowStart + perRow, end);
    const inRow = (part: { start: number; end: number }) => part.start < rowEnd && part.end > rowStart;
    const place = (part: { start: number; end: number }) => ({
      gridColumn: `${Math.max(part.start, rowStart) - rowStart + 1} / ${Math.min(part.end, rowEnd) - rowStart + 1}`,
    });
    const offsets = numbersFrom(rowStart, rowEnd - rowStart);
    const every = end > LONG_OFFSET ? 4 : 1;
    return (
      <div key={rowStart} className={styles.row} data-spelled={characters.filter(inRow).every(isSpelled) || undefined}>
        {offsets
          .filter((at) => (at - rowStart) % every === 0 && at - rowStart + Math.ceil(every / 2) <= perRow)
          .map((at) => (
            <small key={at} aria-hidden data-long={every > 1 || undefined} style={place({ start: at, end: at + 1 })}>
              {at}
            </small>
          ))}
        {characters
          .filter((each) => inRow(each) && !isSpelled(each))
          .map((character) => (
            <b key={character.start} aria-hidden style={place(character)} data-faint={!character.text || undefined}>
              {character.start < rowStart ? '…' : glyphOf(character)}
            </b>
          ))}
        {offsets.map((at) => {
          const hex = hexByte(bytes.charCodeAt(at - base));
          const label = `${t.byteAt(at)}: ${hex} ${characterAt(at).text ?? ''}`;
          return (
            <span
              key={at}
              {...cell(at)}
              data-byte={at}
              data-spelled={isSpelled(characterAt(at)) || undefined}
              aria-label={label}
              style={place({ start: at, end: at + 1 })}
            >
              {isSpelled(characterAt(at)) ? glyphOf(characterAt(at)) : hex}
            </span>
          );
        })}
        {action?.spans.filter(inRow).map((span, index) => (
          <i key={`${action.serial} ${index}`} aria-hidden data-mark={span.mark} style={place(span)} />
        ))}
      </div>
    );
  }

  return (
    <div {...list} className={styles.rows} style={{ '--per-row': perRow } as CSSProperties}>
      {numbersFrom(0, Math.ceil((end - offset) / perRow)).map((index) => row(offset + index * perRow))}
    </div>
  );
}
