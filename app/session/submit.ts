import { LONGEST_TIMEOUT_MS } from '../../engine/protocol/integer.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import { currentMessages } from '../i18n/catalogue.ts';
import { listOption } from '../ui/page-options.ts';
import type { Batch, FreshStart, Printed, SentBatch, Update } from '../worker/protocol.ts';
import { current, showTimeline } from './current.ts';
import { inQuietTurn, inTurn, stoppable, Stopped } from './link.ts';
import { appended, isSlowToSplit, splitAhead } from './log.ts';
import { messages } from './messages.ts';
import { sessionNow, useSession } from './store.ts';
import { applyWatched, showUpdate } from './views.ts';

export interface Submission {
  inputs: readonly Input[];
  /** How each command is echoed, by its place in `inputs`. Without these, nothing is printed or logged. */
  lines?: readonly (string | undefined)[];
  /** Off for bulk work, which the pictures do not replay. */
  traced?: boolean;
  /** It is undone together with what came before it. So is a submission without `lines`, unless it says otherwise. */
  joins?: boolean;
  /** It is the teacher's own, so the page's list of allowed commands does not apply. */
  unrestricted?: boolean;
  /** The page is not drawn again for it. Whoever sends such batches follows them with a `tick`. */
  unseen?: boolean;
  /** Its step's name on the timeline, if not its first line. */
  label?: string;
  /** Empties the workspace first. */
  restart?: FreshStart;
}

export interface Applied extends Batch {
  lines: Submission['lines'];
  results: Printed[];
  wires: Update['wires'];
  status: Update['status'];
}

/** By connection name: the relay's number for each program whose socket is open. */
export const livePrograms = new Map<string, number>();

const listeners = new Set<(applied: Applied) => void>();

/** Hears of each batch once it is on screen. Returns the way to stop. */
export function onApplied(listener: (applied: Applied) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

let interceptor = (submission: Submission) => submission;

/** Lets the lesson player rewrite each submission in its turn, to make a rival cut in. */
export const interceptSubmissions = (rewrite: typeof interceptor): void => void (interceptor = rewrite);

const allowed = listOption('allow');

/** Whatever the student sends, typed, pasted or in a script, takes the list of allowed commands to the engine. */
function restricted(submission: Submission): Submission {
  if (!allowed || !submission.lines || submission.unrestricted) return submission;
  return {
    ...submission,
    inputs: submission.inputs.map((input) => (input.type === 'command' ? { ...input, allowed } : input)),
  };
}

const labelOf = ({ restart, label, lines, inputs }: Submission) =>
  restart ? 'restart' : (label ?? lines?.[0] ?? inputs[0]?.type ?? 'clock');

/** Lets time pass, and brings the page up to date. */
export const tick: Submission = { inputs: [{ type: 'tick' }], lines: [] };

const SHORTEST_TIMEOUT = 16;
const QUIET_MS = 300;
const LONGEST_PUT_OFF_MS = 10_000;
/** A batch this slow is never run again: a script that met its time limit would get further, or less far. */
const UNREPEATABLE_MS = 2500;
let tickTimer: ReturnType<typeof setTimeout> | undefined;
let upkeepTimer: ReturnType<typeof setTimeout> | undefined;
let upkeepDeadline: number | undefined;

/** The engine has no timers: the page calls in when something is due. */
function scheduleTick(): void {
  clearTimeout(tickTimer);
  const { clock, nextTimer } = useSession.getState();
  if (clock.pausedAt !== undefined || nextTimer === Infinity) return;
  const delay = Math.min(nextTimer - sessionNow(), LONGEST_TIMEOUT_MS);
  tickTimer = setTimeout(() => void submit(tick), Math.max(delay, SHORTEST_TIMEOUT));
}

async function upkeep(): Promise<void> {
  const { timeline, saver } = current();
  const canWait = performance.now() < (upkeepDeadline ?? Infinity);
  let isDone = true;
  if (timeline.wantsCheckpoint) isDone = await timeline.checkpoint(canWait);
  else if (saver.wantsCompaction) await saver.saveAll();
  else return void (upkeepDeadline = undefined);
  if (isDone) upkeepDeadline = undefined;
  showTimeline();
  scheduleUpkeep();
}

/** Snapshots and compaction cost as much as the data is large, so each waits for a quiet moment, though not for ever. */
function scheduleUpkeep(): void {
  clearTimeout(upkeepTimer);
  if (!current().timeline.wantsCheckpoint && !current().saver.wantsCompaction) return void (upkeepDeadline = undefined);
  upkeepDeadline ??= performance.now() + LONGEST_PUT_OFF_MS;
  upkeepTimer = setTimeout(() => void inQuietTurn(upkeep), Math.min(QUIET_MS, upkeepDeadline - performance.now()));
}

const packed = (batch: Batch): SentBatch =>
  batch.inputs.some(({ type }) => type === 'load') ? batch : { ...batch, inputs: JSON.stringify(batch.inputs) };

/** The batch counts as never sent: the next turn rebuilds the state from before it. */
function abandon({ inputs, lines }: Submission, problem: unknown): Printed[] {
  const t = currentMessages(messages);
  const [first] = inputs;
  const { active, connections } = useSession.getState();
  const connection = first && 'connection' in first && lines ? first.connection : active;
  const prompt = connections.find(({ name }) => name === connection)?.prompt ?? '';
  const text = `(error) ${problem instanceof Stopped ? t.stopped : t.failed(String(problem))}`;
  const printed = { input: 0, connection, prompt, text, isError: true };
  current().timeline.invalidate();
  useSession.setState(({ logs }) => ({
    logs: appended(logs, [{ ...printed, line: inputs.length === 1 ? lines?.[0] : undefined }]),
  }));
  return [printed];
}

/** For a task that already has its turn. */
export async function applyNow(submitted: Submission): Promise<Printed[]> {
  const isTick = submitted === tick;
  const { joins = submitted.lines === undefined } = submitted;
  if (!isTick && !joins) current().timeline.leave(current().saver.bookmark);
  const submission = isTick ? tick : interceptor(restricted(submitted));
  const { inputs, lines, restart, unseen, traced = true } = submission;
  const { timeline, saver } = current();
  const { id: workspace, clock } = useSession.getState();
  const programs = [...livePrograms.keys()];
  const batch = {
    workspace,
    restart,
    programs,
    inputs,
    wallTime: Date.now(),
    clock,
    traced,
    printed: lines !== undefined,
  };

  const sent = packed(batch);
  let update: Update;
  try {
    update = await stoppable(applyWatched(sent, !unseen));
  } catch (problem) {
    if (isTick) throw problem;
    return abandon(submission, problem);
  }
  const { printed, status, busyMs } = update;
  // How often the clock ticks makes no difference, so ticks need not be replayed.
  if (!isTick) timeline.record(sent, busyMs, joins ? undefined : labelOf(submitted));
  if (restart) saver.startOver();
  await saver.save(update, !isTick);

  const entries = (lines ? printed : []).map((each) => ({
    ...each,
    line: each.prompt === undefined ? undefined : lines?.[each.input],
  }));
  for (const entry of entries.filter(isSlowToSplit)) await splitAhead(entry);
  if (unseen) {
    const hasMoved = status.clock.offset !== clock.offset || status.nextTimer !== useSession.getState().nextTimer;
    if (hasMoved) useSession.setState({ clock: status.clock, nextTimer: status.nextTimer });
  } else {
    useSession.setState(({ logs, connections }) => ({
      ...status,
      // They seldom change, and much is drawn from them.
      ...(JSON.stringify(connections) === JSON.stringify(status.connections) && { connections }),
      logs: appended(logs, entries),
    }));
    showUpdate(update);
    showTimeline();
  }
  scheduleTick();
  scheduleUpkeep();
  for (const listener of listeners) listener({ ...batch, lines, results: printed, wires: update.wires, status });
  if (!isTick && busyMs > UNREPEATABLE_MS) await timeline.checkpoint().then(showTimeline);
  return printed;
}

/** The one way to change the session's workspace. The change is stored before it shows. */
export const submit = (submission: Submission): Promise<Printed[]> => inTurn(() => applyNow(submission));
