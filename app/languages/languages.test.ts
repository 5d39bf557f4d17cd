import { expect, test } from 'vitest';
import { languageCodes } from '../i18n/languages.ts';
import { translations } from './index.ts';

const modules = import.meta.glob(['../**/*messages.ts', '!./**'], { eager: true });
const catalogues = Object.values(modules)
  .flatMap(Object.values)
  .filter(({ name, en }) => name && en);
const names = catalogues.map(({ name }) => name);

/** The path of every message, such as `themes.dark`. */
const keysOf = (messages, path = '') =>
  typeof messages === 'object'
    ? Object.entries(messages).flatMap(([key, each]) => keysOf(each, `${path}.${key}`))
    : [path];

test('each catalogue has a name of its own, and each file of a listed language bears one', () => {
  expect(names).toEqual([...new Set(names)]);
  const known = languageCodes.flatMap((code) => ['index', 'further', ...names].map((name) => `./${code}/${name}.ts`));
  const files = Object.keys(import.meta.glob(['./*/**/*.ts', '!./testing']));
  expect(files.filter((file) => !known.includes(file))).toEqual([]);
});

test.each(catalogues)('Chinese has every message of $name', async ({ name, en }) => {
  expect(keysOf(await translations('zh', name)).sort()).toEqual(keysOf(en).sort());
});
