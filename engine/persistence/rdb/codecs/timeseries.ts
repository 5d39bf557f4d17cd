import { type Bytes, detached, toBuffer } from '../../../protocol/bytes.ts';
import { type Int, INT64_MAX, toInt } from '../../../protocol/integer.ts';
import { aggregators, isCount, newTally, type Tally } from '../../../structures/timeseries/aggregators.ts';
import { Chunk, SAMPLE_BYTES } from '../../../structures/timeseries/chunk.ts';
import { bitsOfDouble, doubleOfBits, Packer, unpack } from '../../../structures/timeseries/gorilla.ts';
import { END_OF_TIME, unsigned } from '../../../structures/timeseries/time.ts';
import { LARGEST_CHUNK, type Rule, TimeSeries } from '../../../values/timeseries.ts';
import { policies } from '../../../values/timeseries/duplicates.ts';
import { damaged, RdbError } from '../rdb-error.ts';
import { type ItemReader, type ItemWriter, moduleCodec } from './module.ts';

/** The layout in which each part came. */
const Since = { chunks: 2, policy: 3, overflow: 4, alignment: 6, plainLast: 7, ignore: 8, nan: 9 };
const Option = { uncompressed: 1, compressed: 2 };

const readTime = (items: ItemReader) => toInt(BigInt(items.expect('unsigned').number()));
const readFlag = (items: ItemReader) => items.unsigned() !== 0;

/** Reads one at a time, so that a false count runs into the end of the data. */
function readList<Item>(items: ItemReader, readItem: () => Item): Item[] {
  const list: Item[] = [];
  for (let left = items.unsigned(); left > 0; left--) list.push(readItem());
  return list;
}

function readTally(items: ItemReader, tally: Tally, version: number): Tally {
  const { aggregator, area } = tally;
  if (area) {
    area.sum = items.double();
    area.previous = { time: readTime(items), value: items.double() };
    for (const edge of ['entry', 'exit', 'coveredFrom', 'coveredTo'] as const) area[edge] = readTime(items);
    [area.isLedInto, area.count, area.isReversed] = [!readFlag(items), items.unsigned(), readFlag(items)];
  } else if (aggregator === 'avg') {
    [tally.sum, tally.count] = [items.double(), items.double()];
    tally.holdsMean = version >= Since.overflow && readFlag(items);
  } else if (aggregator.includes('.')) {
    [tally.sum, tally.squares, tally.count] = [items.double(), items.double(), items.unsigned()];
  } else if (/^(min|max|range)$/.test(aggregator)) {
    [tally.high, tally.low] = [items.double(), items.double()];
    if (version < Since.alignment) items.string();
  } else {
    tally[isCount(aggregator) ? 'count' : aggregator === 'sum' ? 'sum' : 'kept'] = items.double();
    const hasFlag = version >= Since.policy && (aggregator === 'first' || version < Since.plainLast);
    const isFresh = hasFlag && readFlag(items);
    if (aggregator === 'first') tally.count = Number(!isFresh);
  }
  return Number.isSafeInteger(tally.count) && tally.count >= 0 ? tally : damaged('a rule has an impossible count');
}

function writeTally(items: ItemWriter, { aggregator, area, sum, squares, count, low, high, kept, holdsMean }: Tally) {
  if (area) {
    items.double(area.sum);
    items.unsigned(area.previous.time);
    items.double(area.previous.value);
    for (const edge of [area.entry, area.exit, area.coveredFrom, area.coveredTo]) items.unsigned(edge);
    for (const field of [!area.isLedInto, area.count, area.isReversed]) items.unsigned(Number(field));
  } else if (aggregator === 'avg' || aggregator.includes('.')) {
    items.double(sum);
    items.double(aggregator === 'avg' ? count : squares);
    items.unsigned(aggregator === 'avg' ? Number(holdsMean) : count);
  } else if (/^(min|max|range)$/.test(aggregator)) {
    items.double(high);
    items.double(low);
  } else {
    items.double(isCount(aggregator) ? count : aggregator === 'sum' ? sum : kept);
    if (aggregator === 'first') items.unsigned(Number(count === 0));
  }
}

function readRule(items: ItemReader, version: number): Rule {
  const [target, duration] = [detached(items.string()), readTime(items)];
  const alignment = version >= Since.alignment ? readTime(items) : 0;
  const [aggregator, open] = [aggregators[items.unsigned() - 1], readTime(items)];
  const isFed = version < Since.nan || readFlag(items);
  if (!aggregator || duration === 0 || duration > INT64_MAX) return damaged('a time series has an impossible rule');
  const tally = readTally(items, newTally(aggregator), version);
  return { target, duration, alignment, open: open === END_OF_TIME ? undefined : open, isFed, tally };
}

function writeRule(items: ItemWriter, { target, duration, alignment, open, isFed, tally }: Rule): void {
  items.string(target);
  const kind = aggregators.indexOf(tally.aggregator) + 1;
  for (const field of [duration, alignment, kind, open ?? END_OF_TIME, Number(isFed)]) items.unsigned(field);
  writeTally(items, tally);
}

const badChunk = () => damaged('a time series has an impossible chunk');

function readBuffer(items: ItemReader, bytes: number): Uint8Array {
  const buffer = toBuffer(items.string());
  return buffer.length === bytes && bytes > 0 && bytes % 8 === 0 && bytes <= 2 * LARGEST_CHUNK ? buffer : badChunk();
}

function readPlainChunk(items: ItemReader): Chunk {
  const [, count, bytes] = [items.unsigned(), items.unsigned(), items.unsigned()];
  const view = new DataView(readBuffer(items, bytes).buffer);
  const [times, values]: [Int[], number[]] = [[], []];
  if (SAMPLE_BYTES * Math.max(count, 1) > bytes) badChunk();
  for (let at = 0; times.length < count; at += SAMPLE_BYTES) {
    times.push(toInt(view.getBigUint64(at, true)));
    values.push(view.getFloat64(at + 8, true));
  }
  return new Chunk(false, bytes, times, values);
}

function readCompressedChunk(items: ItemReader): Chunk {
  const [bytes, count] = [items.unsigned(), items.unsigned(), items.unsigned()];
  const [firstValue, firstTime] = [doubleOfBits(readTime(items)), readTime(items)];
  // Where the packer had got to, which follows from the samples.
  for (let field = 0; field < 5; field++) items.unsigned();
  const buffer = readBuffer(items, bytes);
  if (count === 0) return new Chunk(true, bytes);
  items.reserve(SAMPLE_BYTES * Math.min(count, 4 * bytes));
  const { times, values } = unpack(buffer, count, firstTime, firstValue) ?? badChunk();
  const chunk = new Chunk(true, bytes, times, values);
  chunk.grow();
  return chunk;
}

function writeChunk(items: ItemWriter, chunk: Chunk): void {
  const { bytes, length, first, times, values } = chunk;
  const buffer = new Uint8Array(bytes);
  if (chunk.isCompressed) {
    const { bits, time, gap, leading, trailing } = chunk.pack(new Packer(buffer));
    const [oldest, newest] = [bitsOfDouble(values[0] ?? 0), bitsOfDouble(values.at(-1) ?? 0)];
    for (const field of [bytes, length, bits, oldest, first, time, unsigned(gap), newest, leading, trailing])
      items.unsigned(field);
  } else {
    const view = new DataView(buffer.buffer);
    times.forEach((time, index) => {
      view.setBigUint64(SAMPLE_BYTES * index, BigInt(time), true);
      view.setBigUint64(SAMPLE_BYTES * index + 8, bitsOfDouble(values[index]!), true);
    });
    for (const field of [first, length, bytes]) items.unsigned(field);
  }
  items.string(buffer);
}

const isInOrder = (chunks: Chunk[]) =>
  chunks.every(
    ({ times, first }, at) =>
      (times.length > 0 || chunks.length === 1) &&
      (at === 0 || chunks[at - 1]!.last < first) &&
      times.every((time, index) => index === 0 || times[index - 1]! < time),
  );

/** Redis turns the list of rules round as it loads it. We also do as we save, so that a reload changes nothing. */
export const timeseries = moduleCodec<TimeSeries>({
  version: Since.nan,
  read(items, version) {
    if (version < Since.chunks) throw new RdbError('unsupported', 'The data holds a time series from before 2020.');
    const [, retention, chunkBytes, options] = [items.string(), readTime(items), items.unsigned(), items.unsigned()];
    const [lastTime, lastValue, size] = [readTime(items), items.double(), items.unsigned()];
    const policy = version >= Since.policy ? policies[items.unsigned() - 1] : undefined;
    const source: Bytes | undefined = readFlag(items) ? detached(items.string()) : undefined;
    const [nearTime, nearValue] = version >= Since.ignore ? [readTime(items), items.double()] : [0, 0];
    const labels = readList(items, () => [items.string(), items.string()] as const);
    const rules = readList(items, () => readRule(items, version)).reverse();
    const isCompressed = !(options & Option.uncompressed);
    const chunks = readList(items, () => (isCompressed ? readCompressedChunk : readPlainChunk)(items));
    if (chunkBytes < SAMPLE_BYTES || chunkBytes > LARGEST_CHUNK || chunkBytes % 8 !== 0) badChunk();
    if (chunks.length === 0 || !isInOrder(chunks)) damaged('a time series’s samples are out of order');
    if (source !== undefined && rules.length > 0) damaged('a time series has an impossible rule');
    const series = new TimeSeries({ retention, chunkBytes, isCompressed, policy, nearTime, nearValue }, labels, chunks);
    if (series.stored !== size) damaged('a time series’s chunks do not add up');
    return Object.assign(series, { lastTime, lastValue, source, rules, labelOrigin: 'loaded' });
  },
  write(items, { name, settings, lastTime, lastValue, stored, source, labels, rules, chunks }) {
    const { retention, chunkBytes, isCompressed, policy, nearTime, nearValue } = settings;
    items.string(name);
    const options = isCompressed ? Option.compressed : Option.uncompressed;
    for (const field of [retention, chunkBytes, options, lastTime]) items.unsigned(field);
    items.double(lastValue);
    for (const field of [stored, policy ? policies.indexOf(policy) + 1 : 0, Number(source !== undefined)])
      items.unsigned(field);
    if (source !== undefined) items.string(source);
    items.unsigned(nearTime);
    items.double(nearValue);
    items.unsigned(labels.length);
    for (const text of labels.flat()) items.string(text);
    items.unsigned(rules.length);
    for (const rule of rules.toReversed()) writeRule(items, rule);
    items.unsigned(chunks.length);
    for (const chunk of chunks) writeChunk(items, chunk);
  },
});
