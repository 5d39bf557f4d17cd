/** Adds nodes to the graph and takes them out, so that each layer stays in one piece and every node can be found. */
import type { Graph, Route } from './graph.ts';
import { type GraphNode, oldestFirst } from './node.ts';

/** Redis seeks M. A quarter more keeps a search's recall above Redis's, whatever levels that one drew. */
const GROUND_LINKS_PER_M = 1.25;
/** How many of a removed node's neighbours each of them is measured against. It bounds the work when M is huge. */
const MOST_PARTNERS = 48;

function link(a: GraphNode, b: GraphNode, layer: number): void {
  a.links[layer]!.push(b);
  b.links[layer]!.push(a);
}

function forget(node: GraphNode, neighbour: GraphNode, layer: number): void {
  const links = node.links[layer]!;
  links.splice(links.indexOf(neighbour), 1);
}

function unlink(a: GraphNode, b: GraphNode, layer: number): void {
  forget(a, b, layer);
  forget(b, a, layer);
}

/** A node's neighbours that lie beyond a distance, the farthest first. */
const linksBeyond = (graph: Graph, node: GraphNode, layer: number, limit: number) =>
  node.links[layer]!.map((neighbour) => ({ neighbour, distance: graph.distance(node, neighbour) }))
    .filter(({ distance }) => distance >= limit)
    .sort((a, b) => b.distance - a.distance || oldestFirst(a.neighbour, b.neighbour))
    .map(({ neighbour }) => neighbour);

/** A full node gives up its longest link, if that is longer than the new one and a neighbour of both can stand in for it. */
function makeRoom(graph: Graph, node: GraphNode, layer: number, distance: number): boolean {
  const links = node.links[layer]!;
  if (links.length < graph.capacity(layer)) return true;
  const walk = graph.newWalk();
  for (const neighbour of links) neighbour.metBy = walk;
  const spare = linksBeyond(graph, node, layer, distance).find(
    ({ links: { [layer]: theirs } }) =>
      theirs!.length > graph.shape.m / 2 && theirs!.some((each) => each.metBy === walk),
  );
  if (spare) unlink(node, spare, layer);
  return spare !== undefined;
}

/** First to candidates in different directions, which lead out of a cluster. In layer 0, then to the nearest others. */
function linkAmong(graph: Graph, node: GraphNode, candidates: GraphNode[], layer: number): void {
  const links = node.links[layer]!;
  const wanted = graph.shape.m * (layer === 0 ? GROUND_LINKS_PER_M : 1);
  const passedOver: GraphNode[] = [];
  const offer = (candidate: GraphNode) => {
    if (makeRoom(graph, candidate, layer, candidate.distance)) link(node, candidate, layer);
  };
  for (const candidate of candidates) {
    if (links.length >= wanted) return;
    if (links.some((linked) => graph.distance(candidate, linked) < candidate.distance)) passedOver.push(candidate);
    else offer(candidate);
  }
  if (layer === 0) for (const candidate of passedOver) if (links.length < wanted) offer(candidate);
  // Where too few had room, it steps into the middle of their longest links.
  for (const candidate of candidates) {
    if (links.length >= (layer === 0 ? graph.shape.m / 2 : 1)) return;
    if (links.includes(candidate)) continue;
    const farthest = linksBeyond(graph, candidate, layer, -Infinity).find((each) => !links.includes(each));
    if (!farthest) continue;
    unlink(candidate, farthest, layer);
    link(node, candidate, layer);
    link(node, farthest, layer);
  }
}

export function insertNode(graph: Graph, node: GraphNode, breadth: number, route?: Route): void {
  if (graph.nodes.size > 0) {
    let start = graph.descend(node, node.level, route);
    for (let layer = Math.min(node.level, graph.topLayer); layer >= 0; layer--) {
      const candidates = graph.explore(node, start, layer, { breadth, route });
      linkAmong(graph, node, candidates, layer);
      start = candidates[0]!;
    }
  }
  graph.nodes.insert(node);
}

/** Links a removed node's neighbours to each other, the nearest pairs first, until none needs it to reach another. */
function mend(graph: Graph, orphans: GraphNode[], layer: number): void {
  const leaders = orphans.map((_, at) => at);
  const leaderOf = (at: number) => {
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at]!]!;
    return at;
  };
  const unite = (i: number, j: number) => (leaders[leaderOf(i)] = leaderOf(j));
  const pairs: { i: number; j: number; distance: number }[] = [];
  orphans.forEach((orphan, i) => {
    const walk = graph.newWalk();
    for (const neighbour of orphan.links[layer]!) neighbour.metBy = walk;
    for (let j = Math.max(0, i - MOST_PARTNERS); j < i; j++) {
      if (orphans[j]!.metBy === walk) unite(i, j);
      else pairs.push({ i, j, distance: graph.distance(orphan, orphans[j]!) });
    }
  });
  pairs.sort((a, b) => a.distance - b.distance);
  const unpaid = new Set(orphans);
  // A node goes over its capacity only where the layer would otherwise fall apart, and by no more than Redis allows.
  for (const slack of [0, graph.shape.m]) {
    const hasRoom = (node: GraphNode) => node.links[layer]!.length < graph.capacity(layer) + slack;
    for (const { i, j } of pairs) {
      const [a, b] = [orphans[i]!, orphans[j]!];
      const isWanted = leaderOf(i) !== leaderOf(j) || (slack === 0 && unpaid.has(a) && unpaid.has(b));
      if (!isWanted || !hasRoom(a) || !hasRoom(b)) continue;
      link(a, b, layer);
      unite(i, j);
      unpaid.delete(a);
      unpaid.delete(b);
    }
  }
}

export function removeNode(graph: Graph, node: GraphNode): void {
  graph.nodes.remove(node);
  node.links.forEach((neighbours, layer) => {
    for (const neighbour of neighbours) forget(neighbour, node, layer);
    mend(graph, neighbours.toSorted(oldestFirst), layer);
  });
}
