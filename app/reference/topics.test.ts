import { expect, test } from 'vitest';
import { displayName } from '../../engine/assist/lookup.ts';
import { isValidLine } from '../../engine/assist/match.ts';
import { commandTable } from '../../engine/commands/index.ts';
import { parseTranscript } from '../../engine/protocol/parse-transcript.ts';
import { playTranscript } from '../../engine/workspace/play.ts';
import { Workspace } from '../../engine/workspace/workspace.ts';
import { inEveryLanguage } from '../languages/testing/in-every-language.ts';
import chinese from '../languages/zh/reference/summary.ts';
import { summaries } from './summary-messages.ts';
import { exampleScript, findGroup, findTopic, searchTopics, topicsOf } from './topics.ts';

const { specs } = commandTable;
const topics = topicsOf(specs);

test('every command has an entry in app/reference/entries, in the file of its group', () => {
  const written = new Set(topics.map(({ group, title }) => `${group}: ${title}`));
  expect(specs.map(({ group, name }) => `${group}: ${displayName(name)}`).filter((each) => !written.has(each))).toEqual(
    [],
  );
});

test('every entry has a sentence in English and in Chinese, and its example uses its command', () => {
  const lacking = topics.filter(
    ({ summaryName, title, example }) =>
      !summaries.en[summaryName].endsWith('.') ||
      !chinese[summaryName].endsWith('。') ||
      !example.some((line) => line.replace(/^B> /, '').startsWith(title)),
  );
  expect(lacking.map(({ title }) => title)).toEqual([]);
});

test('every example fits the grammar and runs without an error', async () => {
  const problems = [];
  for (const topic of topics.filter(({ labSyntax }) => !labSyntax)) {
    for (const { command, reply } of await playTranscript(Workspace.start(), parseTranscript(exampleScript(topic)))) {
      // Scripts are atomic, so there is never one for these to kill.
      const isIdle = (line) => /^(SCRIPT|FUNCTION) KILL/.test(command) && line.includes('NOTBUSY');
      const isForbidden = (line) => /^MODULE (UN)?LOAD/.test(command) && line.includes('MODULE command not allowed');
      const lacksFile = (line) =>
        /^ACL (LOAD|SAVE)/.test(command) && line.includes('not configured to use an ACL file');
      const error = reply.find(
        (line) => line.includes('(error)') && !isIdle(line) && !isForbidden(line) && !lacksFile(line),
      );
      if (error || (command && !isValidLine(specs, command))) problems.push(`${topic.title}: ${command}: ${error}`);
    }
  }
  expect(problems).toEqual([]);
});

test('a search puts names first, and reads English and the reader’s language', async () => {
  const titles = (query) => searchTopics(topics, query).map(({ title }) => title);
  expect(titles('set').slice(0, 2)).toEqual(['SET', 'SETEX']);
  await inEveryLanguage((language) => {
    expect(titles('optimistic lock')).toEqual(['WATCH']);
    expect(titles('乐观锁')).toEqual(language === 'zh' ? ['WATCH'] : []);
  });
});

test('HELP finds subcommands, what the lab adds, and groups by any spelling', () => {
  expect(findTopic(specs, ['object', 'encoding']).syntax).toBe('OBJECT ENCODING key');
  expect(findTopic(specs, ['cluster', 'keyslot']).group).toBe('cluster');
  expect(['@sorted_set', '@zset', 'Lists', '@nothing'].map(findGroup)).toEqual([
    'sorted-set',
    'sorted-set',
    'list',
    undefined,
  ]);
});
