import { asBytes } from '../../../engine/protocol/bytes.ts';
import { formatReply } from '../../../engine/protocol/cli-format.ts';
import type { Host } from '../../../engine/server/server.ts';
import { FIXED_TIME, Workspace } from '../../../engine/workspace/workspace.ts';
import { type Call, SLOW_DATABASE } from '../../../runner/protocol.ts';
import { commandText, replyText } from '../race/wording.ts';
import { ADD_PRODUCTS, type Backend, GET_PRODUCT } from './backend.ts';
import { type Arrival, firstValueOf, outcomeOf, type Plot, plotOf, productIds } from './crowd.ts';
import { emptyTally, type Knobs, type Report, shop } from './model.ts';
import { SlowDatabase } from './slow-database.ts';
import { Timeline } from './timeline.ts';
import { type Exchange, type Scene, Visit } from './visit.ts';

/** Early enough for `addProducts` to finish before the warm-up. */
const START = -1000 * shop.lifetimeSeconds - shop.patienceMs;
const END = shop.plottedMs + shop.patienceMs;
const PROGRESS_MS = 2 * shop.sliceMs;

export interface SimulationOptions {
  host?: Partial<Host>;
  /** Hears how things stand, as the plot grows. */
  onProgress?: (report: Report) => void;
}

/** Runs a shop's code under traffic, on a new server. The same knobs and code give the same report. */
export const simulate = (knobs: Knobs, backend: Backend, options: SimulationOptions = {}): Promise<Report> =>
  new Simulation(knobs, backend, options).run();

class Simulation {
  private readonly scene: Scene;
  private readonly plot: Plot;
  private calls = 0;
  private commands = 0;
  private readonly answers = Array.from({ length: shop.plottedMs / shop.sliceMs }, emptyTally);
  private readonly totals = emptyTally();
  private memory = { keys: 0, bytes: 0 };
  private slowest = { id: 0, at: 0, ms: -1, exchanges: [] as Exchange[] };

  constructor(
    knobs: Knobs,
    private readonly backend: Backend,
    private readonly options: SimulationOptions,
  ) {
    const server = Workspace.start({ wallTime: FIXED_TIME + START, host: options.host ?? {} }).main;
    const timeline = new Timeline(START - 1);
    const database = new SlowDatabase(timeline, knobs.queryMs);
    this.scene = { server, timeline, database, awake: new Set(), owners: new Map() };
    this.plot = plotOf(knobs);
  }

  async run(): Promise<Report> {
    const { server, timeline, database, awake } = this.scene;
    await server.commands.load(({ spec }) => /^(set|flushdb|memory)\b/.test(spec.name));
    this.schedule();
    while (timeline.now < END) {
      server.advanceTo(FIXED_TIME + timeline.now + 1);
      timeline.tick();
      // One that is woken again meanwhile comes round again.
      for (const visit of awake) {
        awake.delete(visit);
        await visit.goOn();
      }
      this.collectLateReplies();
      if (timeline.now < 0 || timeline.now >= shop.plottedMs) continue;
      database.measure();
      if (timeline.now % PROGRESS_MS === 0) this.options.onProgress?.(this.report());
    }
    return this.report();
  }

  private schedule(): void {
    const { timeline } = this.scene;
    const { warmUp, visitors, changes, restartsAt } = this.plot;
    const store = (id: number, value: string) => this.command(SLOW_DATABASE, 'SET', `product:${id}`, value);
    for (const id of productIds) store(id, firstValueOf(id)!);
    timeline.at(START, () => this.call({ name: ADD_PRODUCTS, args: [productIds] }));
    for (const { at, id } of warmUp) timeline.at(at, () => this.call({ name: GET_PRODUCT, args: [id] }));
    for (const { at, id, value } of changes)
      timeline.at(at, () => {
        store(id, value);
        if (firstValueOf(id) === null) this.call({ name: ADD_PRODUCTS, args: [[id]] });
      });
    if (restartsAt !== undefined) timeline.at(restartsAt, () => this.command(0, 'FLUSHDB'));
    for (const visitor of visitors) timeline.at(visitor.at, () => this.serve(visitor));
    timeline.at(shop.plottedMs, () => this.weigh());
  }

  private call(call: Call, onEnd: ConstructorParameters<typeof Visit>[2] = () => undefined): Visit {
    const { server, timeline } = this.scene;
    const visit = new Visit(this.scene, this.backend(call, ++this.calls, server.now), onEnd);
    timeline.after(shop.patienceMs, () => visit.end());
    return visit;
  }

  private serve(visitor: Arrival): void {
    const { id, at } = visitor;
    const visit = this.call({ name: GET_PRODUCT, args: [id] }, (returned) => {
      const { now } = this.scene.timeline;
      const outcome = returned ? outcomeOf(this.plot, visitor, returned.value, now) : 'lost';
      this.answers[Math.floor(at / shop.sliceMs)]![outcome]++;
      this.totals[outcome]++;
      this.commands += visit.exchanges.length;
      if (now - at > this.slowest.ms) this.slowest = { id, at, ms: now - at, exchanges: visit.exchanges };
    });
  }

  private collectLateReplies(): void {
    const { server, owners } = this.scene;
    if (server.awaitingHost.size === 0) return;
    for (const client of server.awaitingHost) owners.get(client)?.collect(client);
    server.awaitingHost.clear();
  }

  private command(db: number, ...words: string[]) {
    const { server } = this.scene;
    const client = Object.assign(server.connect(), { db, authenticated: true, user: undefined });
    const reply = server.execute(client, words.map(asBytes));
    server.disconnect(client);
    return reply;
  }

  private weigh(): void {
    const { keys } = this.scene.server.dbs[0]!.snapshot().table.dict;
    const sizes = keys.map((key) => Number(this.command(0, 'MEMORY', 'USAGE', key)) || 0);
    this.memory = { keys: keys.length, bytes: sizes.reduce((sum, size) => sum + size, 0) };
  }

  private report(): Report {
    const { load, queries } = this.scene.database;
    const { answers, totals, memory, commands } = this;
    const { id, ms, at: came, exchanges } = this.slowest;
    const sent = exchanges.map(({ at, argv, isDb, reply }) => ({
      at: at - came,
      command: commandText(argv, isDb),
      reply: reply === undefined ? undefined : replyText(formatReply(reply)),
    }));
    return {
      load,
      peak: Math.max(0, ...load),
      queries,
      commands,
      answers,
      totals,
      ...memory,
      slowest: { id, ms, sent },
    };
  }
}
