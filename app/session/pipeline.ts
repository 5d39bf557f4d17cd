import { currentMessages } from '../i18n/catalogue.ts';
import { Emitter } from '../ui/emitter.ts';
import type { Batch, Printed, SentBatch, Update } from '../worker/protocol.ts';
import type { HostClock } from './clock/host-clock.ts';
import { isNotDownloaded, Stopped } from './link.ts';
import { appended, isSlowToSplit, splitAhead } from './log.ts';
import { messages } from './messages.ts';
import type { Turn } from './queue.ts';
import type { Screen } from './screen.ts';
import { withChoices } from './storage/choices.ts';
import type { Records } from './storage/records.ts';
import { type Applied, stepBegunBy, type Submission, tick } from './submission.ts';
import type { Undo } from './undo.ts';
import type { Views } from './views.ts';
import type { Work } from './work.ts';
import { followsWallClock, type Workspaces } from './workspaces.ts';

/** A batch this slow is never run again: a script that met its time limit would get further, or less far. */
const UNREPEATABLE_MS = 2500;

const packed = (batch: Batch): SentBatch =>
  batch.inputs.some(({ type }) => type === 'load' || type === 'data')
    ? batch
    : { ...batch, inputs: JSON.stringify(batch.inputs) };

/** The one way to change a workspace: mark the step, rewrite, stamp, run, record, store, show, tell. */
export class Pipeline {
  /** Each may change a submission in its turn, as a lesson does to make a rival cut in. */
  readonly rewriters: ((submission: Submission) => Submission)[] = [];
  /** For a record that must agree with the data: what it takes in here is stored before the reply shows. */
  readonly ran = new Emitter<Applied>();
  /** The batch is stored and on screen, unless it is `unseen`. */
  readonly applied = new Emitter<Applied>();
  /** By connection name: the relay's number for each program whose socket is open. */
  readonly programs = new Map<string, number>();
  /** The names kept for the connections of a program that runs in the tab. */
  readonly reserved = new Set<string>();

  constructor(
    private readonly screen: Screen,
    private readonly workspaces: Workspaces,
    private readonly undo: Undo,
    private readonly views: Views,
    private readonly work: Work,
    private readonly records: Records,
    private readonly clock: HostClock,
  ) {}

  readonly apply = async (turn: Turn, submitted: Submission): Promise<Printed[]> => {
    const { timeline } = this.workspaces.current!;
    // An earlier batch of this turn may have been stopped.
    await timeline.ensureHeld(turn);
    // How often the clock ticks makes no difference, so a tick is no step, and only the last is replayed.
    const isTick = submitted === tick;
    const step = isTick ? undefined : stepBegunBy(submitted);
    if (step !== undefined) this.undo.leaveStep();
    const submission = isTick ? tick : this.rewriters.reduce((each, rewrite) => rewrite(each), submitted);
    const batch = this.stamp(submission);
    let sent = packed(batch);
    let update: Update;
    try {
      update = await this.work.stoppable(this.views.askWith(turn, sent, !submission.unseen));
    } catch (problem) {
      // The batch counts as never sent: the next one rebuilds the state from before it.
      timeline.invalidate();
      if (isTick) throw problem;
      return this.refuse(submission, problem);
    }
    const { printed, status, wires, busyMs, stoppedAt } = update;
    const unrun = batch.inputs.slice(stoppedAt ?? Infinity);
    if (unrun.length > 0) sent = packed(Object.assign(batch, { inputs: batch.inputs.slice(0, stoppedAt) }));
    if (isTick) timeline.step.tick = sent;
    else timeline.record(sent, busyMs, step);
    const { lines, unseen } = submission;
    const applied = { ...batch, lines, unseen, results: printed, unrun, wires, status };
    const storing = this.store(submission, update);
    this.ran.emit(applied);
    await Promise.all([storing, this.records.settled()]);
    await this.show(submission, update);
    this.applied.emit(applied);
    if (!isTick && busyMs > UNREPEATABLE_MS) await timeline.checkpoint(turn).then(this.undo.show);
    return printed;
  };

  private stamp({ inputs, times, lines, restart, relayed, traced = true }: Submission): Batch {
    const { id: workspace, clock } = this.screen.shown;
    const programs = [...this.programs.keys(), ...this.reserved];
    const wallTime = this.clock.now();
    return { workspace, restart, programs, relayed, inputs, times, wallTime, clock, traced, printed: !!lines };
  }

  /** Merely opening a workspace or waiting in it stores nothing, or an idle tab would overtake a busy one. */
  private async store(submission: Submission, update: Update): Promise<void> {
    const { change, printed } = update;
    const { saver } = this.workspaces.current!;
    const { shown } = this.screen;
    if (submission.restart) saver.startOver();
    const mayWait = submission.relayed && submission.unseen;
    if (!change) return mayWait ? undefined : saver.catchUp();
    const entry = submission.restart || change.rdb ? withChoices(change, shown) : change;
    saver.measure(update);
    if (mayWait) return saver.addForLater(entry);
    saver.add(entry);
    // By the wall clock, what has expired would expire again on loading.
    const isByItself = submission === tick && printed.length === 0 && followsWallClock(shown.id);
    const hasCommand = submission.inputs.some(({ type }) => type === 'command');
    const isSent = submission !== tick && (submission.lines ?? submission.restart ?? hasCommand);
    if (isSent || change.rdb || (change.effects && !isByItself)) await saver.save();
    else await saver.catchUp();
  }

  private async show({ lines, times, unseen }: Submission, update: Update): Promise<void> {
    const { printed, status } = update;
    const { store, shown } = this.screen;
    if (unseen) {
      const hasMoved = status.clock.offset !== shown.clock.offset || status.nextTimer !== shown.nextTimer;
      return void (hasMoved && store.setState({ clock: status.clock, nextTimer: status.nextTimer }));
    }
    const entries = (lines ? printed : [])
      .filter((each) => !times || each.prompt === undefined || lines![each.input])
      .map((each) => ({
        ...each,
        line: each.prompt === undefined ? undefined : lines?.[each.input],
      }));
    for (const entry of entries.filter(isSlowToSplit)) await splitAhead(entry);
    store.setState(({ logs, connections }) => ({
      ...status,
      // They seldom change, and much is drawn from them.
      ...(JSON.stringify(connections) === JSON.stringify(status.connections) && { connections }),
      logs: appended(logs, entries),
    }));
    this.views.show(update);
    this.undo.show();
  }

  private refuse({ inputs, lines }: Submission, problem: unknown): Printed[] {
    const t = currentMessages(messages);
    const [first] = inputs;
    const connection = first && 'connection' in first && lines ? first.connection : this.screen.shown.active;
    const cause =
      problem instanceof Stopped ? t.stopped : isNotDownloaded(problem) ? t.notDownloaded : t.failed(String(problem));
    const text = `(error) ${cause}`;
    const printed = { input: 0, connection, prompt: this.screen.promptOf(connection) ?? '', text, isError: true };
    this.screen.print({ ...printed, line: inputs.length === 1 ? lines?.[0] : undefined });
    return [printed];
  }
}
