import { expect, test } from 'vitest';
import { Random } from '../../engine/structures/random.ts';
import { TestBrowser } from '../session/testing/browser.ts';
import { Streak } from './streak.ts';

const inputFor = (line) => ({ type: 'command', connection: 'P1', argv: line.split(' ') });

async function withClient() {
  const browser = new TestBrowser();
  const tab = await browser.open();
  tab.session.programs.set('P1', 1);
  await tab.session.submit({ inputs: [{ type: 'open', connection: 'P1' }] });
  return { browser, tab, session: tab.session };
}

const writes = ['INCR n', 'SET brief x PX 30', 'APPEND brief y', 'SADD s a b c d', 'SPOP s', 'XADD log * f v'];
const reads = ['GET n', 'GET brief', 'SMEMBERS s', 'XRANGE log - +'];

/** Plays seeded commands, in streaks that meet a mishap or else in ordinary batches. Gives all that anyone can see. */
async function play(seed, mishap) {
  const { browser, tab, session } = await withClient();
  const [random, replies] = [new Random(seed), []];
  session.onApplied(({ wires }) => wires?.has('P1') && replies.push(wires.get('P1')));
  for (let round = 0; round < 4; round++) {
    await session.inRelaysTurn(async (turn) => {
      await session.apply(turn, { inputs: [inputFor('PING')], traced: false, unseen: true, relayed: 'waiting' });
      const streak = new Streak(session);
      for (let left = 1 + random.below(12); left > 0; left--) {
        const input = inputFor(writes[random.below(writes.length)]);
        browser.clock.wallTime += random.below(20);
        if (mishap) replies.push((await streak.answer(turn, input)).owed.get('P1'));
        else await session.apply(turn, { inputs: [input], traced: false, unseen: true, relayed: 'waiting' });
      }
      await mishap?.(tab, streak, turn);
      await streak.record(turn);
    });
  }
  const readFrom = async (source) => JSON.stringify(await Promise.all(reads.map((line) => source.run(line))));
  const live = await readFrom(tab);
  session.workspaces.current.timeline.invalidate();
  const replayed = await readFrom(tab);
  tab.kill();
  return { replies, live, replayed, stored: await readFrom(await browser.open()) };
}

const mishaps = {
  'nothing goes wrong': () => undefined,
  async 'its last command fails'(tab, streak, turn) {
    tab.beforeCall = (name) => name === 'runAhead' && Promise.reject(new Error('It failed'));
    await expect(streak.answer(turn, inputFor('INCR n'))).rejects.toThrow('It failed');
    tab.beforeCall = () => undefined;
  },
  'the engine is replaced while it is recorded'(tab) {
    tab.beforeCall = () => {
      tab.beforeCall = () => undefined;
      throw Object.assign(new Error('No network'), { name: 'NotDownloaded' });
    };
  },
};

test.each(Object.keys(mishaps))('a streak answers, replays and stores as batches do, when %s', async (name) => {
  for (let seed = 1; seed <= 4; seed++) expect(await play(seed, mishaps[name])).toEqual(await play(seed));
});

test.each([
  ['SET a 1', true],
  ['NOSUCH', true],
  ['BLPOP none 0', false],
  ['QUIT', false],
])('after %s, whether the reply is all that there is to tell is %s', async (line, isRoutine) => {
  const { session } = await withClient();
  const answer = await session.inRelaysTurn((turn) => new Streak(session).answer(turn, inputFor(line)));
  expect(answer.isRoutine).toBe(isRoutine);
});
