import type { Specs } from './lookup.ts';
import { isValidLine } from './match.ts';
import { maskQuoted } from './typography.ts';

/** A command less the comment or reply that follows it on its line. */
export interface Cut {
  command: string;
  /** Set where the line can be read in two ways: the other one. */
  otherwise?: string;
}

interface Marker {
  text: string;
  head: string;
  tail: string;
  startsWord: boolean;
}

// `://` is a URL's, and `#` before a SHA-256 an ACL rule's. The last form is Chinese prose, or a bracketed remark, with no sign before it.
const markers =
  /#+(?![0-9a-f]{64}\b)|(?<!:)\/\/+|\/\*(?= )|(?<=[\s"])(?:=+>|-+>|[→⇒⇨➜➔➡⟶]|--)(?=\s)|\((?:integer|nil|error|empty (?:array|list))\b|(?<=[!-~]\s{1,40})(?=\p{sc=Han}{4}|[(（]\d{0,9}[\p{L} ,，]{4}[^()]*[)）]$)/gu;
const replyStart = /^\s*(\((integer|nil|error|empty)|(OK|QUEUED|nil|null|true|false)\b|-?\d|["[])/;
const bracketedWords = /^\([a-z]+( [a-z,']+){2,}\)$/i;
/** Each try matches the whole line, so their number is bounded. */
const MOST_TRIES = 6;

const isSign = ({ text }: Marker) => /^[#/]/.test(text);

/** Whether what follows reads as a remark even if it could be arguments. */
function readsAsRemark(marker: Marker): boolean {
  if (isSign(marker)) return /^(\s|\S{0,40}\p{sc=Han}|\((integer|nil|error)\))/u.test(marker.tail);
  return marker.text === '' ? bracketedWords.test(marker.tail) : marker.text !== '--';
}

/** `SADD languages C# Java` and `RPUSH path a -> b` are cut by the rule, but may well be data. */
const mayBeData = (marker: Marker) =>
  isSign(marker) ? !marker.startsWord && /\s[CF]$/.test(marker.head.slice(-2)) : !replyStart.test(marker.tail);

/** In SORT, `GET #` stands for the element itself. */
const isSortElement = ({ head }: Marker) => /\sget $/i.test(head.slice(-5));

function findMarkers(line: string): Marker[] {
  return Array.from(maskQuoted(line).matchAll(markers), ({ 0: text, index }) => ({
    text,
    head: line.slice(0, index),
    tail: line.slice(text.startsWith('(') ? index : index + text.length),
    startsWord: /\s/.test(line.charAt(index - 1)),
  }));
}

/**
 * Tells a trailing comment or reply from data by the grammar. It is one if the command is valid without it, and it either
 * reads as a remark or makes the command invalid.
 */
export function cutTail(specs: Specs, line: string): Cut {
  const found = findMarkers(line);
  if (found.length === 0) return { command: line };
  const isValid = (text: string) => isValidLine(specs, text.trimEnd().replace(/[;；]$/, ''));
  const firstValid = (list: Marker[]) => list.slice(0, MOST_TRIES).find(({ head }) => isValid(head));
  const cutAt = ({ head }: Marker, doubtful: boolean): Cut => ({
    command: head.trimEnd(),
    ...(doubtful && { otherwise: line }),
  });

  const remarks = found.filter(readsAsRemark);
  const remark = firstValid(remarks);
  if (remark && mayBeData(remark) && (remark.text === '' || isValid(line))) return cutAt(remark, true);
  if (remark || isValid(line)) {
    const command = remark?.head.trimEnd() ?? line;
    const before = found.filter((each) => each.head.length < command.length && isSign(each) && each.startsWord);
    const possible = firstValid(before) ?? before.find((each) => readsAsRemark(each) && !isSortElement(each));
    return { command, ...(possible && { otherwise: possible.head.trimEnd() }) };
  }
  const spoiler = firstValid([...found].reverse()) ?? firstValid(found);
  if (spoiler) return cutAt(spoiler, spoiler.text === '' || (!spoiler.startsWord && /\s/.test(spoiler.head)));
  // The command is wrong either way. It is sent without its remark, to get the error that its author got.
  return remarks[0] ? cutAt(remarks[0], false) : { command: line };
}
