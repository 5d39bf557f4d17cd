// Ten times the data may take ten times as long, and a long session no more memory than a short one.
import { strToU8, zipSync } from 'fflate';
import { queueText, resultOf, stepWith } from '../../../app/teacher/class/testing/results.ts';
import { bytesFrom, chooseFromMenu } from '../../support/gestures.ts';
import { type Bench, inBrowser } from '../browser/tab.ts';
import { median, type Row, timed } from '../suite.ts';

/** Milliseconds, and one size in megabytes. */
async function withKeys(open: Bench['open'], count: number) {
  const tab = await open();
  await tab.run(`DEBUG POPULATE ${count}`);
  // The worst moment for a command: the snapshot for undo has just begun.
  const next = await tab.probe('enter', 'SET a 1', false, 350);
  // That snapshot gave way, and begins again.
  await tab.page.waitForTimeout(1000);
  await tab.settle();
  const { page, worker } = await tab.megabytes();
  const memory = page + worker;
  await tab.run('FLUSHALL');
  const undo = await tab.timeClick(tab.button('Undo'), 'main', 'key:0');
  await tab.settle();
  await chooseFromMenu(tab.page, 'Saved work');
  const backup = await bytesFrom(tab.button('Download'));
  const work = `${count.toLocaleString('en')} keys`;
  const tasks = [await tab.longestTask(work)];
  const reload = await timed(() => tab.page.reload().then(() => tab.probe('enter', 'DBSIZE', false, 0)));
  tasks.push(await tab.longestTask(`${work}: reload`));
  await tab.close();

  const other = await open();
  await chooseFromMenu(other.page, 'Saved work');
  await other.giveFile(other.button('Import…'), 'backup.json', backup);
  const imported = await timed(() => other.page.getByText('Imported.').waitFor());
  tasks.push(await other.longestTask(`${work}: import`));
  await other.close();
  return { tasks, figures: { 'command during upkeep': next, undo, reload, import: imported, memory } };
}

async function markClass(open: Bench['open'], students: number) {
  const steps = () => [stepWith(['LPOP job', 'LRANGE jobs 0 -1', 'LPOP jobs']), stepWith(['LLEN jobs'])];
  const files = Array.from({ length: students }, (_, n) => [
    `${n}.json`,
    strToU8(JSON.stringify(resultOf(`Student ${n}`, steps()))),
  ]);
  const tab = await open();
  await chooseFromMenu(tab.page, 'Class results');
  const ms = await timed(async () => {
    await tab.giveFile(tab.button('Add result files'), 'class.zip', zipSync(Object.fromEntries(files)));
    await tab.giveFile(tab.button('Add your lesson'), 'queue.md', queueText);
    await tab.page.locator('[aria-busy=false] table').first().waitFor();
  });
  const tasks = await tab.longestTask(`class page: ${students} students`);
  await tab.close();
  return { ms, tasks };
}

/** From Enter until the reply is painted, on a primary with an append-only file and two replicas. */
async function writeInLab(open: Bench['open'], keys: number): Promise<number> {
  const tab = await open('lab=replication');
  await tab.runAll('CONFIG SET appendonly yes', `DEBUG POPULATE ${keys}`, 'SAVE');
  await tab.settle();
  const times: number[] = [];
  for (let n = 0; n < 41; n++) times.push(await tab.probe('enter', 'INCR n'));
  await tab.close();
  return median(times);
}

const LESSONS = 2;
const COMMANDS_PER_SWITCH = 19;

async function* longSession(open: Bench['open']): AsyncIterable<Row> {
  const tab = await open('lesson=welcome');
  let done = 0;
  async function goOn(actions: number) {
    for (const end = done + actions; done < end; done += 1 + COMMANDS_PER_SWITCH) {
      await tab.probe('openLesson', (1 + done / (1 + COMMANDS_PER_SWITCH)) % LESSONS);
      const lines = Array.from({ length: COMMANDS_PER_SWITCH }, (_, n) => `SET key:${n % 3} ${done + n}`);
      await tab.probe('rush', lines);
    }
    await tab.settle();
    return tab.megabytes();
  }
  // Each lesson has a scrollback of its own, and undo's oldest step still holds an earlier one.
  const before = await goOn(1500 * LESSONS);
  const after = await goOn(10_000);
  await tab.close();
  for (const part of ['page', 'worker'] as const) {
    const work = `long session: the ${part}'s memory`;
    yield { work, ours: after[part], theirs: before[part], unit: 'MB', against: 'before', target: { atMost: 1.1 } };
  }
}

const target = { atMost: 10 };

export default inBrowser(async function* ({ wanted, open }) {
  if (wanted('1,000,000 keys')) {
    const [usual, large] = [await withKeys(open, 100_000), await withKeys(open, 1_000_000)];
    for (const [name, ours] of Object.entries(large.figures)) {
      const unit = name === 'memory' ? 'MB' : 'ms';
      yield { work: `1,000,000 keys: ${name}`, ours, theirs: usual.figures[name], unit, against: '100,000', target };
    }
    yield* large.tasks;
  }
  if (wanted('class page')) {
    const [usual, large] = [await markClass(open, 60), await markClass(open, 600)];
    yield { work: 'class page: 600 students', ours: large.ms, theirs: usual.ms, unit: 'ms', against: '60', target };
    yield large.tasks;
  }
  if (wanted('lab: a write')) {
    const [theirs, ours] = [await writeInLab(open, 10), await writeInLab(open, 10_000)];
    yield { work: 'lab: a write among 10,000 keys', ours, theirs, unit: 'ms', against: 'ten', target: { atMost: 1.5 } };
  }
  if (wanted('long session: memory')) yield* longSession(open);
});
