import { RequestReader } from '../../../engine/protocol/resp-reader.ts';
import { noteProgress } from '../determinism.ts';
import type { World } from '../world.ts';

/** What `runtime.py` calls in one run. Each call costs microseconds, so they pass only numbers and strings. */
export function hostFor(world: World) {
  const sockets: { reader: RequestReader; received: string; isClosed: boolean }[] = [];
  let isReplyDue = false;

  /** False if the program must stop. */
  function wait(ms: number | undefined, line: number): boolean {
    const arrivals = world.wait(ms, line);
    isReplyDue = false;
    noteProgress();
    for (const [socket, bytes] of arrivals ?? []) {
      if (bytes === null) sockets[socket]!.isClosed = true;
      else sockets[socket]!.received += bytes;
    }
    return arrivals !== undefined;
  }

  return {
    open: () => sockets.push({ reader: new RequestReader(), received: '', isClosed: false }) - 1,

    send(socket: number, bytes: string, line: number): void {
      const { reader } = sockets[socket]!;
      reader.feed(bytes);
      for (let argv = reader.next(); argv; argv = reader.next()) world.send(socket, argv, line);
      isReplyDue = true;
    },

    /** Gives bytes, which are none if the server has hung up; false if the time is up; or undefined to stop. */
    receive(socket: number, timeoutMs: number | undefined, line: number): string | false | undefined {
      const own = sockets[socket]!;
      const deadline = world.now + (timeoutMs ?? Infinity);
      while (own.received === '' && !own.isClosed) {
        if (world.now >= deadline && !isReplyDue) return false;
        if (!wait(timeoutMs === undefined ? undefined : Math.max(0, deadline - world.now), line)) return undefined;
      }
      const { received } = own;
      own.received = '';
      return received;
    },

    /** Nothing has arrived that it has not read. */
    isQuiet: (socket: number) => sockets[socket]!.received === '' && !sockets[socket]!.isClosed,

    /** False if the program must stop. */
    sleep(ms: number, line: number): boolean {
      const deadline = world.now + Math.ceil(ms);
      while (world.now < deadline) if (!wait(deadline - world.now, line)) return false;
      return true;
    },

    close: (socket: number) => world.close(socket),
    print: (text: string, line: number, isError: boolean) => world.print({ text, line, isError }),
  };
}
