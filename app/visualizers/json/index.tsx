import { useState } from 'react';
import type { default as jsonView, JsonGap, JsonNode, JsonWindow } from '../../../engine/inspect/views/json.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useView } from '../../session/use-view.ts';
import { MarkLegend } from '../../ui/Mark.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { useLabel } from '../frame/caption.tsx';
import { Centrepiece } from '../frame/Centrepiece.tsx';
import { Figure } from '../frame/Figure.tsx';
import { useOffer } from '../frame/offer.tsx';
import type { VisualizerProps } from '../frame/registry.ts';
import { jsonCaption } from './caption.ts';
import styles from './Json.module.css';
import { messages } from './messages.ts';
import { commandsFor } from './offers.ts';
import { textOf, Tree } from './Tree.tsx';

const nodesIn = (node: JsonNode | JsonGap): JsonNode[] =>
  'places' in node || node.mark === 'removed' ? [] : [node, ...node.children.flatMap(nodesIn)];

export default function JsonPicture({ address }: VisualizerProps) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const [opened, setOpened] = useState<JsonWindow['opened']>();
  const view = useView<typeof jsonView>('json', { ...address, opened });
  if (!view) return null;

  const { root, page } = view;
  const { serial } = view.replay;
  const open = ({ places }: JsonGap) =>
    setOpened({ serial, gaps: [...(opened && opened.serial === serial ? opened.gaps : []), places] });
  const choose = ({ path, shown }: JsonNode) =>
    offer(path && { element: label(path, 60), commands: commandsFor(address.key, path, shown.kind) });
  const table = () => ({
    columns: t.columns,
    rows: (root ? nodesIn(root) : []).map(({ path, shown }) => [
      path ? label(path, 200) : '…',
      shown.kind,
      'size' in shown ? t[shown.kind](shown.size) : textOf(shown, label, 200),
    ]),
  });

  return (
    <Figure
      caption={jsonCaption(view.caption, label)}
      toolbar={<MarkLegend marks={['added', 'changed', 'read', 'removed']} />}
      table={table}
    >
      {root && (
        <Centrepiece zoom={1} follow={serial}>
          <Scroller>
            <div className={styles.tree}>
              <Tree node={root} page={page} onChoose={choose} onOpen={open} />
            </div>
          </Scroller>
        </Centrepiece>
      )}
    </Figure>
  );
}
