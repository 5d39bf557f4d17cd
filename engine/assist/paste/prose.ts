import type { CommandSpec } from '../../protocol/spec.ts';
import { findSpec, type Specs } from '../lookup.ts';
import { isValidLine } from '../match.ts';
import { maskQuoted } from '../typography.ts';
import { wordsOfSyntax } from './syntax-words.ts';
import {
  isLetterWord,
  isEnglishWord,
  opensWithVerb,
  isOpener,
  isSmallWord,
  isTopic,
  isUnspaced,
  isVerb,
  mayBeVerb,
  stem,
} from './vocabulary.ts';

const MOST_WORDS = 40;

/** A line's first words, with what is quoted blanked out. An apostrophe opens no quote. */
export const wordsOf = (line: string): string[] =>
  (/["']/.test(line) ? maskQuoted(line.replace(/(?<=\p{L})'(?=\p{L})/gu, '')) : line).split(/\s+/, MOST_WORDS);

const isCapitalized = (word: string) => /^[A-Z][a-z]+$/.test(word);
const isPlainWord = (word: string) => /^[\p{L}\p{M}’-]+[,.:;!?]?$/u.test(word);
const endsSentence = (words: readonly string[]) => /[\p{L})][.:!?]$|[。：！？；]$/u.test(words.at(-1)!);
const hasClauses = (words: readonly string[]) => words.some((word) => /\p{L},$|[，、。：；]/u.test(word));

/** A number, a quote, a pattern, or a name such as programmers give. */
export const isData = (word: string): boolean => /^[!-~]*([\d"_*@]|\w[:.]\w|[a-z][A-Z])|^(my\w+|foo|bar)$/.test(word);

export interface Signs {
  /** How much reads as a sentence or a heading: 0 for nothing, and about 2 for each sign. */
  weight: number;
  /** So much does that it is one, unless other commands use its key. */
  isSentence: boolean;
}

/** What speaks against a line that starts with a command's name. */
export function signsOfProse(specs: Specs, spec: CommandSpec, words: readonly string[], isValid: boolean): Signs {
  const { options } = wordsOfSyntax(spec);
  const given = words.slice(spec.name.includes('|') ? 2 : 1).filter((word) => !options.has(word.toUpperCase()));
  const args = given.map(stem);
  const [key = '', second = ''] = args;
  const isTitled = isCapitalized(words[0]!);
  const hasData = given.some(isData);
  const isSigned = /^([-–—:=/&|→,+]+|=>|->|[<>]=?)$/.test(key) || /^([(（，：、]|\+[a-z])/.test(key);
  const startsAsProse = isOpener(key) || opensWithVerb(key) || isSigned;
  const isArticle = (word: string, at: number) => isLetterWord(word) && /^\p{L}{3,}$/u.test(args[at + 1] ?? '');
  const articles = args.filter(isArticle).length;
  const small = args.filter(isSmallWord).length;
  const isPunctuated = (endsSentence(words) && !(spec.name === 'keys' && words[1]?.endsWith('?'))) || hasClauses(words);
  const explains = args.some(
    (word, at) => at > 0 && isVerb(word) && (isSmallWord(args[at + 1] ?? '') || isArticle(args[at + 1] ?? '', at + 1)),
  );
  const namesCommand = !hasData && spec.keys[0] === 1 && key !== 'hello' && findSpec(specs, [key]) !== undefined;
  const chains = words.some(
    (word, at) => /\w,$/.test(word) && at + 2 < words.length && isValidLine(specs, words.slice(at + 1).join(' ')),
  );
  const isWrite = spec.flags.includes('write');
  const isForeign = !hasData && /^[^ -~]/.test(key) && (isWrite || key.length > 4);

  // No sentence ends at its verb, so in `INCR means` that is a key.
  const endsAtVerb = isValid && !isTitled && words.length === 2 && /^[a-z]+$/.test(words[1]!) && isVerb(key);

  const isSentence =
    (startsAsProse && !endsAtVerb && !(hasData && args.length <= 2 && !isSigned && !isUnspaced(key))) ||
    (isTopic(key) && (args.length === 1 || small > 0 || isVerb(second) || mayBeVerb(second))) ||
    (mayBeVerb(key) && small + articles > 0 && args.length > 2) ||
    (namesCommand && /^[A-Z]+,?$/.test(given[0]!)) ||
    (isTitled && !hasData && small + articles > 0) ||
    ((isTitled || isSmallWord(key)) && small > 1 && args.length > 2) ||
    (words.some((word) => word.startsWith('`')) && (isTitled || small > 0)) ||
    (isTitled &&
      !hasData &&
      (isTopic(args.at(-1) ?? '') || (args.length > 0 && !isValid && isEnglishWord(spec.name)))) ||
    (isTitled && endsSentence(words) && args.length > 2) ||
    (endsSentence(words) && small > 0 && args.length > 2) ||
    (isUnspaced(key) && (hasClauses([key]) || (isVerb(key) && (key.length > 8 || !isValid)))) ||
    chains ||
    explains;
  const signs = [
    small > 0,
    small > 1,
    isPunctuated,
    isTitled,
    isForeign,
    namesCommand,
    startsAsProse || isVerb(key),
    articles > 0 && !hasData,
  ];
  const hints = [
    given.length > 2 && given.every(isPlainWord),
    mayBeVerb(key) && !hasData && (args.length > 1 || isWrite),
  ];
  const assigns = second === '=' && !isValid;
  return { isSentence, weight: (assigns ? 4 : 0) + 2 * signs.filter(Boolean).length + hints.filter(Boolean).length };
}

/** Whether a line that starts with no command's name is prose. In doubt it is not, so that a mistake gets Redis's error. */
export function isProse(words: readonly string[], isNearCommand: boolean): boolean {
  const [first = '', second = ''] = words;
  if (!/^[A-Za-z][\w.-]*;?$/.test(first) || first.endsWith('.')) return true;
  const small = words.map(stem).filter(isSmallWord).length;
  const continuesAsProse = isSmallWord(second) || isVerb(second) || isTopic(second) || hasClauses([second]);
  if (continuesAsProse && (words.length > 2 || !isNearCommand || isUnspaced(second))) return true;
  const line = words.join(' ');
  if (isNearCommand && words.length > 1) {
    return (
      line.endsWith('{') ||
      (isCapitalized(first) &&
        (small > 1 || (words.length === 2 && isPlainWord(second)) || endsSentence(words) || isUnspaced(line)))
    );
  }
  return (
    (/[a-z]/.test(first) && /[A-Z]/.test(first)) ||
    small > 1 ||
    (isSmallWord(first) && words.length > 1) ||
    (small > 0 && words.length > 4 && words.every(isPlainWord)) ||
    /[.:!?]$/.test(line) ||
    (words.length > 5 && hasClauses(words)) ||
    isUnspaced(line) ||
    /\s=\s|[{(]/.test(line.slice(0, 200))
  );
}
