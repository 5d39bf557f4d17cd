import { joinArgs } from '../../../engine/protocol/cli-args.ts';
import { writeResp } from '../../../engine/protocol/resp-writer.ts';
import { Dice } from '../../../engine/testing/dice.ts';
import { EngineSide } from '../servers/engine-side.ts';
import { type Arrivals, RealSide } from '../servers/real-side.ts';
import { transcribe } from '../servers/transcribe.ts';
import { appointJudge, planAclEpisode } from './acl.ts';
import { dataGroups, isFuzzed, nameOf, readCatalogue } from './catalogue.ts';
import { Duel, type Exchange, newTally, type Tally } from './duel.ts';
import { planEpisode, type Step } from './episode.ts';
import { sceneFor, settings } from './scenes.ts';
import { shrink } from './shrink.ts';

export interface CampaignOptions {
  /** Episode n has the seed `seed + n`, so a failure can be run again alone. */
  seed: number;
  count: number;
  groups?: string[];
  commands?: string[];
  skip?: string[];
  maxDifferences?: number;
  onDifference?(report: string): void;
}

export async function samplePayloads(real: RealSide): Promise<string[]> {
  const payloads = ['not a payload'];
  const dice = new Dice(1);
  for (const args of [...dataGroups, ...dataGroups].flatMap((group) => sceneFor(dice, group))) {
    await real.control.call(...args);
    const payload = await real.control.call('DUMP', args[1]);
    if (typeof payload === 'string' && payload.length < 300) payloads.push(payload);
  }
  await real.control.call(
    'FUNCTION',
    'LOAD',
    "#!lua name=two\nredis.register_function('look', function() return 1 end)",
  );
  return [...payloads, (await real.control.call('FUNCTION', 'DUMP')) as string];
}

/** A transcript with the real replies, then ours to the last command as comments. */
function report(episode: string, log: readonly Exchange[]): string {
  const { connection, ours, real } = log.at(-1)!;
  const wire = (arrivals: Arrivals) =>
    JSON.stringify(
      [...arrivals.values()]
        .flat()
        .map((reply) => writeResp(reply, 3))
        .join(''),
    );
  const ourLines = transcribe(connection, ours);
  const looksAlike = ourLines.join() === transcribe(connection, real).join();
  return [
    `# Difference in episode ${episode}`,
    ...log.flatMap((line) => [`${line.connection}> ${joinArgs(line.args)}`, ...transcribe(line.connection, line.real)]),
    '# but Keyspace gives:',
    ...(looksAlike ? [`${wire(ours)} for ${wire(real)}`] : ourLines).map((line) => `#   ${line}`),
  ].join('\n');
}

/** Sends `count` generated commands to the engine and to the real server on `port`. */
export async function runCampaign(
  port: number,
  options: CampaignOptions,
): Promise<{ tally: Tally; reports: string[] }> {
  const { groups = [], commands: names = [], skip = [], maxDifferences = 1 } = options;
  const engine = new EngineSide();
  const matches = (name: string, wanted: string[]) =>
    wanted.some((word) => [name, name.split('|')[0]].includes(word.toLowerCase()));
  const catalogue = (await readCatalogue(port)).filter(({ name }) => engine.has(name) && !matches(name, skip));
  const built = catalogue.filter(isFuzzed);
  // The group `acl` has no commands of its own to draw: it sends all the others as users.
  const asUsers = groups.includes('acl');
  const everything = asUsers || groups.length + names.length === 0;
  let commands = built.filter(({ name, group }) => everything || groups.includes(group) || matches(name, names));
  if (commands.length === 0) throw new Error('No built command matches. A module’s need REDIS_MODULES.');

  const real = await RealSide.open(port, Object.keys(settings));
  if (asUsers) await appointJudge(real);
  const plan = {
    catalogue,
    available: new Set(built.map(({ name }) => name)),
    payloads: await samplePayloads(real),
    settings: [...real.defaults.keys()],
  };
  const tally = newTally();
  const reports: string[] = [];
  const blamedBefore = new Set<string>();
  for (
    let seed = options.seed;
    tally.commands < options.count && reports.length < maxDifferences && commands.length > 0;
    seed++
  ) {
    const steps = (asUsers ? planAclEpisode : planEpisode)(seed, { ...plan, commands });
    const duel = new Duel(real, tally);
    if (await duel.agreeOn(steps)) continue;
    let { log } = duel;
    const fails = async (candidate: Step[]) => {
      const retry = new Duel(real, newTally(), candidate.length < 8 || candidate === steps);
      const failed = !(await retry.agreeOn(candidate));
      if (failed) log = retry.log;
      return failed;
    };
    const repeats = await fails(steps);
    if (repeats) await fails(await shrink(steps, fails));
    // One fault should not fill the report, so each command is blamed once.
    const blamed = nameOf(
      log.findLast(({ connection, args }) => connection !== 'Z' && nameOf(args) !== 'exec')?.args ?? [''],
    );
    if (!blamedBefore.has(blamed)) {
      reports.push(report(`${seed}${repeats ? '' : ', which did not repeat'}`, repeats ? log : log.slice(-3)));
      options.onDifference?.(reports.at(-1)!);
    }
    blamedBefore.add(blamed);
    commands = commands.filter(({ name }) => name !== blamed);
  }
  real.close();
  return { tally, reports };
}
