/**
 * A hierarchical navigable small world (HNSW). Every node is in layer 0, linked to nodes near it, and each layer above
 * holds a quarter of the one below, so its links are longer. A search moves to nearer and nearer nodes, and goes down
 * a layer when it can get no nearer:
 *
 *   layer 2   a ─────────────── f
 *   layer 1   a ───── d ─────── f ───── h
 *   layer 0   a ─ b ─ d ─ c ─ e ─ f ─ g ─ h
 *
 * Redis draws a node's level by chance. Here it comes from the name, and every choice depends only on what an RDB file
 * holds. So a replica, or a reload, builds the very same graph.
 */
import type { Bytes } from '../../protocol/bytes.ts';
import { Random } from '../random.ts';
import { hashOf } from '../slot-index.ts';
import { SortedList } from '../sorted-list.ts';
import { type GraphNode, isNearer, nearestFirst } from './node.ts';
import { NodeHeap } from './node-heap.ts';
import { formats, type Quantization, type Vector } from './quantization.ts';

export const HIGHEST_LEVEL = 16;

export interface GraphShape {
  readonly dimensions: number;
  readonly quantization: Quantization;
  /** A node has room for this many links in an upper layer, and for twice as many in layer 0. */
  readonly m: number;
}

/** What a search did, for the picture. */
export interface Route {
  /** In each layer, the nodes that it moved along while each was nearer than the last. Each is linked to the next. */
  stops: { name: Bytes; layer: number; score: number }[];
  /** How many different nodes it measured. */
  measured: Set<GraphNode>;
}

export interface Search {
  /** How many of the best nodes so far it keeps: Redis's EF. */
  breadth: number;
  accepts?: ((node: GraphNode) => boolean) | undefined;
  /** It gives up at this stop. */
  effort?: number | undefined;
  route?: Route | undefined;
}

const MOST_STOPS = 64;
/** Beyond any real distance. It stands for one that is not a number, which could not be sorted. */
export const UNMEASURABLE = 1e30;

/** As a reply gives it: 1 for the same direction, 0.5 at a right angle and 0 for the opposite. */
export const similarity = (distance: number): number => (distance === UNMEASURABLE ? NaN : 1 - distance / 2);

export const levelFor = (name: Bytes): number => Math.clz32(new Random(hashOf(name)).uint32()) >> 1;

export class Graph {
  /** The tallest first, and then the oldest. Searches enter by the first. */
  readonly nodes = new SortedList<GraphNode>((a, b) => b.level - a.level || a.id - b.id);
  private readonly format: (typeof formats)[Quantization];
  private walks = 0;

  constructor(readonly shape: GraphShape) {
    this.format = formats[shape.quantization];
  }

  get topLayer(): number {
    return this.nodes.first?.level ?? 0;
  }

  /** The links that a node has room for. */
  capacity(layer: number): number {
    return layer === 0 ? 2 * this.shape.m : this.shape.m;
  }

  distance(a: Vector, b: Vector): number {
    const distance = this.format.distance(a, b, this.shape.dimensions);
    return distance < UNMEASURABLE ? distance : UNMEASURABLE;
  }

  /** A number that no node's `metBy` holds yet. */
  newWalk(): number {
    return ++this.walks;
  }

  /** The nearest that it finds, the nearest first. Each one's `distance` holds until the graph is next used. */
  search(target: Vector, search: Search): GraphNode[] {
    return this.explore(target, this.descend(target, 0, search.route), 0, search);
  }

  /** As `search`, but it measures every node. Of equals, Redis then gives the oldest first. */
  scan(target: Vector, { breadth, accepts }: Search): GraphNode[] {
    const best = new NodeHeap(false);
    for (const nodes of this.nodes.inRuns()) {
      this.measure(target, nodes, nodes.length);
      for (const node of nodes)
        if (isAmongBest(node, best, breadth) && (!accepts || accepts(node))) keep(node, best, breadth);
    }
    return best.nodes.sort((a, b) => a.distance - b.distance || a.id - b.id);
  }

  /** Where to start in a layer, having crossed those above it. */
  descend(target: Vector, layer: number, route?: Route): GraphNode {
    let nearest = this.nodes.first!;
    for (let above = nearest.level; above > layer; above--)
      nearest = this.explore(target, nearest, above, { breadth: 1, route })[0]!;
    return nearest;
  }

  /** Follows the links of the nearest node not yet followed, until that is worse than all the best. */
  explore(target: Vector, start: GraphNode, layer: number, search: Search): GraphNode[] {
    const { breadth, accepts, effort = Infinity, route } = search;
    const walk = this.newWalk();
    const [frontier, best] = [new NodeHeap(true), new NodeHeap(false)];
    const unmet: GraphNode[] = [];
    const meet = (nodes: GraphNode[]) => {
      const count = takeUnmet(nodes, walk, unmet);
      this.measure(target, unmet, count);
      for (let at = 0; at < count; at++) {
        const node = unmet[at]!;
        route?.measured.add(node);
        if (!isAmongBest(node, best, breadth)) continue;
        frontier.push(node);
        if (!accepts || accepts(node)) keep(node, best, breadth);
      }
    };
    meet([start]);
    let reached = Infinity;
    for (let stops = 1; stops < effort && frontier.nodes.length > 0; stops++) {
      const node = frontier.pop();
      if (best.nodes.length === breadth && isNearer(best.nodes[0]!, node)) break;
      reached = node.distance < reached ? node.distance : -Infinity;
      if (route && reached === node.distance && route.stops.length < MOST_STOPS)
        route.stops.push({ name: node.name, layer, score: similarity(reached) });
      meet(node.links[layer]!);
    }
    return best.nodes.sort(nearestFirst);
  }

  /** Sets the `distance` of the first `count` nodes. */
  private measure(target: Vector, nodes: readonly GraphNode[], count: number): void {
    // This sum means nothing. A large graph is not in the processor's cache, and so short a loop lets it fetch many
    // nodes' numbers at once, which saves a third of a search.
    for (let at = 0; at < count; at++) nodes[at]!.distance = nodes[at]!.data[0]! + nodes[at]!.range;
    for (let at = 0; at < count; at++) nodes[at]!.distance = this.distance(target, nodes[at]!);
  }
}

/**
 * Marks the nodes as met, puts those that were not at the start of `unmet`, and returns how many they are. With no
 * branch, the processor need not wait for one node before it fetches the next.
 */
function takeUnmet(nodes: GraphNode[], walk: number, unmet: GraphNode[]): number {
  let count = 0;
  for (const node of nodes) {
    unmet[count] = node;
    count += Number(node.metBy !== walk);
    node.metBy = walk;
  }
  return count;
}

const isAmongBest = (node: GraphNode, best: NodeHeap, breadth: number) =>
  best.nodes.length < breadth || isNearer(node, best.nodes[0]!);

function keep(node: GraphNode, best: NodeHeap, breadth: number): void {
  if (best.nodes.length < breadth) best.push(node);
  else best.replaceTop(node);
}
