import { MessageChannel, Worker } from 'node:worker_threads';
import { runtimeFiles } from '#runtime-files';
import { Guests, type Housing } from '../../runner/guest.ts';
import { UserError } from '../user-error.ts';

const HEAP_MB = 2048;

/** Makes the thread look like a browser's worker, so that a program runs as it does in the page. It confines nothing. */
const thread = `
  const { workerData: { script, port } } = require('node:worker_threads');
  const node = process;
  const { runInThisContext } = require('node:vm');
  for (const name of ['process', 'require', 'module', 'exports']) delete globalThis[name];
  Object.assign(globalThis, { self: globalThis, location: 'file:///', WorkerGlobalScope: Object });
  globalThis.addEventListener = (_, hear) => node.on('unhandledRejection', (reason) => hear({ reason, preventDefault() {} }));
  runInThisContext(script, 'program.js');
  onmessage({ ports: [port] });
`;

const housing: Housing = {
  async runtimeOf(language) {
    const found = await runtimeFiles(language);
    if (!found)
      throw new UserError(
        'this build has no Python, since pip could not fetch redis-py. See docs/teachers/hosting.md.',
      );
    const [first, ...others] = found.map(({ name, content }) => [name, new Uint8Array(content)] as const);
    return { script: first![1], files: Object.fromEntries(others) };
  },

  async house(opening, script, fail) {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(thread, {
      eval: true,
      execArgv: [],
      workerData: { script: opening + Buffer.from(script).toString(), port: port2 },
      transferList: [port2],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    worker.on('error', (cause: NodeJS.ErrnoException) =>
      fail(
        cause.code === 'ERR_WORKER_OUT_OF_MEMORY'
          ? { kind: 'memory' }
          : { kind: 'threw', message: String(cause), line: 0 },
      ),
    );
    return { port: port1 as unknown as MessagePort, end: () => void worker.terminate() };
  },
};

/** Guests in threads of this process, which cannot finish until `end` is called. */
export function threads(): Guests['lodge'] & { end(): void } {
  const { lodge, end } = new Guests(housing);
  return Object.assign(lodge, { end });
}
