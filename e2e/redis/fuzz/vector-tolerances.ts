import { isError, type Reply } from '../../../engine/protocol/reply.ts';
import { HIGHEST_LEVEL } from '../../../engine/structures/vectors/graph.ts';
import { SHORTEST_WIDE } from '../../../engine/structures/vectors/quantization.ts';
import { itemsOf, same, sameKind, textOf } from './sameness.ts';
import type { Case } from './tolerances.ts';

interface Hit {
  name: Reply;
  score?: Reply;
  attributes?: Reply;
}

/** A few places in a float's last digit. */
const ROUNDING = 4e-7;

/** Redis adds up a long vector of floats in an order that depends on the processor. */
export const sumsRoughly = (value): boolean =>
  value?.type === 'vectorset' && value.shape.quantization === 'f32' && value.shape.dimensions >= SHORTEST_WIDE.f32;

/** A VSIM's options, with their values. Only a line that Redis took gets here. */
function optionsOf(args: readonly string[]): Map<string, string> {
  const options = new Map<string, string>();
  for (let at = /^values/i.test(args[2]) ? 4 + Number(args[3]) : 4; at < args.length; at++) {
    const option = args[at].toUpperCase();
    options.set(option, /^(WITH|TRUTH|NOTHREAD)/.test(option) ? '' : args[++at]);
  }
  return options;
}

function hitsOf(reply: Reply | undefined, columns: string[]): Hit[] {
  const cells = (itemsOf(reply) ?? []).flatMap((item) => itemsOf(item) ?? [item]);
  return Array.from({ length: Math.ceil(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((column, at) => [column, cells[row * columns.length + at]])),
  ) as unknown as Hit[];
}

/**
 * Whether our hits are the real ranking's, in its order but for ties. An `exact` reply is the top of it. Any other is
 * part of it, and is allowed only where the line asks for less effort than the set's size.
 */
function followsRanking({ args, real, ours, previous, roughSums }: Case, isExact: boolean): boolean {
  if (!sameKind(real, ours) || !itemsOf(real)) return false;
  const options = optionsOf(args);
  const columns = ['name', options.has('WITHSCORES') && 'score', options.has('WITHATTRIBS') && 'attributes'].filter(
    (column) => column !== false,
  );
  const isRanking = options.has('TRUTH') && columns.length === 3 && options.get('COUNT') === '1000';
  const ranking = hitsOf(isRanking ? real : previous, ['name', 'score', 'attributes']);
  const [theirs, hits] = [hitsOf(real, columns), hitsOf(ours, columns)];
  const slack = roughSums ? ROUNDING : 0;
  const scoreOf = (hit: Hit) => Number(textOf(hit.score));
  const isClose = (a: Reply, b: Reply) => Math.abs(Number(textOf(a)) - Number(textOf(b))) <= slack;
  const ranked = hits.map((hit) => ranking.find(({ name }) => name === hit.name));
  const isTrue = (hit: Hit, at: number) =>
    ranked[at] &&
    (!('score' in hit) || same(hit.score, ranked[at].score, isClose)) &&
    (!('attributes' in hit) || same(hit.attributes, ranked[at].attributes));
  if (!hits.every(isTrue) || new Set(ranked).size < hits.length) return false;
  const count = Math.min(Number(options.get('COUNT') ?? 10), ranking.length);
  if (isExact) return hits.length === count && ranked.every((hit, at) => isClose(hit.score, ranking[at].score));
  const breadth = Math.max(Number(options.get('EF') ?? 100), count);
  const isCutShort = options.has('FILTER') && Number(options.get('FILTER-EF')) < 100;
  if (options.has('TRUTH') || !(isCutShort || breadth < ranking.length)) return false;
  const isSorted = ranked.every((hit, at) => at === 0 || scoreOf(hit) <= scoreOf(ranked[at - 1]) + slack);
  return isSorted && (isCutShort || options.has('EPSILON') ? hits.length <= count : hits.length >= theirs.length);
}

/** Each layer names other members, once each, and where both give a neighbour's score it is the same. */
function areFairLinks({ args, real, ours, previous, roughSums }: Case): boolean {
  if (!sameKind(real, ours) || !itemsOf(real)) return false;
  const columns = args.length > 3 ? ['name', 'score'] : ['name'];
  const [theirs, layers] = [real, ours].map((reply) => itemsOf(reply).map((layer) => hitsOf(layer, columns)));
  const others = (itemsOf(previous) ?? []).filter((name) => name !== args[2]);
  const isClose = (a: Reply, b: Reply) => roughSums && Math.abs(Number(textOf(a)) - Number(textOf(b))) <= ROUNDING;
  const isFair = ({ name, score = null }: Hit) =>
    others.includes(name) && theirs.flat().every((hit) => hit.name !== name || same(hit.score ?? null, score, isClose));
  return (
    layers.length > 0 &&
    itemsOf(ours).every((layer) => sameKind(layer, itemsOf(real)[0])) &&
    layers.at(-1).length > 0 === others.length > 0 &&
    layers.every((layer) => layer.every(isFair) && new Set(layer.map(({ name }) => name)).size === layer.length)
  );
}

export const vectorTolerances = [
  {
    name: 'order of equally similar vectors',
    commands: /^vsim$/,
    allows: (found: Case) => followsRanking(found, true),
  },
  {
    name: 'vector search with little effort',
    commands: /^vsim$/,
    allows: (found: Case) => followsRanking(found, false),
  },
  { name: 'links of a vector', commands: /^vlinks$/, allows: areFairLinks },
  {
    name: 'height and number of a vector set',
    commands: /^vinfo$/,
    allows: ({ real, ours }: Case) =>
      !isError(real) &&
      same(
        real,
        ours,
        (_, value, label = null) =>
          Number(value) >= 0 &&
          (textOf(label) === 'vset-uid' || (textOf(label) === 'max-level' && Number(value) <= HIGHEST_LEVEL)),
      ),
  },
];
