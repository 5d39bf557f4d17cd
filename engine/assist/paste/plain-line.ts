// Most lines of a long script are recognised at a glance, at a tenth of the cost of examining them.
import { fitsArity } from '../../protocol/spec.ts';
import { findSpec, type Specs } from '../lookup.ts';
import { isValidLine } from '../match.ts';
import { isKeyPlaceholder } from './placeholders.ts';
import { hasSmallWord, isTopic, isVerb, mayBeVerb } from './vocabulary.ts';

const word = String.raw`[\p{L}\d_*+@$-](?:[\p{L}\d_:.*+@{}=-]|(?<=:)\/\/|\/(?!\/))*(?<![-:.])|"[^"\\]*"|'[^'\\]*'`;
const commandName = String.raw`[A-Z]+(?:\.[A-Z]+)?|[a-z]+(?:\.[a-z]+)?`;
/** A name in one case, and words with no sign of a remark or a template. */
const plainWords = new RegExp(
  String.raw`^(?:${commandName})(?: (?!-|[A-Z_]{2,}\b)(?:${word})(?: (?:${word}))*)?$`,
  'u',
);
/** These also begin a directive, or a line of a shell script or a Dockerfile. */
const hasLookalikes = /^(save|slaveof|replicaof|echo|touch|sort|unlink|time|wait|hello|copy)$/i;
const LONGEST = 10_000;

/** Whether a script runs the line as it stands. */
export function isPlain(specs: Specs, line: string): boolean {
  if (line.length > LONGEST || !plainWords.test(line)) return false;
  const [name, key] = line.split(' ', 2) as [string, string?];
  const spec = findSpec(specs, [name]);
  if (!spec || hasLookalikes.test(name) || hasSmallWord(line)) return false;
  if (key === undefined) return fitsArity(spec.arity, 1);
  if (/[^ -~]/.test(line) && (isVerb(line) || /[^ -~]{4}/.test(line))) return false;
  if (/\d/.test(key)) return true;
  if (isVerb(key) || mayBeVerb(key) || isTopic(key)) return false;
  return !(isKeyPlaceholder(key) || spec.syntax.includes(':')) || /[\d"']/.test(line) || isValidLine(specs, line);
}

/** The command of a plain line, which may have a comment after it. */
export function plainCommandOf(specs: Specs, line: string): string | undefined {
  const comment = line.indexOf(' # ');
  const command = comment < 0 ? line : line.slice(0, comment).trimEnd();
  return isPlain(specs, command) && (comment < 0 || isValidLine(specs, command)) ? command : undefined;
}

/** A key such as `user:1` and no long run of words: it is a command even among prose. */
export const isBeyondDoubt = (command: string): boolean =>
  /^\S+ (?!key\d )[a-z]\S*[\d:]/i.test(command) && !/[^ -z]|\$|( [a-z]+){3}/.test(command);
