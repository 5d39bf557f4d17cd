import { messages as raceMessages } from '../../app/programs/race/messages.ts';
import zhRace from '../../app/languages/zh/programs/race.ts';
import zhMenu from '../../app/languages/zh/shell/menu.ts';
import { messages as menuMessages } from '../../app/shell/menu/messages.ts';
import { paste } from '../support/clipboard.ts';
import { expect, test } from '../support/playground.ts';
import { Camera } from './camera.ts';

const words = {
  en: { race: raceMessages.en, menu: menuMessages.en.actions },
  zh: { race: zhRace, menu: zhMenu.actions },
};

const RANKING = 'ZADD scores 72 mei 95 omar 60 ivy 88 leo 79 zoe 91 ada 67 lin';
const TUTORIAL = {
  en: 'Add two jobs, and count them:\n\n127.0.0.1:6379> RPUSH jobs wash dry\n(integer) 2\n127.0.0.1:6379> LLEN jobs\n(integer) 2',
  zh: '添加两个任务，再数一数：\n\n127.0.0.1:6379> RPUSH jobs wash dry\n(integer) 2\n127.0.0.1:6379> LLEN jobs\n(integer) 2',
};

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function choose(page, name) {
  await button(page, /^(Menu|菜单)$/).click();
  await page.getByRole('menuitem', { name }).click();
}

async function runFirstBlock({ page }) {
  await page.locator('[data-task=run] > button').first().click();
  await page.locator('figure').first().waitFor();
}

async function findRace({ page }) {
  await button(page, /^(Check|检查)$/).click();
  await page.getByRole('dialog').waitFor({ timeout: 60_000 });
}

/** Each opens an address, and brings the page to where the picture is taken. */
const scenes = {
  lesson: ['lesson=lists', runFirstBlock],
  note: [
    'lesson=none',
    async (app) => {
      await app.run('ZADD scores mei 72 omar 95');
      await app.page.getByRole('note').waitFor();
    },
  ],
  paste: ['lesson=none', (app, lang) => paste(app, TUTORIAL[lang]).then(() => app.page.getByRole('dialog').waitFor())],
  inside: [
    'lesson=none',
    async (app) => {
      await app.runAll('CONFIG SET zset-max-listpack-entries 4', RANKING, 'ZRANK scores leo');
      await app.page.getByRole('switch').click();
    },
  ],
  race: ['lesson=counter&step=2', findRace],
  lab: ['lab=replication', (app) => app.runAll('SET stock 5', 'DECR stock')],
  phone: [
    'lesson=lists',
    async (app) => {
      await app.page.setViewportSize({ width: 375, height: 720 });
      await runFirstBlock(app);
    },
  ],
  editor: [
    'lesson=none',
    async ({ page }, lang) => {
      await choose(page, words[lang].menu.lessonEditor);
      // After Close and the empty lesson comes the first template.
      await page.locator('dialog button').nth(2).click();
      await page.locator('dialog .view-lines').first().waitFor();
    },
  ],
  embed: [
    'lesson=lists',
    ({ page }, lang) => choose(page, words[lang].menu.embed).then(() => page.locator('dialog iframe').waitFor()),
  ],
};

function takeAllIn(lang) {
  const folder = `docs/images/${lang}`;
  // An embed's preview follows the browser's language.
  test.use({ locale: lang });

  for (const [name, [query, arrange]] of Object.entries(scenes)) {
    test(`${name} in ${lang}`, async ({ app, page }) => {
      const camera = new Camera();
      await app.open(`${query}&lang=${lang}`);
      await arrange(app, lang);
      await page.mouse.move(0, 0);
      await camera.shoot(page);
      camera.save(folder, name);
    });
  }

  test(`a race being found in ${lang}`, async ({ app, page }) => {
    const camera = new Camera();
    await app.open(`lesson=counter&step=2&lang=${lang}`);
    await expect(page.locator('.view-lines')).toContainText('redis');
    await camera.shoot(page, 2500);
    await findRace(app);
    await button(page, words[lang].race.first).click();
    const next = button(page, words[lang].race.next);
    while (await next.isEnabled()) {
      await next.click();
      await camera.shoot(page, (await next.isEnabled()) ? 1000 : 4000);
    }
    camera.save(folder, 'race-found');
  });
}

for (const lang of Object.keys(words)) test.describe(() => takeAllIn(lang));
