import type { Bytes } from '../../protocol/bytes.ts';
import type { Vector } from './quantization.ts';

/** An element of a vector set, and its place in the graph. */
export class GraphNode implements Vector {
  readonly data: Vector['data'];
  readonly norm: number;
  readonly range: number;
  /** Its neighbours in each layer that it reaches, from layer 0 up. Every link goes both ways. */
  readonly links: GraphNode[][];
  attributes: Bytes | undefined = undefined;

  /** Scratch space: the last walk that met it, and how far it lay from what that one sought. */
  metBy = 0;
  distance = NaN;

  constructor(
    readonly name: Bytes,
    /** Higher for a newer node. */
    readonly id: number,
    readonly level: number,
    { data, norm, range }: Vector,
  ) {
    this.data = data;
    this.norm = norm;
    this.range = range;
    this.links = Array.from({ length: level + 1 }, () => []);
  }
}

/** Age breaks a tie, so nothing depends on the order in which a node's links happen to lie. */
export const isNearer = (a: GraphNode, b: GraphNode): boolean =>
  a.distance < b.distance || (a.distance === b.distance && a.id > b.id);

export const nearestFirst = (a: GraphNode, b: GraphNode): number => a.distance - b.distance || b.id - a.id;

export const oldestFirst = (a: GraphNode, b: GraphNode): number => a.id - b.id;
