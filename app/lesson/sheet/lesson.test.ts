import { expect, test } from 'vitest';
import { parseLesson } from '../../../lessons/kit/parse.ts';
import { transcribe } from '../../../lessons/kit/transcribe.ts';
import { lessonSheet } from './lesson.ts';
import { tag } from './markup.ts';

const fence = (name, ...lines) => `\n\`\`\`${name}\n${lines.join('\n')}\n\`\`\`\n\n`;

async function sheetOf(source, isPlayed = true) {
  const { lesson } = parseLesson(source);
  const replies = isPlayed ? await transcribe(lesson) : undefined;
  return tag('main', lessonSheet(lesson, { replies, linkTo: (id) => `../${id}/` })).source;
}

const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&gt;', '>')
    .replaceAll('&lt;', '<');

const lessonOf = (body, settings = '') => `---\ntitle: T\n${settings}---\n\n## Step\n\n${body}`;

const QUESTIONS = `Before.${fence('quiz', 'Which?', '- [ ] one', '- [x] two', '  Because.')}It was two.\n\nStore it.${fence(
  'redis solution',
  'SET k secret',
)}${fence('redis check', 'A> EXISTS k', '(integer) 1')}SET did it.`;

test('what answers a question, or follows it, is folded, and the next question is not', async () => {
  const html = await sheetOf(lessonOf(QUESTIONS));
  const folds = /<details class="answer">.*?<\/details>/gs;
  expect(html.match(folds).map(textOf)).toEqual([
    'Answer 1.1B is right. Because.It was two.',
    'Answer 1.2> SET k secret\nOK\nSET did it.',
  ]);
  expect(textOf(html.replace(folds, ''))).toMatch(/Before.*Which\?onetwo.*Store it/);
});

test('a homework has no answers', async () => {
  const html = await sheetOf(lessonOf(QUESTIONS, 'homework: true\n'));
  expect(html).toContain('Store it.');
  expect(html).not.toMatch(/secret|Because|is right|Answer|student number/);
});

test('a homework whose values vary says so', async () => {
  const html = await sheetOf(lessonOf(`Store {{n}}.\n\n${QUESTIONS}`, 'homework: true\nvary:\n  n: 1..9\n'));
  expect(html).toContain('depend on your student number');
});

test.each([true, false])('a late reply stands under the command that caused it (played: %s)', async (isPlayed) => {
  const lines = ['B> BLPOP q 0', 'A> RPUSH q 键', '(integer) 1', 'B<', '1) "q"', '2) "键"'];
  expect(textOf(await sheetOf(lessonOf(fence('redis', ...lines)), isPlayed))).toContain(lines.join('\n'));
});

test('a rival’s command stands where it cuts in', async () => {
  const body = fence('redis rival before GET', 'B> SET k 2') + fence('redis', 'SET k 1', 'GET k');
  expect(textOf(await sheetOf(lessonOf(body)))).toContain('A> SET k 1\nOK\nB> SET k 2\nOK\nA> GET k\n"2"');
});

test('a long reply says how much is left out, and a link leads to the other lesson', async () => {
  const items = Array.from({ length: 30 }, (_, n) => n).join(' ');
  const html = await sheetOf(lessonOf(`[Lists](?lesson=lists)${fence('redis', `RPUSH l ${items}`, 'LRANGE l 0 -1')}`));
  expect(html).toContain('12) "11"\n… 18 more lines');
  expect(html).toContain('<a href="../lists/">Lists</a>');
});
