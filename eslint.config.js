import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const tests = ['**/*.test.{ts,tsx}', '**/testing/**', 'e2e/**'];

/** The engine's layers, lowest first. A folder imports only from its own row and the rows before it. */
const engineLayers = [
  ['protocol'],
  ['structures'],
  ['values'],
  ['server'],
  ['persistence'],
  ['commands', 'scripting', 'inspect'],
  ['lab'],
  ['workspace'],
];

/** The page's folders, lowest first. What is lower offers a slot or an event, and the shell wires them together. */
const appFloors = [
  ['i18n', 'ui', 'worker', 'session'],
  ['terminal', 'reference', 'editor', 'keys', 'visualizers', 'programs', 'data'],
  ['lesson', 'project', 'lab', 'teacher', 'guide', 'shell', 'languages'],
].flat();
const lazy = {
  regex: '^react$',
  importNames: ['lazy'],
  message: 'Use onDemand, which shows a part as soon as it has come.',
};

/** @type {(files: string[], patterns: object[], syntax?: object[]) => import('eslint').Linter.Config} */
const forbid = (files, patterns, syntax = []) => ({
  files,
  ignores: tests,
  rules: { 'no-restricted-imports': ['error', { patterns }], 'no-restricted-syntax': ['error', ...syntax] },
});
/** @type {(names: string[], message: string, extra?: object) => { regex: string, message: string }} */
const folders = (names, message, extra) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message, ...extra });
const portable = { regex: '^(node:|react)', message: 'This code runs in workers and in Node alike.' };
/** @param {string[]} names */
const upward = (names) => folders(names, 'Imports point one way: see docs/contributors/README.md.');
const outsideEngine = ['app', 'cli', 'lessons', 'library', 'runner'];
const engineTypesOnly = folders(
  engineLayers.slice(2).flatMap((layer) => layer.map((name) => `engine/${name}`)),
  'Only app/worker runs the engine; the page imports its types.',
  { allowTypeImports: true },
);
const deadlock = {
  selector: ':function[params.0.name="turn"] AwaitExpression > CallExpression:not(:has(Identifier[name="turn"]))',
  message: 'Hand the turn to what you wait for. If that asked for a turn of its own, it would wait for ever.',
};
const untranslated = {
  selector: 'ImportExpression:not(CallExpression[callee.name=/^(translated|onDemand|openDialog)$/] *)',
  message: 'Write translated(import(…)), or its text would show in English.',
};

export default defineConfig(
  { ignores: ['dist', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: 'error',
      // `!` marks an index that the code has just bounded; noUncheckedIndexedAccess covers the rest.
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { files: ['app/**'], extends: [reactHooks.configs.flat.recommended] },
  ...engineLayers.flatMap((layer, depth) =>
    layer.map((name) =>
      forbid([`engine/${name}/**`], [portable, upward([...engineLayers.slice(depth + 1).flat(), ...outsideEngine])]),
    ),
  ),
  forbid(['engine/assist/**'], [portable, upward([...engineLayers.slice(1).flat(), ...outsideEngine])]),
  forbid(['lessons/kit/**'], [portable, upward(['app', 'cli'])]),
  forbid(['runner/**'], [portable, upward(['app', 'cli', 'lessons'])]),
  forbid(['library/**'], [portable, upward(['app', 'cli', 'lessons'])]),
  forbid(['cli/**'], [upward(['app'])]),
  ...appFloors.map((name, floor) => {
    const above = upward([...appFloors.slice(floor + 1), 'cli']);
    const dynamic = {
      selector: `ImportExpression[source.value=/${above.regex.replaceAll('/', '\\x2f')}/]`,
      message: above.message,
    };
    if (name === 'worker') return forbid(['app/worker/**'], [above], [dynamic]);
    const syntax = [dynamic, untranslated, ...(name === 'session' ? [] : [deadlock])];
    return forbid([`app/${name}/**`], [above, engineTypesOnly, lazy], syntax);
  }),
  {
    files: ['app/**'],
    ignores: [...tests, 'app/ui/reload.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'location', property: 'reload', message: 'Use reloadPage, or an embed loses its work.' },
        { object: 'document', property: 'referrer', message: 'Use referrer(), which outlasts a reload.' },
      ],
    },
  },
  {
    files: ['engine/**'],
    ignores: tests,
    rules: {
      'no-restricted-globals': ['error', 'setTimeout', 'setInterval', 'performance', 'process', 'self', 'Buffer'],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Time is handed in.' },
        { object: 'Math', property: 'random', message: 'Chance is handed in.' },
      ],
    },
  },
);
