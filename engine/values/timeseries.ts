/**
 * A time series: samples in order of time, in a row of chunks. A sample that is too old is hidden at once, but its
 * memory comes back only with its whole chunk. Compaction rules name other keys, and each end checks the other's word
 * before it is used, since either key may have gone.
 */
import { type Bytes, detached, noBytes } from '../protocol/bytes.ts';
import type { Int } from '../protocol/integer.ts';
import { bisect } from '../structures/bisect.ts';
import type { Tally } from '../structures/timeseries/aggregators.ts';
import { Chunk } from '../structures/timeseries/chunk.ts';
import { type Grid, later, minus } from '../structures/timeseries/time.ts';
import type { Sample } from '../structures/timeseries/time-weighted.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';
import { type Policy, reconcile } from './timeseries/duplicates.ts';
import { type Label, LabelIndex } from './timeseries/label-index.ts';
import {
  chunkMemory,
  HEADER_BYTES,
  type LabelOrigin,
  labelsMemory,
  ruleMemory,
  TREE_BYTES_PER_CHUNK,
  treeMemory,
} from './timeseries/memory.ts';

export interface SeriesSettings {
  /** 0 keeps everything. */
  retention: Int;
  chunkBytes: number;
  isCompressed: boolean;
  /** Undefined follows the server's setting. */
  policy: Policy | undefined;
  /** IGNORE: a sample as near as both of these to the last is dropped. */
  nearTime: Int;
  nearValue: number;
}

export interface Rule extends Grid {
  target: Bytes;
  /** The start of the bucket that is being filled. */
  open: Int | undefined;
  /** Whether a sample that its aggregator takes has been appended to that bucket. */
  isFed: boolean;
  tally: Tally;
}

export type FindSeries = (key: Bytes) => TimeSeries | undefined;

export const SMALLEST_CHUNK = 48;
export const LARGEST_CHUNK = 2 ** 20;
/** A chunk that edits have swollen by more than this is split before the next. */
const SPLIT_FACTOR = 1.2;

const SAMPLES_PER_ELEMENT = 4;

export class TimeSeries extends StoredObject {
  readonly type = 'timeseries';
  /** The key that it is under. */
  name = noBytes;
  /** What TS.GET gives. As in Redis, a rule that fills in an old bucket does not move it on. */
  lastTime: Int = 0;
  lastValue = 0;
  rules: Rule[] = [];
  /** The series whose rule fills this one. */
  source: Bytes | undefined;
  /** Counts the samples that it has gone through, for a command to tell when it has worked too long. */
  steps = 0;
  labelOrigin: LabelOrigin = 'typed';
  private labelList: readonly Label[] = [];
  private labelBytes = 0;
  private index: LabelIndex | undefined;
  private count = 0;
  private chunkBytes = 0;

  constructor(
    readonly settings: SeriesSettings,
    labels: readonly Label[],
    /** Never none. Only a lone one can be empty. */
    readonly chunks = [new Chunk(settings.isCompressed, settings.chunkBytes)],
  ) {
    super();
    this.relabel(labels);
    for (const chunk of chunks) this.account(chunk, 1);
  }

  static restore({
    settings,
    labels,
    chunks,
    lastTime,
    lastValue,
    rules,
    source,
    labelOrigin,
  }: SnapshotOf<TimeSeries>): TimeSeries {
    const copies = chunks.map(
      ({ bytes, times, values, filedAt }) => new Chunk(settings.isCompressed, bytes, [...times], [...values], filedAt),
    );
    const series = new TimeSeries({ ...settings }, labels, copies);
    return Object.assign(series, { lastTime, lastValue, source, labelOrigin, rules: structuredClone(rules) });
  }

  snapshot() {
    const { settings, labels, lastTime, lastValue, rules, source, labelOrigin } = this;
    const chunks = this.chunks.map(({ bytes, times, values, filedAt }) => ({
      bytes,
      times: [...times],
      values: [...values],
      filedAt,
    }));
    return {
      settings: { ...settings },
      labels,
      chunks,
      lastTime,
      lastValue,
      source,
      labelOrigin,
      rules: structuredClone(rules),
    };
  }

  get encoding(): string {
    return 'raw';
  }

  /** The samples that retention keeps. */
  get size(): number {
    const { horizon } = this;
    return horizon === 0 ? this.count : this.count - this.countBefore(horizon);
  }

  /** With those that are too old to be read, but not yet freed. */
  get stored(): number {
    return this.count;
  }

  /** It is taken at each write, so it only estimates the tree of chunks. */
  get memory(): number {
    return this.fixedMemory + this.labelBytes + TREE_BYTES_PER_CHUNK * (this.chunks.length + 1);
  }

  /** As TS.INFO gives it. It costs a step for each chunk, as in Redis. */
  get exactMemory(): number {
    const tree = treeMemory(this.chunks.map(({ filedAt }) => filedAt));
    return this.fixedMemory + labelsMemory(this.labels, this.labelOrigin) + tree;
  }

  private get fixedMemory(): number {
    return this.rules.reduce((sum, { tally }) => sum + ruleMemory(tally.aggregator), HEADER_BYTES + this.chunkBytes);
  }

  /** A sample is two plain numbers, far less than an element. */
  override get overhead(): number {
    const parts = this.chunks.length + this.labels.length + this.rules.length;
    return 4 * parts + Math.ceil(this.count / SAMPLES_PER_ELEMENT) - this.size;
  }

  get labels(): readonly Label[] {
    return this.labelList;
  }

  /** The oldest time that retention keeps. */
  get horizon(): Int {
    const { retention } = this.settings;
    return retention > 0 && this.lastTime > retention ? minus(this.lastTime, retention) : 0;
  }

  get newest(): Chunk {
    return this.chunks[this.chunks.length - 1]!;
  }

  relabel(labels: readonly Label[]): void {
    this.index?.remove(this.name, this.labelList);
    this.labelList = labels.map(([name, value]) => [detached(name), detached(value)]);
    this.labelBytes = labelsMemory(labels, 'typed');
    this.labelOrigin = 'typed';
    this.index?.add(this.name, this.labelList);
  }

  override enter(dict: object, key: Bytes): void {
    this.name = detached(key);
    this.index = LabelIndex.of(dict);
    this.index.add(this.name, this.labels);
  }

  override leave(): void {
    this.index?.remove(this.name, this.labels);
    this.index = undefined;
  }

  override unlinked(): TimeSeries {
    const { name, lastTime, lastValue } = this;
    const labelOrigin = this.labelOrigin === 'printed' ? 'copied' : this.labelOrigin;
    return Object.assign(new TimeSeries(this.settings, this.labels, this.chunks), {
      name,
      lastTime,
      lastValue,
      labelOrigin,
    });
  }

  override relink(oldKey: Bytes, read: (key: Bytes) => unknown, write: (key: Bytes) => unknown): void {
    this.dropBrokenLinks((key) => asSeries(read(key)), oldKey);
    if (this.source !== undefined) asSeries(write(this.source))!.ruleFor(oldKey)!.target = this.name;
    for (const { target } of this.rules) asSeries(write(target))!.source = this.name;
  }

  ruleFor(target: Bytes): Rule | undefined {
    return this.rules.find((rule) => rule.target === target);
  }

  dropBrokenLinks(find: FindSeries, name = this.name): void {
    if (this.source !== undefined && !find(this.source)?.ruleFor(name)) this.source = undefined;
    if (this.rules.length > 0) this.rules = this.rules.filter(({ target }) => find(target)?.source === name);
  }

  /** The chunk that holds a time, or would. */
  chunkAt(time: Int): number {
    return Math.max(0, bisect(this.chunks.length, (index) => this.chunks[index]!.first <= time) - 1);
  }

  /** How many samples are older. It costs a step for each chunk before them. */
  countBefore(time: Int): number {
    const at = this.chunkAt(time);
    let count = this.chunks[at]!.countBefore(time);
    for (let index = 0; index < at; index++) count += this.chunks[index]!.length;
    return count;
  }

  /** Visits the samples that retention keeps from `start` to `end`, both included, until `visit` returns false. */
  scan(start: Int, end: Int, isReversed: boolean, visit: (time: Int, value: number) => unknown): void {
    const from = later(start, this.horizon);
    const step = isReversed ? -1 : 1;
    for (let at = this.chunkAt(isReversed ? end : from), chunk; (chunk = this.chunks[at]); at += step) {
      if (isReversed ? chunk.last < from : chunk.first > end) return;
      const { times, values } = chunk;
      const [low, high] = [chunk.countBefore(from), chunk.countUpTo(end)];
      for (let index = isReversed ? high - 1 : low; index >= low && index < high; index += step) {
        this.steps++;
        if (visit(times[index]!, values[index]!) === false) return;
      }
    }
  }

  /** The first few that `scan` would visit, of those whose value is `wanted`. */
  take(most: number, start: Int, end: Int, isReversed: boolean, wanted?: (value: number) => boolean): Sample[] {
    const samples: Sample[] = [];
    this.scan(
      start,
      end,
      isReversed,
      (time, value) => wanted?.(value) === false || samples.push({ time, value }) < most,
    );
    return samples;
  }

  /** Whether a sample is no newer than the last, and so cannot simply be appended. */
  isPast(time: Int): boolean {
    return this.count > 0 && time <= this.lastTime;
  }

  /** Whether a sample is as near to the last as IGNORE names. */
  isNear(time: Int, value: number): boolean {
    const { lastTime, lastValue, settings } = this;
    const isSoon = this.count > 0 && time >= lastTime && minus(time, lastTime) <= settings.nearTime;
    return isSoon && Math.abs(value - lastValue) <= settings.nearValue;
  }

  append(time: Int, value: number): void {
    if (this.count > 0 && time <= this.newest.last) {
      this.upsert(time, value, 'last');
    } else if (this.newest.append(time, value)) {
      this.count++;
    } else {
      const { horizon, chunks, settings } = this;
      const stale = bisect(chunks.length, (index) => chunks[index]!.last < horizon);
      for (const chunk of chunks.splice(0, stale)) this.account(chunk, -1);
      chunks.push(new Chunk(settings.isCompressed, settings.chunkBytes, [time], [value]));
      this.account(this.newest, 1);
    }
    this.lastTime = time;
    this.lastValue = value;
  }

  /** Puts a sample among the others. It gives the value that was there, and the one `kept` unless the policy refuses. */
  upsert(time: Int, value: number, policy: Policy): { old: number | undefined; kept: number | undefined } {
    let at = this.chunkAt(time);
    const swollen = this.chunks[at]!;
    if (swollen.bytes > this.settings.chunkBytes * SPLIT_FACTOR && swollen.length > 1) {
      const rest = this.edit(swollen, () => swollen.split());
      this.chunks.splice(at + 1, 0, rest);
      this.account(rest, 1);
      this.steps += 2 * rest.length;
      if (time >= rest.first) at++;
    }
    const chunk = this.chunks[at]!;
    const index = chunk.countBefore(time);
    const old = chunk.times[index] === time ? chunk.values[index] : undefined;
    const kept = old === undefined ? value : reconcile(policy, old, value);
    if (kept !== undefined) {
      this.steps += this.edit(chunk, () => chunk.splice(index, old === undefined ? 0 : 1, [time, kept]));
      if (time === this.lastTime) this.lastValue = kept;
    }
    return { old, kept };
  }

  /** Returns how many went. */
  delete(start: Int, end: Int): number {
    const { chunks, count } = this;
    const first = this.chunkAt(start);
    const touched = chunks.slice(first, this.chunkAt(end) + 1);
    const left = touched.filter((chunk) => {
      const [low, high] = [chunk.countBefore(start), chunk.countUpTo(end)];
      const goesWhole = high - low === chunk.length && chunk.length < this.count;
      if (goesWhole) this.account(chunk, -1);
      else if (high > low) this.steps += this.edit(chunk, () => chunk.splice(low, high - low));
      return !goesWhole;
    });
    chunks.splice(first, touched.length, ...left);
    if (start <= this.lastTime && this.lastTime <= end) {
      this.lastTime = this.newest.last;
      this.lastValue = this.newest.values.at(-1) ?? 0;
    }
    return count - this.count;
  }

  private edit<Result>(chunk: Chunk, change: () => Result): Result {
    this.account(chunk, -1);
    const result = change();
    this.account(chunk, 1);
    return result;
  }

  private account({ length, bytes, isCompressed }: Chunk, sign: 1 | -1): void {
    this.count += sign * length;
    this.chunkBytes += sign * chunkMemory(bytes, isCompressed);
  }
}

export const asSeries = (value: unknown): TimeSeries | undefined => (value instanceof TimeSeries ? value : undefined);
