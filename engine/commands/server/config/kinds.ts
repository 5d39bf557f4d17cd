import { lowerAscii } from '../../../protocol/bytes.ts';
import { parseDouble } from '../../../protocol/double.ts';
import { fail } from '../../../protocol/errors.ts';
import { type Int, INT32_MAX, INT64_MAX, parseInt64 } from '../../../protocol/integer.ts';
import { UINT64_MAX } from '../../../protocol/unsigned.ts';
import { CLASSES_OF_A } from '../../../server/notifications.ts';
import { clamp } from '../../../structures/clamp.ts';

/**
 * Checks a setting's new text, and returns it as CONFIG GET will show it. Fails with the bare reason.
 * CONFIG SET gives `other`, which reads another setting as its earlier pairs leave it.
 */
export type Kind = (text: string, current: string, other?: (name: string) => string) => string;

export const anyText: Kind = (text) => text;
export const immutable: Kind = () => fail("can't set immutable config");
export const protectedSetting: Kind = () => fail("can't set protected config");

export const yesOrNo: Kind = (text) =>
  /^(yes|no)$/i.test(text) ? text.toLowerCase() : fail("argument must be 'yes' or 'no'");

export const oneOf =
  (...words: string[]): Kind =>
  (text) =>
    words.find((word) => word.toLowerCase() === lowerAscii(text)) ??
    fail(`argument(s) must be one of the following: ${words.join(', ')}`);

/** Several words at once. The first stands for none. */
export const someOf =
  (none: string, ...words: string[]): Kind =>
  (text) => {
    const given = text.split(' ').map((word) => oneOf(none, ...words)(word, ''));
    return words.filter((word) => given.includes(word)).join(' ') || none;
  };

/** Redis measures each key's memory only if it was started that way. */
export const withoutMemoryTracking =
  (kind: Kind): Kind =>
  (text, current) => {
    const checked = kind(text, current);
    return /yes|mem/.test(checked) ? fail('memory tracking cannot be enabled at runtime') : checked;
  };

export const matching =
  (pattern: RegExp, reason: string): Kind =>
  (text) =>
    pattern.test(text) ? text : fail(reason);

const bounded = (value: Int, min: Int, max: Int) =>
  value >= min && value <= max ? String(value) : fail(`argument must be between ${min} and ${max} inclusive`);

export const integer =
  (min: Int = 0, max: Int = INT64_MAX): Kind =>
  (text) =>
    bounded(parseInt64(text) ?? fail("argument couldn't be parsed into an integer"), min, max);

const units: Record<string, number> = { '': 1, b: 1, k: 1e3, kb: 2 ** 10, m: 1e6, mb: 2 ** 20, g: 1e9, gb: 2 ** 30 };

/** `100mb` and the like. A number that is too large stops at the largest, and its product wraps, as in C. */
function parseMemory(text: string): bigint | undefined {
  const [, digits, unit = ''] = /^(\d{0,127})([kmg]?b?)$/i.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const count = BigInt(digits) > UINT64_MAX ? UINT64_MAX : BigInt(digits);
  return BigInt.asUintN(64, count * BigInt(units[unit.toLowerCase()]!));
}

export const memory =
  (min: Int = 0, max: Int = INT64_MAX): Kind =>
  (text) =>
    bounded(parseMemory(text) ?? fail('argument must be a memory value'), min, max);

export const memoryOrPercent: Kind = (text) => {
  if (!/^(0|[1-9]\d*)%$/.test(text))
    return String(parseMemory(text) ?? fail('argument must be a memory or percent value'));
  if (parseInt(text) > 100) fail('percentage argument must be less or equal to 100');
  return text === '0%' ? '0' : text;
};

export const frequency: Kind = (text, current) => String(clamp(Number(integer(0, INT32_MAX)(text, current)), 1, 500));

export const eventClasses: Kind = (text) => {
  const letters = 'Ag$lshzxeKEtmdnocaSTIV';
  if ([...text].some((letter) => !letters.includes(letter))) fail(`Invalid event class character. Use '${letters}'.`);
  const enabled = text.replace('A', CLASSES_OF_A);
  const only = (some: string) => [...some].filter((letter) => enabled.includes(letter)).join('');
  return (only(CLASSES_OF_A) === CLASSES_OF_A ? 'A' : only(`${CLASSES_OF_A}noc`)) + only('KEmSTIV');
};

const wordsOf = (text: string) => (text === '' ? [] : text.split(' '));

export const saveRules: Kind = (text) => {
  const numbers = wordsOf(text).map((word) => (/^\+?\d*$/.test(word) ? Number(word) : -1));
  const valid = numbers.length % 2 === 0 && numbers.every((number, index) => number >= (index % 2 === 0 ? 1 : 0));
  return valid ? numbers.join(' ') : fail('Invalid save parameters');
};

export const bufferLimits: Kind = (text, current) => {
  const words = wordsOf(`${current} ${text}`.trimEnd());
  if (words.length % 4 !== 0) fail('Wrong number of arguments in buffer limit configuration.');
  const limits = new Map<string, string>();
  while (words.length > 0) {
    const [name = '', hard = '', soft = '', seconds = ''] = words.splice(0, 4);
    const type = lowerAscii(name).replace(/^replica$/, 'slave');
    if (!/^(normal|slave|pubsub)$/.test(type)) fail('Invalid client class specified in buffer limit configuration.');
    const values = [parseMemory(hard), parseMemory(soft), /^\d+$/.test(seconds) ? Number(seconds) : undefined];
    if (values.includes(undefined)) fail('Error in hard, soft or soft_seconds setting in buffer limit configuration.');
    limits.set(type, `${type} ${values.join(' ')}`);
  }
  return [...limits.values()].join(' ');
};

export const oomScores: Kind = (text) => {
  const scores = wordsOf(text).map((word) => Number(parseInt64(word)));
  if (scores.length !== 3) fail('wrong number of arguments');
  if (scores.every((score) => Math.abs(score) <= 2000)) return text;
  return fail('Invalid oom-score-adj-values, elements must be between -2000 and 2000.');
};

export const percentiles: Kind = (text) => {
  const name = 'latency-tracking-info-percentiles';
  const values = wordsOf(text).map((word) => parseDouble(word) ?? fail(`Invalid ${name} parameters`));
  if (values.some((value) => value < 0 || value > 100)) fail(`${name} parameters should sit between [0.0,100.0]`);
  return values.join(' ');
};

export const shutdownOptions: Kind = (text, current) => {
  const options = someOf('default', 'save', 'nosave', 'now', 'force')(text, current);
  return options.startsWith('save nosave')
    ? fail("shutdown options SAVE and NOSAVE can't be used simultaneously")
    : options;
};
