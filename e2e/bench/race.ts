import { createHash } from 'node:crypto';
import { FAMILIES, type Family, wordsIn } from './cases.ts';
import { type Contender, peers } from './contenders.ts';
import { median, type Row, startTiming } from './suite.ts';

const SIZES = [1000, 100_000];
const LARGEST_BATCH = 100;
/** A contender repeats a case for this long in each round. */
const ROUND_MS = 12;
const ROUNDS = 4;
/** A peer that needs this long for one call gets only one round. */
const SLOW_CALL_MS = 30;
const LONGEST_FILL_MS = 5000;
/** On a hundred times the data, a cost may be four times its own order (1 or 100), for cache misses. */
const GROWTH = { flat: 4, linear: 400 };
const LARGE_SIZES = [100_000, 1_000_000];
/** The same allowance on ten times the data, which a cost of a higher order would exceed by far. */
const LARGE_GROWTH = { flat: 4, linear: 40 };
const sha = createHash('sha1').update('return(1)').digest('hex');

function parseCase(line: string) {
  const [, mark, timed, undo] = /^(?:([*~1]) )?(.*?)(?: \| (.*))?$/.exec(line.trim())!;
  const names = timed.split('; ').map((command) => command.split(' ')[0] + (/ EX\b| 0 -1/.exec(command)?.[0] ?? ''));
  const name = names.join('; ').toUpperCase();
  return { name, timed, undo, linear: mark === '*', single: mark === '*' || mark === '1', varies: mark === '~' };
}
type Start = () => Promise<Contender>;
type Case = ReturnType<typeof parseCase>;

/** Runs a batch and undoes it. A large prime step visits the elements in a scattered order. */
async function runBatch(side: Contender, { timed, undo }: Case, size: number, first: number, count: number) {
  const written = (lines: string, k: number, reply?: unknown) => {
    const values: Record<string, unknown> = { i: ((first + k) * 7919) % size, k, last: size - 1 - k, size, sha, reply };
    const text = lines.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
    return text.split('; ').map(wordsIn);
  };
  const positions = Array.from({ length: count }, (_, k) => k);
  const commands = positions.flatMap((k) => written(timed, k));
  const stop = startTiming();
  const sent = side.send(commands);
  const replies = sent instanceof Promise ? await sent : sent;
  const milliseconds = stop() / count;
  if (undo) await side.send(positions.reverse().flatMap((k) => written(undo, k, replies[k])));
  return { milliseconds, replies };
}

/** A reply's words, whatever shape and order a contender gives them. */
function wordsOf(reply: unknown): string[] {
  if (typeof reply === 'boolean') return wordsOf(Number(reply));
  if (reply === null || reply === undefined) return [];
  if (typeof reply !== 'object') return [Number.isNaN(Number(reply)) ? String(reply) : Number(reply).toFixed(4)];
  if ('kind' in reply) return wordsOf(Object.values(reply).slice(1, 2));
  return (Array.isArray(reply) ? reply : Object.entries(reply)).flatMap(wordsOf);
}

/** Milliseconds a call for each contender that gives the first one's answer. */
async function race(sides: Contender[], test: Case, size: number, rounds = ROUNDS): Promise<Map<Contender, number>> {
  const best = new Map<Contender, number>();
  let expected: string | undefined;
  for (const side of sides) {
    try {
      const { milliseconds, replies } = await runBatch(side, test, size, size / 2 + 1, 1);
      const words = wordsOf(replies);
      const answer = test.varies ? String(words.length > 0) : words.sort().join();
      if (answer === (expected ??= answer)) best.set(side, milliseconds);
    } catch (thrown) {
      if (side === sides[0]) throw thrown;
    }
  }
  for (let round = 0, first = 0; round < rounds; round++) {
    for (const [side, known] of best) {
      if (round > 0 && known > SLOW_CALL_MS && side !== sides[0]) continue;
      const count = test.single ? 1 : Math.min(LARGEST_BATCH, Math.ceil(1 / known));
      const times = [];
      for (const end = performance.now() + ROUND_MS; performance.now() < end || times.length === 0; first += count)
        times.push((await runBatch(side, test, size, first, count)).milliseconds);
      best.set(side, round === 0 ? median(times) : Math.min(known, median(times)));
    }
  }
  return best;
}

/** Keyspace, and the peers that can take in the data. */
async function filled(start: Start, family: Family, size: number): Promise<Contender[]> {
  const commands = family.fill(size).map(wordsIn);
  const ours = await start();
  await ours.send(commands);
  const sides: Contender[] = [ours];
  for (const peer of await peers()) {
    try {
      const end = performance.now() + LONGEST_FILL_MS;
      for (const argv of commands) {
        if (performance.now() > end) throw new Error('it takes too long');
        await peer.send([argv]);
      }
      sides.push(peer);
    } catch {
      // It lacks the type, or copies all of it for each element. The rows name the peer that was measured.
    }
  }
  gc!();
  return sides;
}

async function* measure(start: Start, family: Family, cases: Case[]): AsyncIterable<Row> {
  // One round of every case comes first, so that the earliest cases do not wait for the compiler.
  const rehearsers = await filled(start, family, SIZES[0]);
  for (const test of cases) await race(rehearsers, test, SIZES[0], 1);
  const onSmall = new Map<Case, { ours: number; rival: [Contender, number] | undefined }>();
  for (const size of SIZES) {
    const sides = await filled(start, family, size);
    for (const test of cases) {
      const [[, ours], ...others] = await race(sides, test, size);
      const small = onSmall.get(test);
      const rival = others.sort((a, b) => a[1] - b[1])[0] ?? small?.rival;
      onSmall.set(test, { ours, rival });
      const work = `${test.name}, ${size.toLocaleString('en')}`;
      if (rival) {
        const against = others.length > 0 ? rival[0].name : `${rival[0].name}, on only 1,000,`;
        yield { work, ours: 1000 / ours, theirs: 1000 / rival[1], unit: 'a second', against, target: { atLeast: 2 } };
      } else console.log(`       ${work}: no peer gives Redis's answer`);
      if (!small) continue;
      const costs = { ours: ours * 1000, theirs: small.ours * 1000, unit: 'µs', against: 'at 1,000' };
      yield { work: `${test.name}, growth`, ...costs, target: { atMost: test.linear ? GROWTH.linear : GROWTH.flat } };
    }
  }
}

const wantedCases = (wanted: (work: string) => boolean) =>
  Object.entries(FAMILIES).map(([kind, family]) => ({
    family,
    cases: family.cases
      .trim()
      .split('\n')
      .map(parseCase)
      .filter(({ name }) => wanted(`${kind}: ${name}`)),
  }));

/** Races the cases that are wanted, by a name such as `hash: HGET`. */
export async function* raceCases(start: Start, wanted: (work: string) => boolean): AsyncIterable<Row> {
  for (const { family, cases } of wantedCases(wanted)) if (cases.length > 0) yield* measure(start, family, cases);
}

/** Sets each case at a million elements against a tenth of that. */
export async function* scaleCases(start: Start, wanted: (work: string) => boolean): AsyncIterable<Row> {
  for (const { family, cases } of wantedCases(wanted)) {
    const costs: number[][] = [];
    for (const size of cases.length > 0 ? LARGE_SIZES : []) {
      const side = await start();
      for (const line of family.fill(size)) await side.send([wordsIn(line)]);
      gc!();
      costs.push([]);
      for (const test of cases) costs.at(-1)!.push((await race([side], test, size, 2)).get(side)! * 1000);
    }
    for (const [index, { name, linear }] of cases.entries()) {
      const target = { atMost: linear ? LARGE_GROWTH.linear : LARGE_GROWTH.flat };
      yield { work: name, ours: costs[1][index], theirs: costs[0][index], unit: 'µs', against: 'at 100,000', target };
    }
  }
}
