import { nearest } from '../../engine/assist/spelling.ts';
import { type Bytes, upperAscii } from '../../engine/protocol/bytes.ts';
import { isError } from '../../engine/protocol/reply.ts';
import type { Workspace } from '../../engine/workspace/workspace.ts';
import { Attempt, type Exchange } from './attempt.ts';
import { prepareCheck } from './check.ts';
import type { Script, Step } from './lesson.ts';
import { Method } from './method.ts';
import { argvOf, inputsOf, leadIn, matches } from './path.ts';
import { Question } from './question.ts';
import { perform } from './stage.ts';
import type { Failure, Verdict } from './verdict.ts';
import { changes, writes } from './witness.ts';

const nameOf = ({ input }: Exchange): string => upperAscii(argvOf(input)[0] ?? '');
const commandsIn = (history: readonly Exchange[]) => history.filter(({ input }) => input.type === 'command');

/** Why Redis has yet to run the last command, if it has. */
function holdUpAfter({ deed, answer }: Exchange, connection: string): Failure | undefined {
  if (!deed) return answer ? undefined : { kind: 'unread', connection };
  return !isError(deed.reply) && (deed.isQueued || deed.name === 'MULTI') ? { kind: 'open' } : undefined;
}

const isWatching = ({ deeds }: Attempt, connection: string): boolean =>
  deeds.some((deed) => deed.name === 'WATCH' && deed.connection === connection && deed.transaction?.outcome === 'open');

/** Judges one step's exercise by what Redis did, beside what it does for the solution. */
export class Judge {
  private constructor(
    readonly step: Step,
    private readonly start: Workspace,
    /** The step's blocks and its solution, played on a clock that stands still. */
    readonly solved: Attempt,
    private readonly method: Method,
    private readonly judgeResult: (attempt: Attempt, workspace: Workspace) => Promise<Failure[]>,
    /** The same exercise on the data of each hidden case. */
    readonly cases: readonly Judge[],
  ) {}

  /** `start` is the workspace as the step finds it. It must stay so while the judge is in use. */
  static async at(step: Step, start: Workspace): Promise<Judge> {
    const { check = [], hiddenCheck = [], cases = [] } = step.exercise!;
    const lines = [...check, ...hiddenCheck];
    const checkedBy = (script: Script): Step =>
      script.length > 0 ? { ...step, exercise: { ...step.exercise!, check: script } } : step;
    const others: Judge[] = [];
    for (const { setup } of cases) {
      const data = await start.copy();
      await perform(data, setup);
      others.push(await Judge.on(checkedBy(lines.map(({ reply: _reply, ...line }) => line)), data));
    }
    return Judge.on(checkedBy(lines), start, others);
  }

  private static async on(step: Step, start: Workspace, cases: Judge[] = []): Promise<Judge> {
    const { solution, check } = step.exercise!;
    const solve = async (method?: Method) => {
      const attempt = await Attempt.from(step, start, method?.guarded);
      for (const input of inputsOf([...leadIn(step), ...solution])) await attempt.send(input);
      return { solved: attempt, method: new Method(step, attempt) };
    };
    // Which keys to follow is known only once the solution has run.
    const first = await solve();
    const { solved, method } = first.method.guarded.length > 0 ? await solve(first.method) : first;
    const holdToCheck = check && (await prepareCheck(check, start, solved.workspace, step.isHomework));
    const question = new Question(solved, solution);
    const judgeResult = (attempt: Attempt, workspace: Workspace) =>
      holdToCheck ? holdToCheck(workspace) : question.judge(attempt);
    return new Judge(step, start, solved, method, judgeResult, cases);
  }

  /** A student's attempt, before its first move. */
  async begin(): Promise<Attempt> {
    const attempt = await Attempt.from(this.step, this.start, this.method.guarded);
    if (this.step.clock !== 'paused') await attempt.workspace.run({ type: 'clock', move: 'resume' }, 0);
    return attempt;
  }

  /** As `judge` would say, for less work. */
  async passes(attempt: Attempt): Promise<boolean> {
    return (await this.judgeResult(attempt, attempt.workspace)).length === 0 && this.method.judge(attempt).length === 0;
  }

  /** `workspace` is the one whose data is checked. Nothing in it changes. */
  async judge(attempt: Attempt, workspace = attempt.workspace): Promise<Verdict> {
    const failures = [...(await this.judgeResult(attempt, workspace)), ...this.method.judge(attempt)];
    const last = attempt.history.at(-1);
    const passed = failures.length === 0;
    if (passed || last?.input.type !== 'command') return { passed, failures, related: true, tried: passed };
    const holdUp = holdUpAfter(last, last.input.connection);
    if (holdUp) return { passed, failures: [holdUp, ...failures], related: true, tried: false };

    const { check } = this.step.exercise!;
    const { deed, answer } = last;
    const isAkin = failures.some(({ kind }) => kind === 'source') || this.isAkin(last);
    const isWriteOrError = isError(answer?.reply) || (!!deed && writes(deed));
    // Under a watch, or where only the data counts, a look is a part of the answer and not yet a wrong one.
    const isPreparing = !isWriteOrError && isWatching(attempt, last.input.connection);
    const isLook = isPreparing || (!isWriteOrError && !!check && !!deed?.spec?.flags.includes('readonly'));
    const isWhole = commandsIn(attempt.history).length >= commandsIn(this.own).length;
    const isAvoided = this.step.avoids?.some((pattern) => matches(pattern, last.input)) ?? false;
    const related =
      isAvoided || (isWriteOrError ? isAkin || this.hasBearing(last) : !check || (isAkin && !isPreparing));
    return { passed, failures, related, tried: isAkin && !isLook && isWhole };
  }

  /** The solution's own lines. */
  private get own(): Exchange[] {
    return this.solved.history.slice(inputsOf(leadIn(this.step)).length);
  }

  /** Whether a command shares its name or a key with the solution. One with no keys gives too little to go by. */
  private isAkin(exchange: Exchange): boolean {
    const keys = this.own.flatMap(({ deed }) => deed?.named ?? []);
    if (keys.length === 0 || this.own.some((each) => nameOf(each) === nameOf(exchange))) return true;
    return argvOf(exchange.input).some((word) => keys.includes(word));
  }

  /** Whether a write or an error that is not akin may still be an answer, or spoil one. Any other is only play. */
  private hasBearing({ input, deed }: Exchange): boolean {
    // Nothing tells what an unknown command was meant to do.
    if (!deed?.spec) return true;
    const { uses = [], exercise } = this.step;
    const { commands } = this.start.host;
    const checked = inputsOf(exercise!.check ?? [])
      .map(argvOf)
      .filter(({ length }) => length > 0);
    const keys = [
      ...this.own.flatMap(({ deed }) => (deed ? [...deed.named, ...deed.touched] : [])),
      ...checked.flatMap((argv) => (commands.find(argv)?.keyPositions(argv) ?? []).map((at) => argv[at]!)),
    ];
    const isMeant = (word: Bytes) => keys.some((key) => upperAscii(key) === upperAscii(word)) || nearest(word, keys);
    return (
      uses.some((pattern) => matches(pattern, input)) ||
      keys.some((key) => changes(deed, key)) ||
      [...deed.argv.slice(1), ...deed.touched].some(isMeant)
    );
  }
}
