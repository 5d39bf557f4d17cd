import { create } from 'zustand';
import type { CommandSpec } from '../../engine/protocol/spec.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Engine } from '../worker/engine.ts';
import type { StoredEntry } from '../worker/protocol.ts';
import { type HostClock, steady } from './clock/host-clock.ts';
import { Link, remote, type RunningEngine, serviceThrough } from './link.ts';
import { Pipeline } from './pipeline.ts';
import { Queue, type Turn } from './queue.ts';
import { Screen } from './screen.ts';
import { withChoices } from './storage/choices.ts';
import type { StoredCopy } from './storage/copies.ts';
import { Records } from './storage/records.ts';
import type { Storage } from './storage/storage.ts';
import { restricted, type Submission, tick } from './submission.ts';
import { ticker, upkeep } from './timers.ts';
import { Undo } from './undo.ts';
import { Views } from './views.ts';
import { Work } from './work.ts';
import { LESSON_SEED, Workspaces } from './workspaces.ts';

export interface SessionOptions {
  /** Starts an engine: at first use, and again after Stop. */
  engine: () => RunningEngine;
  storage: Storage;
  clock: HostClock;
  /** The only commands that the student may send. */
  allowed?: readonly string[] | undefined;
}

export type Session = ReturnType<typeof createSession>;

/** One tab's work with an engine: the queue, undo and saving. Nothing runs until it is asked for. */
export function createSession({ engine, storage, clock: hostClock, allowed }: SessionOptions) {
  const clock = steady(hostClock);
  const link = new Link(engine, clock);
  const outOfTurn = remote<Engine>(link.call);
  const screen = new Screen(clock);
  const work = new Work(link, clock);
  const workspaces = new Workspaces(link, screen, storage, clock);
  const queue = new Queue(
    link,
    work,
    async (turn) => workspaces.current?.timeline.ensureHeld(turn),
    () => workspaces.current?.saver.catchUp(),
  );
  const views = new Views(queue, screen, work, outOfTurn.loadView);
  const records = new Records(storage, clock);
  const undo: Undo = new Undo(queue, screen, workspaces, records, (turn) => apply(turn, tick));
  const { apply, ran, applied, rewriters, programs, reserved } = new Pipeline(
    screen,
    workspaces,
    undo,
    views,
    work,
    records,
    clock,
  );
  const { inTurn } = queue;
  const submit = (submission: Submission, signal?: AbortSignal) => inTurn((turn) => apply(turn, submission), signal);
  const useSpecs = create<readonly CommandSpec[]>(() => []);
  let allSpecs: Promise<readonly CommandSpec[]> | undefined;

  /** Gives `useSpecs` the commands that the first download left out. Offline it keeps what it has. */
  async function completeSpecs(turn?: Turn): Promise<readonly CommandSpec[]> {
    const specs = await (allSpecs ??= (turn?.engine ?? outOfTurn).allSpecs()).catch(() => (allSpecs = undefined));
    if (specs) useSpecs.setState(specs, true);
    return useSpecs.getState();
  }

  rewriters.push((submission) => restricted(submission, allowed));
  applied.listen(ticker(screen, clock, () => void submit(tick)));
  applied.listen(upkeep(queue, screen, workspaces, undo, clock));
  screen.store.subscribe(({ id, looks, chosen }, before) => {
    if (id !== before.id || (looks === before.looks && chosen?.pinned === before.chosen?.pinned)) return;
    void inTurn(async () => {
      const { saver } = workspaces.current!;
      saver.add(withChoices({ now: screen.now(), parts: {} }, screen.shown));
      if (saver.hasWork) await saver.save();
    });
  });

  async function catchUp(turn: Turn): Promise<void> {
    await apply(turn, tick);
    views.refresh();
  }

  return {
    ...{ clock, storage, records, screen, work, workspaces, views, undo, rewriters, programs, reserved, allowed },
    /** Empty until the engine has started, and then its commoner commands until `completeSpecs`. */
    useSpecs,
    completeSpecs,
    start: () =>
      inTurn(async (turn) => {
        const specs = await turn.engine.specs();
        useSpecs.setState((known) => (known.length > 0 ? known : specs), true);
      }),
    useIsCutOff: link.useIsCutOff,
    inTurn,
    inRelaysTurn: queue.inRelaysTurn,
    /** The change is stored before it shows. */
    apply,
    /** `apply`, in a turn of its own. */
    submit,
    onRan: ran.listen,
    onApplied: applied.listen,
    /** A service whose every call takes a turn, and can be stopped. */
    service: serviceThrough((...call) => inTurn((turn) => work.stoppable(turn.engine.call(...call)))),
    /** Calls that read no workspace, and so need no turn. */
    expect: outOfTurn.expect,
    loadCoaching: serviceThrough(outOfTurn.call)('coaching').load,
    runCacheTrial: serviceThrough(outOfTurn.call)('eviction').runCacheTrial,

    /** Puts a workspace on screen, and says whether it is new. */
    async open(turn: Turn, id: string): Promise<boolean> {
      const isNew = await workspaces.open(turn, id);
      await catchUp(turn);
      return isNew;
    },

    /** Gives a workspace other stored data, and says whether that could be read. */
    async adopt(turn: Turn, id: string, source: StoredCopy | StoredEntry[]): Promise<boolean> {
      const isAdopted = await workspaces.adopt(turn, id, source);
      if (id === screen.shown.id) await catchUp(turn);
      return isAdopted;
    },

    /** Empties the workspace on screen and applies these inputs unseen, at once, so that its terminals stay. */
    restart: (turn: Turn, inputs: Input[], joins: boolean) =>
      apply(turn, { restart: { seed: LESSON_SEED, wallTime: undefined }, inputs, traced: false, joins }),
  };
}
