import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import type { Plugin } from 'vite';
import { inProject } from '../in-project.ts';
import { manualFiles } from './manual-files.ts';

/** Adds the manual, and each lesson's plain page. Making them means playing the whole course, which goes on beside the bundling. */
export function plainPagesPlugin(): Plugin {
  let made: Promise<{ stdout: string }>;
  return {
    name: 'keyspace-plain-pages',
    apply: 'build',
    buildStart() {
      const script = ['--import', 'tsx', inProject('build/plain-pages/main.ts')];
      made = promisify(execFile)(process.execPath, script, { cwd: inProject('.'), maxBuffer: Infinity });
      // A failure is reported below, in its turn.
      made.catch(() => undefined);
    },
    async generateBundle() {
      const files: [path: string, text: string][] = JSON.parse((await made).stdout);
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
      for (const image of manualFiles('.png'))
        this.emitFile({ type: 'asset', fileName: `manual/${image}`, source: readFileSync(inProject(`docs/${image}`)) });
    },
  };
}
