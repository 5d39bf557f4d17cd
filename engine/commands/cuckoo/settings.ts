import type { Server } from '../../server/server.ts';
import { MOST_BUCKET_SIZE, MOST_EXPANSION, MOST_KICKS } from '../../values/cuckoo.ts';
import type { Kind } from '../server/config/kinds.ts';
import { moduleInteger } from '../server/config/module-kinds.ts';

export const MOST_CAPACITY = 2 ** 30;

/** A new filter must have two buckets, so each of these two settings bounds the other. */
export const leastCapacity = (bucketSize: number): number => 2 * bucketSize;
const mostBucketSize = (capacity: number) => Math.min(MOST_BUCKET_SIZE, Math.floor(capacity / 2));

const initialSize: Kind = (text, current, other) =>
  moduleInteger('cf-initial-size', leastCapacity(Number(other!('cf-bucket-size'))), MOST_CAPACITY)(text, current);
const bucketSize: Kind = (text, current, other) =>
  moduleInteger('cf-bucket-size', 1, mostBucketSize(Number(other!('cf-initial-size'))))(text, current);

export const cuckooSettings = {
  'cf-bucket-size': [bucketSize, '2'],
  'cf-initial-size': [initialSize, '1024'],
  'cf-max-iterations': [moduleInteger('cf-max-iterations', 1, MOST_KICKS), '20'],
  'cf-expansion-factor': [moduleInteger('cf-expansion-factor', 0, MOST_EXPANSION), '1'],
  'cf-max-expansions': [moduleInteger('cf-max-expansions', 1, 65_536), '32'],
} satisfies Record<string, [Kind, string]>;

export const settingOf = ({ state }: Server, name: keyof typeof cuckooSettings): number =>
  Number(state.settings.get(name) ?? cuckooSettings[name][1]);

/** What a new filter gets, unless its command says otherwise. */
export const defaultsOf = (server: Server) => ({
  bucketSize: settingOf(server, 'cf-bucket-size'),
  mostKicks: settingOf(server, 'cf-max-iterations'),
  expansion: settingOf(server, 'cf-expansion-factor'),
});

export const largestBucket = (server: Server): number => mostBucketSize(settingOf(server, 'cf-initial-size'));

export const hasOwnDefaults = ({ state }: Server): boolean =>
  Object.entries(cuckooSettings).some(([name, [, initial]]) => (state.settings.get(name) ?? initial) !== initial);
