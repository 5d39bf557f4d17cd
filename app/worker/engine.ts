import { commandTable } from '../../engine/commands/index.ts';
import { connectionViews, promptFor } from '../../engine/inspect/connections.ts';
import { latestSubject } from '../../engine/inspect/subject.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { isProgram } from '../../engine/protocol/relay.ts';
import { isError, isTagged } from '../../engine/protocol/reply.ts';
import { DEFAULT_CONNECTION } from '../../engine/protocol/transcript.ts';
import { OnDemand } from '../../engine/server/on-demand.ts';
import { Recorder } from '../../engine/workspace/recorder.ts';
import { type Input, type Output, Workspace } from '../../engine/workspace/workspace.ts';
import { summarizeKeys } from './keys-summary.ts';
import type { Openings, Origin, Printed, SentBatch, Update, Watches, WorkspaceStatus } from './protocol.ts';
import { loadService, type Services } from './services/index.ts';
import { drawViews, foreseenWatches, loadView } from './views.ts';
import type { Wires } from './wires.ts';
import { host, Workspaces } from './workspaces.ts';

type Service = Record<string, (...args: unknown[]) => unknown>;

const wiresPart = new OnDemand(() => import('./wires.ts'));

function statusOf(workspace: Workspace): WorkspaceStatus {
  const { clock, nextTimer } = workspace;
  return { connections: connectionViews(workspace), clock, nextTimer, latest: latestSubject(workspace) };
}

const isEchoed = (input: Input) => input.type === 'command' || input.type === 'lab';

/** A command is echoed even if it blocks, after whatever had arrived before it was sent. */
function print(index: number, input: Input, prompt: string, outputs: Output[]): Printed[] {
  const printed = outputs.map(({ connection, reply, protocol, late }): Printed => {
    const text = formatReply(reply, protocol).join('\n');
    // A command that was redirected has its answer last.
    const answer = isTagged(reply) && reply.kind === 'sequence' ? reply.items.at(-1) : reply;
    return { input: index, connection, ...(!late && { prompt }), text, isError: isError(answer) };
  });
  if (isEchoed(input) && outputs.every(({ late }) => late)) {
    printed.push({ input: index, connection: input.connection, prompt, text: undefined, isError: false });
  }
  return printed;
}

async function workspaceFor(workspaces: Workspaces, { workspace: id, restart, clock }: SentBatch): Promise<Workspace> {
  if (restart) workspaces.set(id, await workspaceAt(restart));
  else workspaces.named(id).clock = clock;
  return workspaces.named(id);
}

/** Of one batch, whose replies all stay in memory until it ends. */
const MOST_PRINTED_CHARS = 2 ** 28;
const UNPRINTED = '(error) ERR Keyspace prints at most 256 MB at once. The command did run';

async function run(workspace: Workspace, batch: SentBatch, wires?: Wires): Promise<Printed[]> {
  const { wallTime, traced, programs, printed: isPrinted } = batch;
  const inputs: readonly Input[] = typeof batch.inputs === 'string' ? JSON.parse(batch.inputs) : batch.inputs;
  const printed: Printed[] = [];
  let chars = 0;
  const gone = [...workspace.connections.keys()].filter((name) => isProgram(name) && !programs?.includes(name));
  const closes = gone.map((connection): Input => ({ type: 'close', connection }));
  for (const [place, input] of [...closes, ...inputs].entries()) {
    const index = place - closes.length;
    if (batch.relayed && wires?.stopsBefore(inputs, index)) break;
    const loading = workspace.prepare(input);
    if (loading) await loading;
    const prompt = isPrinted && isEchoed(input) ? promptFor(workspace, input.connection) : '';
    const outputs = workspace.apply(input, batch.times?.[index] ?? wallTime, traced);
    for (const output of outputs) wires?.add(output);
    // Of silent work, only the first error is told. A set-up may have some on purpose, so it tells all.
    const shown = isPrinted
      ? outputs
      : printed.length > 0 && !batch.restart
        ? []
        : outputs.filter(({ reply }) => isError(reply));
    if (!isPrinted && shown.length === 0) continue;
    for (const each of print(index, input, prompt, shown)) {
      const length = each.text?.length ?? 0;
      if (length > UNPRINTED.length && (chars += length) > MOST_PRINTED_CHARS) each.text = UNPRINTED;
      printed.push(each);
    }
  }
  return printed;
}

async function workspaceAt(origin: Origin): Promise<Workspace> {
  if ('snapshot' in origin) return (await loadService('snapshots')).unpack(origin.snapshot);
  if ('stored' in origin) return (await loadService('storage')).open(origin.stored);
  const workspace = Workspace.start({ ...origin, host });
  workspace.apply({ type: 'open', connection: DEFAULT_CONNECTION }, origin.wallTime);
  return workspace;
}

const PREFETCH_AFTER_MS = 1000;

/** After the first reply, so that neither saving nor a command on keys waits for the network. A failure shows on first use. */
const prefetch = () =>
  Promise.allSettled([
    loadService('storage'),
    commandTable.load(({ spec }) => spec.flags.includes('fast') && spec.group !== 'server'),
  ]);

/** All that the page can ask of the worker. */
export function createEngine(workspaces = new Workspaces()) {
  const recorders = new WeakMap<Workspace, Recorder>();
  let prefetchTimer: ReturnType<typeof setTimeout> | undefined;
  return {
    /** Of the commands that it knows so far. */
    specs: () => commandTable.specs,

    async allSpecs() {
      await commandTable.complete();
      return commandTable.specs;
    },

    loadView,

    /** Starts to fetch the code of a command that is being typed. A failure shows when it is sent. */
    expect: (name: string) =>
      void commandTable
        .named(name)
        ?.definition.load?.()
        .catch(() => undefined),

    look: (watches: Watches) => drawViews(workspaces, watches),

    /** Puts a workspace in its place at an origin, in place of any with this id. */
    async begin(id: string, origin: Origin): Promise<WorkspaceStatus> {
      workspaces.delete(id);
      const workspace = await workspaceAt(origin);
      workspaces.set(id, workspace);
      return statusOf(workspace);
    },

    /** Runs batches again, with nothing printed or stored. */
    async replay(batches: SentBatch[]): Promise<void> {
      for (const batch of batches) await run(await workspaceFor(workspaces, batch), { ...batch, printed: false });
    },

    /** Runs a relayed command at once. An `apply` with programs must come before, and one of all such commands after. */
    runAhead: (id: string, input: Input, wallTime: number) =>
      wiresPart.value.runAhead(workspaces.named(id), input, wallTime),

    async apply(sent: SentBatch, watches: Watches = {}, openings?: Openings): Promise<Update> {
      const {
        batch = sent,
        wires,
        aheadMs = 0,
      } = sent.programs?.length ? (await wiresPart.load()).planFor(sent, workspaces.get(sent.workspace)) : {};
      const workspace = await workspaceFor(workspaces, batch);
      // It hears the writes from here on, and so none of a replay's.
      const recorder = recorders.get(workspace) ?? new Recorder(workspace);
      recorders.set(workspace, recorder);
      const started = performance.now();
      const printed = await run(workspace, batch, wires);
      const busyMs = performance.now() - started + aheadMs;
      const status = statusOf(workspace);
      const { lostTrack } = recorder;
      const effects = recorder.take();
      const change = lostTrack ? (await loadService('storage')).whole.call(workspaces, batch.workspace) : effects;
      const views = await drawViews(workspaces, watches);
      const subject = printed.length > 0 ? status.latest?.subject : undefined;
      const isKey = openings && subject && 'key' in subject;
      const next = isKey ? foreseenWatches(workspaces, batch.workspace, subject, watches, openings) : {};
      const foreseen = await drawViews(workspaces, next);
      if (printed.length > 0) prefetchTimer ??= setTimeout(prefetch, PREFETCH_AFTER_MS);
      return {
        printed,
        wires: wires?.owed,
        stoppedAt: wires?.stoppedAt,
        status,
        views,
        foreseen,
        change,
        keys: summarizeKeys(workspace),
        dataBytes: workspace.main.budget.memory,
        busyMs,
      };
    },

    async call(service: keyof Services, name: string, args: unknown[]): Promise<unknown> {
      return ((await loadService(service)) as Service)[name]!.apply(workspaces, args);
    },
  };
}

export type Engine = ReturnType<typeof createEngine>;
