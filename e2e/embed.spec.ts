import { statSync } from 'node:fs';
import { chooseFromMenu } from './support/gestures.ts';
import { exampleLesson, test } from './support/hosting.ts';
import { expect, Playground } from './support/playground.ts';
import { Student } from './support/student.ts';

test.use({ reducedMotion: 'reduce' });

const framed = (page, selector) => new Playground(page, page.frameLocator(selector));

/** Another name for loopback makes the host another site, whose frames get partitioned storage. */
async function visit(page, host, html, name = 'localhost') {
  host.files.set('/index.html', `<!doctype html>${html}`);
  await page.goto(host.origin.replace('127.0.0.1', name));
}

test('three embeds keep their own data, and leave the host and the sandbox alone @repeat', async ({
  app,
  page,
  host,
  baseURL,
}) => {
  await app.open();
  await app.run('SET who student');
  const frame = (id, extra = '') =>
    `<iframe id="${id}" width="600" height="400" src="${baseURL}?embed=1&lesson=none" ${extra}></iframe>`;
  const frames = frame('a') + frame('b') + frame('c', 'sandbox="allow-scripts"');
  // The same site as the student's own tab, so only Keyspace keeps them apart.
  await visit(page, host, `<input autofocus><div style="height:1200px"></div>${frames}`, '127.0.0.1');
  const embeds = ['a', 'b', 'c'].map((id) => framed(page, `#${id}`));
  for (const embed of embeds) await expect(embed.root.getByRole('button', { name: 'New connection' })).toBeAttached();
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, 'INPUT']);

  for (const [index, embed] of embeds.entries()) expect(await embed.run(`SET who ${index} GET`)).toBe('(nil)');
  await page.reload();
  for (const [index, reply] of ['"0"', '"1"', '(nil)'].entries())
    expect(await embeds[index].run('GET who')).toBe(reply);
  await app.open();
  expect(await app.run('GET who')).toBe('"student"');
});

test('the dialog finds the commands that a program’s solution sends', { tag: '@repeat' }, async ({ app, page }) => {
  const source = `export const hit = async (redis) => (await redis.incr('n')) && redis.eval("return redis.call('TTL', 'n')");`;
  const text = `---\ntitle: T\n---\n## A\nWrite it.\n~~~js solution\n${source}\n~~~\n~~~race\ncall: hit\nclients: [[], []]\nreturns: [-1, -1]\n~~~`;
  await app.open(`lesson=none#text=${encodeURIComponent(text)}`);
  await page.getByRole('article', { name: 'A', exact: true }).waitFor();
  await chooseFromMenu(page, 'Embed');
  await page.getByLabel('Allowed commands').fill('GET');
  await expect(page.getByText('cannot be done without INCR, EVAL, TTL.')).toBeVisible();
});

test('the dialog’s snippet gives a lesson whose task, terminal and picture share 600 × 400', async ({
  app,
  page,
  host,
}) => {
  await app.open('lesson=lists');
  await page.getByRole('article').waitFor();
  await chooseFromMenu(page, 'Embed');
  await page.getByRole('radio', { name: 'Dark' }).click();
  await page.getByRole('radio', { name: '400' }).click();
  await page.getByLabel('Allowed commands').fill('lrange, llen');
  await expect(page.getByText('cannot be done without')).toContainText('LPOP');
  await expect(page.getByRole('button', { name: 'Copy HTML' })).toBeDisabled();
  await page.getByRole('button', { name: 'Allow these too' }).click();
  await expect(page.getByRole('button', { name: 'Copy HTML' })).toBeEnabled();
  const snippet = page.getByLabel('HTML to paste');
  await expect(snippet).toHaveValue(/theme=dark.*allow=lrange,llen,.*LPOP/);
  await expect(page.frameLocator('dialog iframe').locator('html')).toHaveAttribute('data-theme', 'dark');
  await visit(page, host, `<div style="width:600px">${await snippet.inputValue()}</div>`);

  const embed = framed(page, 'iframe');
  await new Student(embed).button('Run all').click();
  await expect(embed.replies()).toHaveText(['(integer) 1', '(integer) 2']);
  await expect(embed.root.getByRole('figure').getByText('mocha').last()).toBeInViewport({ ratio: 1 });
  await expect(embed.input()).toBeInViewport();
  expect(await embed.run('DEL orders')).toContain('NOPERM');
  await expect(embed.log()).toContainText('allows only LRANGE, LLEN');
  expect(await embed.run('LLEN orders')).toBe('(integer) 2');
});

test('allowed commands hold for pastes and for Lua, but not for the starting data', async ({ app, page }) => {
  await app.open(`embed=1&allow=@read,eval&data=${encodeURIComponent('SET k kept')}`);
  await expect(app.replies()).toHaveText(['OK']);
  expect(await app.run(`EVAL "return redis.call('del','k')" 0`)).toContain('no permissions');
  await app.input().evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'FLUSHALL\nGET k');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await page.getByRole('dialog').getByRole('button', { name: /^Run/ }).click();
  await expect(app.replies()).toHaveText(['OK', /no permissions/, /NOPERM/, '"kept"']);

  await page.getByRole('button', { name: 'Menu' }).click();
  await expect(page.getByRole('menuitem', { name: 'Sample data' })).toHaveCount(0);
  await page.getByRole('menuitem', { name: 'Saved work' }).click();
  await expect(page.getByRole('button', { name: 'dump.rdb' })).toBeVisible();
  await expect(page.getByRole('dialog').locator('input[type=file]')).toHaveCount(0);
});

test('<keyspace-playground> runs, resets, reports and grows', async ({ app, host, baseURL }) => {
  const { page } = app;
  expect(statSync('dist/site/embed.js').size).toBeLessThan(5000);
  await visit(
    page,
    host,
    `<script>heard = []; for (const name of ['ready', 'command', 'step-passed', 'lesson-finished'])
       addEventListener(name, ({ target, detail }) => target.id === 'lesson' && heard.push([name, detail]))</script>
     <script type="module" src="${baseURL}embed.js"></script>
     <keyspace-playground id="lesson" style="width:600px">${exampleLesson.replace(/^/gm, '    ')}</keyspace-playground>
     <div style="height:20000px"></div>
     <keyspace-playground id="far" sandbox="allow-scripts">RPUSH jobs a</keyspace-playground>`,
  );
  const call = (id, method, ...args) =>
    page.locator(id).evaluate((each, [name, all]) => each[name](...all), [method, args]);
  const heard = () => page.evaluate(() => globalThis.heard);

  expect(await call('#lesson', 'run', 'LPOP jobs')).toBe('"resize"');
  await expect.poll(heard).toEqual([
    ['ready', null],
    ['command', { command: 'LPOP jobs', reply: '"resize"', isError: false, connection: 'A' }],
    ['step-passed', { lesson: 'lesson', step: 1 }],
  ]);
  const student = new Student(framed(page, '#lesson iframe'));
  await student.button('Next').click();
  await expect(student.exercise).toContainText('report');
  await call('#lesson', 'run', 'RPUSH jobs report');
  await expect.poll(heard).toContainEqual(['lesson-finished', { lesson: 'lesson' }]);
  await call('#lesson', 'reset');
  expect(await call('#lesson', 'run', 'LINDEX jobs 0')).toBe('"resize"');
  await call('#lesson', 'run', 'INFO');
  await expect.poll(async () => (await page.locator('#lesson').boundingBox()).height).toBeGreaterThan(500);

  expect(page.frames().filter((frame) => frame.url().includes('#data'))).toEqual([]);
  const replies = await page
    .locator('#far')
    .evaluate((far) => Promise.all([far.run('BLPOP mail 0', 'B'), far.run('RPUSH mail hi'), far.run('DEL jobs')]));
  expect(replies).toEqual(['1) "mail"\n2) "hi"', '(integer) 1', '(integer) 1']);
  await call('#far', 'reset');
  expect(await call('#far', 'run', 'LLEN jobs')).toBe('(integer) 1');
  await expect(call('#far', 'run', 42)).rejects.toThrow('takes one command');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('reset() sets an embedded experiment up again', async ({ app, host, baseURL }) => {
  const script = `<script type="module" src="${baseURL}embed.js"></script>`;
  await visit(app.page, host, `${script}<keyspace-playground lab="persistence"></keyspace-playground>`);
  const replies = await app.page
    .locator('keyspace-playground')
    .evaluate(async (lab) => [await lab.run('DECR stock'), await lab.reset(), await lab.run('GET stock')]);
  expect(replies).toEqual(['(integer) 8', undefined, '"9"']);
});

test('a frame talks only to the origin that its address names', async ({ app, host, baseURL }) => {
  const { page } = app;
  const frame = (id, origin) => `<iframe id="${id}" src="${baseURL}?embed=1&lesson=none&host=${origin}"></iframe>`;
  const listen = `<script>met = []; onmessage = ({ source }) => met.push(source === frames[0] ? 'other' : 'own')</script>`;
  await visit(page, host, listen + frame('other', 'http://localhost:1') + frame('own', host.origin), '127.0.0.1');
  await expect.poll(() => page.evaluate(() => globalThis.met)).toContain('own');
  await page.evaluate(() => frames[0].postMessage({ id: 1, type: 'run', command: 'SET a 1', connection: 'A' }, '*'));
  expect(await framed(page, '#other').run('GET a')).toBe('(nil)');
  expect(await page.evaluate(() => globalThis.met)).toEqual(['own']);
});

test('the example page works', async ({ app }) => {
  const { page } = app;
  await page.goto('example.html');
  await page.getByRole('button', { name: /^run/ }).click();
  await expect(page.locator('#reply')).toHaveText('"125"');
  await page.locator('#exercise').evaluate((exercise) => exercise.run('INCR visits'));
  await expect(page.locator('#event')).toContainText('lesson-finished');
});

test('a named frame keeps its work when it is moved and reworded, and apart from its twin @repeat', async ({
  app,
  host,
  baseURL,
}) => {
  const { page } = app;
  const frame = (id, text) =>
    `<iframe id="${id}" name="queue" width="600" height="400" src="${baseURL}?embed=1#text=${encodeURIComponent(text)}"></iframe>`;
  await visit(page, host, frame('a', exampleLesson) + frame('twin', exampleLesson), '127.0.0.1');
  expect(await framed(page, '#a').run('SET who a GET')).toBe('(nil)');
  await page.reload();
  expect(await framed(page, '#twin').run('GET who')).toBe('(nil)');
  await visit(page, host, `<iframe></iframe>${frame('a', `${exampleLesson}\nWell done.`)}`, '127.0.0.1');
  expect(await framed(page, '#a').run('GET who')).toBe('"a"');

  // A new fragment makes the frame reload itself, twice over here.
  for (const word of ['Bravo', 'Splendid']) {
    const text = encodeURIComponent(exampleLesson.replace(/^## .*/m, `## ${word}`));
    await page.locator('#a').evaluate((each, hash) => (each.src = each.src.replace(/#.*/, hash)), `#text=${text}`);
    await expect(page.frameLocator('#a').getByRole('heading', { name: word })).toBeVisible();
    expect(await framed(page, '#a').run('GET who')).toBe('"a"');
  }
});

test('each copy of the snippet has its own work, on whichever page it is pasted @repeat', async ({
  app,
  context,
  host,
}) => {
  const { page } = app;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open();
  await chooseFromMenu(page, 'Embed');
  await expect(page.getByLabel('HTML to paste')).toHaveValue(/<iframe/);
  const copies = [];
  while (copies.length < 2) {
    await page.getByRole('button', { name: 'Copy HTML' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    copies.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  for (const [week, [copy, reply]] of [
    [0, '(integer) 1'],
    [1, '(integer) 1'],
    [0, '(integer) 2'],
  ].entries()) {
    host.files.set(`/week${week}.html`, `<!doctype html>${copies[copy]}`);
    await page.goto(`${host.origin}/week${week}.html`);
    expect(await framed(page, 'iframe').run('INCR visits')).toBe(reply);
  }
});

test('a page whose engine or files cannot load says so', async ({ page }) => {
  await page.route('**/assets/engine-*.js', (route) => route.abort());
  await page.goto('./?embed=1');
  await expect(page.getByText('Redis could not start')).toBeVisible();
  await expect(page.getByText('could not load its files')).toBeHidden();
  await page.route('**/assets/*', (route) => route.abort());
  await page.reload();
  await expect(page.getByText('could not load its files')).toBeVisible();
  await expect(page.getByText('too old')).toBeHidden();
});

test('a frame works in a page that has no origin', async ({ app, baseURL }) => {
  await app.page.setContent(`<iframe width="600" height="400" src="${baseURL}?embed=1&lesson=none"></iframe>`);
  expect(await framed(app.page, 'iframe').run('PING')).toBe('PONG');
});

test('a command typed before the lesson has loaded counts in its first step', async ({ app, page }) => {
  let release;
  const typed = new Promise((resolve) => (release = resolve));
  await page.route('**/assets/engine-*.js', (route) => typed.then(() => route.continue()));
  await page.goto(`./?embed=1#text=${encodeURIComponent(exampleLesson)}`, { waitUntil: 'commit' });
  await app.input().fill('LPOP jobs');
  await app.input().press('Enter');
  release();
  await expect(new Student(app).exercise).toContainText('Solved');
  await expect(app.replies()).toHaveText(['"resize"']);
});
