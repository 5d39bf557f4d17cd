import { createHash } from 'node:crypto';
import { relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { browsers } from './build/browsers.ts';
import { chunkGroups, preloadedWith, shortFileNames } from './build/chunks.ts';
import { deferredCommands } from './build/deferred-commands.ts';
import { embedScript } from './build/embed-script.ts';
import { leanIcons } from './build/lean-icons.ts';
import { lessonsPlugin } from './build/lessons.ts';
import { licenses } from './build/licenses.ts';
import { offline, serviceWorkerPackages } from './build/offline.ts';
import { plainPagesPlugin } from './build/plain-pages/plugin.ts';
import { preloadEngine } from './build/preload-engine.ts';
import { preloadLanguage } from './build/preload-language.ts';
import { runtimeFiles } from './build/runtime-files.ts';
import { workedHomework } from './build/worked-homework.ts';

// A sandboxed frame has no origin of its own, so even its own scripts are cross-origin requests.
const serving = { host: '127.0.0.1', cors: true };

/** One suffix for all of a file's classes compresses better than Vite's own, which differs for each. */
const scopedClassName = (name: string, file: string) =>
  `${name}_${createHash('sha1')
    .update(relative(import.meta.dirname, file))
    .digest('base64url')
    .slice(0, 4)}`;

const licensing = licenses(serviceWorkerPackages);
const preloading = preloadEngine();

export default defineConfig(({ mode }) => ({
  base: './',
  cacheDir: '.cache/vite',
  plugins: [
    react(),
    lessonsPlugin(),
    runtimeFiles(licensing.note),
    leanIcons(),
    embedScript(),
    workedHomework(),
    preloading.link,
    preloadLanguage(),
    licensing.write,
    mode === 'release' && [plainPagesPlugin(), offline()],
  ],
  css: { modules: { generateScopedName: scopedClassName } },
  server: serving,
  preview: serving,
  worker: {
    format: 'es',
    plugins: () => [deferredCommands(), preloading.collect, licensing.collect],
    rolldownOptions: {
      output: { ...shortFileNames, entryFileNames: 'assets/engine-[hash].js', minify: true, comments: false },
    },
  },
  build: {
    outDir: 'dist/site',
    target: browsers,
    // Monaco is one large chunk, which loads on demand.
    chunkSizeWarningLimit: Infinity,
    modulePreload: { polyfill: false, resolveDependencies: preloadedWith },
    reportCompressedSize: false,
    rolldownOptions: { output: { ...shortFileNames, codeSplitting: { groups: chunkGroups } } },
  },
}));
