import { ArrowRight, X } from 'lucide-react';
import type { PlotView } from '../../../engine/inspect/views/timeseries.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import { areDates } from './axes.ts';
import { briefly, formatSpan } from './format.ts';
import { messages } from './messages.ts';
import styles from './Series.module.css';

/** What the plot's parts stand for. */
export function Legend({ series: { buckets, stride, extent, points, strays } }: { series: PlotView }) {
  const t = useMessages(messages);
  const kinds = new Map(buckets.map((bucket) => [bucket.kind, bucket]));
  return (
    <p className={styles.legend}>
      <span>
        <i data-kind="sample" />
        {stride > 1 ? t.thinned(stride) : t.sample}
      </span>
      {[...kinds.values()].map(({ kind, results }) => (
        <span key={kind}>
          <i data-kind={kind} />
          {t.kinds[kind](results.map(({ aggregator }) => aggregator).join(' / '))}
        </span>
      ))}
      {strays.some(({ mark }) => mark === 'read') && (
        <span>
          <i data-kind="unwritten" />
          {t.unwritten}
        </span>
      )}
      {strays.some(({ mark }) => mark === 'removed') && (
        <span>
          <X size={12} aria-hidden className={styles.refused} />
          {t.refused}
        </span>
      )}
      {points.some(({ value }) => Number.isNaN(value)) && (
        <span>
          <X size={12} aria-hidden />
          {t.failedReading}
        </span>
      )}
      {points.length > 0 && areDates(extent) && (
        <span>{t.dated(new Date(Number(extent.start)).toISOString().slice(0, 10))}</span>
      )}
    </p>
  );
}

export function Labels({ series: { labels, labelCount, settings } }: { series: PlotView }) {
  const t = useMessages(messages);
  const label = useLabel();
  const { retention, policy } = settings;
  return (
    <div className={styles.facts}>
      {labels.map(([name, value], at) => (
        <code key={at}>
          <Name>{label(name)}</Name>=
          <b>
            <Name>{label(value)}</Name>
          </b>
        </code>
      ))}
      {labelCount > labels.length && <code>+{formatCount(labelCount - labels.length)}</code>}
      <span>{retention > 0 ? t.keeps(formatSpan(retention)) : t.keepsAll}</span>
      {policy && <span>{t.policies[policy]}</span>}
    </div>
  );
}

export function Rules({ series: { rules, ruleCount, source } }: { series: PlotView }) {
  const t = useMessages(messages);
  const label = useLabel();
  if (source)
    return (
      <Panel title={t.filled} note={t.filledNote}>
        <ul className={styles.rules}>
          <li>
            <code>
              <Name>{label(source)}</Name>
            </code>
            <ArrowRight size={14} aria-hidden />
            <span>{t.thisSeries}</span>
          </li>
        </ul>
      </Panel>
    );
  if (ruleCount === 0) return null;
  return (
    <Panel title={t.rules(ruleCount)} note={t.rulesNote}>
      <ul className={styles.rules}>
        {rules.map(({ aggregator, duration, target, open, mark }, at) => (
          <li key={at} data-mark={mark}>
            <span>{t.rule(aggregator, formatSpan(duration))}</span>
            <ArrowRight size={14} aria-hidden />
            <code>
              <Name>{label(target)}</Name>
            </code>
            {open && <small>{t.soFar(briefly(open.results[0]!.value))}</small>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
