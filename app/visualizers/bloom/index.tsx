import { useState } from 'react';
import type bloomView from '../../../engine/inspect/views/bloom.ts';
import { joinArgs } from '../../../engine/protocol/cli-args.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Answers } from '../frame/Answers.tsx';
import { useLabel } from '../frame/caption.tsx';
import { draftAt } from '../frame/draft-for-key.ts';
import { DraftButton } from '../frame/DraftButton.tsx';
import { Figure, Lead, Panel, type TextTable } from '../frame/Figure.tsx';
import { Pager } from '../frame/Pager.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { Bits } from './Bits.tsx';
import styles from './Bloom.module.css';
import { bloomCaption, plainBloomCaption } from './caption.ts';
import { Layers } from './Layers.tsx';
import { messages } from './messages.ts';
import { Owners, Visitor } from './Probe.tsx';
import { RatePlot } from './RatePlot.tsx';
import { chanceOf, percent } from './rates.ts';

const tabs = ['bits', 'rate'] as const;

export default function BloomPicture({ address, summary, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, { width, height }] = useSize();
  const [tab, setTab] = useState<(typeof tabs)[number]>('bits');
  const [view, onMove] = useWindow<typeof bloomView>('bloom', { ...address, tries: tab === 'rate' });
  if (!view) return null;

  const { filter, replay } = view;
  const size = summary?.size ?? 0;
  const noted = t.noted(size, percent(filter?.expectedRate ?? 0));
  if (!isInside) {
    return (
      <Answers
        caption={plainBloomCaption(view.caption, label)}
        figure={formatCount(size)}
        unit={noted}
        answers={view.answers.map(({ item, isAdding, verdict }) => ({
          name: label(item),
          text: (isAdding ? t.addVerdicts : t.verdicts)[verdict],
          mark: verdict !== 'absent' ? 'read' : isAdding ? 'added' : undefined,
          isWrong: verdict === 'falsePositive',
        }))}
        note={t.promise}
      />
    );
  }

  const { probe, trial, rows = [] } = filter ?? {};
  const caption = trial
    ? t.tried(trial.passed, trial.tried, percent(trial.passed / trial.tried))
    : bloomCaption(view.caption, label);
  const drawnBits = rows.length * (rows[0]?.bits.length ?? 0);

  function table(): TextTable {
    if (probe && !trial) {
      const spots = probe.spots.map(({ position, wasSet, owner }, hash) => [
        hash + 1,
        position,
        Number(wasSet),
        owner ? label(owner) : '',
      ]);
      return { columns: t.spotColumns, rows: spots };
    }
    const layers = filter?.layers.map((layer) => [
      ...[layer.index + 1, layer.count, layer.capacity, layer.bits, layer.ones, layer.hashes].map(formatCount),
      percent(chanceOf(layer)),
    ]);
    return { columns: t.layerColumns, rows: layers ?? [] };
  }

  function show(to: typeof tab) {
    setTab(to);
    onMove({});
  }

  /** The answer is to be seen on the bits. */
  function catchOne(line: string) {
    show('bits');
    return draftAt(address, line);
  }

  const toolbar = filter && (
    <>
      <Segmented
        label={t.show}
        value={tab}
        options={tabs.map((value) => ({ value, label: t.tabs[value] }))}
        onChange={show}
      />
      {!trial && <Stepper replay={replay} onMove={onMove} />}
      {!trial && !probe && (
        <Pager
          offset={rows[0]!.start}
          count={drawnBits}
          total={filter.layer.bits}
          onMove={({ offset }) => onMove({ offset, part: filter.layer.index, step: replay.step })}
        />
      )}
    </>
  );

  return (
    <Figure caption={caption} toolbar={toolbar} table={table} sizeRef={sizeRef}>
      {filter && trial && (
        <>
          <Panel title={t.plotTitle} note={t.plotNote(filter.layer.hashes)}>
            <RatePlot layer={filter.layer} width={width} height={clamp(height - 190, 140, 280)} />
          </Panel>
          <Panel title={t.trial} note={t.trialNote(percent(filter.expectedRate), trial.isSure)}>
            {trial.first && (
              <div className={styles.catch}>
                {t.catchOne}
                <DraftButton line={joinArgs(['BF.EXISTS', address.key, trial.first])} draft={catchOne} />
              </div>
            )}
          </Panel>
        </>
      )}
      {filter && !trial && <Lead figure={formatCount(size)}>{noted}</Lead>}
      {filter && !trial && (
        <div className={styles.stage}>
          {probe && <Visitor probe={probe} hashes={filter.layer.hashes} />}
          <Bits filter={filter} width={width} />
          <p className={styles.note}>
            {t.grid(filter.layer.ones, filter.layer.bits)}
            {probe && drawnBits < filter.layer.bits && <span>{t.onlyRows}</span>}
          </p>
        </div>
      )}
      {!trial && probe?.verdict === 'falsePositive' && <Owners probe={probe} />}
      {filter && <Layers filter={filter} onChoose={(part) => onMove({ part, step: replay.step })} />}
    </Figure>
  );
}
