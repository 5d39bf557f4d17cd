import { splitArgs } from '../engine/protocol/cli-args.ts';
import { Random } from '../engine/structures/random.ts';
import { expect, test } from './support/playground.ts';

/** One of the templates, with each @ replaced by a number below `limit`. */
const randomLine = (random, templates, limit) =>
  templates[random.below(templates.length)].replaceAll('@', () => random.below(limit));

const bytesOf = async (app, key) => [...splitArgs(await app.run(`GET ${key}`))[0]].map((byte) => byte.charCodeAt(0));

const drawn = (page, name) =>
  page
    .locator(`figure [data-${name}]`)
    .evaluateAll((cells, name) => cells.map((cell) => [Number(cell.dataset[name]), cell.textContent]), name);

test('the string picture shows the bytes after random commands', async ({ app, page }) => {
  const random = new Random(1);
  const templates = ['APPEND s 中文@', 'SETRANGE s @ "\\xff\\x00"', 'SET s @', 'APPEND s ab', 'SETRANGE s @ é'];
  await app.open('lesson=none&inside=on');
  for (let step = 0; step < 10; step++) {
    await app.run(randomLine(random, templates, 12));
    const bytes = await bytesOf(app, 's');
    await expect
      .poll(() => drawn(page, 'byte'))
      .toEqual(bytes.map((byte, at) => [at, byte.toString(16).padStart(2, '0')]));
  }
  await app.runAll('SET s hello', 'APPEND s !');
  await expect(page.locator('[data-field] b')).toHaveText(['6', '12']);
  await app.expectAccessible();
});

test('the bitmap picture shows the bits after random commands, and is worked by keyboard', async ({ app, page }) => {
  const random = new Random(2);
  const templates = ['SETBIT b @ 1', 'SETBIT b @ 0', 'BITFIELD b INCRBY u7 @ @', 'BITOP NOT b b'];
  await app.open();
  await app.run('SETBIT b 0 1');
  for (let step = 0; step < 10; step++) {
    await app.run(randomLine(random, templates, 40));
    const digits = (await bytesOf(app, 'b')).flatMap((byte) => [...byte.toString(2).padStart(8, '0')]);
    await expect.poll(() => drawn(page, 'bit')).toEqual([...digits.entries()]);
  }
  await app.runAll('DEL b', 'BITFIELD b SET u4 0 9 INCRBY u4 0 1');
  await page.getByRole('button', { name: 'Next step' }).click();
  await expect(page.locator('[data-bit]')).toHaveText([...'10010000']);
  await app.expectAccessible();
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.getByRole('listbox', { name: 'Bits' }).press(key);
  await page.keyboard.press('Enter');
  await expect(app.input()).toHaveValue(/^SETBIT b 2 [01]$/);
});

test('the overview zooms to one bit in 100 million, and the calendars place it', async ({ app, page }) => {
  await app.open();
  await app.runAll('SETBIT b 99999999 1', 'SETBIT b 31 1');
  await expect(page.locator('figure')).toContainText('2 of 100,000,000 bits set');
  await page.getByRole('slider', { name: 'Zoom into bits 0–99,999,999' }).press('End');
  await expect(page.locator('[data-bit="99999999"]')).toHaveText('1');
  await page.getByRole('radio', { name: 'Year' }).check();
  await expect(page.locator('[data-bit][data-value="1"]')).toHaveAccessibleName('February 1, bit 31: 1');
  await app.run('GETBIT b 31');
  await page.getByRole('radio', { name: 'Weeks' }).check();
  await expect(page.locator('[data-bit][data-value="1"]')).toHaveAccessibleName('Thu, bit 31: 1');
});

/** The set registers, from the runs that PFDEBUG DECODE spells. */
async function registersOf(app, key) {
  let next = 0;
  return [...(await app.run(`PFDEBUG DECODE ${key}`)).matchAll(/[zZ]:(\d+)|v:(\d+),(\d+)/g)].flatMap(
    ([, zeros, value, run]) => {
      const first = next;
      next += Number(zeros ?? run);
      return zeros ? [] : Array.from({ length: Number(run) }, (_, step) => [first + step, value]);
    },
  );
}

test('the HyperLogLog picture shows the registers after random commands', async ({ app, page }) => {
  const random = new Random(3);
  await app.open('lesson=none&inside=on');
  await app.runAll('PFADD other x y', 'PFADD h a');
  for (let step = 0; step < 6; step++) await app.run(randomLine(random, ['PFADD h @ @ @', 'PFMERGE h other'], 30));
  const registers = await registersOf(app, 'h');

  const map = page.getByRole('slider', { name: /^Heat map/ });
  const { width } = await map.locator('canvas').boundingBox();
  const middle = (index) => 7 + ((index + 0.5) * (width - 14)) / 256;
  for (const [register, value] of registers) {
    const position = { x: middle(register % 256), y: middle(Math.floor(register / 256)) };
    const opacity = await map
      .locator('canvas')
      .evaluate((canvas, { x, y }) => canvas.getContext('2d').getImageData(x, y, 1, 1).data[3], position);
    expect(opacity).toBeGreaterThan(128);
    await map.click({ position });
    await expect(page.locator(`[data-chosen] [data-register="${register}"]`)).toHaveText(value);
  }
  await app.expectAccessible();

  await map.press('+');
  const cursor = async () => Number(await map.locator('rect').getAttribute('x'));
  const [before, chosen] = [await cursor(), await map.getAttribute('aria-valuenow')];
  const pull = before > width / 2 ? 40 : -40;
  await map.dragTo(map, { sourcePosition: { x: 100, y: 30 }, targetPosition: { x: 100 + pull, y: 30 } });
  await expect.poll(cursor).toBeCloseTo(before + pull, 0);
  await expect(map).toHaveAttribute('aria-valuenow', chosen);

  await page.getByRole('button', { name: 'Show as text' }).click();
  await expect(page.locator('figure td')).toHaveText(registers.flat().map(String));
});

test('visitors really go into the key, and the error is that of PFCOUNT @repeat', async ({ app, page }) => {
  await app.open();
  await app.run('PFADD h');
  await page.getByRole('radio', { name: 'Accuracy' }).check();
  for (const [button, total] of [
    ['+100', '100'],
    ['+10,000', '10,100'],
  ]) {
    await page.getByRole('button', { name: button, exact: true }).click();
    await expect(page.locator('figcaption')).toContainText(`${total} visitors are estimated`);
  }
  const count = Number((await app.run('PFCOUNT h')).split(' ')[1]);
  await expect(page.locator('figcaption')).toContainText(`estimated as ${count.toLocaleString('en')},`);
  await expect(page.locator('figure')).toContainText('Dense, 12,304 bytes');
});
