import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount as n, plural } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/vectorset', {
  plot: 'The elements, placed by their vectors',
  graph: 'The layers of the graph, and the way through them',
  query: 'query',
  trueToScale: 'Only the direction from 0 counts: the smaller the angle, the more similar.',
  flattened: (dimensions: number, percent: number) =>
    `${n(dimensions)} dimensions are flattened to two, which keep ${percent}% of the spread. Trust the scores over the distances.`,
  sampled: (drawn: number, size: number) => `${n(drawn)} of ${n(size)} elements are drawn.`,
  sampledLinks: (drawn: number, size: number) =>
    `Only ${n(drawn)} of the ${n(size)} are drawn, with the links between them.`,
  projection: (dimensions: number) => `Projection of ${n(dimensions)} dimensions`,
  closeUp: 'Close-up',
  refused: 'Hollow ones failed the filter.',
  ranking: 'Most similar',
  more: (count: number) => `and ${n(count)} more`,
  vector: 'Vector',
  attributes: 'Attributes',
  layer: (layer: number) => `Layer ${layer}`,
  graphNote: 'Layer 0 has every element, and each layer above about a quarter of the one below.',
  measured: (measured: number, size: number) => `The search measured ${n(measured)} of ${plural(size, 'element')}.`,
  scanned: 'TRUTH leaves the graph aside, and measures every element.',
  stop: (layer: number, name: string, score: string) => `In layer ${layer} it is at ${name}, with similarity ${score}.`,
  dotColumns: ['Element', 'Across', 'Up', 'Rank', 'Similarity'],
  stopColumns: ['Step', 'Layer', 'Element', 'Similarity'],
  nodeColumns: ['Element', 'Top layer', 'Drawn links in layer 0'],
  holds: (size: number, dimensions: number) =>
    `The set has ${plural(size, 'vector')} of ${plural(dimensions, 'dimension')}.`,
  deeds: {
    added: (name: string) => `${name} was added.`,
    moved: (name: string) => `${name} was already there, and took the vector given.`,
    removed: (name: string) => `${name} was removed.`,
    labelled: (name: string) => `The attributes of ${name} were set.`,
    unlabelled: (name: string) => `${name} now has no attributes.`,
    present: (name: string) => `${name} is in the set.`,
    absent: (name: string) => `${name} is not in the set.`,
  },
  found: (count: number, best: string) =>
    count === 1
      ? `The search found ${best}.`
      : `The search found ${n(count)} elements, and ${best} is the most similar.`,
  foundLike: (count: number, best: string, element: string) =>
    `The search from ${element} found ${plural(count, 'element')}. The most similar other one is ${best}.`,
  foundItself: (element: string) => `The search found only ${element} itself.`,
  foundNone: 'The search found nothing that meets its conditions.',
});
