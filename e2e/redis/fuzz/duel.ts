import { isArray, isError, isTagged, type Reply } from '../../../engine/protocol/reply.ts';
import { EngineSide } from '../servers/engine-side.ts';
import type { Arrivals, RealSide } from '../servers/real-side.ts';
import { Asides, type Both } from './asides.ts';
import { nameOf } from './catalogue.ts';
import type { Line, Step } from './episode.ts';
import { unlessRedisWouldCrash } from './json-leeway.ts';
import { isAutomaticId, isHashed, isLeftOpen, type Situation, wholeScan } from './left-open.ts';
import { readKey } from './read-key.ts';
import { same, textOf } from './sameness.ts';
import { tiedSort } from './sort-ties.ts';
import { sameMessages, toleranceFor } from './tolerances.ts';
import { sumsRoughly } from './vector-tolerances.ts';

export interface Exchange extends Line {
  real: Arrivals;
  ours: Arrivals;
}

export interface Tally {
  commands: number;
  /** By command: how often it was sent, and how often it gave no error. */
  sent: Map<string, [all: number, accepted: number]>;
  tolerated: Map<string, number>;
}

export const newTally = (): Tally => ({ commands: 0, sent: new Map(), tolerated: new Map() });

interface ConnectionState {
  db: string;
  /** The command that has had no reply yet. */
  blockedOn?: string[];
  queued?: string[][];
  previous: Reply;
}

const OBSERVER = 'Z';
const isStatus = (reply: Reply, text: string) => isTagged(reply) && reply.kind === 'status' && reply.text === text;

/** One episode on both servers, from empty, until they first differ. */
export class Duel {
  readonly log: Exchange[] = [];
  private readonly ours = new EngineSide();
  private readonly states = new Map<string, ConnectionState>();
  private readonly startedAt = Date.now();
  private reordered = false;
  private storedDistances = false;
  private roughSums = false;
  /** A command was kept from Redis, so the two have parted. */
  private isAbandoned = false;

  /** A careful duel waits for stray replies after every command, and so blames the right one. */
  constructor(
    private readonly real: RealSide,
    private readonly tally = newTally(),
    private readonly careful = false,
  ) {}

  /** Whether the servers agree on every reply and on the final data. If not, the log ends with the difference. */
  async agreeOn(steps: readonly Step[]): Promise<boolean> {
    await this.real.reset();
    for (const args of this.real.preamble) this.ours.send('?', args, Date.now());
    for (const line of steps.flat()) if (!(await this.play(line))) return false;
    return this.isAbandoned || this.agreeOnData();
  }

  private async agreeOnData(): Promise<boolean> {
    const { control } = this.real;
    const keyspace = String(await control.call('INFO', 'keyspace'));
    const played = this.log.length;
    for (const db of new Set(['0', ...Array.from(keyspace.matchAll(/^db(\d+)/gm), (match) => match[1])])) {
      await control.call('SELECT', db);
      const reads = [['KEYS', '*']];
      for (const key of (await control.call('KEYS', '*')) as string[]) {
        reads.push(...readKey(key, textOf(await control.call('TYPE', key))));
      }
      this.log.length = played;
      if (db !== '0') await this.play({ connection: OBSERVER, args: ['SELECT', db] });
      for (const args of reads.filter((read) => this.ours.has(nameOf(read)))) {
        if (!(await this.play({ connection: OBSERVER, args }))) return false;
        this.log.pop();
      }
    }
    return true;
  }

  private stateOf(connection: string): ConnectionState {
    if (!this.states.has(connection)) this.states.set(connection, { db: '0', previous: null });
    return this.states.get(connection)!;
  }

  private situationOf({ db, queued }: ConnectionState, inExec = false): Situation {
    return { ours: this.ours, db, inMulti: inExec || queued !== undefined, reordered: this.reordered };
  }

  private async play({ connection, args: drawn }: Line): Promise<boolean> {
    const state = this.stateOf(connection);
    const args = state.queued ? wholeScan(drawn) : drawn;
    if (this.isAbandoned || state.blockedOn || isLeftOpen(args, this.situationOf(state))) return true;
    if (this.ours.isTooLongForStranger(connection, args)) return true;
    const listing = tiedSort(args)?.listing;
    if (listing && !(await this.play({ connection, args: listing }))) return false;
    if (args.some((arg) => /^s(union|inter|diff)store$/i.test(arg))) {
      this.reordered ||=
        state.queued !== undefined || args.some((key) => this.ours.peek(state.db, key)?.encoding === 'hashtable');
    }
    this.storedDistances ||= args.some((arg) => /^storedist$/i.test(arg));
    this.roughSums ||= sumsRoughly(this.ours.peek(state.db, args[1]));
    const exchange = await this.exchange(connection, args);
    if (!exchange) return (this.isAbandoned = true);
    this.log.push(exchange);
    if (connection !== OBSERVER) this.count(args, exchange.real.get(connection)?.[0]);
    state.blockedOn = args;
    for (const receiver of new Set([...exchange.real.keys(), ...exchange.ours.keys()])) {
      if (!(await this.agreeOnArrivals(receiver, exchange.real.get(receiver) ?? [], exchange.ours.get(receiver) ?? [])))
        return false;
    }
    for (const closed of this.ours.hungUpOn) {
      if (!(await this.real.hasHungUpOn(closed))) return false;
      this.states.delete(closed);
    }
    return true;
  }

  private async exchange(connection: string, args: string[]): Promise<Exchange | undefined> {
    if (!isAutomaticId(args)) {
      const ours = unlessRedisWouldCrash(() => this.ours.send(connection, args, Date.now()));
      if (!ours) return undefined;
      return { connection, args, ours, real: await this.real.send(connection, args, this.careful ? undefined : ours) };
    }
    // Our clock is set to the moment that Redis chose, so the IDs must be equal.
    const real = await this.real.send(connection, args);
    const chosen = parseInt(String(real.get(connection)?.find((reply) => typeof reply === 'string')));
    const now = chosen >= this.startedAt - 1000 && chosen <= Date.now() ? chosen : Date.now();
    return { connection, args, real, ours: this.ours.send(connection, args, now) };
  }

  private count(args: string[], reply: Reply | undefined): void {
    const [all, accepted] = this.tally.sent.get(nameOf(args)) ?? [0, 0];
    this.tally.sent.set(nameOf(args), [all + 1, accepted + (isError(reply) ? 0 : 1)]);
    this.tally.commands++;
  }

  private async agreeOnArrivals(receiver: string, real: Reply[], ours: Reply[]): Promise<boolean> {
    const state = this.stateOf(receiver);
    const args = state.blockedOn;
    state.blockedOn = undefined;
    if (real.length !== ours.length) return false;
    if (!args || real.length > 1) {
      const unordered = !same(real, ours) && sameMessages(real, ours, args) && this.tolerate('order of messages');
      if (unordered || !args || /subscribe$/.test(nameOf(args))) return unordered || same(real, ours);
    }
    for (const [i, reply] of real.entries()) if (!(await this.agreeOnReply(state, args, reply, ours[i]))) return false;
    return true;
  }

  private async agreeOnReply(
    state: ConnectionState,
    args: string[],
    real: Reply,
    ours: Reply,
    inExec = false,
  ): Promise<boolean> {
    const name = nameOf(args);
    const { queued, previous } = state;
    if (isTagged(real) && real.kind === 'push') return same(real, ours);
    if (queued && isStatus(real, 'QUEUED')) queued.push(args);
    else state.previous = real;
    if (name === 'multi' && isStatus(real, 'OK')) state.queued = [];
    if (name === 'select' && isStatus(real, 'OK')) state.db = args[1];
    if (isStatus(real, 'RESET')) Object.assign(state, { db: '0', queued: undefined });
    if (name === 'exec' || (name === 'discard' && isStatus(real, 'OK'))) state.queued = undefined;
    if (name === 'exec' && queued && isArray(real) && isArray(ours) && real.length === ours.length) {
      for (const [i, queuedArgs] of queued.entries()) {
        if (!(await this.agreeOnReply(state, queuedArgs, real[i], ours[i], true))) return false;
      }
      return true;
    }
    if (same(real, ours)) return true;
    const elapsedMs = Date.now() - this.startedAt + 2;
    const asides = new Asides(this.real, this.ours);
    const tolerance = await toleranceFor({
      args,
      real,
      ours,
      previous,
      elapsedMs,
      reordered: this.reordered,
      storedDistances: this.storedDistances,
      roughSums: this.roughSums || sumsRoughly(this.ours.peek(state.db, args[1])),
      hashed: isHashed(args[1], this.situationOf(state, inExec)),
      type: inExec ? undefined : this.ours.peek(state.db, args[name === 'object|encoding' ? 2 : 1])?.type,
      scanAll: inExec ? undefined : () => asides.scanAll(state.db, args),
      restoresAlike: () => asides.restoresAlike(name, [real, ours] as Both<string>, elapsedMs),
    });
    return tolerance !== undefined && this.tolerate(tolerance);
  }

  private tolerate(name: string): true {
    this.tally.tolerated.set(name, (this.tally.tolerated.get(name) ?? 0) + 1);
    return true;
  }
}
