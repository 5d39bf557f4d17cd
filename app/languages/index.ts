import type { Translations } from '../i18n/catalogue.ts';

type Files<Content> = Record<string, () => Promise<{ default: Content }>>;

/** Each language lists its own files, so that the page carries one file name for it, not all of them. */
const folders = import.meta.glob<{ default: Files<object> }>('./*/index.ts');

const read = async <Content>(files: Files<Content> | undefined, path: string) => (await files?.[path]?.())?.default;

export const translations: Translations = async (language, name) => {
  const [index, path] = [await read(folders, `./${language}/index.ts`), `./${name}.ts`];
  // The text of the larger tools is in a second list, which a first visit does not need.
  return read(index?.[path] ? index : ((await read(index, './further.ts')) as Files<object> | undefined), path);
};
