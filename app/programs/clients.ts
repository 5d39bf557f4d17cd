// The relay's clients as connections of the session, and what the relay is told of them.
import type { ConnectionView } from '../../engine/inspect/connections.ts';
import type { Arrival, Report } from '../../engine/protocol/relay.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import { session } from '../session/store.ts';
import type { Applied } from '../session/submission.ts';

const { programs: livePrograms } = session;
let send: ((report: Report) => void) | undefined;
/** As of the last batch, which the page may not have drawn. */
let connections: ConnectionView[] = [];
/** What a turn has to tell, which goes as one message at its end. */
let turnNews: Report | undefined;

export const reportTo = (listener: typeof send): void => void (send = listener);

/** Gives a way to ask whether the relay is still the one that it is now. */
export function watchRelay(): () => boolean {
  const asker = send;
  return () => send === asker;
}

export const isAnyBlocked = (): boolean => connections.some(({ blocked }) => blocked);

const noNews = (): Report => ({ replies: [], hungUp: [], blocked: [], unrun: [], endsTurn: false });

/** Sends replies, and lets go of each client for which `isKept` is false. */
export function report(wires?: ReadonlyMap<string, string>, isKept = (_name: string) => true): void {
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
export const dropAll = (): void => report(undefined, () => false);

export function reportBatch({ wires, restart, status }: Applied): void {
  connections = status.connections;
  if (livePrograms.size === 0) return;
  const open = new Set(connections.map(({ name }) => name));
  report(wires, (name) => !restart && open.has(name));
}

export function inputsOf({ client, opens, commands, ends }: Arrival): Input[] {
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

function countsOf(inputs: readonly Input[]): Report['unrun'] {
  const counts = new Map<number, number>();
  for (const input of inputs) {
    const client = input.type === 'command' ? livePrograms.get(input.connection) : undefined;
    if (client !== undefined) counts.set(client, (counts.get(client) ?? 0) + 1);
  }
  return [...counts];
}

/** Does the work for one message of the relay's, and answers it. The work gives the inputs that must be sent again. */
export async function answerRelay(work: () => Promise<readonly Input[]>): Promise<void> {
  const isSameRelay = watchRelay();
  const news = (turnNews = { ...noNews(), endsTurn: true });
  try {
    news.unrun = countsOf(await work());
  } finally {
    report();
    turnNews = undefined;
    if (isSameRelay()) send?.(news);
  }
}
