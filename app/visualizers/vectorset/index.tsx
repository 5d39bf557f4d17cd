import { useState } from 'react';
import type vectorSetView from '../../../engine/inspect/views/vectorset.ts';
import type { Dot, Space } from '../../../engine/inspect/views/vectorset.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Switch } from '../../ui/Switch.tsx';
import { code, type Label, Sentence, useLabel } from '../frame/caption.tsx';
import { Figure, type TextTable } from '../frame/Figure.tsx';
import { useOffer } from '../frame/offer.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { Stepper } from '../frame/Stepper.tsx';
import { useSize } from '../frame/useSize.ts';
import { useWindow } from '../frame/useWindow.ts';
import { inSentences } from '../frame/wording.ts';
import { vectorSetCaption } from './caption.ts';
import { Details } from './Details.tsx';
import { scoreText, valueText } from './fit.ts';
import { Layers } from './Layers.tsx';
import { messages } from './messages.ts';
import { Plot } from './Plot.tsx';
import styles from './VectorSet.module.css';

type Text = typeof messages.en;

const DETAILS_WIDTH = 184;
const NARROW = 460;
const NOTE_HEIGHT = 44;

function plotTable({ dots, search }: Space, t: Text, label: Label): TextTable {
  const rows = dots.map(({ name, x, y, level }, index) => {
    const rank = search?.hits.findIndex(({ dot }) => dot === index) ?? -1;
    const ranking = rank < 0 ? ['', ''] : [rank + 1, scoreText(search!.hits[rank]!.score)];
    return level < 0 ? [] : [[label(name), valueText(x), valueText(y), ...ranking]];
  });
  return { columns: t.dotColumns, rows: rows.flat() };
}

function graphTable({ dots, layers, journey }: Space, t: Text, label: Label): TextTable {
  const nameOf = (dot: number) => label(dots[dot]!.name);
  if (journey?.stops.length) {
    const rows = journey.stops.map(({ dot, layer, score }, step) => [step + 1, layer, nameOf(dot), scoreText(score)]);
    return { columns: t.stopColumns, rows };
  }
  const neighboursOf = (dot: number) =>
    (layers[0] ?? []).flatMap(([from, to]) => (from === dot ? [to] : to === dot ? [from] : []));
  const rows = dots.map(({ level }, dot) => [nameOf(dot), level, neighboursOf(dot).map(nameOf).join(', ')] as const);
  return { columns: t.nodeColumns, rows: rows.filter(([, level]) => level >= 0) };
}

function plotNotes({ dots, kept, dimensions }: Space, t: Text): string[] {
  const placing = kept === undefined ? t.trueToScale : t.flattened(dimensions, Math.round(100 * kept));
  return dots.some(({ isRefused }) => isRefused) ? [t.refused, placing] : [placing];
}

function graphNotes({ dots, journey, search }: Space, step: number | undefined, t: Text, label: Label): string[] {
  const stop = journey?.stops[step ?? -1];
  if (stop) return [t.stop(stop.layer, code(label(dots[stop.dot]!.name)), scoreText(stop.score))];
  if (journey?.stops.length) return [t.measured(journey.measured, journey.among)];
  return [search && journey?.measured === journey?.among ? t.scanned : t.graphNote];
}

export default function VectorSetPicture({ address, isInside }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const [sizeRef, { width, height }] = useSize();
  const [wantsCloseUp, setCloseUp] = useState(false);
  const [view, onMove] = useWindow<typeof vectorSetView>('vectorset', { ...address, withGraph: isInside });
  if (!view) return null;
  const { space, replay } = view;
  // In a large set the results lie so close together that they hide each other.
  const offersCloseUp = !isInside && space?.kept !== undefined && (space.search?.hits.length ?? 0) > 1;

  function choose({ name, level }: Dot) {
    if (level < 0 || name.length > name.bytes.length) return;
    const about = ['VEMB', 'VGETATTR', 'VLINKS', 'VREM'].map((command) => [command, address.key, name.bytes]);
    offer({ element: label(name), commands: [['VSIM', address.key, 'ELE', name.bytes, 'WITHSCORES'], ...about] });
  }

  function drawing(shown: Space) {
    const { dots, size, layers, search, subject } = shown;
    const notes = isInside ? graphNotes(shown, replay.step, t, label) : plotNotes(shown, t);
    const drawn = dots.filter(({ level }) => level >= 0).length;
    const hasDetails = search ? search.count > 0 : subject !== undefined;
    const plotWidth = hasDetails && width >= NARROW ? width - DETAILS_WIDTH : width;
    return (
      <div className={styles.stage}>
        {isInside ? (
          layers.length > 0 && <Layers space={shown} step={replay.step} width={width} height={height - NOTE_HEIGHT} />
        ) : (
          <>
            <Plot
              space={shown}
              isCloseUp={offersCloseUp && wantsCloseUp}
              width={plotWidth}
              height={clamp(height - NOTE_HEIGHT, 170, 520)}
              onChoose={choose}
            />
            {hasDetails && <Details space={shown} onChoose={choose} />}
          </>
        )}
        <p className={styles.note} data-leads={isInside}>
          <Sentence
            text={inSentences(drawn < size ? [...notes, (isInside ? t.sampledLinks : t.sampled)(drawn, size)] : notes)}
          />
        </p>
      </div>
    );
  }

  return (
    <Figure
      caption={vectorSetCaption(view.caption, label)}
      toolbar={
        offersCloseUp ? (
          <Switch label={t.closeUp} checked={wantsCloseUp} onChange={setCloseUp} />
        ) : (
          <Stepper replay={replay} onMove={onMove} />
        )
      }
      table={() => (space ? (isInside ? graphTable : plotTable)(space, t, label) : { columns: t.dotColumns, rows: [] })}
      sizeRef={sizeRef}
    >
      {space && width > 0 && drawing(space)}
    </Figure>
  );
}
