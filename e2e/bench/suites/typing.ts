// From Enter until the reply and the changed picture have been painted.
import { FRAME_MS, inBrowser, p95, slowCpuFourTimes, type Tab } from '../browser/tab.ts';
import { creations, writes } from '../browser/writes.ts';
import { median, type Row } from '../suite.ts';

const COMMANDS = 60;

const kinds = [
  (n: number) => `RPUSH jobs job-${n}`,
  (n: number) => `ZADD board ${(n * 37) % 101} player-${n}`,
  (n: number) => `HSET user field-${n} ${n}`,
  (n: number) => `SET greeting hello-${n}`,
];

/** Three commands on a key, and then on to another key with another picture. */
const mixedLine = (n: number) => kinds[Math.floor(n / 3) % kinds.length](n);

async function* typeInto(tab: Tab, work: string, lineOf = mixedLine, isSlowed = false): AsyncIterable<Row> {
  const times: number[] = [];
  // The first round fetches each picture's code.
  for (let n = 0; n < 12; n++) await tab.probe('enter', lineOf(n), true);
  if (isSlowed) await slowCpuFourTimes(tab.page);
  await tab.probe('takeLongestTask');
  const busyMs = await tab.countBusyTime();
  for (let n = 12; n < 12 + COMMANDS; n++) times.push(await tab.probe('enter', lineOf(n), true));
  const target = { atMost: isSlowed ? 3 : 2 };
  const note = `median ${median(times).toFixed(1)}`;
  yield { work, ours: p95(times), theirs: FRAME_MS, unit: 'ms at p95', against: 'a frame', target, note };
  const cpu = { ours: (await busyMs()) / COMMANDS, theirs: FRAME_MS, unit: 'ms a command', against: 'a frame' };
  if (!isSlowed) yield { work: `${work}: main thread's CPU`, ...cpu };
  yield tab.longestTask(work);
  await tab.close();
}

export default inBrowser(async function* ({ wanted, open, url }) {
  async function embedded() {
    const tab = await open();
    await tab.page.route('**/host.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<script type="module" src="${url}embed.js"></script><keyspace-playground lesson="none"></keyspace-playground>`,
      }),
    );
    await tab.page.goto('host.html');
    await tab.page.frameLocator('iframe').getByRole('log').waitFor({ state: 'attached' });
    tab.frame = tab.page.frames()[1];
    return tab;
  }

  async function afterMuchOutput() {
    const tab = await open();
    await tab.run(`RPUSH lines ${Array.from({ length: 49 }, (_, n) => `line-${n}`).join(' ')}`);
    await tab.probe('rush', Array(1000).fill('LRANGE lines 0 -1'));
    return tab;
  }

  const places = {
    'Enter: sandbox': open,
    'Enter: lesson': () => open('lesson=welcome&step=2'),
    'Enter: embed.js': embedded,
    'Enter: after 50,000 lines': afterMuchOutput,
  };
  for (const [work, start] of Object.entries(places)) if (wanted(work)) yield* typeInto(await start(), work);

  const inLesson = places['Enter: lesson'];
  if (wanted('slowed 4×: lesson')) yield* typeInto(await inLesson(), 'slowed 4×: lesson', mixedLine, true);
  for (const isSlowed of [false, true]) {
    for (const [type, write] of Object.entries(writes)) {
      const work = `${isSlowed ? 'slowed 4×' : 'each picture'}: ${type}`;
      if (!wanted(work)) continue;
      const tab = await inLesson();
      if (type in creations) await tab.run(creations[type]('key'));
      yield* typeInto(tab, work, (n) => write('key', n), isSlowed);
    }
  }

  const work = 'a reply of 1,000,000 lines';
  for (const [place, query] of Object.entries({ sandbox: undefined, lesson: 'lesson=welcome' })) {
    if (!wanted(`${work}: ${place}`)) continue;
    const tab = await open(query);
    await tab.run('DEBUG POPULATE 1000000');
    await tab.settle();
    await tab.probe('enter', 'KEYS *');
    await tab.settle();
    yield tab.longestTask(`${work}: ${place}`);
    await tab.close();
  }
});
