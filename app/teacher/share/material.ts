import type { DataFile } from '../../../engine/assist/data/file.ts';

export interface LessonFile {
  name: string;
  text: string;
  /** The files beside it, for its `data` blocks. */
  data?: DataFile[] | undefined;
}

/** Stands for a data file whose text is stored apart. */
export type DataName = Pick<DataFile, 'name' | 'hash'>;

export const namesOf = (data: readonly DataName[]): DataName[] => data.map(({ name, hash }) => ({ name, hash }));

/** Data files' texts, by hash. */
export type Texts = Record<string, string>;

export const textsOf = async (files: readonly DataFile[]): Promise<Texts> =>
  Object.fromEntries(await Promise.all(files.map(async ({ hash, content }) => [hash, await content.text()])));

/** Each once. */
export const dataIn = ({ files }: Pick<Lessons, 'files'>): DataFile[] => [
  ...new Map(files.flatMap(({ data = [] }) => data.map((file) => [file.hash, file]))).values(),
];

/** A teacher's lessons, in order. Several make a course. */
export interface Lessons {
  kind: 'lessons';
  /** Empty to go by the first lesson's. */
  title: string;
  files: LessonFile[];
}

/** A session's data at one moment: a stored entry, with one char for each byte of its RDB. */
export interface Sandbox {
  kind: 'sandbox';
  now: number;
  rdb: string;
  parts: Record<string, string>;
  /** The key that its picture showed. */
  shown?: { server: string; db: number; key: string } | undefined;
}

/** One of the site's own lessons, `all` of them, or `none` for an empty sandbox. */
export interface BuiltIn {
  kind: 'builtIn';
  lesson: string;
}

/** What a link, an embed or an exported file opens. */
export type Material = Lessons | Sandbox | BuiltIn;

/** For a file chooser's `accept`. */
export const LESSON_FILE_TYPES = '.md,.txt,.zip,.csv,.tsv,.json,.jsonl,.ndjson';

export const materialLimits = { linkCharacters: 1_000_000, megabytes: 8, dataMegabytes: 30, lessons: 200 };

export const MOST_BYTES = materialLimits.megabytes * 2 ** 20;

/** Of all the data files of a course. */
export const MOST_DATA_BYTES = materialLimits.dataMegabytes * 2 ** 20;

/** Why something cannot be opened or shared, in the reader's language. */
export class Refusal extends Error {}

/** A course's table of contents leads to other sites, which are not asked for anything until the reader agrees. */
export class LeadsElsewhere extends Refusal {}

/** Without a draft, each dialog works on what is on screen. */
export interface MaterialProps {
  draft?: Material | undefined;
}
