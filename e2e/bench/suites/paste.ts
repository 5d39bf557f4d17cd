// A long script in the browser, stored as it runs, from the click on Run until its last reply is painted.
import { execFileSync } from 'node:child_process';
import { redisProgram, startRedis } from '../../redis/servers/real-redis.ts';
import { paste } from '../../support/clipboard.ts';
import { inBrowser, type Tab } from '../browser/tab.ts';
import { mixedScript } from '../script.ts';
import { bestOf } from '../suite.ts';

const LINES = 100_000;
const script = `${mixedScript(LINES - 1)}ECHO finished\n`;

/** Each brings the script into the page, and gives the button that runs it. */
const ways = {
  async 'script of 100,000 lines: pasted'(tab: Tab) {
    await paste(tab, script);
    return tab.page.locator('dialog [data-autofocus]');
  },
  async 'script of 100,000 lines: editor'(tab: Tab) {
    await tab.button('Script editor').click();
    const editor = tab.page.locator('[data-script-editor]');
    await editor.locator('.view-line').first().waitFor();
    await editor.getByRole('button', { name: 'More' }).click();
    await tab.giveFile(tab.page.getByRole('menuitem').first(), 'long.redis', script);
    await editor.getByText('user:').first().waitFor();
    return tab.button('Run all');
  },
};

export default inBrowser(async function* ({ wanted, open }) {
  const redis = await startRedis();
  const redisCli = (args: string[], input = '') =>
    execFileSync(redisProgram('redis-cli'), ['-p', String(redis.port), ...args], { input, maxBuffer: Infinity });

  for (const [work, prepare] of Object.entries(ways)) {
    if (!wanted(work)) continue;
    const longest = [];
    async function inPage() {
      const tab = await open();
      const ms = await tab.timeClick(await prepare(tab), '[data-entry]:last-child', '"finished"');
      await tab.settle();
      longest.push(await tab.longestTask(work));
      await tab.close();
      return (1000 * LINES) / ms;
    }
    function inRedis() {
      redisCli(['FLUSHALL']);
      const start = performance.now();
      redisCli([], script);
      return (1000 * LINES) / (performance.now() - start);
    }
    const [ours, theirs] = await bestOf(2, inPage, inRedis);
    yield { work, ours, theirs, unit: 'lines a second', against: 'redis-cli', target: { atLeast: 2 } };
    yield longest.toSorted((a, b) => b.ours - a.ours)[0];
  }
  redis.stop();
});
