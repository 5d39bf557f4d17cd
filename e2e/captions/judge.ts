import { useLanguage } from '../../app/i18n/catalogue.ts';
import { languageCodes } from '../../app/i18n/languages.ts';
import { memoryCaption } from '../../app/visualizers/memory/caption.ts';
import { packedCaption } from '../../app/visualizers/packed/caption.ts';
import { pubSubCaption } from '../../app/visualizers/pubsub/caption.ts';
import { stepCaption } from '../../app/visualizers/skiplist/caption.ts';
import { transactionsCaption } from '../../app/visualizers/transactions/caption.ts';
import { ziplistCaption } from '../../app/visualizers/ziplist/caption.ts';
import keyView from '../../engine/inspect/views/key.ts';
import memoryView from '../../engine/inspect/views/memory.ts';
import packedView from '../../engine/inspect/views/packed.ts';
import pubSubView from '../../engine/inspect/views/pubsub.ts';
import transactionsView from '../../engine/inspect/views/transactions.ts';
import ziplistView from '../../engine/inspect/views/ziplist.ts';
import { joinArgs } from '../../engine/protocol/cli-args.ts';
import { isError } from '../../engine/protocol/reply.ts';
import { MOST_CALLS, MOST_KEYS } from '../../engine/server/trace.ts';
import { Dice } from '../../engine/testing/dice.ts';
import { MAIN_SERVER, Workspace } from '../../engine/workspace/workspace.ts';
import { plain } from './claims/common.ts';
import { insideClaims, storageOf } from './claims/insides.ts';
import { isPubSubTrue, standingTransactionClaims, transactionClaims } from './claims/scenes.ts';
import { episode } from './episode.ts';
import { pictures, room } from './pictures.ts';
import { faultInDeeds, faultInStanding, keyFactKinds, mustBeTold } from './verdict.ts';
import { Witness } from './witness.ts';

export const factKinds = [
  ...keyFactKinds,
  ...Object.keys({ ...transactionClaims, ...standingTransactionClaims, ...insideClaims }),
  ...['delivered', 'lost', 'earlier', 'listening'],
];

const departures = {
  del: ({ how }) => how === 'ran' || how === 'woken',
  expired: ({ how, before, now }) => how === 'vanished' && before.ttl <= now,
  evicted: ({ how }) => how === 'vanished',
  rename_from: ({ name }) => name.startsWith('rename'),
  move_from: ({ name }) => name === 'move',
};

/** No generated name can then pass for a slip such as `undefined`. */
const label = (value) => `#${value.length}`;

const shown = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === 'bigint' ? String(each) : each))?.slice(0, 700);

const lineOf = (input) => (input.argv ? `${input.connection}> ${joinArgs(input.argv).slice(0, 200)}` : shown(input));

/** One episode. `tamper` may spoil each caption before it is judged, to show that the judge notices. */
class Trial {
  workspace;
  witness;
  queues = new Map();

  constructor(
    private readonly seed,
    private readonly report,
    private readonly tamper,
  ) {
    this.workspace = Workspace.start({ seed });
    this.witness = new Witness(seed);
    this.dice = new Dice(seed);
  }

  async play() {
    const { workspace, witness } = this;
    for (const input of episode(this.dice, (name) => witness.clientOf(name))) {
      this.input = input;
      this.lastSerial = workspace.activity.calls.at(-1)?.serial ?? 0;
      const [waiters, intact] = [witness.waiters, this.intactWatchers()];
      this.waitersBefore = waiters;
      await workspace.run(input, 0, true);
      const outputs = await witness.run(input);
      this.report.cases++;
      const awaited = new Set(waiters.flatMap((waiter) => waiter.awaited));
      for (const known of witness.keys.values()) if (known.calls.length > 0 || awaited.has(known)) this.judgeKey(known);
      for (const known of witness.keys.values()) if (known.calls.length > 0) this.judgeInside(known);
      this.judgeTransactions(outputs, intact);
      this.judgePubSub(outputs);
    }
  }

  /** The trace has bounds, and past them a caption may say less. */
  private get isBeyondTrace() {
    const { calls, keys } = this.witness;
    const reached = [...keys.values()].filter((known) => known.calls.length > 0);
    const vanished = reached.filter((known) => known.calls.some(({ how }) => how === 'vanished'));
    const isSweeping = calls.some(({ name, reached }) => /^(flush|swapdb)/.test(name) || reached >= MOST_KEYS);
    // The trace also holds a script's refused calls, which reach no handler.
    const scripted = calls[0]?.name === 'eval' ? JSON.parse(calls[0].argv[3]).length + 1 : 0;
    const timers = vanished.length + this.waitersBefore.length;
    return isSweeping || vanished.length >= MOST_KEYS || Math.max(calls.length, scripted) + timers >= MOST_CALLS;
  }

  private fault(subject, problem, caption, evidence?) {
    if (problem)
      this.report.faults.push(
        `Seed ${this.seed}, ${lineOf(this.input)}\n  The caption of ${subject} ${problem}: ${shown(caption)}${evidence ? `\n  ${evidence}` : ''}`,
      );
  }

  private checkWords(subject, caption, facts, words) {
    this.report.captions++;
    for (const { op } of facts) this.report.seen.set(op, (this.report.seen.get(op) ?? 0) + 1);
    for (const language of languageCodes) {
      useLanguage.setState(language);
      const text = words(caption, label);
      const isWorded =
        /[.。…]$/.test(text) &&
        !/undefined|NaN|null|\[object/.test(text) &&
        (language !== 'zh' || /\p{sc=Han}/u.test(text));
      this.fault(subject, !isWorded && `reads "${text}"`, caption);
    }
  }

  private judgeKey(known) {
    const { workspace, witness, dice } = this;
    const address = { server: MAIN_SERVER, db: known.db, key: known.key };
    const { look: usual, wentBy } = keyView(workspace, address);
    const subject = `${shown(known.key)} in db ${known.db}`;
    if (!usual) {
      const last = known.calls.findLast(({ before, after }) => before && !after);
      const isTrue = !known.contents && (!last || this.isBeyondTrace || departures[wentBy]?.(last));
      return this.fault(subject, !isTrue && 'says that there is no such key', wentBy);
    }
    const look = (dice.chance(0.25) && pictures[usual].twin) || usual;
    const { view: viewOf, words, group } = pictures[look];
    const view = viewOf(workspace, { ...address, ...room });
    if (!view) return;
    const { serial, steps } = view.replay;
    const now = { known, waiters: witness.waiters, waitersBefore: this.waitersBefore };
    const evidence = () =>
      known.calls
        .slice(0, 8)
        .map(
          ({ how, argv = [], reply, before, after }) =>
            `${how} ${joinArgs(argv).slice(0, 150)} → ${shown(plain(reply))?.slice(0, 100)}; ${before?.signature.slice(0, 250)} ⇒ ${after?.signature.slice(0, 250)}`,
        )
        .join('\n  ');

    const caption = this.tamper(view.caption, known);
    const isFresh = serial > this.lastSerial;
    let problem = faultInStanding(caption, now);
    if (serial === undefined && this.isBeyondTrace) problem ??= caption.deeds.length > 0 && 'guesses';
    else if (isFresh && known.calls.length > 0) problem ??= faultInDeeds(caption, now, group);
    else problem ??= known.calls.some(mustBeTold) && 'is of an earlier command';
    if (problem) this.fault(`${subject} as a ${look}`, problem, caption, evidence());
    this.checkWords(subject, caption, [...caption.deeds.flat(), ...caption.rest], words);

    if (view.venn && isFresh) {
      const last = known.calls.findLast(({ name, reply }) => /^s(inter|union|diff)/.test(name) && !isError(reply));
      const diagram = this.tamper(view.venn.caption, known);
      const misfit = faultInDeeds(
        diagram,
        { known: { calls: [{ ...last, before: undefined, after: undefined }] } },
        group,
      );
      if (misfit) this.fault(`the diagram of ${subject}`, misfit, diagram, evidence());
      this.checkWords(subject, diagram, diagram.deeds[0], words);
    }
    if (view.union)
      this.fault(
        subject,
        view.union.estimate !==
          known.calls.findLast(({ name, reply }) => name === 'pfcount' && !isError(reply))?.reply &&
          isFresh &&
          'shows another estimate',
        caption,
      );
    if (steps > 0 && look !== 'geo') {
      const then = viewOf(workspace, { ...address, ...room, moved: { serial, step: dice.below(steps) } });
      this.checkWords(`a step of ${subject}`, then.step ?? then.caption, [], then.step ? stepCaption : words);
    }
  }

  /** What the tabs behind the switch add to a key's caption. */
  private judgeInside(known) {
    const { workspace, witness } = this;
    const [before, after] = [known.storage, storageOf(witness.workspace.main.dbs[known.db], known.key)];
    known.storage = after;
    const address = { server: MAIN_SERVER, db: known.db, key: known.key };
    const calls = workspace.activity.current.filter(({ serial }) => serial > this.lastSerial);
    const isFresh = calls.some(({ keys }) => keys.some(({ db, key }) => db === known.db && key === known.key));
    if (!after || !isFresh) return;

    const writes = known.calls.filter((call) => call.how !== 'vanished' && !isError(call.reply)).length;
    const judge = (tab, told, words) => {
      const facts = this.tamper(told);
      const untrue = facts.find((fact) => !insideClaims[fact.op](fact, before ?? {}, after, writes));
      this.fault(`the ${tab} of ${shown(known.key)}`, untrue && 'is not true', untrue, shown([before, after]));
      this.checkWords(`the ${tab}`, facts, facts, words);
    };
    const packed = packedView(workspace, { ...address, ...room, longest: 8 });
    if (packed) judge('bytes', packed.facts, (facts) => packedCaption({ ...packed, facts }, label));
    const ziplist = ziplistView(workspace, { ...address, ...room });
    if (ziplist) judge('ziplist', ziplist.facts, ziplistCaption);
    const { facts } = memoryView(workspace, address);
    judge('memory', facts, memoryCaption);
    const { convertedFrom } = keyView(workspace, address);
    if (convertedFrom) judge('header', [{ op: 'converted', ...convertedFrom }], () => memoryCaption(facts));
  }

  private intactWatchers() {
    const { workspace } = this.witness;
    return [...workspace.connections.keys()].filter((name) => {
      const { watched } = this.witness.clientOf(name);
      return watched.length > 0 && !watched.some(({ touched }) => touched);
    });
  }

  private judgeTransactions(outputs, intact) {
    const { witness, queues, input } = this;
    const { connection, argv } = input;
    const name = argv?.[0].toLowerCase();
    const reply = outputs.find((each) => !each.late)?.reply;
    const queuedBefore = queues.get(connection);
    const hasEnded =
      input.type === 'interrupt' || name === 'exec' || (/^(discard|reset)$/.test(name) && !isError(reply));
    if (hasEnded) queues.delete(connection);
    else if (queuedBefore !== undefined && plain(reply) === 'QUEUED') queues.set(connection, queuedBefore + 1);
    else if (name === 'multi' && !isError(reply)) queues.set(connection, 0);
    const spoiled = intact.filter((watcher) => witness.clientOf(watcher).watched.some(({ touched }) => touched));
    if (
      queuedBefore === undefined &&
      queues.size === 0 &&
      spoiled.length === 0 &&
      !/watch|exec/.test(name) &&
      this.dice.chance(0.9)
    )
      return;

    const { caption: told, moments } = transactionsView(this.workspace);
    if (moments.length === 0) return;
    const facts = this.tamper(told);
    const turn = { connection, name, reply, queuedBefore, queues, witness };
    const isFresh = moments.at(-1).serial > this.lastSerial;
    const isTrue = (fact) =>
      fact.op in transactionClaims
        ? !isFresh || transactionClaims[fact.op](fact, turn)
        : standingTransactionClaims[fact.op](fact, turn);
    // EXECABORT also answers a malformed EXEC outside any transaction.
    const isOutOfSight =
      isError(reply) &&
      !moments.some((each) => each.name === 'multi' && each.connection === connection && each.state === 'done');
    const named = facts.flatMap(({ watchers = [] }) => watchers);
    const isWhole =
      (this.isBeyondTrace || spoiled.every((watcher) => named.includes(watcher))) &&
      (!argv || !hasEnded || queuedBefore === undefined || isOutOfSight || facts[0].op in transactionClaims);
    this.fault('transactions', !facts.every(isTrue) ? 'is not true' : !isWhole && 'leaves something out', facts);
    this.checkWords('transactions', facts, facts, transactionsCaption);
  }

  private judgePubSub(outputs) {
    const { calls, workspace } = this.witness;
    if (!calls.some(({ group }) => group === 'pubsub') || this.isBeyondTrace) return;
    const facts = this.tamper(pubSubView(this.workspace).caption);
    const published = calls.filter(({ name, reply }) => name.endsWith('publish') && !isError(reply));
    const listeners = [...workspace.connections.keys()].filter(
      (name) => this.witness.clientOf(name).subscriptionCount > 0,
    );
    this.fault('pub/sub', !isPubSubTrue(facts, published, outputs, listeners.length) && 'is not true', facts);
    this.checkWords('pub/sub', facts, facts, pubSubCaption);
  }
}

/**
 * Plays episodes from this seed on, until there have been enough cases or faults. A case is one input. While a kind of
 * fact has not been met, it goes on as far as `mostCases`.
 */
export async function judge({ seed, cases, mostCases = cases, mostFaults = Infinity, tamper = (caption) => caption }) {
  const report = { cases: 0, captions: 0, seen: new Map(), faults: [] };
  const wanted = () => (report.seen.size < factKinds.length ? mostCases : cases);
  for (let next = seed; report.cases < wanted() && report.faults.length < mostFaults; next++)
    await new Trial(next, report, tamper).play();
  return report;
}
