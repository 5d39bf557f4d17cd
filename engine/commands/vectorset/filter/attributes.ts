/**
 * Finds one field at the top of an element's attributes. Redis never checks that they are JSON: it reads only as far as
 * the field, and barely looks at what it passes. So `JSON.parse` would not give its answers.
 */
import type { Operand } from './operators.ts';
import { Scanner } from './scanner.ts';

const PASSED_SCALAR = /true|false|null|[\d+\-.eE]+/y;
const NUMBER = /[\d+-][\d+\-.eE]{0,254}/y;
const LITERAL = /(?:true|false|null)(?![^ \t-\r,\]}])/y;

const literals: Record<string, Operand> = { true: 1, false: 0, null: null };
/** Any other escape, even \u, only loses its backslash. */
const escapes: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function skipValue(scanner: Scanner): boolean {
  const opener = scanner.peek();
  if (opener === '"') return scanner.quoted() !== undefined;
  if (opener !== '[' && opener !== '{') return scanner.take(PASSED_SCALAR) !== '';
  const closer = opener === '[' ? ']' : '}';
  let depth = 0;
  for (let next: string | undefined = opener; next !== undefined; next = scanner.text[scanner.at]) {
    if (next === '"') scanner.quoted();
    else scanner.at++;
    if (next === opener) depth++;
    else if (next === closer && --depth === 0) return true;
  }
  return false;
}

function readScalar(scanner: Scanner): Operand | undefined {
  if (scanner.peek() === '"') return scanner.quoted()?.replace(/\\(.)/gs, (_, next: string) => escapes[next] ?? next);
  const literal = scanner.take(LITERAL);
  return literal ? literals[literal] : scanner.number(NUMBER);
}

function readValue(scanner: Scanner): Operand | undefined {
  const open: Operand[][] = [];
  for (;;) {
    const isList = scanner.accept('[');
    if (isList && !scanner.accept(']')) {
      open.push([]);
      continue;
    }
    let value = isList ? [] : readScalar(scanner);
    while (value !== undefined && open.at(-1)?.push(value) && scanner.accept(']')) value = open.pop();
    if (value === undefined || open.length === 0) return value;
    if (!scanner.accept(',')) return undefined;
  }
}

/** Undefined if it is missing, is or holds an object, or cannot be read. */
export function fieldOf(attributes: string, field: string): Operand | undefined {
  const scanner = new Scanner(attributes);
  if (field === '' || !scanner.accept('{')) return undefined;
  while (scanner.peek() === '"') {
    const name = scanner.quoted();
    if (!scanner.accept(':')) break;
    if (name === field) return readValue(scanner);
    if (!skipValue(scanner) || !scanner.accept(',')) break;
  }
  return undefined;
}
