import { Crown, GitFork, Handshake } from 'lucide-react';
import type { ClusterView, NodeView, ShardView } from '../../../engine/lab/views/cluster.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { Countdown } from '../../session/clock/Countdown.tsx';
import { Menu } from '../../ui/Menu.tsx';
import { Name } from '../../ui/Name.tsx';
import { useLabel } from '../../visualizers/frame/caption.tsx';
import { tell } from '../act.ts';
import { ServerCard } from '../topology/ServerCard.tsx';
import styles from './Cluster.module.css';
import { messages } from './messages.ts';
import { serverAt, useMoveItems } from './Move.tsx';

interface ShardProps {
  view: ClusterView;
  shard: ShardView;
}

function Card({ view, shard, node }: ShardProps & { node: NodeView }) {
  const t = useMessages(messages);
  const { port, follows, election, verdict, suspectAt, outage, epoch, isAlone } = node;
  const server = serverAt(view, port);
  const head = shard.nodes[0]!;
  const primaries = view.shards.flatMap(({ nodes, slots }) => (slots > 0 && nodes[0] !== head ? nodes[0]! : []));
  const item = (label: string, icon: typeof Crown, line: string) => ({
    label,
    icon,
    group: 'cluster',
    run: () => tell(server, line),
  });
  const items = [
    ...(follows ? [item(t.failOver, Crown, head.verdict ? 'CLUSTER FAILOVER FORCE' : 'CLUSTER FAILOVER')] : []),
    ...(isAlone ? primaries.slice(0, 1) : []).map((each) =>
      item(t.join, Handshake, `CLUSTER MEET 127.0.0.1 ${each.port}`),
    ),
    ...(!isAlone && (follows || shard.slots === 0) ? primaries : []).map((each) =>
      item(t.replicate(each.port), GitFork, `CLUSTER REPLICATE ${each.id}`),
    ),
  ];
  const isStale = !follows && node !== head;
  const isRefusing = outage !== undefined && !follows && !isAlone;
  const role = election ? t.candidate : isStale ? t.stale : undefined;
  const detail = election
    ? t.votes(election.votes, election.needed)
    : follows
      ? t.copyOf(follows)
      : isRefusing
        ? t.refusing
        : t.epoch(epoch);
  return (
    <div className={styles.node}>
      <ServerCard
        server={server}
        topology={view.topology}
        role={role}
        tone={isStale || isRefusing ? 'danger' : election && 'warning'}
        items={server.down ? [] : items}
      >
        {detail}
      </ServerCard>
      {verdict && (
        <small className={styles.verdict} data-verdict={verdict}>
          {verdict === 'silent' ? <Countdown label={t.suspectedIn} until={suspectAt!} /> : t.verdicts[verdict]}
        </small>
      )}
    </div>
  );
}

/** A primary, its replicas, and some of its keys. */
export function Shard({ view, shard, hue, marked }: ShardProps & { hue: number; marked: number[] }) {
  const t = useMessages(messages);
  const label = useLabel();
  const moveItems = useMoveItems(view);
  const { nodes, keys, keyCount } = shard;
  return (
    <div className={styles.shard} data-hue={hue}>
      {nodes.map((node) => (
        <Card key={node.port} view={view} shard={shard} node={node} />
      ))}
      <div className={styles.keys}>
        {keys.map(({ name, slot }, index) => (
          <Menu
            key={`${index} ${slot}`}
            label={t.moveSlot(slot)}
            items={moveItems(slot)}
            trigger={(props) => (
              <button
                type="button"
                className={styles.key}
                data-marked={marked.includes(slot) || undefined}
                title={label(name, 64)}
                {...props}
              >
                <span>
                  <Name>{label(name)}</Name>
                </span>{' '}
                <small>{slot}</small>
              </button>
            )}
          />
        ))}
        {keyCount > keys.length && <small>{t.more(keyCount - keys.length)}</small>}
      </div>
    </div>
  );
}
