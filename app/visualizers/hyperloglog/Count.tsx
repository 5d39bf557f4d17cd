import { use, useState } from 'react';
import type { KeyAddress } from '../../../engine/inspect/scene.ts';
import type { HyperLogLogView } from '../../../engine/inspect/views/hyperloglog.ts';
import { estimate as estimateFrom, histogramOf } from '../../../engine/structures/hyperloglog/estimate.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { WorkspaceScope } from '../../session/use-view.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { type Answer, Answers } from '../frame/Answers.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Figure } from '../frame/Figure.tsx';
import { useSize } from '../frame/useSize.ts';
import { Accuracy } from './Accuracy.tsx';
import { plainHyperLogLogCaption } from './caption.ts';
import { describes, errorOf, signed, useExperiment } from './experiment.ts';
import { messages } from './messages.ts';
import { Footprint } from './Summary.tsx';

const tabs = ['count', 'accuracy'] as const;

const about = (estimate: number) => `≈ ${formatCount(estimate)}`;

/** The estimate, and how near the truth it is. */
export function Count({ address, view }: { address: KeyAddress; view: HyperLogLogView }) {
  const t = useMessages(messages);
  const label = useLabel();
  const [sizeRef, size] = useSize();
  const [tab, setTab] = useState<(typeof tabs)[number]>('count');
  const { experiment: lastRun, running } = useExperiment();
  const canExperiment = use(WorkspaceScope) === undefined && view.isOnFirstServer;
  const caption = plainHyperLogLogCaption(view.caption, label);
  const toolbar = canExperiment && (
    <Segmented
      label={t.show}
      value={tab}
      options={tabs.map((value) => ({ value, label: t.tabs[value] }))}
      onChange={setTab}
    />
  );

  if (canExperiment && tab === 'accuracy') {
    const experiment = running || describes(lastRun, address, view) ? lastRun : undefined;
    const samples = experiment?.samples ?? [];
    const last = samples.at(-1);
    const table = () => ({
      columns: t.sampleColumns,
      rows: samples.map((each) => [formatCount(each.visitors), formatCount(each.estimate), signed(errorOf(each))]),
    });
    return (
      <Figure
        caption={last ? t.sampled(last.visitors, last.estimate, signed(errorOf(last))) : caption}
        toolbar={toolbar}
        table={table}
        sizeRef={sizeRef}
      >
        <Accuracy address={address} view={view} experiment={experiment} {...size} />
        <Footprint view={view} />
      </Figure>
    );
  }

  const { additions = [], sources = [], isPartial } = view.action ?? {};
  const { estimate } = view.union ?? view;
  const answers: Answer[] = [
    ...(isPartial ? [] : additions).map(({ element, rank, before }): Answer => ({
      name: label(element),
      text: rank > before ? t.isNew : t.noChange,
      mark: rank > before ? 'added' : 'read',
    })),
    ...sources.map(({ key, registers }): Answer => ({
      name: key === undefined ? t.others : label(key),
      text: about(estimateFrom(histogramOf(registers))),
      mark: 'read',
    })),
  ];
  return (
    <Answers
      caption={caption}
      toolbar={toolbar}
      figure={about(estimate)}
      unit={(view.union ? t.distinctInUnion : t.distinct)(estimate)}
      answers={answers}
      note={t.promise(view.bytes)}
    />
  );
}
