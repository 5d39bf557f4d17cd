import { type Remote, wrap } from 'comlink';
import type { Engine } from '../worker/engine.ts';
import workerUrl from '../worker/main.ts?worker&url';

export type Link = Remoted<Engine>;

/** What a call to the worker ends with, when the user has stopped it. */
export class Stopped extends Error {}

interface Running {
  worker: Worker;
  ready: Promise<Remote<Engine>>;
  /** Ends each call that is under way. */
  abandon: Set<(reason: Error) => void>;
}

/** A sandboxed frame may not start a worker from a URL, but a worker made from a blob may import one. */
const starter = URL.createObjectURL(
  new Blob([`import(${JSON.stringify(new URL(workerUrl, location.href))}).catch(reportError)`], {
    type: 'text/javascript',
  }),
);

export function startWorker(): Running {
  const worker = new Worker(starter);
  const ready = new Promise<Remote<Engine>>((resolve, reject) => {
    worker.onmessage = ({ data: port }: MessageEvent<MessagePort>) => resolve(wrap<Engine>(port));
    worker.onerror = ({ message }) => reject(new Error(`The engine could not start: ${message}`));
  });
  return { worker, ready, abandon: new Set() };
}

let running = startWorker();

const remoted = <Module>(call: (name: string, args: unknown[]) => Promise<unknown>): Remoted<Module> =>
  new Proxy({} as Remoted<Module>, {
    get: (_, name: string) => (name === 'then' ? undefined : (...args: unknown[]) => call(name, args)),
  });

/** The worker, out of turn. Only for calls that read no workspace. */
export const link = remoted<Engine>((name, args) => {
  const { ready, abandon } = running;
  return new Promise((resolve, reject) => {
    abandon.add(reject);
    ready
      .then((engine) => (engine[name as 'call'] as (...args: unknown[]) => Promise<unknown>)(...args))
      .then(resolve, reject)
      .finally(() => abandon.delete(reject));
  });
});

export const engineReady: Promise<unknown> = running.ready;

/** Rises with each new worker, which starts with no workspaces. */
export let workerNumber = 0;

/** The last resort against work that does not end: all that the worker held must be rebuilt. */
export function replaceWorker(): void {
  const old = running;
  old.worker.terminate();
  running = startWorker();
  workerNumber++;
  for (const reject of old.abandon) reject(new Stopped());
}

/** Set by others. */
export const turns: {
  /** What must hold before any task. */
  prepare?: () => Promise<void>;
  /** Hears of a wait, which ends with the function returned. */
  onWait?: (canStop: boolean) => () => void;
  /** Cuts short the upkeep that is running. */
  giveWay?: () => void;
} = {};

/** Marks a call as the user's own work, which they may stop. Stopping a load or a save would only begin it again. */
export const stoppable = <Result>(call: Promise<Result>): Promise<Result> => call.finally(turns.onWait?.(true));

/** The wait for the engine's download is not work. */
let hasStarted = false;
let lastTask: Promise<unknown> = engineReady.then(() => (hasStarted = true)).catch(() => undefined);

/** As `inTurn`, for upkeep, which nobody is waiting for. */
export function inQuietTurn<Result>(task: (engine: Link) => Promise<Result>): Promise<Result> {
  const result = lastTask.then(async () => {
    await turns.prepare?.();
    return task(link);
  });
  lastTask = result.catch(() => undefined);
  return result;
}

/** Runs a task once all earlier ones have finished, so the page sees the engine's states in order. */
export const inTurn: typeof inQuietTurn = (task) => {
  turns.giveWay?.();
  return hasStarted ? inQuietTurn(task).finally(turns.onWait?.(false)) : inQuietTurn(task);
};

// Whoever was waiting on stopped work has nothing left to do.
addEventListener('unhandledrejection', (event) => event.reason instanceof Stopped && event.preventDefault());

type Remoted<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/**
 * The functions of a file in `app/worker/services`, run in the worker: `service<typeof lessonService>('lesson')`.
 * They may read a session's workspace and make scratch ones. Only inputs change a session, or undo would miss it.
 */
export const service = <Module>(file: string): Remoted<Module> =>
  remoted<Module>((name, args) => inTurn((engine) => stoppable(engine.call(file, name, args))));

/** The same, for a task that already has its turn. */
export const serviceNow = <Module>(file: string): Remoted<Module> =>
  remoted<Module>((name, args) => link.call(file, name, args));
