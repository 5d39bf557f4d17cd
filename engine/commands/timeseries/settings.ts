import { lowerAscii } from '../../protocol/bytes.ts';
import { parseDouble } from '../../protocol/double.ts';
import { formatFixed } from '../../protocol/fixed.ts';
import { fail } from '../../protocol/errors.ts';
import { type Int, INT64_MAX, parseInt64, toInt } from '../../protocol/integer.ts';
import type { Server } from '../../server/server.ts';
import { type Aggregator, aggregators } from '../../structures/timeseries/aggregators.ts';
import type { Grid } from '../../structures/timeseries/time.ts';
import { LARGEST_CHUNK, type SeriesSettings, SMALLEST_CHUNK } from '../../values/timeseries.ts';
import { policies, type Policy } from '../../values/timeseries/duplicates.ts';
import { immutable, integer, type Kind } from '../server/config/kinds.ts';
import { among } from './line.ts';

export const BAD_CHUNK_SIZE = `TSDB: CHUNK_SIZE value must be a multiple of 8 in the range [${SMALLEST_CHUNK} .. ${LARGEST_CHUNK}]`;
/** Redis has no more room for a module's reason. */
const LONGEST_REASON = 255;

/** A rule that each series gets if adding to it is what makes it. */
export interface StandingRule extends Grid {
  aggregator: Aggregator;
  retention: Int;
}

const units = { d: 86_400_000n, h: 3_600_000n, M: 60_000n, s: 1000n, m: 1n };

function parseSpan(text = ''): Int | undefined {
  const [, count, unit = 'm'] = /^(\d{1,19})([dhMsm])$/.exec(text) ?? /^(0+)$/.exec(text) ?? [];
  const span = count === undefined ? undefined : BigInt(count) * units[unit as keyof typeof units];
  return span === undefined || span > INT64_MAX ? undefined : toInt(span);
}

function formatSpan(span: Int): string {
  const [unit, size] = Object.entries(units).find(([, each]) => BigInt(span) % each === 0n)!;
  return `${BigInt(span) / size}${unit}`;
}

/** As in `max:1M:1d;avg:1h:0:30M`: the aggregator, the bucket, the retention and perhaps the alignment. */
function parseRules(text: string): StandingRule[] {
  return (text.match(/[^;]+/g) ?? []).map((rule) => {
    const [name = '', ...spans] = rule.match(/[^:]+/g) ?? [];
    const [duration, retention, alignment] = [spans[0], spans[1], spans[2] ?? '0'].map(parseSpan);
    const aggregator = among(aggregators, name);
    return aggregator && duration && retention !== undefined && alignment !== undefined && spans.length < 4
      ? { aggregator, duration, retention, alignment }
      : fail(`Invalid compaction policy: ${text}`.slice(0, LONGEST_REASON));
  });
}

const formatRule = ({ aggregator, duration, retention, alignment }: StandingRule) =>
  [aggregator, ...[duration, retention, ...(alignment ? [alignment] : [])].map(formatSpan)].join(':');

const chunkSize: Kind = (text, current) =>
  Number(integer(SMALLEST_CHUNK, LARGEST_CHUNK)(text, current)) % 8 === 0 ? text : fail(BAD_CHUNK_SIZE);

/** In Redis 8.8 it cannot be set back to `compressed`. */
const encoding: Kind = (text, current) => {
  if (!/^(un)?compressed$/i.test(text)) fail(`Invalid encoding: ${text}`);
  return current === 'uncompressed' ? current : lowerAscii(text);
};

const nearValue: Kind = (text) => {
  const invalid = 'Invalid value for `ts-ignore-max-val-diff`';
  const value = parseDouble(text) ?? fail(invalid);
  if (value >= 0 && value < Infinity) return formatFixed(value, 6);
  const range = `[0.000000 .. ${formatFixed(Number.MAX_VALUE, 6)}]`;
  return fail(`${invalid}. Value must be in the range ${range}`.slice(0, LONGEST_REASON));
};

export const seriesSettings = {
  'ts-chunk-size-bytes': [chunkSize, '4096'],
  'ts-compaction-policy': [(text) => parseRules(text).map(formatRule).join(';'), ''],
  'ts-duplicate-policy': [(text) => among(policies, text) ?? fail(`Invalid duplicate policy: ${text}`), 'block'],
  'ts-encoding': [encoding, 'compressed'],
  'ts-ignore-max-time-diff': [integer(), '0'],
  'ts-ignore-max-val-diff': [nearValue, '0.000000'],
  'ts-libmr-protocol': [immutable, 'INTERNAL'],
  'ts-num-threads': [integer(1, 16), '3'],
  'ts-retention-policy': [integer(), '0'],
} satisfies Record<string, [Kind, string]>;

const settingOf = ({ state }: Server, name: keyof typeof seriesSettings): string =>
  state.settings.get(name) ?? seriesSettings[name][1];

export const defaultPolicy = (server: Server): Policy => settingOf(server, 'ts-duplicate-policy') as Policy;

/** What a new series gets, unless its command says otherwise. */
export const defaultsOf = (server: Server): SeriesSettings => ({
  retention: parseInt64(settingOf(server, 'ts-retention-policy'))!,
  chunkBytes: Number(settingOf(server, 'ts-chunk-size-bytes')),
  isCompressed: true,
  policy: defaultPolicy(server),
  nearTime: parseInt64(settingOf(server, 'ts-ignore-max-time-diff'))!,
  nearValue: Number(settingOf(server, 'ts-ignore-max-val-diff')),
});

export const standingRules = (server: Server): StandingRule[] => parseRules(settingOf(server, 'ts-compaction-policy'));

/** For a series that a standing rule makes. In Redis 8.8 `ts-encoding` reaches no other. */
export const targetSettings = (server: Server, { retention }: StandingRule): SeriesSettings => ({
  ...defaultsOf(server),
  retention,
  isCompressed: settingOf(server, 'ts-encoding') === 'compressed',
  policy: undefined,
  nearTime: 0,
  nearValue: 0,
});

export const hasOwnDefaults = ({ state }: Server): boolean =>
  Object.entries(seriesSettings).some(([name, [, initial]]) => (state.settings.get(name) ?? initial) !== initial);
