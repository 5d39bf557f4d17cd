import { formatFixed } from '../../protocol/fixed.ts';
import { fail } from '../../protocol/errors.ts';
import { double, type Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { metresIn } from '../../structures/geo-area.ts';
import { isOnMap, type Place } from '../../structures/geohash.ts';

export const UNITS = '<M|KM|FT|MI>';

/** The unit's length in metres. */
export const readUnit = (args: Args): number =>
  metresIn.get(args.word()) ?? fail('ERR unsupported unit provided. please use M, KM, FT, MI');

export function readPlace(args: Args): Place {
  const place = { longitude: args.double(), latitude: args.double() };
  if (isOnMap(place)) return place;
  return fail(
    `ERR invalid longitude,latitude pair ${formatFixed(place.longitude, 6)},${formatFixed(place.latitude, 6)}`,
  );
}

export const placeReply = ({ longitude, latitude }: Place): Reply => [double(longitude), double(latitude)];

export const distanceReply = (metres: number, unit: number): Reply => formatFixed(metres / unit, 4);
