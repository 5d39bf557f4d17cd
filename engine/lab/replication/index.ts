import { readPrimary } from '../../commands/server/standalone.ts';
import { fail } from '../../protocol/errors.ts';
import { ok, status } from '../../protocol/reply.ts';
import { NO_REPLICAS } from '../../server/admission.ts';
import type { LabHandler, Part } from '../part.ts';
import { nextUnit } from '../units.ts';
import { failover, type HandoverMessage, hearHandover, tendHandover, unpause } from './failover.ts';
import { answerPsync, feed, tendFollowers } from './primary.ts';
import { follow, hearPrimary, promote, tendUpstream } from './replica.ts';
import { goodReplicas, infoOf, needsReplicas, roleOf } from './reports.ts';
import { newReplication, type SyncMessage } from './state.ts';
import { tendWaiters, wait, waitaof } from './wait.ts';

const replicaof: LabHandler = (node, _, args) => {
  if (node.state.replication.handover) fail('ERR REPLICAOF not allowed while failing over.');
  const wanted = readPrimary(args);
  const { upstream } = node.state.replication;
  if (!wanted) promote(node);
  else if (upstream?.port === wanted.port && upstream.host.toLowerCase() === wanted.host.toLowerCase()) {
    return status('OK Already connected to specified master');
  } else follow(node, wanted.port, wanted.host);
  return ok;
};

/** A message changes no data, but replicas' subscribers get it too. */
const publish: LabHandler = (_, context, args, next) => {
  const reply = next(context, args);
  context.db.propagate(args.argv);
  return reply;
};

/** A primary sends its writes on without waiting. A replica that was away resumes by id and offset, if it can. */
export const replication: Part = {
  handlers: {
    replicaof,
    slaveof: replicaof,
    role: roleOf,
    wait,
    waitaof,
    publish,
    spublish: publish,
    failover,
    'client|unpause': unpause,
  },

  admit(node, client, command, argv) {
    const { upstream } = node.state.replication;
    const { write } = command.traitsFor(node.server, client, argv);
    if (!upstream) {
      const isShort = write && needsReplicas(node) && goodReplicas(node) < node.server.config['min-replicas-to-write'];
      return isShort ? NO_REPLICAS : undefined;
    }
    if (write && node.setting('replica-read-only') === 'yes')
      return "READONLY You can't write against a read only replica.";
    if (upstream.status === 'connected' || command.is.stale || node.setting('replica-serve-stale-data') === 'yes')
      return undefined;
    return "MASTERDOWN Link with MASTER is down and replica-serve-stale-data is set to 'no'.";
  },

  info: infoOf,

  written(node, effects) {
    const { replication: state, disk } = node.state;
    if (state.upstream) return;
    if (state.backlog) feed(node, nextUnit(state, effects, node.lab.now));
    // With no stream, Redis still counts commands, so that WAITAOF has something to wait for.
    else if (disk.isLogging) state.offset += effects.length > 1 ? effects.length + 2 : 1;
    if (node.writer !== undefined) state.written[node.writer] = state.offset;
  },

  receive(node, received) {
    const message = received as SyncMessage | HandoverMessage;
    if (message.type === 'psync') answerPsync(node, message);
    else if (message.type === 'takeOver' || message.type === 'cannotTakeOver') hearHandover(node, message);
    else if (message.type === 'ack') {
      const { session, offset, fsyncedOffset } = message;
      const follower = node.state.replication.followers.find((each) => each.session === session);
      if (follower) Object.assign(follower, { isOnline: true, offset, fsyncedOffset });
    } else if ('session' in message) hearPrimary(node, message);
  },

  settle(node) {
    tendUpstream(node);
    tendFollowers(node);
    tendWaiters(node);
    tendHandover(node);
  },

  started(node) {
    const [host, port] = node.setting('replicaof').split(' ');
    if (port) follow(node, Number(port), host);
  },

  stopped({ state, lab }) {
    state.replication = newReplication(lab.random.hex(40));
  },
};
