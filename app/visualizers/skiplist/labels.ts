import type { ShownTower } from '../../../engine/inspect/collections/skiplist-replay.ts';
import { formatDouble } from '../../../engine/protocol/double.ts';
import { useLabel } from '../frame/caption.tsx';
import { useOffer } from '../frame/offer.tsx';

/** Cuts a number to monospace columns, since SVG has no ellipsis of its own. Its first digits matter most. */
export const fitted = (number: string, columns: number): string =>
  number.length <= columns ? number : `${number.slice(0, columns - 1)}…`;

/** Follows a member from one drawing to the next, so that its moves can be animated. */
export const identityOf = ({ member, isCut, rank }: ShownTower, index: number): string =>
  rank < 0 ? 'header' : isCut ? `cut ${index}` : `member ${member}`;

/** Offers the commands that apply to a clicked member. */
export function useMemberOffer(key: string): (tower: ShownTower) => void {
  const offer = useOffer();
  const label = useLabel();
  return ({ member, isCut, rank, score }) =>
    offer({
      element: label(member),
      commands: isCut
        ? [
            ['ZRANGE', key, rank, rank, 'WITHSCORES'],
            ['ZREMRANGEBYRANK', key, rank, rank],
          ]
        : [
            ['ZRANK', key, member],
            ['ZREVRANK', key, member],
            ['ZSCORE', key, member],
            ['ZINCRBY', key, 10, member],
            ['ZREM', key, member],
            ['ZRANGE', key, formatDouble(score), '+inf', 'BYSCORE', 'LIMIT', 0, 5],
          ],
    });
}
