import type { Bytes } from '../../../engine/protocol/bytes.ts';
import { joinArgs } from '../../../engine/protocol/cli-args.ts';
import { formatReply } from '../../../engine/protocol/cli-format.ts';
import { Dice } from '../../../engine/testing/dice.ts';
import { Recorder, type SavedEntry } from '../../../engine/workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../../../engine/workspace/saved.ts';
import { FIXED_TIME, type Input, Workspace } from '../../../engine/workspace/workspace.ts';
import { readEverything } from '../read-everything.ts';
import { type Plan, planEpisode, type Step } from './episode.ts';
import { shrink } from './shrink.ts';

/** Lines that the test acts on itself: the clock moves, the journal takes an entry or starts afresh, or undo runs. */
const events = ['@wait 1', '@wait 700', '@wait 2500', '@wait 120000', '@save', '@save', '@compact', '@undo'];

/** What the differential test cannot send, since it depends on time or chance. */
const disturbances = `DEBUG SET-ACTIVE-EXPIRE 0|DEBUG SET-ACTIVE-EXPIRE 1|DEBUG RELOAD|DEBUG POPULATE 3|DEBUG SLEEP 1
CONFIG SET proto-max-bulk-len 1mb|CLIENT PAUSE 900 WRITE|CONFIG SET maxmemory 801000 maxmemory-policy allkeys-random|CONFIG SET maxmemory 0
XADD x1 * a b|XADD x1 IDMP p q * a b|XADD x1 IDMPAUTO p * a b|XCFGSET x1 IDMP-DURATION 2|XIDMPRECORD x1 p r 1-0
XREADGROUP GROUP g ann BLOCK 1500 CLAIM 500 STREAMS x1 >|PFDEBUG TODENSE p1|PFDEBUG GETREG p2`.split(/[|\n]/);

/** The generator's times outlast an episode. These end during one. */
function shortened(word: string, dice: Dice): string {
  const time = /^\d{4,13}$/.test(word) ? Number(word) : 0;
  if (time >= 4_102_444_800_000) return String(FIXED_TIME + dice.below(30_000));
  if (time >= 4_102_444_800 && time < 4_102_444_810) return String(FIXED_TIME / 1000 + dice.below(30));
  if (time >= 100_000_000 && word.endsWith('000')) return String(dice.between(1, 3000));
  return time >= 100_000 && time <= 900_000_000 ? String(dice.between(1, 5)) : word;
}

export function planTimedEpisode(seed: number, plan: Plan): Step[] {
  const dice = new Dice(~seed);
  const aside = (lines: string[]): Step => [{ connection: 'X', args: dice.pick(lines).split(' ') }];
  return planEpisode(seed, plan).flatMap((step) => [
    step
      .filter(({ args }, index) => !(index > 0 && args[0] === 'DEL'))
      .map(({ connection, args }) => ({ connection, args: args.map((word) => shortened(word, dice)) })),
    ...(dice.chance(0.2) ? [aside(events)] : []),
    ...(dice.chance(0.04) ? [aside(disturbances)] : []),
  ]);
}

/** A restart of Redis loses these too, as it does encodings and the sign of a zero score. */
const notKept = /((?:"(?:seen-time|active-time|radix-tree-\w+|iids-duplicates)"|chunkCount)\n.*?)\(integer\) -?\d+/g;

/** Loading packs an array's slices anew, in Redis too. */
const arrayLayout = /"(directory-size|super-dir-entries|(dense|sparse)-slices|avg-[a-z-]+)"\n.*/g;

async function describe(workspace: Workspace): Promise<string[]> {
  const { main } = await workspace.copy();
  main.state.pause = undefined;
  main.state.activeExpiry = true;
  main.config.maxmemory = 0;
  main.advanceTo(main.now);
  const client = main.connect();
  const found = await readEverything((...args) => main.execute(client, args as Bytes[])!, ['0', '1', '2']);
  const libraries = [...main.state.libraries.keys()].sort().join();
  const described = found.map(([args, reply]) => {
    // An RDB file holds an element's empty attributes as none.
    if (args[0] === 'VGETATTR') reply ||= null;
    const lines = formatReply(reply, args[0] === 'HGETALL' ? 3 : 2);
    const isUnordered = args[0] === 'SMEMBERS' || args[0] === 'HGETALL';
    const text = (isUnordered ? lines.map((line) => line.replace(/^ *\d+/, '')).sort() : lines).join('\n');
    // Loading a file allocates anew, in Redis too, so the room that a document's arrays had to spare is not kept.
    return args[0] === 'OBJECT' || args[0] === 'JSON.DEBUG'
      ? ''
      : `${joinArgs(args)}\n${text.replace(notKept, '$1').replace(arrayLayout, '$1').replaceAll('"-0"', '"0"')}`;
  });
  return [libraries, ...described];
}

/** Plays the steps, then says how the saved workspace, or one that never met undo, differs from the live one. */
async function findFault(steps: readonly Step[]): Promise<string | undefined> {
  const live = Workspace.start();
  const recorder = new Recorder(live);
  let twin = await live.copy();
  let journal: SavedEntry[] = [saveWorkspace(live)];
  const save = () => {
    const { lostTrack } = recorder;
    const change = recorder.take();
    if (lostTrack) journal = [saveWorkspace(live)];
    else if (change) journal.push(change);
  };
  for (const { connection, args } of steps.flat()) {
    if (args[0] === '@undo') twin = await twin.copy();
    else if (args[0] === '@save' || args[0] === '@compact') save();
    else {
      const input: Input =
        args[0] === '@wait'
          ? { type: 'clock', move: { by: Number(args[1]) } }
          : { type: 'command', connection, argv: args as Bytes[] };
      const replies = [live.apply(input, 0, true), twin.apply(input)].map((outputs) =>
        outputs.flatMap(({ reply, protocol }) => formatReply(reply, protocol)).join('\n'),
      );
      if (replies[0] !== replies[1]) return `The reply\n${replies[0]}\nis, after undo,\n${replies[1]}`;
      if (live.main.budget.memory !== twin.main.budget.memory) return 'The memory in use is another after undo';
    }
    if (args[0] === '@compact') journal = [saveWorkspace(live)];
  }
  live.apply({ type: 'tick' });
  save();
  const loaded = await loadWorkspace(journal);
  loaded.apply({ type: 'tick' });
  const [before, after] = [await describe(live), await describe(loaded)];
  const index = [...before, 'the end'].findIndex((text, at) => text !== (after[at] ?? 'the end'));
  return index < 0 ? undefined : `${before[index]}\nis, after a reload,\n${after[index]}`;
}

/** Undefined if autosave and undo keep all that the steps did; otherwise the fewest steps that show what is lost. */
export async function checkJournal(steps: Step[]): Promise<string | undefined> {
  const faultOf = (candidate: Step[]) => findFault(candidate).catch((thrown: Error) => thrown.stack);
  if (!(await faultOf(steps))) return undefined;
  const fewest = await shrink(steps, async (candidate) => Boolean(await faultOf(candidate)));
  const lines = fewest.flat().map(({ connection, args }) => `${connection}> ${joinArgs(args)}`);
  return [...lines, await faultOf(fewest)].join('\n');
}
