import { type AsyncZippable, strToU8, zip } from 'fflate';
import type { Language } from '../../../runner/protocol.ts';
import { currentMessages, translated } from '../../i18n/catalogue.ts';
import { escapeMarkup } from '../../ui/escape-markup.ts';
import { addressFor, type Options } from '../share/link.ts';
import { type Material, Refusal } from '../share/material.ts';
import { dataTagFor } from './data-tag.ts';
import { messages } from './messages.ts';
import { runtimeElements } from './runtimes.ts';
import { scormManifest } from './scorm/manifest.ts';
import { fitsResumeData } from './scorm/marks.ts';
import { siteFile, siteText } from './site-files.ts';

const ADDRESS_TAG = /<meta name="keyspace-address" content="" ?\/?>/;

/** Large files are packed in workers, since Python's would hold the page for seconds. */
const zipped = (files: AsyncZippable) =>
  new Promise<Uint8Array<ArrayBuffer>>((resolve, reject) =>
    zip(files, (failure, bytes) => (failure ? reject(failure) : resolve(bytes))),
  );

/** The whole playground in one file, which opens on this material and runs programs in these languages. */
export async function singleFile(
  material: Material,
  languages: readonly Language[],
  options?: Options,
): Promise<string> {
  const tag = `<meta name="keyspace-address" content="${escapeMarkup(await addressFor(material, options, true))}">${await dataTagFor(material)}`;
  const [page, runtimes] = await Promise.all([siteText('standalone.html', ADDRESS_TAG), runtimeElements(languages)]);
  const end = page.lastIndexOf('</body>');
  return page.slice(0, end).replace(ADDRESS_TAG, () => tag) + runtimes + page.slice(end);
}

/** The platform keeps the progress. It has no room for a homework's answers, so the browser stores those. */
export async function scormPackage(material: Material, languages: readonly Language[], title: string) {
  const { parseLessons } = await translated(import('../share/read.ts'));
  const lessons = material.kind === 'lessons' ? [...parseLessons(material).values()] : [];
  if (!fitsResumeData(lessons)) throw new Refusal(currentMessages(messages).tooManyQuizzes);
  const hasHomework = lessons.some(({ homework }) => homework);
  const page = await singleFile(material, languages, { embed: '1', scorm: '1', ...(!hasHomework && { save: 'off' }) });
  return zipped({ 'imsmanifest.xml': strToU8(scormManifest(title, 'index.html')), 'index.html': strToU8(page) });
}

export async function siteZip() {
  const paths: string[] = JSON.parse(await siteText('files.json', /^\[/));
  return zipped(Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await siteFile(path)]))));
}
