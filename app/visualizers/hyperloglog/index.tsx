import { TriangleAlert } from 'lucide-react';
import { use, useState } from 'react';
import type hyperLogLogView from '../../../engine/inspect/views/hyperloglog.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { WorkspaceScope } from '../../session/use-view.ts';
import { EmptyState } from '../../ui/EmptyState.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Figure, Lead } from '../frame/Figure.tsx';
import frame from '../frame/Frame.module.css';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { usePerCommand } from '../frame/usePerCommand.ts';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { Accuracy } from './Accuracy.tsx';
import { hyperLogLogCaption } from './caption.ts';
import { describes, errorOf, signed, useExperiment } from './experiment.ts';
import { Hashing } from './Hashing.tsx';
import { setRegisters } from './heat-map.ts';
import { marksOf } from './marks.ts';
import { Maximum } from './Maximum.tsx';
import { messages } from './messages.ts';
import { Registers } from './Registers.tsx';
import { Footprint, Histogram } from './Summary.tsx';

const tabs = ['registers', 'accuracy'] as const;
const MOST_TABLE_ROWS = 200;

export default function HyperLogLogPicture({ address }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, size] = useSize();
  const [view, onMove] = useWindow<typeof hyperLogLogView>('hyperloglog', address);
  const [picked, setPicked] = usePerCommand<number>(`${view?.replay.serial} ${view?.replay.step}`);
  const [tab, setTab] = useState<(typeof tabs)[number]>('registers');
  const { experiment: lastRun, running } = useExperiment();
  const isStudents = use(WorkspaceScope) === undefined;
  if (view === undefined) return null;
  if (view === null) {
    return (
      <figure className={frame.body}>
        <EmptyState icon={TriangleAlert} title={t.damaged} hint={t.damagedHint} />
      </figure>
    );
  }

  const { registers, histogram, action, replay } = view;
  const { step } = replay;
  const additions = action?.additions ?? [];
  const addition = additions.at(step ?? -1);
  const marks = marksOf(view);
  const chosen = picked ?? addition?.register ?? Math.max(0, registers.findIndex(Boolean));
  const experiment = running || describes(lastRun, address, view) ? lastRun : undefined;
  const sample = experiment?.samples.at(-1);
  const canExperiment = isStudents && view.isOnFirstServer;
  const showsAccuracy = canExperiment && tab === 'accuracy';
  const union = showsAccuracy ? undefined : view.union;
  const { estimate } = union ?? view;

  const caption =
    showsAccuracy && sample
      ? t.sampled(sample.visitors, sample.estimate, signed(errorOf(sample)))
      : hyperLogLogCaption(view.caption, label);

  function table() {
    if (showsAccuracy) {
      const rows = experiment?.samples.map((each) => [
        formatCount(each.visitors),
        formatCount(each.estimate),
        signed(errorOf(each)),
      ]);
      return { columns: t.sampleColumns, rows: rows ?? [] };
    }
    const set = setRegisters(registers);
    const rows =
      set.length <= MOST_TABLE_ROWS
        ? set.map((register) => [register, registers[register]!])
        : histogram.flatMap((count, value) => (count > 0 ? [[t.registerCount(count), value]] : []));
    return { columns: t.columns, rows };
  }

  const toolbar = (
    <>
      {canExperiment && (
        <Segmented
          label={t.show}
          value={tab}
          options={tabs.map((value) => ({ value, label: t.tabs[value] }))}
          onChange={(to) => {
            setTab(to);
            onMove({});
          }}
        />
      )}
      {!showsAccuracy && <Stepper replay={replay} onMove={onMove} />}
    </>
  );

  const { width } = size;
  return (
    <Figure caption={caption} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {showsAccuracy ? (
        <Accuracy address={address} view={view} experiment={experiment} {...size} />
      ) : (
        <>
          <Lead figure={`≈ ${formatCount(estimate)}`}>{(union ? t.distinctInUnion : t.distinct)(estimate)}</Lead>
          {addition && <Hashing addition={addition} />}
          {action && action.sources.length > 0 && (
            <Maximum sources={action.sources} result={action.before && { key: address.key, registers }} width={width} />
          )}
          <Registers name={address.key} onChoose={setPicked} {...{ registers, histogram, marks, chosen, width }} />
        </>
      )}
      <Histogram tally={union ?? view} isUnion={!!union} width={width} />
      <Footprint view={view} />
    </Figure>
  );
}
