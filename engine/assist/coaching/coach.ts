import { accessRules } from './access-rules.ts';
import { aboutArguments, argumentRules, marking } from './argument-rules.ts';
import { arrayRules } from './array-rules.ts';
import { bloomRules } from './bloom-rules.ts';
import { connectionRules } from './connection-rules.ts';
import { cuckooRules } from './cuckoo-rules.ts';
import { tryFinding } from './fixes.ts';
import { jsonRules } from './json-rules.ts';
import { keyRules } from './key-rules.ts';
import { lineRules } from './line-rules.ts';
import { rangeRules } from './range-rules.ts';
import { commandsCalled } from './repairs/names.ts';
import { cleanUpOf, likeliestReadings, type Reading, type RepairId } from './repairs/search.ts';
import type { Finding, Rule, Situation, Trial } from './rule.ts';
import { sketchRules } from './sketch-rules.ts';
import { seriesRules } from './series-rules.ts';
import { deprecated } from './successors.ts';
import { vectorRules } from './vector-rules.ts';
import { digestMissing, digestRules } from './tdigest-rules.ts';

/** In order: the first that fires gives the note, so a cause comes before its symptoms. */
const earlierRules = {
  ...lineRules,
  ...jsonRules,
  ...arrayRules,
  ...bloomRules,
  ...cuckooRules,
  ...digestRules,
  ...sketchRules,
  ...seriesRules,
  ...vectorRules,
};
const laterRules = {
  ...accessRules,
  ...argumentRules,
  ...keyRules,
  digestMissing,
  ...rangeRules,
  ...connectionRules,
  deprecated,
};

export type RuleId = RepairId | keyof typeof earlierRules | keyof typeof laterRules;

export interface Note extends Pick<Finding, 'syntax'> {
  rule: RuleId;
  values: Record<string, string>;
  /** Lines to run in order. They have been tried on a copy. With `replaces`, they end with what was meant. */
  fix: { lines: string[]; replaces: boolean } | undefined;
  /** What the line has left behind, which typing it again correctly would not mend. */
  aftermath?: 'spoiltTransaction' | 'queued' | 'changedData' | 'mayHaveChangedData' | 'madeKey';
  /** Set if the line may be just what was meant. Of the notes with the same name here, only the first is shown. */
  tip?: string;
}

function noteOf(rule: string, { values = {}, syntax, instead }: Finding, lines: string[] | undefined): Note {
  const fix = lines && { lines, replaces: instead !== undefined };
  return { rule: rule as RuleId, values, fix, ...(syntax && { syntax }) };
}

/** The note, and whether it is about a slip in the line. */
type Found = { note: Note; isSlip: boolean } | undefined;

async function byRules(rules: Record<string, Rule>, situation: Situation, trial: Trial): Promise<Found> {
  const { name, reply, isError } = situation;
  const outcome = isError ? 'error' : reply === 'QUEUED' ? undefined : 'success';
  for (const [id, rule] of Object.entries(rules)) {
    const applies =
      (rule.on ?? outcome) === outcome && (rule.commands?.test(name) ?? true) && (rule.reply?.test(reply) ?? true);
    for (const finding of [(applies && (rule.find ? rule.find(situation) : {})) || []].flat()) {
      const { holds, fix } = await tryFinding(situation, finding, trial);
      const tip = rule.isTip && { tip: id === 'deprecated' ? name : id };
      if (holds) return { note: { ...noteOf(id, finding, fix), ...tip }, isSlip: finding.instead !== undefined };
    }
  }
  return undefined;
}

function findingOf({ line, steps }: Reading): Finding {
  const tests = steps.flatMap(({ expects }) => expects ?? []);
  return {
    values: steps[0]!.values ?? {},
    instead: [line.text],
    expects: tests.length > 0 ? (reply) => tests.every((test) => test(reply)) : undefined,
    ...(/^(wrongOrder|missingWord)$/.test(steps[0]!.id) && { syntax: marking(line.match!, false) }),
  };
}

/** `SET tags a b` and `INSERT tags a` are more likely after another command than after losing the set. */
async function replacesCollection({ line, steps }: Reading, { facts }: Situation, trial: Trial): Promise<boolean> {
  if (line.name !== 'set' || !steps.some(({ id }) => id === 'spaces' || id === 'otherName')) return false;
  // There are no facts about the keys of an unknown command.
  const type = facts.keys[0]?.now?.type ?? (await trial([`TYPE ${line.typed[1]}`])) ?? 'none';
  return type !== 'string' && type !== 'none';
}

/** Offers a repair only if it is the one, of the likeliest, that works. */
async function byRepair(situation: Situation, trial: Trial): Promise<Found> {
  const cleanUp = cleanUpOf(situation);
  // A line that does not fit may well be queued, to fail later.
  if (!cleanUp && situation.reply !== 'QUEUED' && !aboutArguments.test(situation.reply)) return undefined;
  const tried = [];
  for (const reading of likeliestReadings(situation)) {
    if (await replacesCollection(reading, situation, trial)) continue;
    const finding = findingOf(reading);
    const { holds, fix } = await tryFinding(situation, finding, trial);
    if (holds) tried.push(noteOf(reading.steps[0]!.id, finding, fix));
  }
  const working = tried.filter(({ fix }) => fix);
  // `LDEL l 0` is after LREM, though only HDEL has room for its words.
  const isKnownWord = commandsCalled(situation.argv[0] ?? '').length > 0;
  const likely = tried.filter(({ rule }) => !isKnownWord || rule !== 'misspeltCommand');
  const [note, ...equals] = working.length > 0 ? working : likely;
  if (note && equals.length === 0) return { note, isSlip: true };
  const names = [note, ...equals].map(
    (each) => /^(otherName|misspeltCommand)$/.test(each?.rule ?? '') && each!.values.meant,
  );
  if (names.every(Boolean))
    return { note: noteOf('misspeltCommand', { values: { meant: names.join(' / ') } }, undefined), isSlip: true };
  return cleanUp && { note: noteOf(cleanUp.id, cleanUp, undefined), isSlip: true };
}

function aftermathOf({ fix }: Note, { facts, reply }: Situation): Note['aftermath'] {
  if (fix) return facts.change?.made && fix.lines[0]!.startsWith('DEL ') ? 'madeKey' : undefined;
  return reply === 'QUEUED'
    ? 'queued'
    : facts.change && (facts.change.isDoubtful ? 'mayHaveChangedData' : 'changedData');
}

/** The note on a line and its reply, if there is one. */
export async function coach(situation: Situation, trial: Trial): Promise<Note | undefined> {
  const { facts, isError } = situation;
  const found =
    (await byRules(earlierRules, situation, trial)) ??
    (await byRepair(situation, trial)) ??
    (await byRules(laterRules, situation, trial));
  if (!found) return undefined;
  const { note, isSlip } = found;
  if (facts.queued?.refused && (isError || note.rule === 'stillQueueing')) {
    const { fix } = await tryFinding(situation, { next: ['DISCARD'] }, trial);
    return { ...note, fix: fix && { lines: fix, replaces: false }, aftermath: 'spoiltTransaction' };
  }
  const aftermath = isSlip && aftermathOf(note, situation);
  return aftermath ? { ...note, aftermath } : note;
}
