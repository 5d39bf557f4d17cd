import type stringView from '../../../engine/inspect/views/string.ts';
import { hexByte } from '../../../engine/protocol/bytes.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { MarkLegend } from '../../ui/Mark.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Centrepiece, magnification } from '../frame/Centrepiece.tsx';
import { Figure, Panel } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { ByteRows } from './ByteRows.tsx';
import { stringCaption, withoutStorage } from './caption.ts';
import { charactersOf } from './characters.ts';
import { messages } from './messages.ts';
import { Reading } from './Reading.tsx';
import { Storage } from './Storage.tsx';

const NARROWEST_CELL = 26;
const TEXT_COLUMN_WIDTH = 8;
const ROW_HEIGHT = 72;
const OTHER_PANELS_HEIGHT = 230;
/** The last few bytes of a view may be half of a character. */
const LONGEST_CHARACTER = 4;

export default function StringPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, room] = useSize();
  const { width, height } = room;
  const perRow = clamp(Math.floor(width / NARROWEST_CELL / 4) * 4, 8, 24);
  const rows = clamp(Math.floor((height - OTHER_PANELS_HEIGHT) / ROW_HEIGHT), 2, 4);
  const [view, onMove] = useWindow<typeof stringView>('string', { ...address, perRow, rows });
  if (!view) return null;

  const { length, offset, base, bytes } = view;
  const count = perRow * rows;
  const end = base + bytes.length;
  const characters = charactersOf(bytes, base).filter(
    ({ start }) => end === length || start + LONGEST_CHARACTER <= end,
  );
  const columns = Math.min(perRow, length);
  const needs = { width: columns * NARROWEST_CELL, height: (Math.ceil(length / perRow) + 1.5) * ROW_HEIGHT };
  // Whoever looks inside wants the bytes, so where little fits they then come first.
  const isBytesFirst = isInside && height < OTHER_PANELS_HEIGHT && !view.number;
  const reading = (
    <Reading view={view} characters={characters} mostColumns={(rows > 2 ? 3 : 2) * (width / TEXT_COLUMN_WIDTH)} />
  );
  const table = () => ({
    columns: t.columns,
    rows: characters
      .filter(({ start }) => start < offset + count)
      .map((each) => [
        each.start,
        [...each.bytes].map((byte) => hexByte(byte.charCodeAt(0))).join(' '),
        each.text ?? '',
      ]),
  });
  const toolbar =
    length > count ? (
      <Pager offset={offset} count={count} total={length} onMove={onMove} />
    ) : (
      <MarkLegend marks={['added', 'changed', 'read']} />
    );

  return (
    <Figure
      caption={stringCaption(isInside ? view.caption : withoutStorage(view.caption), label)}
      toolbar={toolbar}
      table={table}
      sizeRef={sizeRef}
    >
      {!isBytesFirst && reading}
      {length > 0 && (
        <Panel title={t.bytes} note={view.encoding === 'int' ? t.digitsNote : t.bytesNote}>
          <Centrepiece zoom={magnification(room, needs)}>
            <ByteRows
              name={address.key}
              view={view}
              characters={characters}
              perRow={columns}
              count={count}
              inHex={isInside}
            />
          </Centrepiece>
        </Panel>
      )}
      {isBytesFirst && reading}
      {isInside && <Storage view={view} />}
    </Figure>
  );
}
