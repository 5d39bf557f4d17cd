import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { chooseFromMenu } from './support/gestures.ts';
import { Pupil } from './support/homework.ts';
import { exampleFile, exported, type Host, openFiles, savedFile, test } from './support/hosting.ts';
import { expect, Playground } from './support/playground.ts';
import { builtRuntimes, NO_PYTHON, Programmer } from './support/programmer.ts';
import { repeatsUnless } from './support/repeats.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

async function publish(download, host: Host, folder: string) {
  const files = unzipSync(readFileSync(await download.path()));
  for (const [path, content] of Object.entries(files)) host.files.set(folder + path, content);
  return Object.keys(files);
}

/** Exports a lesson, and puts it on a platform. */
async function uploaded({ app, page, host }, file) {
  await app.open();
  await openFiles(page, file);
  await expect(page.getByRole('dialog')).toBeHidden();
  const paths = await publish(await exported(page, 'SCORM 1.2 package'), host, '/package/');
  expect(paths).toEqual(['imsmanifest.xml', 'index.html']);
  const launch = await page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, 'text/xml').querySelector('resource').getAttribute('href'),
    Buffer.from(host.files.get('/package/imsmanifest.xml')).toString(),
  );

  host.files.set('/scorm12.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js'));
  async function attend(cmi) {
    host.files.set(
      '/index.html',
      `<script src="scorm12.js"></script>
       <script>API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON(${JSON.stringify({ cmi })})</script>
       <iframe src="package/${launch}" width="900" height="600"></iframe>`,
    );
    await page.goto(host.origin);
  }
  const record = () =>
    page.evaluate(() => {
      const { core, suspend_data } = globalThis.API.cmi;
      const { lesson_status, lesson_location, score } = core;
      return { suspend_data, core: { lesson_status, lesson_location, score: { raw: score.raw } } };
    });
  const content = new Playground(page, page.frameLocator('iframe'));
  return { attend, record, content, student: new Student(content) };
}

test('a SCORM package reports to the platform, and resumes from it alone @repeat', async ({ app, page, host }) => {
  const { attend, record, content, student } = await uploaded({ app, page, host }, exampleFile());
  await attend({});
  await content.run('LPOP jobs');
  await student.button('Next').click();
  await expect
    .poll(record)
    .toMatchObject({ core: { lesson_status: 'incomplete', lesson_location: '0.1', score: { raw: '50' } } });
  const halfway = await record();

  await attend({});
  await expect(student.exercise).toContainText('waited longest');
  await expect.poll(record).toMatchObject({ core: { score: { raw: '0' } } });

  await attend(halfway);
  await expect(student.exercise).toContainText('report');
  await content.run('RPUSH jobs report');
  await expect.poll(record).toMatchObject({ core: { lesson_status: 'completed', score: { raw: '100' } } });
  await expect(content.root.getByText('course platform')).toBeHidden();
  await page.locator('iframe').evaluate((frame) => frame.remove());
  expect(await page.evaluate(() => globalThis.API.isTerminated())).toBe(true);
});

test(
  'SCORM scores first choices, and records only a visit for credit',
  { tag: '@repeat' },
  async ({ app, page, host }) => {
    const quiz = (name) => `~~~quiz\nWhich?\n- [x] Right ${name}\n- [ ] Wrong ${name}\n~~~\n`;
    const text = `---\ntitle: Quiz\n---\n## A\n${quiz(1)}${quiz(2)}`;
    const { attend, record, content } = await uploaded({ app, page, host }, exampleFile('quiz.md', text));
    const choose = (name) => content.root.getByRole('button', { name }).click();

    await attend({});
    await choose('Wrong 1');
    await expect(content.root.getByText('Right 2')).toBeVisible();
    const halfway = await record();

    for (const visit of [{ lesson_mode: 'browse' }, { lesson_mode: 'review' }, { credit: 'no-credit' }]) {
      await attend({ ...halfway, core: { ...halfway.core, ...visit } });
      await expect(content.root.getByText('nothing that you do is recorded')).toBeVisible();
      await choose('Right 1');
      await choose('Right 2');
      await expect(content.root.getByText('That’s right.')).toHaveCount(2);
      await page.locator('iframe').evaluate((frame) => frame.remove());
      expect(await record()).toEqual(halfway);
      expect(await page.evaluate(() => globalThis.API.isTerminated())).toBe(true);
    }

    await attend(halfway);
    await choose('Right 1');
    await choose('Right 2');
    await expect.poll(record).toMatchObject({ core: { lesson_status: 'completed', score: { raw: '50' } } });
  },
);

test(
  'a SCORM homework reports completion only, and keeps each student’s answers apart',
  { tag: '@repeat' },
  async ({ app, page, host }) => {
    const text =
      '---\ntitle: Sheet\nhomework: true\n---\n## Pick\n~~~quiz\nWhich?\n- [x] One\n- [ ] Two\n~~~\n## Why\n~~~written\n~~~\n';
    const { attend, record, content } = await uploaded({ app, page, host }, exampleFile('sheet.md', text));
    const pupil = new Pupil(content);
    const answerAs = async (student_id, before = { core: {} }) => {
      await attend({ ...before, core: { ...before.core, student_id } });
      await expect(content.root.getByText('kept in this browser')).toBeVisible();
    };

    await answerAs('ada');
    await pupil.pane.getByRole('radio', { name: 'Two' }).check();
    await pupil.goTo(2);
    await pupil.written.fill('Because.');
    await expect.poll(record).toMatchObject({ core: { lesson_status: 'completed', score: { raw: '' } } });
    const [adas, finished] = [JSON.parse(await pupil.handIn('Ada')), await record()];

    await answerAs('bo');
    await pupil.goTo(2);
    await expect(pupil.written).toHaveValue('');
    expect(await record()).toMatchObject({ core: { lesson_status: 'incomplete' } });
    expect(JSON.parse(await pupil.handIn('Bo')).browser).not.toBe(adas.browser);

    await answerAs('ada', finished);
    await expect(pupil.written).toHaveValue('Because.');
  },
);

test('one HTML file works from file://, with Lua and the map', async ({ app, page, context }, { outputDir }) => {
  await app.open();
  await openFiles(page, exampleFile());
  const student = new Student(app);
  await expect(student.exercise).toBeVisible();
  const path = await savedFile(page, outputDir);

  await context.setOffline(true);
  await page.goto(pathToFileURL(path).href);
  await app.run('LPOP jobs');
  await expect(student.exercise).toContainText('Solved');
  expect(await app.run('EVAL "return 6 * 7" 0')).toBe('(integer) 42');
  await app.run('GEOADD g 115.89 28.67 here');
  await expect(page.locator('[data-pin]')).toHaveCount(1);
  await page.reload();
  expect(await app.run('ZCARD g')).toBe('(integer) 1');
  await page.getByRole('button', { name: '中文' }).click();
  await expect(page.locator('figcaption')).toContainText(/\p{Script=Han}/u);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('the site’s zip runs under a sub-path, survives an update, and then works offline @repeat', async ({
    app,
    page,
    host,
  }) => {
    await app.open('lesson=none&save=off');
    await publish(await exported(page, 'The whole site'), host, '/courses/my redis/');
    const site = `${host.origin}/courses/my%20redis/`;
    const registrations = () => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

    await page.goto(`${site}?lesson=none`);
    await expect(app.input()).toBeVisible();
    expect(await registrations()).toBe(0);
    expect(await app.run('SET a 1')).toBe('OK');
    await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 60_000 });

    // A new version arrives, and the old one's parts are gone from the host. It must wait for this tab.
    const workerPath = '/courses/my redis/sw.js';
    const newWorker = `${Buffer.from(host.files.get(workerPath))}\n// A later version`;
    host.files.clear();
    host.files.set(workerPath, newWorker);
    const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect.poll(isWaiting).toBe(true);
    await app.run('GEOADD g 115.89 28.67 here');
    await expect(page.locator('[data-pin]')).toHaveCount(1);
    expect(await isWaiting()).toBe(true);

    // The plain pages are the host's to give, and none is stored.
    host.files.set('/courses/my redis/learn/en/lists/index.html', '<h1>From the host</h1>');
    const reader = await page.context().newPage();
    await reader.goto(`${site}learn/en/lists/`);
    await expect(reader.getByRole('heading')).toHaveText('From the host');
    expect(newWorker).not.toContain('learn/');

    host.close();
    await page.goto(`${site}?lesson=lists&lang=en`);
    await expect(new Student(app).exercise).toBeVisible();
    expect(await app.run('EVAL "return 1" 0')).toBe('(integer) 1');
    await chooseFromMenu(page, 'Script editor');
    await expect(page.locator('.monaco-editor').first()).toBeVisible();
    await page.getByRole('button', { name: '中文' }).click();
    await expect(page.getByRole('button', { name: '关闭编辑器' })).toBeVisible();
  });
});

test.describe('an export’s programs', repeatsUnless(false), () => {
  const runtimesIn = (html) => [
    ...new Set(
      Array.from(
        `${html}`.matchAll(/<script type="application\/gzip" data-runtime="(js|python)"/g),
        ([, name]) => name,
      ),
    ),
  ];
  const fence = (kind, text) => `\`\`\`${kind}\n${text}\n\`\`\`\n`;
  const inJavaScript = `---\ntitle: Count\n---\n\n## Count\n\nCount a visit.\n\n${[
    fence('js starter', 'export async function visit(redis) {}'),
    fence('js solution', "export const visit = (redis) => redis.incr('n');"),
    fence('race', 'call: visit\nclients: [[], []]\nreturns: [1, 2]'),
  ].join('\n')}`;

  async function solve(app: Playground, source) {
    const programmer = new Programmer(app);
    await programmer.editor.getByRole('textbox').fill(source);
    await programmer.button('Check').click();
    await programmer.says('It holds');
  }

  test('a lesson with none carries no runtime, and a program lesson in it says so', async ({ app, page }, {
    outputDir,
  }) => {
    await app.open('lesson=lists');
    const path = await savedFile(page, outputDir);
    expect(runtimesIn(readFileSync(path))).toEqual([]);
    await page.goto(`${pathToFileURL(path)}?lesson=counter&step=2`);
    await new Programmer(app).says('This file was exported without JavaScript.');
  });

  test('a SCORM package in JavaScript carries and offers only that, and reports the score', async ({
    app,
    page,
    host,
  }) => {
    await app.open();
    await openFiles(page, exampleFile('count.md', inJavaScript));
    await expect(new Student(app).exercise).toBeVisible();
    await publish(await exported(page, 'SCORM 1.2 package'), host, '/package/');
    await app.expectAccessible('dialog');
    expect(runtimesIn(Buffer.from(host.files.get('/package/index.html')))).toEqual(['js']);
    host.files.set('/scorm12.js', readFileSync('node_modules/scorm-again/dist/scorm12.min.js'));
    host.files.set(
      '/index.html',
      `<script src="scorm12.js"></script><script>API = new Scorm12API({ logLevel: 5 })</script>
       <iframe src="package/index.html" width="900" height="600"></iframe>`,
    );
    await page.goto(host.origin);
    const content = new Playground(page, page.frameLocator('body > iframe'));
    await expect(content.root.getByLabel('Language', { exact: true }).getByRole('option')).toHaveText(['JavaScript']);
    await solve(content, "const visit = (redis) => redis.incr('n');");
    await expect.poll(() => page.evaluate(() => globalThis.API.cmi.core.score.raw)).toBe('100');
  });

  test('one HTML file runs Python with no network, and leaves out what is switched off', async ({
    app,
    page,
    context,
  }, { outputDir }) => {
    test.skip(!builtRuntimes.python, NO_PYTHON);
    await app.open('lesson=counter&step=2');
    await page.getByRole('article').waitFor();
    await chooseFromMenu(page, 'Export and publish');
    await expect(page.getByRole('switch', { name: 'Python' })).toBeChecked();
    await page.getByRole('switch', { name: 'JavaScript' }).uncheck();
    const path = await savedFile(page, outputDir);
    expect(runtimesIn(readFileSync(path))).toEqual(['python']);
    const added = readFileSync(path).length - readFileSync('dist/site/standalone.html').length;
    expect(added / 2 ** 20).toBeLessThan(11);
    await context.setOffline(true);
    await page.goto(`${pathToFileURL(path)}?lesson=counter&step=2`);
    await solve(app, 'def visit(redis, page): return redis.incr(f"views:{page}")');
  });

  test('the site’s zip runs the course’s languages under a sub-path', async ({ app, page, host }) => {
    await app.open();
    await publish(await exported(page, 'The whole site'), host, '/redis/');
    await page.goto(`${host.origin}/redis/?lesson=counter&step=2`);
    const programmer = new Programmer(app);
    for (const [place, language] of Object.keys(builtRuntimes).entries()) {
      await programmer.editor.getByLabel('Language').selectOption(language);
      await programmer.button('Run').click();
      await programmer.says(`returned ${11 + place}`);
    }
  });
});
