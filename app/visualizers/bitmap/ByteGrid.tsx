import type { CSSProperties } from 'react';
import { hexByte } from '../../../engine/protocol/bytes.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { columnsOf, useLabel } from '../frame/caption.tsx';
import { numbersFrom } from '../frame/cells.ts';
import styles from './Bitmap.module.css';
import { bitIn } from './marks.ts';
import { messages } from './messages.ts';
import { type LayoutProps, useBits } from './useBits.ts';

/** Above this, an offset no longer fits over its bit, and only each byte's first is numbered. */
const LAST_NUMBERED_BIT = 99;
/** A byte takes eight columns, and one more as a gap. */
const BYTE_COLUMNS = 9;
const NAME_CHAR_REMS = 0.43;
/** The operator stands in the column of names too. */
const SHORTEST_NAMES = 5;

/** Bits in their bytes, most significant first. After BITOP, the sources stand over the result. */
export function ByteGrid(props: LayoutProps) {
  const { name, view, spans } = props;
  const { offset, bytes, action, perRow } = view;
  const t = useMessages(messages);
  const label = useLabel();
  const { list, bitProps, valueOf } = useBits(props, bytes.length * 8, perRow * 8);
  const operands = action?.operands ?? [];
  const combine = action?.events.find((event) => event.op === 'bitmap.combine');
  const named = operands.length > 0;
  const hidden = named && combine ? combine.sources - operands.length : 0;
  const bitsRow = 2 + operands.length + Number(hidden > 0) + Number(named);

  function row(firstByte: number) {
    const byteOffsets = numbersFrom(firstByte, Math.min(perRow, offset + bytes.length - firstByte));
    const bits = numbersFrom(firstByte * 8, byteOffsets.length * 8);
    const columnOf = (bit: number) => 2 + Math.floor(bit / 8 - firstByte) * BYTE_COLUMNS + (bit % 8);
    const place = (gridRow: number, first: number, last = first) => ({
      gridRow,
      gridColumn: `${columnOf(Math.max(first, bits[0]!))} / ${columnOf(Math.min(last, bits.at(-1)!)) + 1}`,
    });
    const inRow = spans.filter(({ first, last }) => first <= bits.at(-1)! && last >= bits[0]!);
    const labelled = inRow.filter((span) => span.label && (span.first >= bits[0]! || firstByte === offset));
    const isNumbered = bits.at(-1)! <= LAST_NUMBERED_BIT;
    return (
      <div key={firstByte} className={styles.row}>
        {bits
          .filter((bit) => isNumbered || bit % 8 === 0)
          .map((bit) => (
            <small
              key={bit}
              aria-hidden
              data-wide={!isNumbered || undefined}
              style={place(1, bit, isNumbered ? bit : bit + 7)}
            >
              {formatCount(bit)}
            </small>
          ))}
        {operands.map((operand, index) => (
          <div key={index} aria-hidden className={styles.operand} data-operand={index}>
            <b style={{ gridRow: 2 + index }} title={label(operand.key, 200)}>
              <Name>{label(operand.key)}</Name>
            </b>
            {bits.map((bit) => {
              const value = operand.bytes === undefined ? undefined : bitIn(operand.bytes, offset, bit);
              return (
                <span key={bit} className={styles.bit} data-value={value ?? 'none'} style={place(2 + index, bit)}>
                  {operand.bytes === undefined ? '?' : (value ?? 0)}
                </span>
              );
            })}
          </div>
        ))}
        {hidden > 0 && (
          <b aria-hidden style={{ gridRow: bitsRow - 2 }}>
            {t.more(hidden)}
          </b>
        )}
        {named && (
          <>
            <em aria-hidden style={{ gridRow: bitsRow - 1, gridColumnEnd: columnOf(bits.at(-1)!) + 1 }}>
              {combine?.operator}
            </em>
            <b aria-hidden style={{ gridRow: bitsRow }} title={label(name, 200)}>
              <Name>{label(name)}</Name>
            </b>
          </>
        )}
        {inRow.map(({ first, last, mark }, index) => (
          <i
            key={`${action?.serial} ${index}`}
            aria-hidden
            data-mark={mark}
            data-unsigned
            style={place(bitsRow, first, last)}
          />
        ))}
        {bits.map((bit) => (
          <span key={bit} {...bitProps(bit)} className={styles.bit} style={place(bitsRow, bit)}>
            {valueOf(bit)}
          </span>
        ))}
        {labelled.map(({ first, last, label: text }) => (
          <strong key={first} aria-hidden title={text} style={place(bitsRow + 1, first, last)}>
            {text}
          </strong>
        ))}
        {byteOffsets.map((at) => (
          <p key={at} aria-hidden style={place(bitsRow + 2, at * 8, at * 8 + 7)}>
            <span>{t.byteAt(at)}</span>
            <code>{hexByte(bytes.charCodeAt(at - offset))}</code>
          </p>
        ))}
      </div>
    );
  }

  const longestName = Math.max(
    SHORTEST_NAMES,
    ...[name, ...operands.map(({ key }) => key)].map((key) => columnsOf(label(key))),
  );
  const shape = {
    '--names': named ? `min(26%, ${longestName * NAME_CHAR_REMS + 0.5}rem)` : '0',
    '--bytes': 'repeat(8, minmax(0, 2rem)) var(--space-2) '.repeat(Math.min(perRow, view.length)),
  } as CSSProperties;
  return (
    <div {...list} className={styles.grid} style={shape}>
      {numbersFrom(0, Math.ceil(bytes.length / perRow)).map((index) => row(offset + index * perRow))}
    </div>
  );
}
