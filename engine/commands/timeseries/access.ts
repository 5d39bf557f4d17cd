import type { Bytes } from '../../protocol/bytes.ts';
import { CommandError, errors, fail } from '../../protocol/errors.ts';
import type { Context } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import { asSeries, TimeSeries } from '../../values/timeseries.ts';

export const writes = { flags: ['write', 'denyoom', 'module'], keyUse: 'RW' } as const;
export const reads = { flags: ['readonly', 'module'], keyUse: 'RO' } as const;

export const refuse = (reason: string): never => fail(`ERR TSDB: ${reason}`);

const WRONG_TYPE = `ERR ${errors.wrongType}`;
const MISSING = 'the key does not exist';

/** The module's key specs ask for no particular right, so some of its commands ask for themselves. */
export function demand({ server, client }: Context, key: Bytes, ...uses: ('read' | 'write')[]): Bytes {
  const lacking = server.guard && uses.find((use) => !server.guard!.allowsKey(server, client, key, use));
  return lacking
    ? fail(
        `NOPERM the current user doesn't have the ${lacking} permission to one or more keys that match the specified filter`,
      )
    : key;
}

/** Opens a key for writing, and gives null if it holds another type. */
export function tryOpen(db: Database, key: Bytes): TimeSeries | undefined | null {
  try {
    return db.open(key, TimeSeries);
  } catch (thrown) {
    if (thrown instanceof CommandError) return null;
    throw thrown;
  }
}

export function openIfAny(db: Database, key: Bytes, wrongType = WRONG_TYPE): TimeSeries | undefined {
  const series = tryOpen(db, key);
  return series === null ? fail(wrongType) : series;
}

export const openSeries = (db: Database, key: Bytes): TimeSeries => openIfAny(db, key) ?? refuse(MISSING);

export const readSeries = (db: Database, key: Bytes): TimeSeries =>
  asSeries(db.find(key) ?? refuse(MISSING)) ?? fail(WRONG_TYPE);

/** Nothing tells a series that the other end of a rule has gone, so it looks before it relies on one. */
export function withSoundLinks(db: Database, series: TimeSeries): TimeSeries {
  const { length } = series.rules;
  series.dropBrokenLinks((key) => asSeries(db.find(key)));
  if (series.rules.length < length) db.table.rebook(series.name, series);
  return series;
}
