import type copiesView from '../../../engine/lab/views/copies.ts';
import type { ServerView } from '../../../engine/lab/views/topology.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useView } from '../../session/use-view.ts';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../../visualizers/frame/caption.tsx';
import { Panel } from '../../visualizers/frame/Figure.tsx';
import { messages } from '../messages.ts';
import { useGlance, usePlace } from '../parts.tsx';
import styles from './Topology.module.css';

/** A few keys as each server holds them. */
export function Copies({ servers }: { servers: ServerView[] }) {
  const t = useMessages(messages);
  const [label, glance] = [useLabel(), useGlance()];
  const rows = useView<typeof copiesView>('copies', { db: usePlace().db });
  if (!rows?.length) return null;
  const running = servers.filter(({ down }) => !down);
  return (
    <Panel title={t.copies} note={t.copiesNote}>
      <table className={styles.copies}>
        <thead>
          <tr>
            <th>{t.key}</th>
            {running.map(({ port }) => (
              <th key={port}>{port}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ key, byPort }) => (
            <tr key={key}>
              <th scope="row">
                <Name>{label(key)}</Name>
              </th>
              {running.map(({ port, primary }) => {
                const value = byPort[port];
                const source = running.find((each) => each.port === primary);
                const differs = source && byPort[source.port]?.print !== value?.print;
                const text = value ? glance(value) : t.absent;
                return (
                  <td key={port} data-mark={differs ? 'changed' : undefined} data-type={value?.type} data-unsigned>
                    {value?.isDue ? <s>{text}</s> : value ? text : <i>{text}</i>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
