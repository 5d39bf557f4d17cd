import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLesson } from './parse.ts';
import { checkLesson } from './prove.ts';
import { lessonText, problemsIn } from './testing/lessons.ts';

const model = readFileSync(new URL('../en/30-lists.md', import.meta.url), 'utf8');

describe('a lesson as people save it', () => {
  test.each(
    Object.entries({
      'on Windows': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
      'with capitals and spaces in its fences': (text) =>
        text.replace(/^```(.+)$/gm, (_, info) => `\`\`\` ${info.toUpperCase().replace(' ', ' \t')}  `),
      'with tildes': (text) => text.replaceAll('```', '~~~~'),
      'with indented blocks': (text) => text.replace(/^```.+\n[^]*?^```$/gm, (block) => block.replace(/^/gm, '    ')),
      'with no space after ##': (text) => text.replaceAll('\n## ', '\n##'),
    }),
  )('%s is the same lesson', (_, change) => {
    expect(change(model)).not.toBe(model);
    expect(parseLesson(change(model))).toEqual(parseLesson(model));
  });

  test('the example in the manual is sound', async () => {
    const manual = readFileSync(new URL('../../docs/teachers/lessons.md', import.meta.url), 'utf8');
    const { lesson, problems } = await checkLesson(/````markdown\n([^]*?)````/.exec(manual)[1]);
    expect([lesson.steps.length, problems]).toEqual([2, []]);
  });

  test('its version follows its commands, not its wording', () => {
    const versionOf = (text) => parseLesson(text).lesson.version;
    expect(versionOf(model.replace('A café', '\n\nA tea shop'))).toBe(versionOf(model));
    expect(versionOf(model.replace('orders latte', 'orders chai'))).not.toBe(versionOf(model));
  });
});

test.each([
  ['no step', 'Hello', /^3: error: there are no steps/],
  ['a misspelt block', '## A\n~~~redis soluton\nPING\n~~~', /^5: error: unknown block "redis soluton"/],
  ['an unclosed block', '## A\n~~~redis\nPING\n~~~redis\nPING\n~~~', /^5: error: this block is never closed/],
  ['a block before any step', '~~~redis\nPING\n~~~\n## A', /^4: error: a "redis" block belongs in a step/],
  ['an unknown setting', '## A\n~~~step\nkey: k\nuse: [GET]\n~~~', /^7: error: unknown setting "use"/],
  ['a bad setting', '## A\n~~~step\nclock: stopped\n~~~', /^6: error: "clock" is missing or not valid.*paused/],
  ['bad YAML', '## A\n~~~step\nkey: a\nkey: b\n~~~', /^7: error: the settings are not valid YAML/],
  ['an open quote', '## A\n~~~redis\nPING\nGET "k\n~~~', /^7: error: the quotes/],
  ['an unknown action', '## A\n~~~redis\n@clock 5\n~~~', /^6: error: cannot read "@clock 5"/],
  ['a line with no connection', '## A\n~~~redis\nPING\nB> PING\nPONG\n~~~', /^6: error: this line would never run/],
  ['a lone check', '## A\n~~~redis check\nA> PING\nPONG\n~~~', /^5: error: "redis check" needs a "redis solution"/],
  [
    'a check with no replies',
    '## A\n~~~redis solution\nINCR n\n~~~\n~~~redis check\nGET n\n~~~',
    /^8: error: a check is/,
  ],
  ['no right choice', '## A\n~~~quiz\nWhich?\n- [ ] a\n- [ ] b\n~~~', /^5: error: a quiz needs/],
  ['a prediction with no quiz', '## A\n~~~redis predict\nPING\n~~~', /^5: error: a "quiz" block must come/],
  ['a rival with no moment', '## A\n~~~redis rival\nB> PING\n~~~', /^5: error: say when the rival acts/],
])('%s gets its line and cause', async (_, body, expected) => {
  expect(await problemsIn(body)).toEqual([expect.stringMatching(expected)]);
});

describe('untrusted text', () => {
  const proseOf = (text) => parseLesson(lessonText(`## A\n${text}`)).lesson.steps[0].parts[0].prose;
  const paragraph = (...children) => [{ type: 'paragraph', children }];

  test('HTML stays text', () => {
    expect(proseOf('<script>alert(1)</script>')).toEqual(paragraph('<script>alert(1)</script>'));
    expect(proseOf('a <img src=x> b')).toEqual(paragraph('a ', '<img src=x>', ' b'));
  });

  test('a comment is hidden, and the text beside it is not', () => {
    expect(proseOf('<!-- a note --> Take one.')).toEqual(paragraph('Take one.'));
    expect(proseOf('Take one. <!-- LPOP -->')[0].children.join('')).toBe('Take one. ');
  });

  test.each(['javascript:alert(1)', 'JaVaScRiPt:x', 'data:text/html,x', '//example.com', '&#106;avascript:x'])(
    'a link to %s loses its address',
    (href) => expect(proseOf(`[here](${href})`)).toEqual(paragraph('here')),
  );

  test('an image is a link, so nothing is fetched', () => {
    const href = 'https://example.com/a.png';
    expect(proseOf(`![map](${href})`)).toEqual(paragraph({ type: 'link', href, children: ['map'] }));
  });

  test('what is too large or too deep is refused', async () => {
    expect(await problemsIn('x'.repeat(200_001))).toEqual(['1: error: a lesson holds at most 200000 characters']);
    expect(await problemsIn(`## A\n${'> '.repeat(40)}x`)).toEqual(['5: error: this text is nested too deeply']);
    expect(await problemsIn(`## A\n${'_a*'.repeat(3000)}`)).toEqual([
      expect.stringMatching(/^5: error: more than 300/),
    ]);
    expect(await problemsIn('## A\n~~~step\nkey: &a x\npicture: *a\n~~~')).toEqual([expect.stringMatching(/YAML/)]);
  });

  const table = (columns, rows, prefix = '') =>
    ['|a'.repeat(columns), '|-'.repeat(columns), ...Array(rows).fill('x')].map((row) => `${prefix}${row}\n`).join('');

  test.each([
    ['a wide table', table(2000, 900), 'at most 5000 cells'],
    ['a table in a quotation', table(100, 100, '> '), 'at most 5000 cells'],
    ['a table in a hint', `~~~hint\n${table(100, 100)}~~~`, 'at most 5000 cells'],
    ['many tables', `${table(30, 30)}\n~~~text\n~~~\n`.repeat(6), 'at most 5000 cells'],
    [
      'one address used again and again',
      `[a]: https://a.example/${'x'.repeat(5000)}\n\n${'[a] '.repeat(1000)}`,
      'more than 300 [',
    ],
    ['nested strokes', `${'~a '.repeat(900)}${'a~ '.repeat(900)}`, 'more than 300 ['],
    ['quotations that open and close', '> > > a\nb\n'.repeat(900), 'more than 300 ['],
    ['choices', `~~~quiz\n- [x] a\n${'- [ ] b\n'.repeat(50)}~~~`, 'at most 50 choices'],
    ['blocks', '~~~text\n~~~\n'.repeat(2000), 'at most 2000 headings'],
    ['settings', `~~~step\nkey: ${'['.repeat(10_000)}\n~~~`, 'at most 10000 characters'],
  ])('%s cannot build more than the limit', async (_, text, words) => {
    expect(await problemsIn(`## A\n${text}`)).toEqual([expect.stringContaining(words)]);
  });

  test('a table within the limit is whole', () => expect(proseOf(table(10, 400))[0].rows.flat()).toHaveLength(4000));

  test('a lesson with lines torn out or swapped is checked without a crash', async () => {
    const lines = model.split('\n');
    const line = fc.nat(lines.length - 1);
    const damage = fc.array(fc.tuple(line, line), { maxLength: 6 });
    const property = fc.asyncProperty(damage, async (edits) => {
      const damaged = edits.reduce((text, [at, from]) => text.with(at, lines[from]), lines);
      const { lesson, problems } = await checkLesson(damaged.join('\n'));
      expect(lesson !== undefined || problems.length > 0).toBe(true);
      for (const { line: at } of problems) expect(lines[at - 1]).toBeDefined();
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
