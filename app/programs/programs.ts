import type { ConnectionView } from '../../engine/inspect/connections.ts';
import type { Arrival, Report } from '../../engine/protocol/relay.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import type { Turn } from '../session/queue.ts';
import { inTurn, onApplied, session, showSubject, submit, useSession } from '../session/store.ts';
import { type Applied, type Submission, tick } from '../session/submission.ts';
import { countUnshown, echoOf, LABEL, noteUnshown } from './echo.ts';
import { Allowance, UndoSteps } from './pace.ts';

const NOTE_AFTER_MS = 300;
/** However busy the clients are, the page is then brought up to date, and their writes stored. */
const LONGEST_BEHIND_MS = 1200;
/** A client that waits for each reply also waits for each drawing. */
const BUSY_DRAWINGS_PER_SECOND = 1;

const { programs: livePrograms } = session;
const allowance = new Allowance(BUSY_DRAWINGS_PER_SECOND);
const undoSteps = new UndoSteps();
let send: ((report: Report) => void) | undefined;
let batchesApplied = 0;
/** As of the last batch, which the page may not have drawn. */
let connections: ConnectionView[] = [];
/** Of the last batch. */
let unrun: readonly Input[] = [];
/** What a turn has to tell, which goes as one message at its end. */
let turnNews: Report | undefined;
let isBehind = false;
let drawnAt = 0;
let noteTimer: ReturnType<typeof setTimeout> | undefined;

export const reportTo = (listener: typeof send): void => void (send = listener);

const noNews = (): Report => ({ replies: [], hungUp: [], blocked: [], unrun: [], endsTurn: false });

/** Sends replies, and lets go of each client for which `isKept` is false. */
function report(wires: ReadonlyMap<string, string> | undefined, isKept: (name: string) => boolean) {
  const blocked = new Set(connections.filter((each) => each.blocked).map(({ name }) => name));
  const news = Object.assign(turnNews ?? noNews(), { blocked: [] as number[] });
  for (const [name, client] of livePrograms) {
    if (wires?.has(name)) news.replies.push([client, wires.get(name)!]);
    if (blocked.has(name)) news.blocked.push(client);
    if (isKept(name)) continue;
    news.hungUp.push(client);
    livePrograms.delete(name);
  }
  if (!turnNews && news.replies.length + news.hungUp.length > 0) send?.(news);
}

/** The next batch closes their connections, since they are no longer live. */
const dropAll = () => report(undefined, () => false);

export const hangUpAll = (): Promise<void> =>
  inTurn(async (turn) => {
    if (livePrograms.size === 0) return;
    dropAll();
    await session.apply(turn, tick);
  });

function follow({ wires, restart, status, unseen, unrun: left }: Applied): void {
  unrun = left;
  if (!unseen) drawnAt = performance.now();
  batchesApplied++;
  connections = status.connections;
  if (livePrograms.size === 0) return;
  const open = new Set(connections.map(({ name }) => name));
  report(wires, (name) => !restart && open.has(name));
}

/** Call once, before the first program's turn. */
export function followSession(): void {
  onApplied(follow);
  // A program cannot go back in time or move to other data, so to it these look like a restart of the server.
  session.undo.participants.push(() => dropAll);
  useSession.subscribe(({ id }, before) => id !== before.id && dropAll());
}

function inputsOf({ client, opens, commands, ends }: Arrival): Input[] {
  let connection = [...livePrograms].find(([, each]) => each === client)?.[0];
  if (opens) {
    let number = 1;
    while (livePrograms.has(`P${number}`) || session.reserved.has(`P${number}`)) number++;
    livePrograms.set((connection = `P${number}`), client);
  }
  if (!connection) return [];
  return [
    ...(opens ? [{ type: 'open', connection } as const] : []),
    ...commands.map((argv): Input => ({ type: 'command', connection, argv })),
    ...(ends ? [{ type: 'close', connection } as const] : []),
  ];
}

/** Motion explains nothing when most commands go unseen, and its frames would hold up the replies. */
function holdStill(isStill: boolean): void {
  document.documentElement.toggleAttribute('data-still', isStill);
}

function catchUp(): void {
  noteTimer = undefined;
  holdStill(false);
  if (isBehind) void submit(tick);
  isBehind = false;
  noteUnshown();
}

/** Gives the inputs that there was no room for. After a batch that was stopped, no client can be told which ran. */
async function apply(turn: Turn, submission: Submission): Promise<readonly Input[]> {
  const before = batchesApplied;
  await session.apply(turn, { ...submission, label: LABEL, isRelayed: true });
  if (batchesApplied > before) return unrun;
  dropAll();
  void submit(tick);
  return [];
}

function countsOf(inputs: readonly Input[]): Report['unrun'] {
  const counts = new Map<number, number>();
  for (const input of inputs) {
    const client = input.type === 'command' ? livePrograms.get(input.connection) : undefined;
    if (client !== undefined) counts.set(client, (counts.get(client) ?? 0) + 1);
  }
  return [...counts];
}

/** Gives the inputs that are left for a later turn. */
async function run(turn: Turn, arrivals: Arrival[]): Promise<readonly Input[]> {
  const now = performance.now();
  const isOwnStep = session.workspaces.current!.timeline.step.label === LABEL;
  let joins = !undoSteps.startsStep(arrivals, livePrograms.size === 0, isOwnStep, now);
  const inputs = arrivals.flatMap(inputsOf);
  const [opens, commands, closes] = ['open', 'command', 'close'].map((type) =>
    inputs.filter((input) => input.type === type),
  ) as [Input[], Input[], Input[]];
  const hidden = commands.splice(0, commands.length - allowance.take(commands.length, now));
  let left: readonly Input[] = [];
  if (hidden.length > 0) {
    holdStill(true);
    left = await apply(turn, { inputs: [...opens.splice(0), ...hidden], traced: false, unseen: true, joins });
    countUnshown(hidden.length - left.length);
    joins = true;
  }
  const shown = [...opens, ...commands, ...closes];
  isBehind = shown.length === 0 || left.length > 0;
  if (!isBehind && commands.length > 0) noteUnshown();
  left = isBehind ? [...left, ...shown] : await apply(turn, { inputs: shown, lines: shown.map(echoOf), joins });
  if (noteTimer === undefined || now - drawnAt < LONGEST_BEHIND_MS) {
    clearTimeout(noteTimer);
    noteTimer = setTimeout(catchUp, NOTE_AFTER_MS);
  }
  return left;
}

/** The guide has done its job once a program is here, and gives way to the pictures of its keys. */
function leaveGuide(): void {
  const { chosen } = useSession.getState();
  if (chosen?.pinned && 'scene' in chosen.subject && chosen.subject.scene === 'your-own-code')
    showSubject(chosen.subject, false);
}

/** Runs what the programs have sent, in its turn among the student's own commands. */
export function takeTurn(arrivals: Arrival[]): Promise<void> {
  const asker = send;
  return session.inRelaysTurn(async (turn) => {
    if (send !== asker) return;
    const news = (turnNews = { ...noNews(), endsTurn: true });
    try {
      leaveGuide();
      news.unrun = countsOf(await run(turn, arrivals));
    } finally {
      report(undefined, () => true);
      turnNews = undefined;
      if (send === asker) send?.(news);
    }
  });
}
