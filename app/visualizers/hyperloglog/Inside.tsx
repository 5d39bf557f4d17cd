import type { Move } from '../../../engine/inspect/replay.ts';
import type { HyperLogLogView } from '../../../engine/inspect/views/hyperloglog.ts';
import type { Bytes } from '../../../engine/protocol/bytes.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { useLabel } from '../frame/caption.tsx';
import { Figure, Lead } from '../frame/Figure.tsx';
import { Stepper } from '../frame/Stepper.tsx';
import { usePerCommand } from '../frame/usePerCommand.ts';
import { useSize } from '../frame/useSize.ts';
import { hyperLogLogCaption } from './caption.ts';
import { Hashing } from './Hashing.tsx';
import { setRegisters } from './heat-map.ts';
import { marksOf } from './marks.ts';
import { Maximum } from './Maximum.tsx';
import { messages } from './messages.ts';
import { Registers } from './Registers.tsx';
import { Footprint, Histogram } from './Summary.tsx';

const MOST_TABLE_ROWS = 200;

/** How an element's hash picks a register, and how the registers give the estimate. */
export function Inside({ name, view, onMove }: { name: Bytes; view: HyperLogLogView; onMove: (move: Move) => void }) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width }] = useSize();
  const { registers, histogram, action, replay, union } = view;
  const [picked, setPicked] = usePerCommand<number>(`${replay.serial} ${replay.step}`);
  const addition = action?.additions.at(replay.step ?? -1);
  const marks = marksOf(view);
  const chosen = picked ?? addition?.register ?? Math.max(0, registers.findIndex(Boolean));
  const { estimate } = union ?? view;

  function table() {
    const set = setRegisters(registers);
    const rows =
      set.length <= MOST_TABLE_ROWS
        ? set.map((register) => [register, registers[register]!])
        : histogram.flatMap((count, value) => (count > 0 ? [[t.registerCount(count), value]] : []));
    return { columns: t.columns, rows };
  }

  return (
    <Figure
      caption={hyperLogLogCaption(view.caption, label)}
      toolbar={<Stepper replay={replay} onMove={onMove} />}
      table={table}
      sizeRef={sizeRef}
    >
      <Lead figure={`≈ ${formatCount(estimate)}`}>{(union ? t.distinctInUnion : t.distinct)(estimate)}</Lead>
      {addition && <Hashing addition={addition} />}
      {action && action.sources.length > 0 && (
        <Maximum sources={action.sources} result={action.before && { key: name, registers }} width={width} />
      )}
      <Registers name={name} onChoose={setPicked} {...{ registers, histogram, marks, chosen, width }} />
      <Histogram tally={union ?? view} isUnion={!!union} width={width} />
      <Footprint view={view} />
    </Figure>
  );
}
