import type { MergeSource } from '../../../engine/inspect/views/hyperloglog.ts';
import { clamp } from '../../../engine/structures/clamp.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Panel } from '../frame/Figure.tsx';
import { setRegisters } from './heat-map.ts';
import styles from './HyperLogLog.module.css';
import { messages } from './messages.ts';

interface MaximumProps {
  sources: readonly MergeSource[];
  /** PFMERGE's destination. PFCOUNT stores its union nowhere. */
  result: MergeSource | undefined;
  width: number;
}

const NAME_WIDTH = 84;
const COLUMN_WIDTH = 42;

/** A union, as a few registers of each source over their maximum. */
export function Maximum({ sources, result, width }: MaximumProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const union =
    result?.registers ?? sources[0]!.registers.map((_, at) => Math.max(...sources.map((each) => each.registers[at]!)));
  const set = setRegisters(union);
  const room = clamp(Math.floor((width - NAME_WIDTH) / COLUMN_WIDTH), 3, 14);
  // Registers that several sources have set show the rule best, so up to half of the columns go to those.
  const contested = set.filter((at) => sources.filter(({ registers }) => registers[at]! > 0).length > 1);
  const columns = [...new Set([...contested.slice(0, room / 2), ...set.slice(0, room)])]
    .slice(0, room)
    .sort((a, b) => a - b);
  return (
    <Panel title={t.maximum} note={t.maximumNote(columns.length, set.length)}>
      <table className={styles.maximum}>
        <thead>
          <tr>
            <th>{t.registerWord}</th>
            {columns.map((at) => (
              <th key={at}>{at}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sources.map(({ key, registers }, index) => (
            <tr key={index}>
              <th scope="row">
                <Name>{key === undefined ? t.others : label(key)}</Name>
              </th>
              {columns.map((at) => (
                <td key={at} data-wins={registers[at] === union[at] || undefined}>
                  {registers[at]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">
              <Name>{result?.key === undefined ? t.union : label(result.key)}</Name>
            </th>
            {columns.map((at) => (
              <td key={at}>{union[at]}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Panel>
  );
}
