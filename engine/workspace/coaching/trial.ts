import type { Trial } from '../../assist/coaching/rule.ts';
import { parseAction } from '../../protocol/actions.ts';
import { asBytes, type Bytes } from '../../protocol/bytes.ts';
import { splitArgs } from '../../protocol/cli-args.ts';
import { formatReply } from '../../protocol/cli-format.ts';
import { isArray, isError, isTagged, type Reply } from '../../protocol/reply.ts';
import { isActionLine } from '../../protocol/transcript.ts';
import type { Server } from '../../server/server.ts';
import { memoryOf } from '../../values/value.ts';
import { Workspace } from '../workspace.ts';
import { standInFor } from './stand-ins.ts';

const KILOBYTE = 1024;
const MEGABYTE = 1024 * KILOBYTE;
/** A key that takes more than this is not copied: a sample stands in for it. */
const LARGEST_COPIED = 32 * KILOBYTE;
const MOST_WORDS = 2000;
/** A lab's disks and links are copied whole, and grow with its data and its writes. */
const LAB_LIMITS = { memory: MEGABYTE, changes: 10_000 };
/** A fix that needs more than this fails its trial. */
const limits = { valueBytes: MEGABYTE, replyItems: 50_000, workSteps: 1_000_000, scriptMs: 250 };

/** A sample cannot tell whether these would fail. */
const readsEverything = /^(sort|eval|fcall)/i;

const isLargeLab = ({ lab, servers }: Workspace) =>
  lab !== undefined &&
  [...servers.values()].some(
    ({ budget, state }) => budget.memory > LAB_LIMITS.memory || state.changes > LAB_LIMITS.changes,
  );

/** Every word that could name a key, those in a script's text too. */
const namesIn = (commands: (readonly Bytes[])[]): Bytes[] => [
  ...new Set(commands.flat().flatMap((word) => [word, ...(word.match(/(?<=['"])[^'"]+(?=['"])/g) ?? []).map(asBytes)])),
];

const largeValues = (server: Server, names: Bytes[]) =>
  server.dbs.flatMap((db) =>
    db.size === 0 ? [] : names.filter((key) => memoryOf(key, db.peek(key) ?? 0) > LARGEST_COPIED),
  );

/** A copy with the keys that the commands name, at a cost that does not depend on how many or how large they are. */
async function copyFor(workspace: Workspace, commands: (readonly Bytes[])[]): Promise<Workspace | undefined> {
  const names = namesIn(commands);
  if (names.length > MOST_WORDS || isLargeLab(workspace)) return undefined;
  const large = new Set([...workspace.servers.values()].flatMap((server) => largeValues(server, names)));
  if (large.size > 0 && commands.some(([name]) => readsEverything.test(name!))) return undefined;
  const snapshot = workspace.snapshot(new Set(names.filter((name) => !large.has(name))));
  const copy = await Workspace.restore(
    { ...snapshot, clock: { offset: 0, pausedAt: workspace.now } },
    { ...workspace.host, limits: { ...workspace.host.limits, ...limits } },
  );
  for (const [name, server] of workspace.servers) {
    const twin = copy.servers.get(name)!;
    for (const key of large) {
      for (const db of server.dbs.filter((each) => each.peek(key) !== undefined)) {
        const standIn = standInFor(db.peek(key)!, names, twin);
        if (standIn === undefined) return undefined;
        twin.dbs[db.index]!.table.add(key, standIn, 0);
      }
    }
    // It is as near to its memory limits as the original is.
    Object.assign(twin.budget, { memory: server.budget.memory, elements: server.budget.elements });
  }
  return copy;
}

/** A command that was redirected has its answer last. */
const answerIn = (reply: Reply | undefined) =>
  isTagged(reply) && reply.kind === 'sequence' ? reply.items.at(-1) : reply;

/** Tries lines as a connection would send them next. The workspace is only read. */
export function trialIn(workspace: Workspace, connection: string, allowed: readonly string[] | undefined): Trial {
  const clientIn = ({ connections, servers }: Workspace) => {
    const link = connections.get(connection);
    return link && servers.get(link.server)!.client(link.client);
  };
  return async (lines) => {
    const commands = lines.map((line) => splitArgs(line)!);
    const endsQueue = /^(exec|discard)$/i.test(commands[0]![0]!);
    const queue = /^discard$/i.test(commands[0]![0]!) ? [] : (clientIn(workspace)?.transaction?.queue ?? []);
    const copy = queue.length > MOST_WORDS ? undefined : await copyFor(workspace, [...queue, ...commands]);
    if (!copy) return undefined;
    const send = async (argv: readonly Bytes[], may = allowed) =>
      (await copy.run({ type: 'command', connection, argv, ...(may && { allowed: may }) })).find(({ late }) => !late);

    let output;
    for (const [at, line] of lines.entries()) {
      const action = isActionLine(line) && parseAction(line, connection);
      if (action) await copy.run(action);
      else if (isError(answerIn((output = await send(commands[at]!))?.reply))) return undefined;
    }
    let reply = output?.reply;
    const client = clientIn(copy);
    if (client?.transaction?.queue.length && !endsQueue) {
      // QUEUED says nothing of how the command will fare.
      for (const watched of client.watched) watched.touched = false;
      const replies = (await send([asBytes('EXEC')], allowed && [...allowed, 'exec']))?.reply;
      if (!isArray(replies) || replies.slice(queue.length).some(isError)) return undefined;
      reply = replies.at(-1);
    }
    return reply === undefined ? '' : formatReply(reply, 2).join('\n');
  };
}
