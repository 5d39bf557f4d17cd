import { acceptsLogin } from '../../commands/acl/login.ts';
import { asBytes } from '../../protocol/bytes.ts';
import { DEFAULT_USER } from '../../server/access.ts';
import { publish } from '../../server/pubsub.ts';
import { HOST, type Node } from '../node.ts';
import type { Watch } from './state.ts';

/** Redis needs about a tenth of this for each step of a failover. Here there is time to see them. */
export const STEP_MS = 1000;
/** How long a primary may call itself a replica, beyond `down-after-milliseconds`. */
const WRONG_ROLE_MS = 20_000;

/** An instance, as Sentinel's events name it. */
export function describe(node: Node, watch: Watch, port = watch.port): string {
  const primary = `${watch.name} ${watch.host} ${watch.port}`;
  if (port === watch.port) return `master ${primary}`;
  const kind = watch.sentinels.includes(port)
    ? `sentinel ${node.lab.find(port)?.state.sentinel?.id}`
    : `slave ${HOST}:${port}`;
  return `${kind} ${HOST} ${port} @ ${primary}`;
}

/** Each event has a channel of its own name, which is how clients learn of a failover. */
export function announce(node: Node, event: string, text: string): void {
  publish(node.server, 'channel', asBytes(event), asBytes(text));
  node.lab.stir();
}

/** The server on a port, if it would answer this Sentinel's PING in time. */
export function heard(node: Node, watch: Watch, port: number): Node | undefined {
  const other = node.lab.find(port, port === watch.port ? watch.host : HOST);
  if (!other || other === node || !node.reaches(other) || other.server.state.pause?.all) return undefined;
  const isLocked = !other.state.sentinel && !acceptsLogin(other.server, DEFAULT_USER, watch.password);
  return isLocked || 2 * node.lab.network.between(node.port, port).delayMs >= watch.downAfterMs ? undefined : other;
}

export const watchNamed = (node: Node | undefined, name: string): Watch | undefined =>
  node?.state.sentinel?.watches.find((each) => each.name === name);

/** The other Sentinels that answer, and that watch the same primary. */
export const colleagues = (node: Node, watch: Watch): [Node, Watch][] =>
  watch.sentinels.flatMap((port) => {
    const other = heard(node, watch, port);
    const theirs = watchNamed(other, watch.name);
    return other && theirs?.port === watch.port ? [[other, theirs] satisfies [Node, Watch]] : [];
  });

/** Notes when a condition began to hold of a port, and gives that time for as long as it does. */
export function track(times: Record<number, number>, port: number, holds: boolean, now: number): number {
  if (holds) return (times[port] ??= now);
  Reflect.deleteProperty(times, port);
  return Infinity;
}

/** Replicas are in the primary's INFO. Sentinels meet on a channel of the servers that they watch. */
export function discover(node: Node, watch: Watch): void {
  for (const { port } of heard(node, watch, watch.port)?.state.replication.followers ?? []) {
    if (watch.replicas.includes(port)) continue;
    watch.replicas.push(port);
    announce(node, '+slave', describe(node, watch, port));
  }
  for (const other of node.lab.nodes) {
    const theirs =
      other === node || other.isDown || watch.sentinels.includes(other.port)
        ? undefined
        : watchNamed(other, watch.name);
    const isShared = (port: number) => [watch.port, ...watch.replicas].includes(port) && heard(node, watch, port);
    if (!theirs || ![theirs.port, ...theirs.replicas].some((port) => isShared(port) && heard(other, theirs, port)))
      continue;
    watch.sentinels.push(other.port);
    announce(node, '+sentinel', describe(node, watch, other.port));
  }
}

/** Subjectively down: this Sentinel has had no reply for `down-after-milliseconds`. */
export function judgeAlone(node: Node, watch: Watch): void {
  const { lab } = node;
  for (const port of [watch.port, ...watch.replicas, ...watch.sentinels]) {
    const other = heard(node, watch, port);
    let suspectSince = track(watch.silent, port, !other, lab.now);
    if (port === watch.port) {
      const demotedAt = track(watch.misplaced, port, other?.state.replication.upstream !== undefined, lab.now);
      suspectSince = Math.min(suspectSince, demotedAt + WRONG_ROLE_MS);
    }
    const isDown = lab.reached(suspectSince + watch.downAfterMs);
    if (isDown === port in watch.sdown) continue;
    track(watch.sdown, port, isDown, lab.now);
    announce(node, isDown ? '+sdown' : '-sdown', describe(node, watch, port));
    if (port === watch.port) node.log(isDown ? 'sdown' : 'sdownOver', port);
  }
}

/** How many Sentinels, as far as this one can ask, hold the primary to be down. */
export const agreeing = (node: Node, watch: Watch): number =>
  watch.port in watch.sdown ? 1 + colleagues(node, watch).filter(([, theirs]) => watch.port in theirs.sdown).length : 0;

/** Objectively down: a quorum agrees. */
export function judgeTogether(node: Node, watch: Watch): void {
  const count = agreeing(node, watch);
  const isDown = count >= watch.quorum && node.lab.reached(watch.sdown[watch.port]! + STEP_MS);
  if (isDown === (watch.odownSince !== undefined)) return;
  watch.odownSince = isDown ? node.lab.now : undefined;
  announce(
    node,
    isDown ? '+odown' : '-odown',
    describe(node, watch) + (isDown ? ` #quorum ${count}/${watch.quorum}` : ''),
  );
  if (isDown) node.log('odown', watch.port, count, watch.quorum);
}
