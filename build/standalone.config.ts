import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { WORKED_HOMEWORK } from '../app/teacher/write/worked-homework-folder.ts';
import { browsers } from './browsers.ts';
import { inProject } from './in-project.ts';
import { lessonsPlugin } from './lessons.ts';
import { licenses } from './licenses.ts';
import { runtimeFiles } from './runtime-files.ts';

// Adds `standalone.html` to a built site: the playground as one file, since a page at `file://` may load no modules.

const root = inProject('.');
const site = join(root, 'dist/site');

const dataUrl = (type: string, content: string | Uint8Array) =>
  `data:${type};base64,${Buffer.from(content).toString('base64')}`;

const CODE_EDITOR = inProject('app/editor/CodeEditor.tsx');

/** Monaco would more than double the file, so its editors are the plain ones that touch screens get. */
const withoutMonaco = (): Plugin => ({
  name: 'keyspace-without-monaco',
  enforce: 'pre',
  load: (id) => (id === CODE_EDITOR ? `export { PlainEditor as CodeEditor } from './PlainEditor.tsx';` : undefined),
});

let isEngineLinked = false;

const inlined = (): Plugin => ({
  name: 'keyspace-inlined',
  // Last of all, once Vite has finished the script and the page.
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const take = (name: string) => {
        const file = bundle[name] ?? this.error(`The build has no ${name}`);
        Reflect.deleteProperty(bundle, name);
        return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString();
      };
      if (!isEngineLinked) this.error('The page did not ask for the address of engine.js');
      // Inside an element, these two would end the script or hide its end.
      const script = take('page.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
      const head = `<meta name="keyspace-address" content="">
        <link rel="icon" href="${dataUrl('image/svg+xml', readFileSync(inProject('public/icon.svg')))}">
        <link rel="license" href="${dataUrl('text/plain', take('licenses.txt'))}">
        <style>${take('style.css')}</style>
        <script type="module">const engineUrl = "${dataUrl('text/javascript', take('engine.js'))}";${script}</script>`;
      // Vite has no way to leave its own tags out of a page. And the lessons' plain pages do not travel with the file.
      const halves = take('index.html')
        .replace(/<script.*?<\/script>|<link .*?>|<a .*?<\/a>/gs, '')
        .split('</head>');
      if (halves.length !== 2 || /\b(src|href)=/.test(halves.join())) this.error('index.html has an unexpected shape');
      const left = Object.keys(bundle);
      if (left.length > 0) this.error(`Not inlined: ${left.join(', ')}`);
      this.emitFile({ type: 'asset', fileName: 'standalone.html', source: halves.join(`${head}</head>`) });
    },
  },
});

/** A static host cannot list a folder, so the page zips the site from this list. */
const fileList = (): Plugin => ({
  name: 'keyspace-file-list',
  writeBundle() {
    const paths = readdirSync(site, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => normalizePath(relative(site, join(entry.parentPath, entry.name))))
      .filter((path) => !path.startsWith(WORKED_HOMEWORK));
    writeFileSync(join(site, 'files.json'), JSON.stringify([...new Set([...paths, 'files.json'])]));
  },
});

const licensing = licenses();

export default defineConfig({
  root,
  base: './',
  publicDir: false,
  cacheDir: '.cache/vite',
  plugins: [
    withoutMonaco(),
    react(),
    lessonsPlugin(),
    runtimeFiles(licensing.note, { onlyList: true }),
    licensing.write,
    inlined(),
    fileList(),
  ],
  experimental: {
    renderBuiltUrl(file) {
      if (file !== 'engine.js') return undefined;
      isEngineLinked = true;
      return { runtime: 'engineUrl' };
    },
  },
  worker: {
    format: 'es',
    plugins: () => [licensing.collect],
    rolldownOptions: { output: { codeSplitting: false, entryFileNames: 'engine.js', minify: true } },
  },
  build: {
    outDir: site,
    emptyOutDir: false,
    assetsDir: '',
    target: browsers,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: Infinity,
    chunkSizeWarningLimit: Infinity,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: false, entryFileNames: 'page.js', assetFileNames: '[name][extname]' } },
  },
});
