import { Random } from '../engine/structures/random.ts';
import { expect, test } from './support/playground.ts';

/** Seeded lines from templates, in which @ is a letter from a to d, and # is a digit from 1 to 4. */
function randomLines(seed, count, templates) {
  const random = new Random(seed);
  return Array.from({ length: count }, () =>
    templates[random.below(templates.length)]
      .replaceAll('@', () => 'abcd'[random.below(4)])
      .replaceAll('#', () => 1 + random.below(4)),
  );
}

const quoted = (reply) => [...reply.matchAll(/"(.*)"/g)].map(([, text]) => text);

test('the hash picture shows fields, values and TTLs after random commands', async ({ app, page }) => {
  await app.open();
  await app.run('HSET h a 1 b 2');
  await expect(page.locator('figure [data-field]')).toHaveCount(2);
  const templates = [
    'HSET h @ # @ #',
    'HINCRBY h @ #',
    'HDEL h @',
    'HEXPIRE h #000 FIELDS 1 @',
    'HPERSIST h FIELDS 1 @',
  ];
  for (const line of randomLines(3, 10, templates)) {
    await app.run(line);
    const drawn = await page
      .locator('figure [data-field]')
      .evaluateAll((rows) =>
        rows.map((row) => [
          row.dataset.field,
          row.querySelector('span > span').textContent,
          !!row.querySelector('[data-ttl]'),
        ]),
      );
    expect(drawn.flatMap(([field, value]) => [field, value])).toEqual(quoted(await app.run('HGETALL h')));
    const ttls = await app.run(`HTTL h FIELDS ${drawn.length} ${drawn.map(([field]) => field).join(' ')}`);
    expect(drawn.map(([, , hasTtl]) => hasTtl)).toEqual(ttls.match(/-?\d+$/gm).map((ttl) => ttl > 0));
  }
  await app.expectAccessible();
});

test('the set picture and its Venn diagram show the members after random commands', async ({ app, page }) => {
  await app.open();
  await app.runAll('SADD s 1 2 3', 'SADD t 2 3 a');
  await expect(page.locator('figure [data-member]')).toHaveText(['2', '3', 'a']);
  for (const [step, line] of randomLines(5, 9, ['SADD s # @', 'SADD s #', 'SREM s #', 'SPOP s']).entries()) {
    await app.run(line);
    const members = quoted(await app.run('SMEMBERS s'));
    await expect(page.locator('figure [data-member]')).toHaveText(members);
    const [command, regions] = [
      ['SINTER', '[data-region="3"]'],
      ['SDIFF', '[data-region="1"]'],
      ['SUNION', '[data-region]'],
    ][step % 3];
    const answered = quoted(await app.run(`${command} s t`));
    await expect(page.locator('figcaption')).toContainText(`: ${answered.length} member`);
    expect((await page.locator(`${regions} button`).allTextContents()).sort()).toEqual(answered.sort());
  }
  await app.expectAccessible();
});

test('the stream picture shows entries, the cursor and who holds what after random commands', async ({ app, page }) => {
  await app.open();
  await app.runAll(...[1, 2, 3, 4].map((ms) => `XADD x ${ms} n ${ms}`), 'XGROUP CREATE x g 0');
  await expect(page.locator('figure [data-id]').first()).toBeVisible();
  const read = 'XREADGROUP GROUP g @ COUNT 1 STREAMS x >';
  for (const line of randomLines(2, 10, [read, read, 'XACK x g #', 'XCLAIM x g @ 0 # #', 'XDEL x #'])) {
    await app.run(line);
    const ids = quoted(await app.run('XRANGE x - +')).filter((text) => text.includes('-'));
    const pending = quoted(await app.run('XPENDING x g - + 9'));
    const [cursor] = (await app.run('XINFO GROUPS x')).match(/\d-0/);
    const drawn = await page
      .locator('figure [data-id]')
      .evaluateAll((entries) =>
        entries.map(({ dataset, nextSibling: cell }) => [dataset.id, cell.textContent || cell.dataset.state]),
      );
    const stateOf = (id) =>
      pending.includes(id) ? pending[pending.indexOf(id) + 1] : id <= cursor ? 'done' : 'undelivered';
    expect(drawn).toEqual(ids.map((id) => [id, stateOf(id)]));
    await expect(page.locator('[data-cursor]')).toHaveAttribute(
      'data-cursor',
      `${ids.filter((id) => id <= cursor).length}`,
    );
  }
  await app.expectAccessible();
});

test('a command on several elements is replayed one element at a time', async ({ app, page }) => {
  await app.open();
  const next = page.getByRole('button', { name: 'Next step' });
  const caption = page.locator('figcaption');
  await app.runAll('HSET h a 1', 'HSET h a 2 b 3');
  await next.click();
  await expect(caption).toHaveText('a went from 1 to 2.');
  await expect(page.locator('[data-field="b"]')).toBeHidden();
  await next.click();
  await expect(page.locator('[data-field="b"]')).toBeVisible();

  await app.run('SADD s x y x');
  await page.getByRole('button', { name: 'Previous step' }).click();
  await expect(caption).toHaveText('The set already had x, so nothing changed.');

  await app.runAll('XADD x 1 n 1', 'XADD x 2 n 2', 'XGROUP CREATE x g 0', 'XREADGROUP GROUP g ann STREAMS x >');
  await next.click();
  await expect(page.locator('[data-cursor]')).toHaveAttribute('data-cursor', '1');
  await expect(caption).toContainText('Delivered 1-0 to ann');
});
