import { decodeUtf8, encodeUtf8 } from '../../protocol/bytes.ts';
import { quoteIfNeeded } from '../../protocol/cli-args.ts';
import { valueTypes } from '../../protocol/value-types.ts';
import { edited, type Line, nameOf } from './line.ts';
import type { Finding, Rule } from './rule.ts';

const NOT_JSON = / at line \d+ column \d+$/;
/** Words that can only have been meant as a string. */
const PLAIN_TEXT = /^(?!(?:true|false|null|none)\b)\p{L}[\p{L}\p{M}\w .@:/-]*$/iu;
const otherSpellings = new Map(
  Object.entries({ True: 'true', False: 'false', None: 'null', TRUE: 'true', FALSE: 'false' }),
);

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Single quotes leave the double ones inside as they are. */
const typedAs = (text: string) => (/['\\\n]/.test(text) ? quoteIfNeeded(encodeUtf8(text)) : `'${text}'`);

/** The line with each word of that role mended, if `mend` has something for any. */
function mended(line: Line, role: RegExp, mend: (text: string) => string | false | undefined): Finding | false {
  if (line.faultAt !== undefined) return false;
  const words = line.argv.map((word, at) => role.test(nameOf(line.match!.roles[at])) && mend(decodeUtf8(word) ?? ''));
  const instead = [line.typed.map((typed, at) => (words[at] ? typedAs(words[at]) : typed)).join(' ')];
  return words.some(Boolean) && { instead };
}

/** An object as JavaScript or Python would write it. */
const fromSource = (text: string) =>
  text.replace(
    /"(?:[^"\\]|\\.)*"|'([^'\\]*)'|([\p{L}_][\p{L}\w]*)(?=(\s*:)?)|,\s*(?=[}\]])/gu,
    (all, quoted, word, colon) => {
      if (quoted !== undefined || colon) return JSON.stringify(quoted ?? word);
      return all.startsWith(',') ? '' : (otherSpellings.get(all) ?? all);
    },
  );

/** The slips that JSON's own error texts leave unexplained, and the ones that get no error at all. */
export const jsonRules = {
  jsonText: {
    commands: /^json\./,
    reply: NOT_JSON,
    find: (line) => mended(line, /^json/, (text) => PLAIN_TEXT.test(text) && JSON.stringify(text)),
  },
  jsonSyntax: {
    commands: /^json\./,
    reply: NOT_JSON,
    find: (line) => mended(line, /^json/, (text) => !isJson(text) && isJson(fromSource(text)) && fromSource(text)),
  },
  jsonNeedsPath: {
    on: 'error',
    commands: /^json\.(set|merge)$/,
    find: (line) =>
      line.argv.length === 3 && !line.isBroken && /^\{/.test(line.argv[2]!) && { instead: [edited(line, 2, 0, '$')] },
  },
  jsonOddName: {
    commands: /^json\./,
    reply: /^\(error\) Error occurred at position/,
    find: (line) =>
      mended(line, /^path$/, (path) => {
        const quoted = path.replace(/"[^"]*"|'[^']*'|(\.?)\.([\p{L}\d_]+)/gu, (all, deep, name = '') =>
          /^\w*$/.test(name) ? all : `${deep && '..'}["${name}"]`,
        );
        return quoted !== path && quoted;
      }),
  },
  jsonNoDocument: {
    commands: /^json\.(set|merge)$/,
    reply: /must be created at the root/,
    find: ({ typed, argv, text }) => ({
      values: { key: typed[1]! },
      instead: /^\$?\.\w+$/.test(argv[2]!) ? [`JSON.SET ${typed[1]} $ {}`, text] : undefined,
    }),
  },
  jsonNoParent: { commands: /^json\.set$/, reply: /^\(nil\)$/, find: ({ argv }) => argv.length === 4 && {} },
  jsonNoMatch: {
    commands: /^json\.get$/,
    reply: /^"\[\]"$/,
    isTip: true,
    find: ({ argv }) => /^\$[.[]/.test(argv[2] ?? '') && {},
  },
  notADocument: {
    commands: /^json\./,
    reply: /Existing key has wrong Redis type/,
    find({ facts, typed }) {
      const type = facts.keys[0]?.now?.type ?? 'json';
      return type !== 'json' && { values: { key: typed[1]!, type: valueTypes[type].name } };
    },
  },
} satisfies Record<string, Rule>;
