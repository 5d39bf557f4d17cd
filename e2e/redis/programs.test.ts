import { afterAll, beforeAll, expect, test } from 'vitest';
import { Random } from '../../engine/structures/random.ts';
import { Trial } from '../../lessons/kit/race/judge.ts';
import { repeatsUnless } from '../../lessons/testing/repeats.ts';
import { lodgeForTests } from '../../runner/testing/guests.ts';
import { nodeCallers, pythonCallers } from './races/callers.ts';
import { exercisesLackingModules, programExercises } from './races/exercises.ts';
import { follow } from './races/follow.ts';
import { RealRace } from './races/real-race.ts';
import { schedule } from './races/schedule.ts';
import { canStopClock, redisVenue } from './races/venue.ts';

const lodge = lodgeForTests();
let venue, callers;
beforeAll(async () => {
  if (!canStopClock) return;
  venue = await redisVenue();
  callers = { js: nodeCallers(), python: await pythonCallers() };
});

const reasons = {};
let passingOrders = 0;
afterAll(() => {
  for (const each of [venue, callers?.js, callers?.python]) each?.stop();
  if (!venue) return;
  const counts = ['wrong', 'starter', 'broken', 'right', 'solution'].map((role) => `${withRole(role).length} ${role}`);
  console.log(`The course has: ${counts.join(', ')}.`, { passingOrders, reasons });
});

const skipped = await exercisesLackingModules();
const programs = programExercises
  .filter(({ name }) => !skipped.includes(name))
  .flatMap((exercise, index) => {
    const { name, starters, solutions, trials, isToBreak } = exercise;
    const each = (sources, role) =>
      ['js', 'python'].flatMap((language) =>
        sources[language] ? { role, program: { language, source: sources[language] }, where: name } : [],
      );
    return [
      ...each(starters, isToBreak ? 'broken' : 'starter'),
      ...each(solutions, 'solution'),
      ...trials.map(({ right, program, line }) => ({
        role: right ? 'right' : 'wrong',
        program,
        where: `${name}, line ${line}`,
      })),
    ].map((one) => ({
      ...one,
      exercise,
      title: `${one.where}: the ${one.program.language} ${one.role}`,
      // The exercises take the two languages in turn.
      tier: repeatsUnless(one.program.language === ['js', 'python'][index % 2]),
    }));
  });
const withRole = (...roles) => programs.filter(({ role }) => roles.includes(role));

async function prepare({ exercise: { begin, races, solutions }, program }) {
  // Redis leaves a scan's pages open, so no story can say what is sent next. Such an exercise has one client, and one order.
  const scans = /redis\.hScan/.test(solutions.js);
  const drive = (real, story) => (scans ? schedule(real, 0) : follow(real, story));
  const start = await begin();
  const caller = callers[program.language].callerOf(program.source);
  return {
    trial: new Trial(start, races, await lodge(program), program.source),
    replay: (race, story) => RealRace.run({ venue, start, race: races[race], caller }, (real) => drive(real, story)),
  };
}

/** KEYS may list in any order. */
const reasonOf = (flaw) => ({
  ...flaw,
  ...(flaw.halt && { message: flaw.halt.message }),
  ...(flaw.argv?.[0] === 'KEYS' && { actual: flaw.actual.map((line) => line.replace(/^\d+/, '')).sort() }),
});

function onRedis(roles, claim, check) {
  for (const one of withRole(...roles)) test.skipIf(!canStopClock)(`${one.title} ${claim}`, one.tier, () => check(one));
}

test('the course has at least 40 wrong programs, and 25 right ones besides its solutions', () => {
  expect(withRole('wrong').length).toBeGreaterThanOrEqual(40);
  expect(withRole('right').length).toBeGreaterThanOrEqual(25);
});

onRedis(['wrong', 'starter', 'broken'], 'fails on real Redis, for the same reason', async (one) => {
  const { trial, replay } = await prepare(one);
  const { kind, race, story } = await trial.search();
  expect(kind).toBe('breaks');
  const flaw = await replay(race, story);
  expect(flaw).toBeDefined();
  expect(reasonOf(story.flaw)).toMatchObject(reasonOf(flaw));
  reasons[flaw.kind] = (reasons[flaw.kind] ?? 0) + 1;
});

onRedis(['solution', 'right'], 'holds on real Redis, in turns and in a drawn order', async (one) => {
  const { trial, replay } = await prepare(one);
  const random = new Random(one.program.source.length);
  for (const [race, { clients, faults }] of one.exercise.races.entries()) {
    const hasChoices = clients.length > 1 || faults.length > 0;
    for (const isDrawn of hasChoices ? [false, true] : [false]) {
      let story = await trial.play([], race);
      while (story.options.length > 0) {
        const { moves, options } = story;
        // A play goes as far as its moves are possible, so several at once save plays.
        const more = Array.from({ length: 8 }, () => options[isDrawn ? random.below(options.length) : 0]);
        story = await trial.play([...moves, ...more], race);
      }
      expect(await replay(race, story), `race ${race + 1}: ${story.moves}`).toBeUndefined();
      passingOrders++;
    }
  }
});
