// A first visit on a slow phone: the command is entered as soon as there is an input.
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import { builtSite, serve, type Site, SLOW_4G } from '../browser/site.ts';
import { inBrowser, newPage, slowCpuFourTimes } from '../browser/tab.ts';
import { inProject } from '../builds.ts';
import { bestOf } from '../suite.ts';

async function builtEmptyPage(): Promise<string> {
  const outDir = inProject('.cache/bench-empty-page');
  const root = inProject('e2e/bench/browser/empty-page');
  await build({ root, configFile: false, logLevel: 'error', build: { outDir, emptyOutDir: true } });
  return outDir;
}

/** When the reply was painted: in milliseconds since the visit began, and in Unix time. */
async function visit(browser: Browser, site: Site, query: string, line: string): Promise<{ ms: number; at: number }> {
  const page = await newPage(browser, site.url);
  await slowCpuFourTimes(page);
  await page.addInitScript(
    `globalThis.replied = probe.enter('${line}', false, 0).then(() => ({ ms: performance.now(), at: Date.now() }))`,
  );
  site.asked.length = 0;
  await page.goto(`./?${query}`, { waitUntil: 'commit' });
  const replied = await page.evaluate<{ ms: number; at: number }>('replied');
  await page.context().close();
  return replied;
}

const kilobytesOf = (files: Site['asked']) => files.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;

const visits = {
  'first reply: lesson 1': ['', 'SET a 1'],
  'first reply: in Chinese': ['lang=zh', 'SET a 1'],
  'first reply: sandbox': ['lesson=none', 'SET a 1'],
  'first reply: RPUSH': ['', 'RPUSH list one two three'],
  // The worst case: of the commands that the first screen suggests, this one fetches the most.
  'first reply: ZADD, in Chinese': ['lang=zh', 'ZADD salary 500 lisi 800 wangwu'],
};

export default inBrowser(async function* ({ wanted, browser }) {
  const [ourSite, emptySite] = [await serve(await builtSite(), SLOW_4G), await serve(await builtEmptyPage(), SLOW_4G)];
  for (const [work, [query, line]] of Object.entries(visits)) {
    if (!wanted(work)) continue;
    let [arrived, asked] = [0, 0];
    async function visitOurs() {
      const { ms, at } = await visit(browser, ourSite, query, line);
      arrived = Math.max(arrived, kilobytesOf(ourSite.asked.filter(({ sentAt }) => sentAt <= at)));
      asked = Math.max(asked, kilobytesOf(ourSite.asked.filter(({ askedAt }) => askedAt <= at)));
      return -ms;
    }
    const [ours, theirs] = await bestOf(4, visitOurs, async () => -(await visit(browser, emptySite, query, line)).ms);
    const against = 'an empty React page with a worker';
    yield { work, ours: -ours, theirs: -theirs, unit: 'ms', against, target: { atMost: 2 } };

    // The reply's picture is asked for as the reply is drawn, and arrives after it.
    const note = `${Math.round(asked)} asked for by then`;
    const budget = { theirs: 200, unit: 'kB gzip', against: 'the budget', target: { atMost: 1 } };
    yield { work: `${work}: download`, ours: arrived, ...budget, note };
    if (process.env.WATERFALL) {
      const since = (time: number) => Math.round(time - ourSite.asked[0].askedAt);
      console.table(
        ourSite.asked.map((file) => ({ ...file, askedAt: since(file.askedAt), sentAt: since(file.sentAt) })),
      );
    }
  }
  ourSite.close();
  emptySite.close();
});
