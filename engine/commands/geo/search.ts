import { type Bytes, upperAscii } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { toInt } from '../../protocol/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command, type Context, type Handler } from '../../server/command.ts';
import { type Area, cellsCovering, distanceWithin } from '../../structures/geo-area.ts';
import type { GeoEvent, Hit, ScannedCell } from '../../structures/geo-trace.ts';
import { placeOf, scoresOf } from '../../structures/geohash.ts';
import { partialSort } from '../../structures/partial-sort.ts';
import { HEADER } from '../../structures/towers.ts';
import { SortedSet } from '../../values/sorted-set.ts';
import { distanceReply, placeReply, UNITS } from './arguments.ts';
import { Query } from './query.ts';

const MOST_TRACED_HITS = 400;

/** Measures the members of each cell that the area touches, until `enough` are inside it. */
function scan(set: SortedSet, area: Area, enough: number): { hits: Hit[]; cells: ScannedCell[] } {
  const { towers } = set.list;
  const hits: Hit[] = [];
  const cells: ScannedCell[] = [];
  for (const cell of cellsCovering(area)) {
    if (hits.length >= enough) break;
    const { min, max } = scoresOf(cell);
    const earlier = hits.length;
    const start = set.list.seek({ by: 'score', score: min, after: false });
    let checked = 0;
    for (let node = start.after; node !== HEADER && hits.length < enough; node = towers.forward(node), checked++) {
      const score = towers.score(node);
      if (score >= max) break;
      const distance = distanceWithin(area, placeOf(score));
      if (distance !== undefined) hits.push({ member: towers.member(node), score, distance });
    }
    cells.push(Object.assign({ checked, inside: hits.length - earlier }, cell));
  }
  return { hits, cells };
}

function find({ db }: Context, key: Bytes, set: SortedSet, query: Query): Hit[] {
  const { count, any, unit } = query;
  const area = Object.assign({ centre: query.centre! }, query.shape!);
  const { hits, cells } = scan(set, area, any ? count : Infinity);
  // The first few of an unsorted result would mean nothing.
  const order = query.order ?? (count < Infinity && !any ? 'ASC' : undefined);
  const compare = (a: Hit, b: Hit) => (order === 'ASC' ? a.distance - b.distance : b.distance - a.distance);
  if (order && count < hits.length) partialSort(hits, count, compare);
  else if (order) hits.sort(compare);
  hits.length = Math.min(hits.length, count);
  const returned = hits.length;
  db.tracer<GeoEvent>(key)?.({ op: 'geo.search', area, unit, cells, hits: hits.slice(0, MOST_TRACED_HITS), returned });
  return hits;
}

function hitReply({ member, score, distance }: Hit, { extras, unit }: Query): Reply {
  if (extras.size === 0) return member;
  const reply: Reply[] = [member];
  if (extras.has('WITHDIST')) reply.push(distanceReply(distance, unit));
  if (extras.has('WITHHASH')) reply.push(toInt(BigInt(Math.trunc(score))));
  if (extras.has('WITHCOORD')) reply.push(placeReply(placeOf(score)));
  return reply;
}

function answer(context: Context, key: Bytes, set: SortedSet | undefined, query: Query, storeEvent: string): Reply {
  if (query.any && query.count === Infinity) fail('ERR the ANY argument requires COUNT argument');
  const hits = set ? find(context, key, set, query) : [];
  if (query.destination === undefined) return hits.map((hit) => hitReply(hit, query));
  const entries = query.storesDistance
    ? hits.map((hit) => ({ member: hit.member, score: hit.distance / query.unit }))
    : hits;
  context.server.budget.reserve(0, entries.length);
  context.db.store(query.destination, SortedSet.of(entries, context.server), storeEvent, false, hits.length);
  return hits.length;
}

const searching =
  (stores: boolean): Handler =>
  (context, args) => {
    const destination = stores ? args.key() : undefined;
    const key = args.key();
    const set = context.db.read(key, SortedSet);
    const query = new Query(args, set);
    query.destination = destination;
    query.readOptions((option) =>
      stores && option === 'STOREDIST' ? (query.storesDistance = true) : query.readAreaOption(option),
    );
    query.checkExtras('GEOSEARCHSTORE');
    if (!query.origin) fail(`ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for ${args.argv[0]}`);
    if (!query.shape) fail(`ERR exactly one of BYRADIUS and BYBOX can be specified for ${args.argv[0]}`);
    return answer(context, key, set, query, 'geosearchstore');
  };

const PLACE = 'longitude:double latitude:double';
const CIRCLE = `radius:double ${UNITS}`;
const AREA = `<FROMMEMBER member|FROMLONLAT ${PLACE}> <BYRADIUS ${CIRCLE}|BYBOX width:double height:double ${UNITS}>`;
const EXTRAS = '[WITHCOORD] [WITHDIST] [WITHHASH]';
const COUNT = '[COUNT count:integer [ANY]]';

export const geosearch = command({
  syntax: `GEOSEARCH key ${AREA} [ASC|DESC] ${COUNT} ${EXTRAS}`,
  flags: ['readonly'],
  run: searching(false),
});

export const geosearchstore = command({
  syntax: `GEOSEARCHSTORE destination:key source:key ${AREA} [ASC|DESC] ${COUNT} [STOREDIST]`,
  flags: ['write', 'denyoom'],
  run: searching(true),
});

function byRadius(context: Context, args: Args, origin: 'FROMMEMBER' | 'FROMLONLAT', stores: boolean): Reply {
  const key = args.key();
  const set = context.db.read(key, SortedSet);
  const query = new Query(args, set);
  query.readCentre(origin);
  // Without a centre, Redis does not look at the radius or its unit.
  if (query.centre) query.readCircle();
  else args.take(2);
  query.readOptions((option) => stores && query.readStoreOption(option));
  query.checkExtras('STORE option in GEORADIUS');
  return answer(context, key, set, query, 'georadiusstore');
}

/** The source, and the last destination named. */
function radiusKeys(argv: readonly Bytes[]): number[] {
  let destination: number[] = [];
  for (let position = 5; position + 1 < argv.length; position++) {
    if (/^STORE(DIST)?$/.test(upperAscii(argv[position]!))) destination = [++position];
  }
  return argv.length > 1 ? [1, ...destination] : [];
}

function radiusCommand(name: string, origin: 'FROMMEMBER' | 'FROMLONLAT', stores: boolean) {
  const centre = origin === 'FROMMEMBER' ? 'member' : PLACE;
  const store = stores ? ' [STORE storekey:key|STOREDIST storedistkey:key]' : '';
  return command({
    syntax: `${name} key ${centre} ${CIRCLE} ${EXTRAS} ${COUNT} [ASC|DESC]${store}`,
    flags: stores ? ['write', 'denyoom'] : ['readonly'],
    ...(stores && {
      findKeys: radiusKeys,
      keyUse: ['RO access', 'OW update'],
      keySearches: ['STORE', 'STOREDIST'].map((keyword) => ({ keyword, from: origin === 'FROMMEMBER' ? 5 : 6 })),
    }),
    replacedBy: `GEOSEARCH ${origin} BYRADIUS`,
    run: (context, args) => byRadius(context, args, origin, stores),
  });
}

export const georadius = radiusCommand('GEORADIUS', 'FROMLONLAT', true);
export const georadiusRo = radiusCommand('GEORADIUS_RO', 'FROMLONLAT', false);
export const georadiusbymember = radiusCommand('GEORADIUSBYMEMBER', 'FROMMEMBER', true);
export const georadiusbymemberRo = radiusCommand('GEORADIUSBYMEMBER_RO', 'FROMMEMBER', false);
