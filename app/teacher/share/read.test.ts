import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { lessonFilesIn } from '../../../lessons/course-files.ts';
import { pack, unpack } from './pack.ts';
import { parseLessons, readFiles } from './read.ts';

const lesson = (title) => `---\ntitle: ${title}\n---\n## One\nText.\n`;
const zip = (files) => new File([zipSync(files)], 'Week 3.zip');

test('a link comes back whole, and no shorter part of it opens', async () => {
  const material = { kind: 'lessons', title: '键', files: [{ name: 'a.md', text: lesson('队列') }] };
  const packed = await pack(material);
  expect(await unpack(`${packed.slice(0, 40)}\n${packed.slice(40)}).`)).toEqual(material);
  for (let length = 0; length < packed.length; length++)
    await expect(unpack(packed.slice(0, length))).rejects.toThrow('cut off');
});

test('a zipped folder is a course in the order of its numbers, less what is no lesson', async () => {
  const material = await readFiles([
    zip({
      'week/10-intro.md': strToU8(lesson('Last')),
      'week/2-intro.md': strToU8(lesson('First')),
      'week/README.md': strToU8('About'),
      '__MACOSX/week/._2-intro.md': new Uint8Array([0, 5, 255]),
    }),
  ]);
  expect(material.title).toBe('Week 3');
  expect([...parseLessons(material)].map(([id, { title }]) => [id, title])).toEqual([
    ['intro', 'First'],
    ['intro-2', 'Last'],
  ]);
});

test('a file that cannot be used is named, with the reason', async () => {
  await expect(readFiles([zip({ 'a.md': new Uint8Array(9_000_000) })])).rejects.toThrow('more than 8 MB');
  await expect(readFiles([new File(['PK\x03\x04 cut'], 'a.zip')])).rejects.toThrow('a.zip is not a whole zip');
  await expect(readFiles([new File([new Uint8Array([0xbc, 0xfc])], 'gbk.md')])).rejects.toThrow('gbk.md is not text');
});

test.each([
  [{ connections: Array.from({ length: 20_000 }, (_, n) => `T${n}`) }, 'too many terminals'],
  [{ connections: Array.from({ length: 20_000 }, (_, n) => `P${n}`) }, 'too many terminals'],
  [{ connections: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789' }, 'too many terminals'],
  [{ lab: { nodes: Array(13).fill({ machine: {} }) } }, 'too many servers'],
  [{ lab: { nodes: [], terminals: Array(27).fill({ name: 'A' }) } }, 'too many terminals'],
  [{ lab: { nodes: [], links: Array(1001).fill({}) } }, 'more links'],
  [{ lab: { nodes: [{ machine: { cluster: { members: Array(1001).fill({}), ranges: [] } } }] } }, 'cluster nodes'],
  [{ lab: 7 }, 'could not be loaded'],
])('sandbox %# asks for too much to be built', async (asked, words) => {
  const parts = Object.fromEntries(Object.entries(asked).map(([name, value]) => [name, JSON.stringify(value)]));
  await expect(unpack(await pack({ kind: 'sandbox', now: 0, rdb: '', parts }))).rejects.toThrow(words);
});

test('a teacher who starts from the built-in course has room for 50 lessons more', () => {
  const files = Array(lessonFilesIn('en').length + 50).fill({ name: 'a.md', text: lesson('A') });
  expect(parseLessons({ files }).size).toBe(files.length);
});

test('a zip of too many lessons is refused before they are unpacked', async () => {
  const files = Object.fromEntries(Array.from({ length: 201 }, (_, n) => [`${n}.md`, strToU8('')]));
  await expect(readFiles([zip(files)])).rejects.toThrow('at most 200 lessons');
});
