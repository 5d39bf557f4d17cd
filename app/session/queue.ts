import type { Engine } from '../worker/engine.ts';
import { isNotDownloaded, type Link, type Remote, remote, serviceThrough } from './link.ts';
import type { Work } from './work.ts';

/**
 * The right to read and change workspaces, which one task holds at a time, until it ends. A function that needs it takes
 * it as `turn`, and lint keeps such a function from waiting for another.
 */
export interface Turn {
  /** A call whose code cannot be downloaded is made once more, on a new engine that holds the same state. */
  engine: Remote<Engine>;
  service: ReturnType<typeof serviceThrough>;
  /** For calls that build a workspace, which no work can do without: see `Link.patiently`. */
  patiently<Result>(attempt: (engine: Remote<Engine>) => Promise<Result>): Promise<Result>;
  /** Aborted when the user's work comes to wait for this turn. */
  wanted: AbortSignal;
}

export type Task<Result> = (turn: Turn) => Promise<Result>;

/** Runs each task once all earlier ones have ended, so that the page sees the engine's states in order. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();
  private holder: AbortController | undefined;
  /** The wait for the engine's download is not work. */
  private hasStarted = false;

  constructor(
    private readonly link: Link,
    private readonly work: Work,
    /** What must hold before any task. */
    private readonly prepare: Task<void>,
    /** Stores what was put off. Any task but the relay's may draw the data, so it waits for this. */
    private readonly store: () => Promise<void> | undefined = () => undefined,
  ) {}

  /** A task whose signal is aborted before its turn comes does not run. */
  readonly inTurn = <Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> =>
    this.inRelaysTurn(this.afterStoring(task), signal);

  /** The same for a task that draws nothing but through `apply`, which stores first. */
  readonly inRelaysTurn = <Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> => {
    this.holder?.abort();
    const result = this.enqueue(task, signal);
    return this.hasStarted ? this.work.waitFor(result) : result;
  };

  /** The same for upkeep, which nobody is waiting for. */
  inQuietTurn<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> {
    return this.enqueue(this.afterStoring(task), signal);
  }

  private afterStoring<Result>(task: Task<Result>): Task<Result> {
    return (turn) => this.store()?.then(() => task(turn)) ?? task(turn);
  }

  private enqueue<Result>(task: Task<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.last.then(async () => {
      const turn = this.nextTurn();
      try {
        await turn.patiently(async () => undefined);
        this.hasStarted = true;
        signal?.throwIfAborted();
        await this.prepare(turn);
        return await task(turn);
      } finally {
        this.holder = undefined;
      }
    });
    this.last = result.catch(() => undefined);
    return result;
  }

  private nextTurn(): Turn {
    const holder = (this.holder = new AbortController());
    const call = async (name: string, args: unknown[]) => {
      if (this.holder !== holder) throw new Error('A task used its turn after it had ended');
      return this.link.call(name, args);
    };
    const engine = remote<Engine>((name, args) =>
      call(name, args).catch(async (problem) => {
        if (!isNotDownloaded(problem) || !(await this.link.renew())) throw problem;
        await this.prepare(turn);
        return call(name, args);
      }),
    );
    const turn: Turn = {
      engine,
      service: serviceThrough(engine.call),
      patiently: (attempt) => this.link.patiently(() => attempt(remote(call))),
      wanted: holder.signal,
    };
    return turn;
  }
}
