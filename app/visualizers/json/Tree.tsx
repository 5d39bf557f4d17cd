import { ChevronsUpDown } from 'lucide-react';
import type { JsonGap, JsonNode, Shown } from '../../../engine/inspect/views/json.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { columnsOf, type Label, useLabel } from '../frame/caption.tsx';
import styles from './Json.module.css';
import { messages } from './messages.ts';

/** However deep it lies, a value keeps this much room. */
const FEWEST_COLUMNS = 12;

interface Actions {
  page: number;
  onChoose: (node: JsonNode) => void;
  onOpen: (gap: JsonGap) => void;
}

/** A value as it would be typed, or a container's brackets. */
export function textOf(shown: Shown, label: Label, mostChars: number): string {
  if ('size' in shown) return shown.kind === 'array' ? '[ ]' : '{ }';
  if (shown.kind !== 'string') return shown.text.bytes;
  return shown.text.length === 0 ? '""' : `"${label(shown.text, mostChars)}"`;
}

function Row({ node, onChoose }: { node: JsonNode } & Pick<Actions, 'onChoose'>) {
  const t = useMessages(messages);
  const label = useLabel();
  const { step, shown, mark, was, others, path } = node;
  const text = textOf(shown, label, 48);
  const isGone = mark === 'removed';
  return (
    <div className={styles.line}>
      <button
        type="button"
        className={styles.row}
        data-mark={mark}
        disabled={isGone || !path}
        title={path && label(path, 200)}
        onClick={() => onChoose(node)}
      >
        {typeof step === 'number' ? (
          <span className={styles.index}>[{step}]</span>
        ) : (
          <span className={styles.name}>{step ? label(step, 20) : '$'}</span>
        )}{' '}
        {step === undefined && <small>{t.root}</small>}
        <span
          className={styles.value}
          data-kind={shown.kind}
          style={{ minWidth: `${Math.min(columnsOf(text), FEWEST_COLUMNS)}ch` }}
        >
          <Name>{text}</Name>
        </span>{' '}
        {'size' in shown && <small>{t[shown.kind](shown.size)}</small>}
      </button>
      {others > 0 && <small>{t.others(others)}</small>}
      {was && (
        <small>
          {t.was} <code>{textOf(was, label, 16)}</code>
        </small>
      )}
    </div>
  );
}

export function Tree({ node, ...actions }: { node: JsonNode } & Actions) {
  const t = useMessages(messages);
  const { page, onChoose, onOpen } = actions;
  return (
    <>
      <Row node={node} onChoose={onChoose} />
      {node.children.length > 0 && (
        <ul className={styles.branches} data-within={node.mark}>
          {node.children.map((child, at) => (
            <li key={at}>
              {'places' in child ? (
                <button type="button" className={styles.gap} onClick={() => onOpen(child)}>
                  <ChevronsUpDown size={12} aria-hidden />
                  {child.count > page ? t.nextOf(page, child.count) : t.more(child.count)}
                </button>
              ) : (
                <Tree node={child} {...actions} />
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
