import { asBytes, type Bytes } from '../../../engine/protocol/bytes.ts';
import { commandToRead } from '../../../engine/protocol/value-types.ts';
import { typeOf } from '../../../engine/values/value.ts';
import { SLOW_DATABASE } from '../../../runner/protocol.ts';
import { valuesOf } from '../replies.ts';
import { type Course, Order } from './order.ts';
import { type Flaw, type Happening, type Move, WAIT } from './race.ts';

/** A key as it stands after a move. */
export interface Datum {
  key: Bytes;
  isDb: boolean;
  /** Absent if there is no such key. Of a long value, only the first items. */
  value?: { type: string; items: (string | null)[]; count: number; ttlMs: number | undefined };
}

/** What came of one move. The first is what happened before any. */
export interface Scene {
  happenings: Happening[];
  data: Datum[];
}

/** A client at the point that an order has reached. */
export interface Standing {
  lane: string;
  state: 'ready' | 'spinning' | 'waiting' | 'returned' | 'crashed';
  line: number;
  next: readonly Bytes[] | undefined;
  isDb: boolean;
}

/** An order, or its beginning, for showing. */
export interface Story {
  moves: Move[];
  scenes: Scene[];
  flaw: Flaw | undefined;
  /** What can happen next. It is empty once the order is over. */
  options: Move[];
  standings: Standing[];
}

/** A key that starts so is there for the check, and is drawn only if the program uses it. */
const CHECKS_OWN = 'race:';
const MOST_KEYS = 8;
/** So few are shown from the start. Any other is shown if the order uses it. */
const FEW_KEYS = 3;
const MOST_ITEMS = 12;
const LONGEST_ITEM = 60;

function datumOf({ track: { server } }: Course, { key, isDb }: Datum): Datum {
  const db = server.dbs[isDb ? SLOW_DATABASE : 0]!;
  const stored = db.peek(key);
  if (stored === undefined) return { key, isDb };
  const [type, deadline] = [typeOf(stored), db.deadline(key)];
  const reader = Object.assign(server.connect(), { db: db.index, authenticated: true, user: undefined });
  const all = valuesOf(server.execute(reader, commandToRead(type, key).map(asBytes)) ?? null);
  server.disconnect(reader);
  // So that looking does not change the ids of the program's own connections.
  server.state.nextClientId--;
  const ttlMs = deadline === undefined ? undefined : Number(deadline) - server.now;
  const items = all.slice(0, MOST_ITEMS).map((item) => item && item.slice(0, LONGEST_ITEM));
  return { key, isDb, value: { type, items, count: all.length, ttlMs } };
}

/** Plays moves for as long as each is possible. `look` is called after each, and before the first. */
async function play(course: Course, wanted: readonly Move[], look: (happenings: Happening[]) => void) {
  const log: Happening[] = [];
  const order = new Order(course, log);
  const moves: Move[] = [];
  for (;;) {
    for (let learning = order.settle(); learning; learning = order.settle()) await learning;
    look(log.splice(0));
    const options = order.isOver ? [] : order.moves(true, true);
    // Once time is let pass, it does until there is a choice again.
    const move = wanted[moves.length] ?? (moves.at(-1) === WAIT && options.join() === WAIT ? WAIT : undefined);
    if (move === undefined || !options.includes(move)) return { order, moves, options };
    order.take(move);
    moves.push(move);
  }
}

export async function tell(course: Course, wanted: readonly Move[]): Promise<Story> {
  const named = new Map<string, Datum>();
  const note = (key: Bytes, isDb: boolean) => named.set(`${isDb} ${key}`, { key, isDb });
  for (const db of [0, SLOW_DATABASE]) {
    const keys = course.track.keysAtStart(db).filter((key) => !key.startsWith(CHECKS_OWN));
    if (keys.length <= FEW_KEYS) for (const key of keys) note(key, db !== 0);
  }
  const rehearsal = await play(course, wanted, (happenings) => {
    for (const each of happenings) if (each.kind === 'command') for (const key of each.keys) note(key, each.isDb);
  });
  const { flaw } = rehearsal.order;
  if (flaw?.kind === 'data' && flaw.isRule)
    for (const key of course.track.keysAtStart(0)) if (flaw.argv.some((word) => word.includes(key))) note(key, false);
  const shown = [...named.values()].slice(0, MOST_KEYS);

  const scenes: Scene[] = [];
  let beforeCheck: Datum[] | undefined;
  const look = () => shown.map((each) => datumOf(course, each));
  // A check may move the clock or write, and the story ends before that.
  const { order, moves, options } = await play(
    { ...course, beforeCheck: () => (beforeCheck = look()) },
    wanted,
    (happenings) => scenes.push({ happenings, data: beforeCheck ?? look() }),
  );
  const standings = order.lanes.map((lane): Standing => {
    const request = lane.state === 'ready' ? lane.request : undefined;
    const state = order.isSpinning(lane) ? 'spinning' : lane.state === 'unsettled' ? 'waiting' : lane.state;
    const isDb = !!request && lane.sockets[request.socket]?.db === SLOW_DATABASE;
    return { lane: lane.name, state, line: lane.line, next: request?.argv, isDb };
  });
  return { moves, scenes, flaw: order.flaw, options, standings };
}
