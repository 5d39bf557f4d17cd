import type { Bytes } from '../../protocol/bytes.ts';
import type { Database } from '../../server/database.ts';
import type { TDigest } from '../../values/tdigest.ts';

export const NO_KEY = 'ERR T-Digest: key does not exist';

/**
 * Merges the numbers that wait, for a command that is no write. When that happens decides the centroids, so whoever
 * replays the effects is given a read that does the same.
 */
export function settle(db: Database, key: Bytes, digest: TDigest): void {
  if (digest.isSettled) return;
  digest.settle();
  db.propagate(['TDIGEST.QUANTILE', key, '0.5']);
}
