/**
 * FAILOVER: a primary holds writes back until a replica has them all, becomes that one's replica, and asks it to take
 * over. So, unlike a failover after a crash, it loses nothing.
 */
import { NO_FAILOVER, NO_REPLICAS_TO_FAIL_OVER, readFailover } from '../../commands/server/standalone.ts';
import { fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import { endPause, pauseClients } from '../../server/pause.ts';
import type { Message } from '../network.ts';
import { HOST, type Node } from '../node.ts';
import type { LabHandler } from '../part.ts';
import { follow, obstacleToConnecting, promote } from './replica.ts';
import type { Handover } from './state.ts';

export type HandoverMessage = Message & ({ type: 'takeOver'; id: string } | { type: 'cannotTakeOver' });

/** Whether it has succeeded or not, the writes that waited now run. */
function finish(node: Node, { pausedUntil }: Handover): void {
  const { server, lab } = node;
  node.state.replication.handover = undefined;
  if (server.state.pause && pausedUntil > lab.now) server.state.pause.until = pausedUntil;
  else endPause(server);
  lab.stir();
}

function abort(node: Node, handover: Handover): void {
  promote(node);
  finish(node, handover);
}

export const failover: LabHandler = (node, { server }, args) => {
  const { replication } = node.state;
  const { handover, upstream, followers } = replication;
  const request = readFailover(args);
  if (request === 'abort') {
    abort(node, handover ?? fail(NO_FAILOVER));
    return ok;
  }
  const { target, timeoutMs, isForced } = request;
  if (handover) fail('ERR FAILOVER already in progress.');
  if (upstream) fail('ERR FAILOVER is not valid when server is a replica.');
  if (followers.length === 0) fail(NO_REPLICAS_TO_FAIL_OVER);
  if (isForced && !(target && timeoutMs))
    fail('ERR FAILOVER with force option requires both a timeout and target HOST and IP.');
  if (target) {
    const replica = followers.find(({ port }) => target.host === HOST && port === target.port);
    if (!replica) return fail('ERR FAILOVER target HOST and PORT is not a replica.');
    if (!replica.isOnline) fail('ERR FAILOVER target replica is not online.');
  }
  const [until, pausedUntil] = [server.now + (timeoutMs ?? Infinity), server.state.pause?.until ?? 0];
  replication.handover = { port: target?.port, until, isForced, pausedUntil, askedRunId: undefined };
  pauseClients(server, Infinity, false);
  return ok;
};

/** The hold on writes is the failover's own, so only a pause from before it ends. */
export const unpause: LabHandler = (node, context, args, next) => {
  const { handover } = node.state.replication;
  if (!handover) return next(context, args);
  handover.pausedUntil = 0;
  context.server.state.pause!.all = false;
  return ok;
};

export function hearHandover(node: Node, message: HandoverMessage): void {
  const { handover, upstream, id } = node.state.replication;
  if (message.type === 'cannotTakeOver') {
    if (handover && upstream?.port === message.from) abort(node, handover);
  } else if (upstream && id === message.id) promote(node);
  else node.send<HandoverMessage>(message.from, { type: 'cannotTakeOver' });
  node.server.blocking.serve();
}

function awaitReplica(node: Node, handover: Handover): void {
  const { followers, offset } = node.state.replication;
  if (node.lab.reached(handover.until)) return handover.isForced ? follow(node, handover.port!) : abort(node, handover);
  const heir = followers.find(
    (each) => each.isOnline && each.offset === offset && each.port === (handover.port ?? each.port),
  );
  if (heir) follow(node, heir.port);
}

export function tendHandover(node: Node): void {
  const { handover, upstream, id } = node.state.replication;
  if (!handover) return;
  const heir = upstream && node.lab.find(upstream.port);
  if (!upstream) awaitReplica(node, handover);
  else if (upstream.status === 'connected') finish(node, handover);
  else if (heir && node.reaches(heir) && obstacleToConnecting(node) !== 'password') {
    const { runId } = heir.server.state;
    if (handover.askedRunId !== runId) node.send<HandoverMessage>(heir.port, { type: 'takeOver', id });
    handover.askedRunId = runId;
  }
  node.server.blocking.serve();
}
