import { displayName, type Specs } from '../../engine/assist/lookup.ts';
import { describeSyntax, parseSyntax } from '../../engine/protocol/grammar.ts';
import type { CommandGroup } from '../../engine/protocol/spec.ts';
import { currentMessages } from '../i18n/catalogue.ts';
import { entries } from './entries/index.ts';
import type { Entry } from './entry.ts';
import { messages } from './messages.ts';
import { summaries } from './summary-messages.ts';

type SummaryName = keyof typeof summaries.en;

export interface Topic extends Omit<Entry, 'summary'> {
  /** Which of `summaries` is its own. */
  summaryName: SummaryName;
  /** In upper case: `CONFIG GET`. */
  title: string;
  group: CommandGroup;
  syntax: string;
  replacedBy: string | undefined;
}

export const groups = Object.keys(messages.en.groups) as CommandGroup[];

/** Every command with subcommands also has a HELP. */
const helpEntry = (title: string): Omit<Entry, 'summary'> => ({ cost: 'constant', example: [title] });

function buildTopics(specs: Specs): Topic[] {
  const byName = new Map(specs.map((spec) => [spec.name, spec]));
  return groups.flatMap((group) => {
    const helps = specs.filter((spec) => spec.group === group && spec.name.endsWith('|help'));
    return [
      ...Object.entries<Entry>(entries[group]),
      ...helps.map(({ name }) => [name, helpEntry(displayName(name))] as const),
    ]
      .sort(([a], [b]) => (displayName(a) < displayName(b) ? -1 : 1))
      .flatMap(([name, entry]) => {
        const spec = byName.get(name);
        const syntax = spec ? parseSyntax(spec.syntax).map(describeSyntax).join(' ') : entry.labSyntax;
        const summaryName = (name.endsWith('|help') ? '|help' : name) as SummaryName;
        return syntax
          ? [{ ...entry, summaryName, title: displayName(name), group, syntax, replacedBy: spec?.replacedBy }]
          : [];
      });
  });
}

const built = new WeakMap<Specs, Topic[]>();

/** All commands that the engine or the lab has, by group and then by name. */
export function topicsOf(specs: Specs): Topic[] {
  if (!built.has(specs)) built.set(specs, buildTopics(specs));
  return built.get(specs)!;
}

/** The topic that words start with: a subcommand's, or else the command's. */
export function findTopic(specs: Specs, words: readonly string[]): Topic | undefined {
  const titled = (count: number) => {
    const title = words.slice(0, count).join(' ').toUpperCase();
    return topicsOf(specs).find((topic) => topic.title === title);
  };
  return titled(2) ?? titled(1);
}

const groupAliases: Record<string, CommandGroup> = {
  zset: 'sorted-set',
  key: 'generic',
  hll: 'hyperloglog',
  bf: 'bloom',
  cf: 'cuckoo',
  vector: 'vectorset',
  ts: 'timeseries',
};

/** A group by the name after HELP's `@`. redis-cli has spelt it both `sorted_set` and `sorted-set`. */
export function findGroup(name: string): CommandGroup | undefined {
  const stem = (word: string) => word.toLowerCase().replace(/[^a-z]|s$/g, '');
  const alias = Object.entries(groupAliases).find(([each]) => each === stem(name));
  return groups.find((group) => stem(group) === stem(name)) ?? alias?.[1];
}

/** The topics that have every word of a query, in English or the reader's language. Those named by it come first. */
export function searchTopics(topics: readonly Topic[], query: string): Topic[] {
  const wanted = query.trim().toUpperCase();
  const words = wanted.split(/\s+/);
  const rank = ({ title }: Topic) =>
    title === wanted ? 0 : title.startsWith(wanted) ? 1 : title.includes(wanted) ? 2 : 3;
  const textOf = ({ syntax, summaryName, group }: Topic) =>
    [
      syntax,
      summaries.en[summaryName],
      currentMessages(summaries)[summaryName],
      `@${group}`,
      messages.en.groups[group],
      currentMessages(messages).groups[group],
    ]
      .join(' ')
      .toUpperCase();
  const found = topics.filter((topic) => words.every((word) => textOf(topic).includes(word)));
  return wanted === '' ? found : found.sort((a, b) => rank(a) - rank(b));
}

/** An example as a script, with prefixes only if it needs a second connection. */
export function exampleScript({ example }: Topic): string {
  const usesB = example.some((line) => line.startsWith('B> '));
  return example.map((line) => (usesB && !line.startsWith('B> ') ? `A> ${line}` : line)).join('\n');
}
