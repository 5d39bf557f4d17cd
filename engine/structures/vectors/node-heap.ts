import { type GraphNode, isNearer } from './node.ts';

/** A binary heap, with the nearest node on top or else the farthest. */
export class NodeHeap {
  readonly nodes: GraphNode[] = [];

  constructor(private readonly nearestOnTop: boolean) {}

  push(node: GraphNode): void {
    const { nodes } = this;
    let at = nodes.length;
    for (; at > 0 && this.isAbove(node, nodes[(at - 1) >> 1]!); at = (at - 1) >> 1) nodes[at] = nodes[(at - 1) >> 1]!;
    nodes[at] = node;
  }

  pop(): GraphNode {
    const top = this.nodes[0]!;
    const last = this.nodes.pop()!;
    if (last !== top) this.replaceTop(last);
    return top;
  }

  replaceTop(node: GraphNode): void {
    const { nodes } = this;
    let at = 0;
    for (let child = 1; child < nodes.length; child = 2 * at + 1) {
      if (child + 1 < nodes.length && this.isAbove(nodes[child + 1]!, nodes[child]!)) child++;
      if (!this.isAbove(nodes[child]!, node)) break;
      nodes[at] = nodes[child]!;
      at = child;
    }
    nodes[at] = node;
  }

  private isAbove(a: GraphNode, b: GraphNode): boolean {
    return isNearer(a, b) === this.nearestOnTop;
  }
}
