import { asBytes, type Bytes } from '../protocol/bytes.ts';
import { unsavedChanges } from './disk/rdb.ts';
import type { Lab } from './lab.ts';
import type { Node } from './node.ts';
import { configOf } from './sentinel/state.ts';
import type { Unit } from './units.ts';

/*
 * What outlives a reload: files, settings, keys as RDB, and each server's place in its stream. Connections between
 * servers, what was on its way and what a Sentinel suspected are not kept; they come about again by themselves.
 * The keys, the files' contents and the backlog are stored apart from this, as `piles.ts` says.
 */

/** Version 1 held the piles in place. */
export const VERSION = 2;

const EMPTY = asBytes('');

function saveNode(node: Node) {
  const { ending, disk, replication, sentinel, fork, ...machine } = node.state;
  const { id, offset, former, backlog, upstream } = replication;
  const { settings, scripts, users, lastSave, runId, startedAt } = node.server.state;
  return {
    machine: {
      ...machine,
      fork: fork?.child ? { ...fork, child: { ...fork.child, file: { ...fork.child.file, bytes: EMPTY } } } : fork,
      disk: {
        ...disk,
        rdb: disk.rdb && { ...disk.rdb, bytes: EMPTY },
        aof: disk.aof && { ...disk.aof, base: EMPTY, units: [] as Unit[] },
      },
    },
    rdb: undefined as Bytes | undefined,
    process: {
      runId,
      startedAt,
      settings: [...settings],
      scripts: [...scripts],
      users: users && [...users],
      savedAt: lastSave.at,
      unsaved: unsavedChanges(node),
    },
    stream: { id, offset, former, backlog: backlog && ([] as Unit[]) },
    primary: upstream && { host: upstream.host, port: upstream.port },
    sentinel: sentinel && { ...sentinel, watches: sentinel.watches.map(configOf) },
  };
}

/** As JSON. */
export const saveLab = (lab: Lab) => ({
  version: VERSION,
  random: lab.random.state,
  usesLua: lab.state.usesLua,
  redirects: lab.state.redirects,
  nodes: lab.nodes.map(saveNode),
  links: lab.network.links.map(({ inFlight, ...link }) => link),
  events: lab.state.events,
  terminals: [...lab.bench.connections.keys()].map((name) => ({ name, port: lab.nodeOf(name).port })),
});

export type SavedLab = ReturnType<typeof saveLab>;
