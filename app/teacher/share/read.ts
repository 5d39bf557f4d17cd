import { unzipSync } from 'fflate';
import { MOST_FILE_BYTES } from '../../../engine/assist/data/limits.ts';
import { looksLikeData } from '../../../engine/assist/data/names.ts';
import { decodeTextFile } from '../../../engine/assist/paste/decode.ts';
import { type Lesson, lessonId } from '../../../lessons/kit/lesson.ts';
import { dataNamesIn, namedIn } from '../../../lessons/kit/parse-data.ts';
import { parseLesson } from '../../../lessons/kit/parse.ts';
import { describeCause } from '../../../lessons/kit/problems.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { problemMessages } from '../problem-messages.ts';
import { checkLessonCount } from './lesson-count.ts';
import { LeadsElsewhere, type LessonFile, type Lessons, MOST_BYTES, MOST_DATA_BYTES, Refusal } from './material.ts';
import { readWithinLimit } from './pack.ts';
import { parseUrl } from './parse-url.ts';
import { DataReader } from './read-data.ts';
import { refusal } from './refusals.ts';

const FETCH_TIMEOUT_MS = 20_000;
/** Data, by itself or in a zip, may be many megabytes. */
const DATA_TIMEOUT_MS = 180_000;

const byName = (a: { name: string }, b: { name: string }) => a.name.localeCompare(b.name, 'en', { numeric: true });

const isZip = (bytes: Uint8Array) => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;

/** Not a folder's README, nor the `._` twin that macOS adds to each file. */
const isLessonPath = (path: string) => /\.md$/i.test(path) && !/(^|[\\/])(\.[^\\/]*|readme\.md)$/i.test(path);

const isWebPage = (text: string) => /^\s*<(!doctype|html)/i.test(text);

/** macOS stores an accent apart from its letter. */
const isSameName = (a: string, b: string) => a.normalize() === b.normalize();

function textFile(name: string, bytes: Uint8Array): LessonFile {
  if (bytes.length > MOST_BYTES) throw refusal((t) => t.tooLarge);
  let text: string;
  try {
    text = decodeTextFile(bytes);
  } catch {
    throw refusal((t) => t.notText(name));
  }
  if (isWebPage(text)) throw refusal((t) => t.webPage(name));
  return { name, text };
}

function entryAt(wanted: string, zip: Uint8Array): Blob | undefined {
  let isFound = false;
  const [content] = Object.values(
    unzipSync(zip, {
      filter({ name: path, size, originalSize }) {
        if (isFound || !isSameName(path, wanted)) return false;
        if (Math.max(size, originalSize) > MOST_DATA_BYTES) throw refusal((t) => t.tooLarge);
        return (isFound = true);
      },
    }),
  );
  return content && new Blob([content as Uint8Array<ArrayBuffer>]);
}

/** Each with the data files from its own folder. */
async function lessonsInZip(name: string, bytes: Uint8Array, reader: DataReader): Promise<LessonFile[]> {
  let [count, unpackedBytes] = [0, 0];
  try {
    const entries = unzipSync(bytes, {
      filter({ name: path, size, originalSize }) {
        if (!isLessonPath(path)) return false;
        checkLessonCount(++count);
        if ((unpackedBytes += Math.max(size, originalSize)) > MOST_BYTES) throw refusal((t) => t.tooLarge);
        return true;
      },
    });
    const lessons: LessonFile[] = [];
    for (const [path, content] of Object.entries(entries)) {
      const folder = path.replace(/[^\\/]*$/, '');
      const find = async (file: string) => entryAt(folder + file, bytes);
      lessons.push(await reader.attachTo(textFile(path, content), `${name}/${folder}`, find));
    }
    return lessons.sort(byName);
  } catch (failure) {
    throw failure instanceof Refusal ? failure : refusal((t) => t.badZip(name));
  }
}

const titleOfZip = (name: string) => /^(.*)\.zip$/i.exec(name)?.[1] ?? '';

/** Markdown files with their data files, or zips of them, in the order of their names. */
export async function readFiles(chosen: readonly File[]): Promise<Lessons> {
  if (chosen.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES + MOST_DATA_BYTES) throw refusal((t) => t.tooLarge);
  const reader = new DataReader();
  const markdown = chosen.filter(({ name, size }) => /\.md$/i.test(name) && size <= MOST_BYTES);
  const named = (await Promise.all(markdown.map((file) => file.text()))).flatMap(dataNamesIn);
  const isData = ({ name }: File) => looksLikeData(name) || named.some((each) => isSameName(each, name));
  const find = async (wanted: string) => chosen.find(({ name }) => isSameName(name, wanted));
  async function read(file: File) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    return isZip(bytes)
      ? lessonsInZip(file.name, bytes, reader)
      : reader.attachTo(textFile(file.name, bytes), '', find);
  }
  const others = chosen.filter((file) => !isData(file));
  const files = (await Promise.all(others.toSorted(byName).map(read))).flat();
  if (files.reduce((sum, { text }) => sum + text.length, 0) > MOST_BYTES) throw refusal((t) => t.tooLarge);
  return { kind: 'lessons', title: titleOfZip(chosen[0]?.name ?? ''), files };
}

function addressOf(text: string, base: string): URL {
  const url = parseUrl(text, base);
  if (!url || !/^https?:$/.test(url.protocol)) throw refusal((t) => t.notAddress(text));
  return url;
}

const nameOf = ({ pathname }: URL) => new URLSearchParams(`name=${pathname.split('/').at(-1)}`).get('name') || 'lesson';

/** Also gives the address that they came from, after any redirect. `dataBytes` may come besides a lesson's own. */
async function fetchBytes(url: URL, redirect: RequestRedirect, stop: AbortController, dataBytes: number) {
  const timer = setTimeout(() => stop.abort(), dataBytes > 0 ? DATA_TIMEOUT_MS : FETCH_TIMEOUT_MS);
  try {
    const response = await fetch(url, { cache: 'no-cache', redirect, signal: stop.signal });
    if (response.type === 'opaqueredirect') throw refusal((t) => t.redirected, LeadsElsewhere);
    if (!response.ok) throw refusal((t) => t.status(url.href, response.status));
    return { bytes: new Uint8Array(await readWithinLimit(response.body!, MOST_BYTES + dataBytes)), from: response.url };
  } catch (failure) {
    throw failure instanceof Refusal ? failure : refusal((t) => t.unfetchable(url.href));
  } finally {
    clearTimeout(timer);
  }
}

/** No redirect is followed, so it comes from the lesson's own site. */
async function fetchData(url: URL, stop: AbortController): Promise<Blob> {
  const { bytes } = await fetchBytes(url, 'manual', stop, MOST_FILE_BYTES).catch((failure: unknown) => {
    throw failure instanceof LeadsElsewhere ? refusal((t) => t.dataRedirected(url.href)) : failure;
  });
  const saved = new Blob([bytes]);
  if (isWebPage(await saved.slice(0, 100).text())) throw refusal((t) => t.webPage(nameOf(url)));
  return saved;
}

async function fetchFiles(url: URL, redirect: RequestRedirect, reader: DataReader, stop = new AbortController()) {
  const name = nameOf(url);
  const { bytes, from } = await fetchBytes(url, redirect, stop, /\.md$/i.test(name) ? 0 : MOST_DATA_BYTES);
  if (isZip(bytes)) return { files: await lessonsInZip(name, bytes, reader), from };
  const find = (file: string) => fetchData(new URL(encodeURIComponent(file), from), stop);
  return { files: [await reader.attachTo(textFile(name, bytes), from.replace(/[^/]*$/, ''), find)], from };
}

/** The first failure stops the rest. */
async function fetchListed(urls: URL[], redirect: RequestRedirect): Promise<LessonFile[]> {
  const stop = new AbortController();
  const reader = new DataReader();
  let characters = 0;
  const fetchOne = async (url: URL) => {
    const { files } = await fetchFiles(url, redirect, reader, stop);
    for (const { text } of files) characters += text.length;
    if (characters > MOST_BYTES) throw refusal((t) => t.tooLarge);
    return files;
  };
  return (await Promise.all(urls.map(fetchOne)).finally(() => stop.abort())).flat();
}

/**
 * A lesson, a zip of lessons, or a table of contents: Markdown with no front matter that links to `.md` files.
 * Unless the reader has agreed to `anySite`, those must be on the table's own.
 */
export async function readUrl(address: string, anySite = false, base = location.href): Promise<Lessons> {
  const url = addressOf(address, base);
  const { files, from } = await fetchFiles(url, 'follow', new DataReader());
  const contents = files.length === 1 && !/^\s*---/.test(files[0]!.text) ? files[0]!.text : '';
  const links = Array.from(contents.matchAll(/\]\(([^()\s]{1,2000}\.md)\)/gi), ([, link]) => link!);
  if (links.length === 0) return { kind: 'lessons', title: titleOfZip(nameOf(url)), files };
  checkLessonCount(links.length);
  const urls = links.map((link) => addressOf(link, from));
  const others = new Set(urls.map(({ origin }) => origin).filter((origin) => origin !== new URL(from).origin));
  if (others.size > 0 && !anySite) throw refusal((t) => t.elsewhere([...others].join(', ')), LeadsElsewhere);
  const listed = await fetchListed(urls, anySite ? 'follow' : 'manual');
  return { kind: 'lessons', title: /^# +(.+)/m.exec(contents)?.[1]!.trim() ?? '', files: listed };
}

function parseFile({ name, text, data }: LessonFile, student?: string) {
  const { lesson, problems, handout } = parseLesson(text, student, data);
  if (lesson) return { lesson, handout };
  const { line, cause } = problems.find(({ severity }) => severity === 'error')!;
  throw refusal((t) => t.broken(name, line, describeCause(cause, currentMessages(problemMessages))));
}

/** By id, in order, with a student's own data. The first error in any file refuses them all. */
export function parseLessons({ files }: Lessons, student?: string): Map<string, Lesson> {
  if (files.length === 0) throw refusal((t) => t.noLessons);
  checkLessonCount(files.length);
  const lessons = new Map<string, Lesson>();
  for (const [index, file] of files.entries()) {
    let id = lessonId(file.name) || 'lesson';
    while (lessons.has(id)) id += `-${index + 1}`;
    lessons.set(id, parseFile(file, student).lesson);
  }
  return lessons;
}

/** What students get: each homework without its answers, and only the data files that their copy names. */
export const handedOut = (material: Lessons): Lessons => ({
  ...material,
  files: material.files.map((file) => {
    const text = parseFile(file).handout ?? file.text;
    const data = namedIn(text, file.data);
    return { name: file.name, text, ...(data.length > 0 && { data }) };
  }),
});

export const titleOf = (material: Lessons, lessons = parseLessons(material)): string =>
  material.title || lessons.values().next().value!.title;
