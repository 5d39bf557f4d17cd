import { noteSaved, readShutdown } from '../../commands/server/standalone.ts';
import { ok } from '../../protocol/reply.ts';
import { noReply } from '../../server/command.ts';
import type { Node } from '../node.ts';
import type { LabHandler, Part } from '../part.ts';
import { branch } from '../replication/primary.ts';
import { applyUnits } from '../units.ts';
import { append, dropUnsynced, fsync, hasOutgrownBase, nextFsync, rewriteAof } from './aof.ts';
import { nextRuleSave, saveRulesOf, saveSnapshot } from './rdb.ts';

/** The plain server checks the arguments and gives the reply. */
const thenDo =
  (work: (node: Node) => void): LabHandler =>
  (node, context, args, next) => {
    const reply = next(context, args);
    work(node);
    return reply;
  };

const save = thenDo((node) => void (node.state.disk.scheduled.save = 'command'));

export function rewriteConfig(node: Node): void {
  const { settings, users } = node.server.state;
  node.state.disk.config = Object.fromEntries(settings);
  if (users) node.state.disk.users = [...users];
}

const shutdown: LabHandler = (node, _, args) => {
  const saves = readShutdown(args) ?? saveRulesOf(node).length > 0;
  if (node.state.disk.isLogging) fsync(node);
  if (saves && node.state.kind !== 'sentinel') saveSnapshot(node, 'shutdown');
  node.state.ending = 'shutdown';
  return noReply;
};

/** With `appendonly yes` Redis reads the AOF alone, even if there is none and an RDB file lies beside it. */
function loadFiles(node: Node): void {
  const { disk, replication } = node.state;
  const { aof, rdb } = disk;
  delete disk.isAheadOfRdb;
  if (node.setting('appendonly') === 'yes') {
    disk.isAheadOfRdb = true;
    if (!aof) return;
    node.load(aof.base);
    applyUnits(node.server, aof.units);
    disk.isLogging = true;
    aof.selected = -1;
    aof.syncedOffset = 0;
    node.log('loaded', node.keyCount, 'aof');
  } else if (rdb) {
    node.load(rdb.bytes);
    if (rdb.history) Object.assign(replication, rdb.history, { backlog: { units: [], bytes: 0 } });
    if (rdb.history && !replication.upstream) branch(node);
    node.log('loaded', node.keyCount, 'rdb');
  }
}

/** Snapshots, the append-only file and the config file. A child's work takes no time, unless `fork` takes it over. */
export const disk: Part = {
  handlers: {
    save,
    bgsave: save,
    bgrewriteaof: thenDo((node) => void (node.state.disk.scheduled.rewrite = true)),
    flushall: thenDo((node) => {
      if (saveRulesOf(node).length > 0) node.state.disk.scheduled.save = 'flush';
    }),
    shutdown,
    'config|rewrite'(node) {
      rewriteConfig(node);
      node.log('configRewritten');
      return ok;
    },
  },

  info({ state: { disk } }) {
    const { base, bytes } = disk.aof ?? { base: '', bytes: 0 };
    const sizes = disk.isLogging && { aof_current_size: base.length + bytes, aof_base_size: base.length };
    return { persistence: { aof_enabled: Number(disk.isLogging), ...sizes } };
  },

  written(node, effects) {
    if (node.state.disk.isLogging) append(node, effects);
  },

  settle(node) {
    const { lab, state } = node;
    const { disk } = state;
    const shouldLog = node.setting('appendonly') === 'yes';
    if (disk.isLogging && !shouldLog) fsync(node);
    if (disk.scheduled.save) saveSnapshot(node, disk.scheduled.save);
    if (disk.scheduled.rewrite || (shouldLog && (!disk.isLogging || hasOutgrownBase(node, disk.aof!))))
      rewriteAof(node);
    Object.assign(disk, { isLogging: shouldLog, scheduled: {} });
    if (lab.reached(nextFsync(node))) fsync(node);
    if (!state.fork && lab.reached(nextRuleSave(node))) saveSnapshot(node, 'rule');
  },

  started(node) {
    loadFiles(node);
    noteSaved(node.server);
  },

  stopped(node) {
    const { disk, down } = node.state;
    Object.assign(disk, { isLogging: false, scheduled: {} });
    const lost = down === 'unplugged' && disk.aof ? dropUnsynced(disk.aof) : 0;
    if (lost > 0) node.log('aofTailLost', lost);
  },
};
