/** Named vectors, as a graph for finding the most similar and in the order of their names for VRANGE. */
import { type Bytes, compareBytes, detached } from '../protocol/bytes.ts';
import { Dict } from '../structures/dict.ts';
import { SortedList } from '../structures/sorted-list.ts';
import {
  Graph,
  type GraphShape,
  levelFor,
  type Route,
  type Search,
  similarity,
  UNMEASURABLE,
} from '../structures/vectors/graph.ts';
import { insertNode, removeNode } from '../structures/vectors/linking.ts';
import { GraphNode, oldestFirst } from '../structures/vectors/node.ts';
import type { Projection } from '../structures/vectors/projection.ts';
import { bytesOf, formats, quantize, type Vector } from '../structures/vectors/quantization.ts';
import { allocation, sdsBytes } from './memory.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

/** The way that a search, or a new element, took through the graph. */
export interface Journey {
  stops: Route['stops'];
  measured: number;
}

export type VectorEvent =
  | ({ op: 'vector.add'; name: Bytes; isNew: boolean } & Journey)
  | ({ op: 'vector.search'; query: number[]; element: Bytes | undefined; isExact: boolean } & Journey & Findings)
  | { op: 'vector.remove'; name: Bytes; values: number[] }
  | { op: 'vector.label' | 'vector.unlabel' | 'vector.read' | 'vector.miss'; name: Bytes };

interface Findings {
  /** The first of the `count` that it gave. */
  found: { name: Bytes; score: number }[];
  count: number;
  /** The first that its filter refused. */
  refused: Bytes[];
}

export interface Query extends Omit<Search, 'route'> {
  values: Float32Array;
  /** Whose values they are. */
  element: Bytes | undefined;
  count: number;
  /** The greatest distance that it takes. */
  reach: number;
  isExact: boolean;
}

/** A node as plain data, with its links as IDs. */
export interface SavedNode {
  name: Bytes;
  attributes: Bytes | undefined;
  id: number;
  bytes: Uint8Array;
  norm: number;
  range: number;
  links: number[][];
}

export const DEFAULT_M = 16;
export const MOST_M = 4096;
export const MOST_DIMENSIONS = 65_536;

const MOST_TRACED = 64;
const HEADER_BYTES = 1776;
/** A node with its 32 threads' marks, the headers of its 4/3 layers, and its entry among the names. */
const NODE_BYTES = 360;
/** Room for 2M links in layer 0, and for M in a third of a layer more. */
const LINK_BYTES_PER_M = (8 * 7) / 3;

/** A node's objects and arrays take about this many elements' worth more heap than Redis needs for it. */
const NODE_OVERHEAD = 9;

const stringBytes = (text: Bytes | undefined) => (text === undefined ? 0 : 16 + allocation(sdsBytes(text.length)));

const journeyOf = ({ stops, measured }: Route): Journey => ({ stops, measured: measured.size });

export class VectorSet extends StoredObject<VectorEvent> {
  readonly type = 'vectorset';
  readonly graph: Graph;
  readonly elements = new Dict<GraphNode>();
  readonly names = new SortedList<Bytes>(compareBytes);
  /** How many elements have attributes. */
  labelled = 0;
  lastId = 0;
  /** Its number among the server's vector sets. One that was loaded gets it when VINFO first asks. */
  uid: number | undefined = undefined;
  private textBytes = 0;

  constructor(
    readonly shape: GraphShape,
    readonly projection?: Projection,
  ) {
    super();
    this.graph = new Graph(shape);
  }

  static restore({ shape, projection, nodes, lastId, uid }: SnapshotOf<VectorSet>): VectorSet {
    const set = Object.assign(new VectorSet(shape, projection), { lastId, uid });
    const { Data } = formats[shape.quantization];
    const byId = new Map<number, GraphNode>();
    for (const { name, attributes, id, bytes, norm, range, links } of nodes) {
      const data = new Data(new Uint8Array(bytes).buffer);
      const node = new GraphNode(detached(name), id, links.length - 1, { data, norm, range });
      byId.set(id, node);
      set.graph.nodes.insert(node);
      set.enrol(node, attributes);
    }
    for (const { id, links } of nodes)
      links.forEach((ids, layer) => (byId.get(id)!.links[layer] = ids.map((each) => byId.get(each)!)));
    return set;
  }

  snapshot() {
    const { shape, projection, lastId, uid } = this;
    const nodes = this.elements.valuesBySlot.map(({ name, attributes, id, data, norm, range, links }): SavedNode => {
      const ids = links.map((layer) => layer.map((neighbour) => neighbour.id));
      return { name, attributes, id, bytes: bytesOf(data), norm, range, links: ids };
    });
    return { shape, projection, nodes, lastId, uid };
  }

  get encoding(): string {
    return 'raw';
  }

  get size(): number {
    return this.elements.size;
  }

  get memory(): number {
    const { quantization, dimensions, m } = this.shape;
    const each = NODE_BYTES + LINK_BYTES_PER_M * m + formats[quantization].byteCount(dimensions);
    return HEADER_BYTES + (this.projection?.weights.byteLength ?? 0) + Math.floor(each * this.size) + this.textBytes;
  }

  override get overhead(): number {
    return NODE_OVERHEAD * this.size;
  }

  /** Looks an element up for a command that reads it. */
  read(name: Bytes): GraphNode | undefined {
    const node = this.elements.get(name);
    this.tracer?.({ op: node ? 'vector.read' : 'vector.miss', name });
    return node;
  }

  /** As near to what was given as its quantization allows. */
  valuesOf(vector: Vector): number[] {
    const { unpack } = formats[this.shape.quantization];
    const values: number[] = [];
    while (values.length < this.shape.dimensions) values.push(unpack(vector, values.length));
    return values;
  }

  /** An element's neighbours in each layer, from layer 0 up, in the order that Redis has them after a restart. */
  neighboursOf(node: GraphNode): GraphNode[][] {
    return node.links.map((layer) => layer.toSorted(oldestFirst));
  }

  /** Returns whether it is new. An old one moves, and keeps its attributes unless others are given. */
  add(name: Bytes, values: Float32Array, breadth: number, attributes?: Bytes): boolean {
    const old = this.elements.get(name);
    // Redis takes empty attributes for none, except on a new element.
    const kept = old && !attributes ? (attributes === undefined ? old.attributes : undefined) : attributes;
    if (old) this.strike(old);
    const vector = quantize(values, this.shape.quantization);
    const node = new GraphNode(detached(name), ++this.lastId, levelFor(name), vector);
    const route = this.newRoute();
    insertNode(this.graph, node, breadth, route);
    this.enrol(node, kept);
    this.tracer?.({ op: 'vector.add', name, isNew: !old, ...journeyOf(route!) });
    return !old;
  }

  remove(name: Bytes): boolean {
    const node = this.elements.get(name);
    this.tracer?.(node ? { op: 'vector.remove', name, values: this.valuesOf(node) } : { op: 'vector.miss', name });
    if (node) this.strike(node);
    return node !== undefined;
  }

  /** Sets an element's attributes, or clears them. Returns whether it is there. */
  label(name: Bytes, attributes: Bytes | undefined): boolean {
    const node = this.elements.get(name);
    this.tracer?.({ op: !node ? 'vector.miss' : attributes ? 'vector.label' : 'vector.unlabel', name });
    if (node) this.attach(node, attributes);
    return node !== undefined;
  }

  /** The most similar first. Each one's `distance` holds until the set is next used. */
  nearest({ values, element, count, reach, isExact, breadth, accepts, effort }: Query): GraphNode[] {
    const target = quantize(values, this.shape.quantization);
    const route = this.newRoute();
    const refused: Bytes[] = [];
    const noting = (node: GraphNode) => accepts!(node) || (refused.length < MOST_TRACED && !refused.push(node.name));
    const search = { breadth, effort, route, accepts: accepts && route ? noting : accepts };
    const best = isExact ? this.graph.scan(target, search) : this.graph.search(target, search);
    const found = best.slice(0, count).filter(({ distance }) => distance <= reach || distance === UNMEASURABLE);
    this.tracer?.({
      op: 'vector.search',
      query: this.valuesOf(target),
      element,
      isExact,
      ...(isExact ? { stops: [], measured: this.size } : journeyOf(route!)),
      found: found.slice(0, MOST_TRACED).map(({ name, distance }) => ({ name, score: similarity(distance) })),
      count: found.length,
      refused,
    });
    return found;
  }

  private newRoute(): Route | undefined {
    return this.tracer && { stops: [], measured: new Set() };
  }

  private enrol(node: GraphNode, attributes: Bytes | undefined): void {
    this.elements.add(node.name, node);
    this.names.insert(node.name);
    this.textBytes += stringBytes(node.name);
    this.attach(node, attributes);
  }

  private strike(node: GraphNode): void {
    removeNode(this.graph, node);
    this.attach(node, undefined);
    this.textBytes -= stringBytes(node.name);
    this.names.remove(node.name);
    this.elements.delete(node.name);
  }

  private attach(node: GraphNode, attributes: Bytes | undefined): void {
    this.labelled += Number(attributes !== undefined) - Number(node.attributes !== undefined);
    this.textBytes += stringBytes(attributes) - stringBytes(node.attributes);
    node.attributes = attributes && detached(attributes);
  }
}
