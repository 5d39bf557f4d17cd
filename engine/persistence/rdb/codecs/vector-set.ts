/**
 * A header, any projection, and then each node: its name, attributes, vector and a list of numbers. Those are its ID, its
 * level, each layer's links, and its norm and range. Layout 1 of a node adds each layer's longest link, which Redis works
 * out for itself from layout 0, so that one is written.
 */
import { type Bytes, toBuffer } from '../../../protocol/bytes.ts';
import type { Int } from '../../../protocol/integer.ts';
import { HIGHEST_LEVEL } from '../../../structures/vectors/graph.ts';
import type { Projection } from '../../../structures/vectors/projection.ts';
import { bytesOf, formats, quantizations } from '../../../structures/vectors/quantization.ts';
import { DEFAULT_M, MOST_DIMENSIONS, MOST_M, type SavedNode, VectorSet } from '../../../values/vector-set.ts';
import { damaged } from '../rdb-error.ts';
import { moduleCodec } from './module.ts';

const Flag = { projection: 1, attributes: 2 } as const;
const MOST_LINKS = 4 * MOST_M;

/** Two floats share one 64-bit number. */
const floats = new Float32Array(2);
const packedFloats = new BigUint64Array(floats.buffer);

const check = (isSound: boolean, what: string) => void (isSound || damaged(`a vector set has ${what}`));

function readProjection(inputs: number, weights: Bytes, outputs: number): Projection {
  const fits = inputs >= outputs && inputs <= MOST_DIMENSIONS && weights.length === 4 * inputs * outputs;
  check(fits, 'an impossible projection');
  return { inputs, weights: new Float32Array(toBuffer(weights).buffer) };
}

function readPlace(count: number, read: () => Int): Pick<SavedNode, 'id' | 'links' | 'norm' | 'range'> {
  let left = count;
  const next = () => (left-- > 0 ? read() : damaged('a vector set has a node that is cut short'));
  const [id, header] = [Number(next()), Number(next())];
  const [level, layout] = [header & 0xff, header >>> 24];
  check(id > 0 && id < 2 ** 52 && level <= HIGHEST_LEVEL && layout <= 1, 'an impossible node');
  const links = Array.from({ length: level + 1 }, () => {
    const [length, capacity] = [Number(next()), Number(next())];
    check(length <= capacity && capacity <= MOST_LINKS, 'a node with too many links');
    const ids = Array.from({ length }, () => Number(next()));
    if (layout === 1) next();
    return ids;
  });
  packedFloats[0] = BigInt(next());
  while (left > 0) next();
  return { id, links, norm: floats[0]!, range: floats[1]! };
}

/** Every link must lead to another node of its layer, once, and back. */
function checkLinks(nodes: SavedNode[]): void {
  for (let layer = 0, present = nodes; present.length > 0; present = present.filter((each) => each.links[layer])) {
    const incoming = new Map(present.map(({ id }): [number, number[]] => [id, []]));
    check(incoming.size === present.length, 'two nodes with one ID');
    for (const { id, links } of present)
      for (const other of links[layer]!) check(other !== id && !!incoming.get(other)?.push(id), 'a link to nowhere');
    for (const { id, links } of present) {
      const [outgoing, back] = [new Set(links[layer]), incoming.get(id)!];
      const isMutual = back.length === outgoing.size && back.every((other) => outgoing.has(other));
      check(isMutual && outgoing.size === links[layer]!.length, 'a link that goes one way');
    }
    layer++;
  }
}

export const vectorset = moduleCodec<VectorSet>({
  version: 0,
  read(items) {
    const [dimensions, size, settings, flags] = [
      items.unsigned(),
      items.unsigned(),
      items.unsigned(),
      items.unsigned(),
    ];
    const quantization = quantizations[settings & 0xff] ?? damaged('a vector set has an unknown quantization');
    const m = Math.min((settings >>> 8) & 0xffff || DEFAULT_M, MOST_M);
    check(dimensions > 0 && dimensions <= MOST_DIMENSIONS && size > 0, 'an impossible shape');
    const projection =
      flags & Flag.projection ? readProjection(items.unsigned(), items.string(), dimensions) : undefined;
    const nodes: SavedNode[] = [];
    while (nodes.length < size) {
      const name = items.string();
      const attributes = (flags & Flag.attributes && items.string()) || undefined;
      const bytes = toBuffer(items.string());
      check(bytes.length === formats[quantization].byteCount(dimensions), 'a vector of the wrong length');
      nodes.push({ name, attributes, bytes, ...readPlace(items.unsigned(), () => items.expect('unsigned').number()) });
    }
    check(new Set(nodes.map(({ name }) => name)).size === size, 'two elements with one name');
    checkLinks(nodes);
    const lastId = nodes.reduce((highest, { id }) => Math.max(highest, id), 0);
    return VectorSet.restore({ shape: { dimensions, quantization, m }, projection, nodes, lastId, uid: undefined });
  },
  write(items, { shape: { dimensions, quantization, m }, size, projection, labelled, graph }) {
    const flags = (projection ? Flag.projection : 0) | (labelled > 0 ? Flag.attributes : 0);
    for (const field of [dimensions, size, quantizations.indexOf(quantization) | (m << 8), flags])
      items.unsigned(field);
    if (projection) {
      items.unsigned(projection.inputs);
      items.string(bytesOf(projection.weights));
    }
    for (const { name, attributes = '', data, id, level, links, norm, range } of graph.nodes.from()) {
      items.string(name);
      if (labelled > 0) items.string(attributes);
      items.string(bytesOf(data));
      items.unsigned(links.reduce((count, layer) => count + 2 + layer.length, 3));
      items.unsigned(id);
      items.unsigned(level);
      links.forEach((neighbours, layer) => {
        items.unsigned(neighbours.length);
        items.unsigned(Math.max(neighbours.length, graph.capacity(layer)));
        for (const neighbour of neighbours) items.unsigned(neighbour.id);
      });
      floats.set([norm, range]);
      items.unsigned(packedFloats[0]!);
    }
  },
});
