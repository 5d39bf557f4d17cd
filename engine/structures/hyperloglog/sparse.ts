/**
 * The sparse form: after the header, the registers as runs of equal values.
 *
 *   00llllll            up to 64 zeros
 *   01llllll llllllll   up to 16,384 zeros
 *   1vvvvvll            up to 4 registers that hold a value from 1 to 32
 *
 * Lengths and values are stored less one. The same registers can be spelled in several ways, and GET shows the
 * spelling, so runs are split and joined exactly where Redis does it.
 */
import type { Sds } from '../sds.ts';
import { readDense, writeDense } from './dense.ts';
import { HEADER_BYTES, REGISTERS } from './layout.ts';

export const LARGEST_SPARSE_VALUE = 32;
const LONGEST_SHORT_ZEROS = 64;
const LONGEST_VALUE_RUN = 4;
const JOIN_STEPS = 5;

const isValue = (code: number): boolean => code >= 0x80;
const codeSize = (code: number): number => (code >> 6 === 1 ? 2 : 1);
const valueOf = (code: number): number => (isValue(code) ? ((code >> 2) & 0x1f) + 1 : 0);

function runAt(buffer: Uint8Array, at: number): number {
  const code = buffer[at]!;
  if (isValue(code)) return (code & 3) + 1;
  return code < 0x40 ? code + 1 : (((code & 0x3f) << 8) | (buffer[at + 1] ?? 0)) + 1;
}

export function encodeRun(value: number, run: number): number[] {
  if (run === 0) return [];
  if (value > 0) return [0x80 | ((value - 1) << 2) | (run - 1)];
  return run <= LONGEST_SHORT_ZEROS ? [run - 1] : [0x40 | ((run - 1) >> 8), (run - 1) & 0xff];
}

export interface Run {
  readonly value: number;
  readonly length: number;
  readonly bytes: number;
}

export function* runsOf({ buffer, length }: Sds): Generator<Run> {
  for (let at = HEADER_BYTES; at < length; at += codeSize(buffer[at]!)) {
    yield { value: valueOf(buffer[at]!), length: runAt(buffer, at), bytes: codeSize(buffer[at]!) };
  }
}

/** Raises each register of a dense buffer to the sparse string's. Returns what `visitRuns` would. */
export function mergeSparse(dense: Uint8Array, { buffer, length }: Sds): boolean {
  let register = 0;
  for (let at = HEADER_BYTES; at < length; at += codeSize(buffer[at]!)) {
    const end = register + runAt(buffer, at);
    if (end > REGISTERS) return false;
    const value = valueOf(buffer[at]!);
    for (; value > 0 && register < end; register++) {
      if (value > readDense(dense, register)) writeDense(dense, register, value);
    }
    register = end;
  }
  return register === REGISTERS;
}

/** Calls `visit` for each run, until one passes the last register. False unless they cover the registers exactly. */
export function visitRuns(
  { buffer, length }: Sds,
  visit: (value: number, firstRegister: number, run: number) => void,
): boolean {
  let register = 0;
  for (let at = HEADER_BYTES; at < length; at += codeSize(buffer[at]!)) {
    const run = runAt(buffer, at);
    if (register + run > REGISTERS) return false;
    visit(valueOf(buffer[at]!), register, run);
    register += run;
  }
  return register === REGISTERS;
}

/** The run that holds a register. */
export interface Place {
  readonly at: number;
  /** Where the run before it starts; `at` for the first. */
  readonly previous: number;
  readonly value: number;
  /** How many of the run's registers lie on each side of this one. */
  readonly before: number;
  readonly after: number;
}

/** Undefined if the runs end too early. */
export function locate({ buffer, length }: Sds, register: number): Place | undefined {
  let previous = HEADER_BYTES;
  for (let at = HEADER_BYTES, before = register; at < length; at += codeSize(buffer[at]!)) {
    const run = runAt(buffer, at);
    if (before < run) return { at, previous, value: valueOf(buffer[at]!), before, after: run - before - 1 };
    before -= run;
    previous = at;
  }
  return undefined;
}

/** Splits the run around a register's new value. False, with nothing changed, if that would grow past `maxBytes`. */
export function splitRun(sds: Sds, place: Place, value: number, maxBytes: number): boolean {
  const codes = [
    ...encodeRun(place.value, place.before),
    ...encodeRun(value, 1),
    ...encodeRun(place.value, place.after),
  ];
  const replaced = codeSize(sds.buffer[place.at]!);
  if (codes.length > replaced && sds.length + codes.length - replaced > maxBytes) return false;
  sds.splice(place.at, replaced, codes);
  joinRuns(sds, place.previous);
  return true;
}

function joinRuns(sds: Sds, from: number): void {
  for (let at = from, step = 0; at < sds.length && step < JOIN_STEPS; step++) {
    const { buffer } = sds;
    const value = valueOf(buffer[at]!);
    const joinable = value > 0 && at + 1 < sds.length && valueOf(buffer[at + 1]!) === value;
    const run = joinable ? runAt(buffer, at) + runAt(buffer, at + 1) : Infinity;
    if (run <= LONGEST_VALUE_RUN) sds.splice(at, 2, encodeRun(value, run));
    else at += codeSize(buffer[at]!);
  }
}
