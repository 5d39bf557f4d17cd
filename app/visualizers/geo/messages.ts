import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

const places = (count: number) => plural(count, 'place');

export const messages = defineMessages('visualizers/geo', {
  map: 'Map. Arrow keys pan, plus and minus zoom, and Enter offers commands for the centre.',
  members: 'Members',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fitAll: 'Show all members',
  showBits: 'Show the score as bits',
  streets: 'Streets',
  streetsHint: 'Loads map tiles from openstreetmap.org',
  streetsFailed: 'The street map could not be loaded. The built-in map needs no network.',
  longitude: 'longitude',
  latitude: 'latitude',
  score: 'score',
  bitsLabel: (bits: string) => `The score in binary, with longitude and latitude taking turns: ${bits}`,
  verdicts: { hit: 'returned', surplus: 'beyond COUNT', miss: 'measured, outside', unseen: 'never measured' },
  returned: (count: number, drawn: number) =>
    `${n(count)} returned${drawn < count ? `, ${n(drawn)} of them drawn` : ''}`,
  cell: 'scanned cell',
  columns: ['Member', 'Longitude', 'Latitude', 'Search'],
  crowd: (count: number) => `${places(count)} near`,

  some: (count: string) => `${count} places`,
  holds: (count: number) => `${places(count)}. Click the map to add one or to search.`,
  added: (who: string) => `${who} was added: its two coordinates became one 52-bit score.`,
  moved: (who: string, place: string) => `${who} has a new score, and so moved to ${place}.`,
  tally: (added: number, moved: number, skipped: number) =>
    `${places(added)} added${moved ? `, ${n(moved)} moved` : ''}${skipped ? `, ${n(skipped)} skipped` : ''}.`,
  removedOne: (who: string) => `${who} was removed, like any member of a sorted set.`,
  removedMany: (count: number) => `${places(count)} removed.`,
  decoded: (who: string, place: string) => `The score of ${who} decodes to ${place}, the middle of its tiny cell.`,
  decodedMany: (count: number) => `Each of the ${n(count)} scores decodes to the middle of its tiny cell.`,
  hashed: (who: string, text: string) =>
    `${who} is in the standard geohash cell ${text}; neighbours mostly share its first letters.`,
  notPlaces: 'Read as places, scores this small all fall in the south-west corner. GEOADD makes the scores for a map.',
  absent: (who: string) => `${who} is not on this map.`,
  apart: (from: string, to: string, distance: string) =>
    `${from} and ${to} are ${distance} apart, by the shortest way over the globe.`,
  circle: (radius: string) => `within ${radius}`,
  box: (width: string, height: string) => `in the ${width} × ${height} box`,
  searched: (cells: number, checked: number, inside: number, where: string, returned: number) =>
    `Scanned ${plural(cells, 'geohash cell')} and measured ${places(checked)}: ${n(inside)} ${where}${returned < inside ? `, and COUNT kept ${n(returned)}` : ''}.`,
  cellStep: (cell: number, bits: number, from: string, checked: number, inside: number) =>
    `Cell ${cell} is the scores that share ${bits} bits with ${from}: ${checked ? `${places(checked)}, ${n(inside)} in the area` : 'it is empty'}.`,
  bitsStep: (pair: number, east: boolean, north: boolean, width: string, height: string) =>
    `Pair ${pair}: ${east ? '1 takes the east' : '0 takes the west'} half and ${north ? '1 the north' : '0 the south'}, leaving about ${width} × ${height}.`,
});

export type GeoMessages = typeof messages.en;
