import './scope.ts';
import { loadPyodide } from 'pyodide';
import { info } from 'pyodide/pyodide-lock.json';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import { type Ending, SLOW_DATABASE, SLOW_DATABASE_MS, type Start } from '../../protocol.ts';
import { takeTimeAndChance } from '../determinism.ts';
import type { Live } from '../live.ts';
import { serve } from '../serve.ts';
import type { World } from '../world.ts';
import { Folder } from './folder.ts';
import { hostFor } from './host.ts';
import runtime from './runtime.py?raw';
import shortcuts from './shortcuts.py?raw';
import { Tape } from './tape.ts';

let folder: Folder;
let runPython: (host: object, start: string) => string | undefined;

async function load(files: Record<string, Uint8Array<ArrayBuffer>>): Promise<void> {
  // The worker has no network, so it was handed the files that Pyodide asks for.
  globalThis.fetch = async (address) =>
    new Response(files[String(address).split('/').at(-1)!], { headers: { 'Content-Type': 'application/wasm' } });
  const pyodide = await loadPyodide({
    indexURL: 'https://pyodide.invalid/',
    lockFileContents: { info, packages: {} } as never,
    createPyodideModule,
    // A set of strings then has the same order on every machine.
    env: { PYTHONHASHSEED: '0' },
    stdin: () => null,
  });
  folder = new Folder(pyodide.FS);
  pyodide.runPython(shortcuts, { globals: pyodide.toPy({}), filename: '<keyspace>' });
  runPython = pyodide.runPython(`${runtime}\nrun`, { globals: pyodide.toPy({}), filename: '<keyspace>' });
}

function run(start: Start, world: World): Ending | undefined {
  folder.restore();
  takeTimeAndChance(world, start.seed);
  const database = { index: SLOW_DATABASE, ms: world.isRace ? 0 : SLOW_DATABASE_MS };
  const ending = runPython(hostFor(world), JSON.stringify({ ...start, isRace: world.isRace, database }));
  return ending && JSON.parse(ending);
}

serve({
  load,
  mount: (files) => folder.mount(files),
  start(start, world) {
    if (world.isRace) return async () => run(start, world);
    const tape = new Tape(world as Live);
    let runs = 0;
    return async () => {
      tape.rewind(runs++ === 0);
      const ending = run(start, tape);
      return tape.isErratic ? { kind: 'erratic' } : ending;
    };
  },
});
