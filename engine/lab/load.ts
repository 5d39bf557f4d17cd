import { restoreUsers } from '../commands/acl/restore.ts';
import { storeSetting } from '../commands/server/config/store.ts';
import { loadRdb, saveRdb } from '../persistence/index.ts';
import { fromBuffer, toBuffer } from '../protocol/bytes.ts';
import { Server } from '../server/server.ts';
import { MAIN_PORT } from '../server/version.ts';
import { resumed } from './cluster/state.ts';
import { type Bench, Lab } from './lab.ts';
import { newNodeState, serverNameOf } from './node.ts';
import { type Piles, pilesAfter } from './piles.ts';
import { follow } from './replication/replica.ts';
import { type SavedLab, VERSION } from './saved.ts';
import { freshWatch } from './sentinel/state.ts';
import { applyUnits } from './units.ts';

type SavedNode = SavedLab['nodes'][number];

/** The writes are replayed on a server outside the lab, where they reach no file and no replica. */
function putBack(
  node: SavedNode,
  { keys: [rdb, ...writes], dump, forked, base, aof, backlog }: Piles,
  scratch: Server,
): void {
  const { disk, fork } = node.machine;
  if (disk.rdb) disk.rdb.bytes = dump[0]!;
  if (fork?.child) fork.child.file.bytes = forked[0]!;
  if (disk.aof) Object.assign(disk.aof, { base: base[0], units: aof });
  node.stream.backlog &&= backlog;
  node.rdb = rdb;
  if (!rdb || writes.length === 0) return;
  for (const [name, text] of node.process.settings) storeSetting(scratch, name, text);
  loadRdb(scratch, toBuffer(rdb), { keepExpired: true });
  applyUnits(scratch, writes);
  node.rdb = fromBuffer(saveRdb(scratch));
}

function stateOf({ machine, stream: { backlog: units, ...stream }, sentinel }: SavedNode) {
  const fresh = newNodeState(machine.port, machine.kind, machine.since, stream.id);
  const backlog = units && { units, bytes: units.reduce((sum, { bytes }) => sum + bytes, 0) };
  return {
    ...fresh,
    ...machine,
    cluster: machine.cluster && resumed(machine.cluster),
    replication: { ...fresh.replication, ...stream, backlog },
    sentinel: sentinel && { ...sentinel, watches: sentinel.watches.map(freshWatch) },
  };
}

/** The bench holds the main server, loaded and at the saved time, and its terminals are connected there. */
export async function loadLab(bench: Bench, saved: SavedLab, additions: string[], now: number): Promise<Lab> {
  if (saved.version > VERSION) throw new Error('The lab was saved by a later version of Keyspace');
  const { random, usesLua, redirects, nodes, links, events, terminals } = saved;
  if (saved.version > 1) {
    if (usesLua) await bench.host.commands.load();
    const piles = pilesAfter(additions);
    for (const node of nodes) putBack(node, piles.get(node.machine.port)!, Server.start(bench.host, random, now));
  }
  for (const {
    machine: { port },
  } of nodes) {
    if (port !== MAIN_PORT) bench.servers.set(serverNameOf(port), Server.start(bench.host, random + port, now));
  }
  const lab = await Lab.restore(bench, {
    random,
    usesLua,
    redirects,
    events,
    nodes: nodes.map(stateOf),
    links: links.map((link) => ({ ...link, inFlight: [] })),
    wakeAt: now,
    inputs: 0,
  });
  nodes.forEach(
    ({ rdb, primary, process: { runId, startedAt, settings, scripts, users, savedAt, unsaved } }, index) => {
      const node = lab.nodes[index]!;
      const { state } = node.server;
      for (const [name, text] of settings) node.configure(name, text);
      restoreUsers(node.server, users);
      if (rdb) node.load(rdb);
      Object.assign(state, {
        runId,
        startedAt,
        scripts: new Map(scripts),
        lastSave: { at: savedAt, changes: state.changes - unsaved },
      });
      if (primary) follow(node, primary.port, primary.host);
    },
  );
  lab.state.events = events;
  for (const { name, port } of terminals) lab.point(name, lab.expect(port));
  return lab;
}
