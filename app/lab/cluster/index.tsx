import { ArrowRightLeft, Plus } from 'lucide-react';
import type clusterView from '../../../engine/lab/views/cluster.ts';
import type { ClusterView } from '../../../engine/lab/views/cluster.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useView } from '../../session/use-view.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useLabel } from '../../visualizers/frame/caption.tsx';
import { Figure, type TextTable } from '../../visualizers/frame/Figure.tsx';
import { useSize } from '../../visualizers/frame/useSize.ts';
import { act } from '../act.ts';
import { messages as labMessages } from '../messages.ts';
import { ModelNote, NoLab, SkipAhead, Story, useStory } from '../parts.tsx';
import { HealAll } from '../topology/Topology.tsx';
import { captionOf, currentJourney } from './caption.ts';
import styles from './Cluster.module.css';
import { Hashing, Path } from './Hashing.tsx';
import { GAP, hueOf, layoutOf, shardAt } from './layout.ts';
import { messages } from './messages.ts';
import { Move, NextStep, serverAt, useMoveItems } from './Move.tsx';
import { Shard } from './Shard.tsx';
import { SlotMap } from './SlotMap.tsx';

function useTable(): (view: ClusterView) => TextTable {
  const t = useMessages(messages);
  const { roles, downs } = useMessages(labMessages);
  const label = useLabel();
  return (view) => ({
    columns: t.columns,
    rows: view.shards.flatMap(({ nodes, keys, keyCount }, shard) => {
      const slots = view.ranges.flatMap((each) => (each.shard === shard ? `${each.first}–${each.last}` : []));
      const names = keys.map(({ name, slot }) => `${label(name)} (${slot})`);
      if (keyCount > keys.length) names.push(t.more(keyCount - keys.length));
      return nodes.map(({ port, follows, verdict }, index) => {
        const { down } = serverAt(view, port);
        const role = down
          ? downs[down]
          : follows
            ? `${roles.replica} ${t.copyOf(follows)}`
            : index > 0
              ? t.stale
              : roles.primary;
        const held = index === 0 ? [slots.join(', '), names.join(', ')] : ['', ''];
        return [port, verdict ? `${role}, ${t.verdicts[verdict]}` : role, ...held];
      });
    }),
  });
}

function Controls({ view }: { view: ClusterView }) {
  const t = useMessages(messages);
  const moveItems = useMoveItems(view);
  const { move, journey, topology, areFollowed } = view;
  const slot = journey?.keys[0]!.slot;
  let freePort = 7000;
  while (topology.servers.some(({ port }) => port === freePort)) freePort++;
  const adding = `@node ${freePort}`;
  const isInTrouble = view.shards.some(({ nodes }) =>
    nodes.some(({ verdict, election }) => verdict === 'silent' || election),
  );
  return (
    <>
      <div className={styles.follow}>
        <Switch label={t.follow} checked={areFollowed} onChange={(isOn) => act(`@redirects ${isOn ? 'on' : 'off'}`)} />
      </div>
      {move && <NextStep view={view} move={move} />}
      {isInTrouble && <SkipAhead />}
      {!move && !isInTrouble && !topology.links.some(({ isCut }) => isCut) && slot !== undefined && (
        <Menu
          label={t.moveSlot(slot)}
          items={moveItems(slot)}
          trigger={(props) => (
            <Button small icon={ArrowRightLeft} {...props}>
              {t.moveSlot(slot)}
            </Button>
          )}
        />
      )}
      <HealAll topology={topology} />
      {!move && <IconButton small icon={Plus} label={t.addNode} onClick={() => act(adding)} />}
    </>
  );
}

/** How a key finds its slot, who serves that slot, and where the last command went. */
export default function ClusterPicture() {
  const t = useMessages(messages);
  const [sizeRef, { width }] = useSize();
  const view = useView<typeof clusterView>('cluster', undefined);
  const story = useStory(view?.topology.events, t.stories).filter(
    ({ what }) => !/^(aof|config|primaryLost|replicaLost)/.test(what),
  );
  const tableOf = useTable();
  if (!view) return view === null && <NoLab experiment="cluster" />;

  const { shards, move } = view;
  const journey = currentJourney(view);
  const keys = view.journey?.keys ?? [];
  const marked = move && !journey ? [move.slot] : keys.map(({ slot }) => slot);
  const layout = layoutOf(shards.length, width);
  const hueAt = (slot: number) => {
    const shard = shardAt(view, slot);
    return shard === undefined ? undefined : hueOf(shard);
  };
  return (
    <Figure
      caption={captionOf(view, story[0]?.text, t)}
      table={() => tableOf(view)}
      toolbar={<Controls view={view} />}
      sizeRef={sizeRef}
    >
      <div className={styles.cluster}>
        <Hashing keys={keys} hueAt={hueAt} />
        <Scroller className={styles.scroller}>
          <SlotMap view={view} layout={layout} marked={marked} journey={journey} />
          <div className={styles.shards} style={{ gridAutoColumns: layout.column, columnGap: GAP }}>
            {shards.map((shard, index) => (
              <Shard key={index} view={view} shard={shard} hue={hueOf(index)} marked={marked} />
            ))}
          </div>
        </Scroller>
      </div>
      {move && <Move view={view} move={move} />}
      {journey && journey.stops.length > 0 && <Path {...journey} />}
      <Story story={story} />
      <ModelNote>{t.model}</ModelNote>
    </Figure>
  );
}
