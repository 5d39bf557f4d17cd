import pLimit from 'p-limit';
import { startWorker } from '../session/link.ts';
import type * as teacherService from '../worker/services/teacher.ts';

type Service = typeof teacherService;

/** What a call ends with when it has run out of time. */
class Runaway extends Error {}

const PATIENCE_MS = 30_000;

/** A worker apart from the page's own, so that a runaway in a draft or in a student's file costs nothing else. */
export class Assistant {
  private running: ReturnType<typeof startWorker> | undefined;
  /** Calls take turns, so that each is timed alone. */
  private readonly inOrder = pLimit(1);

  /** Settles when the calls made so far have ended. */
  whenIdle(): Promise<void> {
    return this.inOrder(() => undefined);
  }

  call<Name extends keyof Service>(
    name: Name,
    args: Parameters<Service[Name]>,
    limitMs = PATIENCE_MS,
  ): Promise<Awaited<ReturnType<Service[Name]>>> {
    return this.inOrder(() => this.timed(name, args, limitMs)) as Promise<Awaited<ReturnType<Service[Name]>>>;
  }

  private async timed(name: string, args: unknown[], limitMs: number): Promise<unknown> {
    const { worker, ready } = (this.running ??= startWorker());
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const engine = await ready;
      const overrun = new Promise((_, reject) => (timer = setTimeout(reject, limitMs, new Runaway())));
      return await Promise.race([engine.call('teacher', name, args), overrun]);
    } catch (problem) {
      worker.terminate();
      this.running = undefined;
      throw problem;
    } finally {
      clearTimeout(timer);
    }
  }
}
