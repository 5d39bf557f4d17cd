import { type Bytes, detached } from '../protocol/bytes.ts';
import { Deque } from './deque.ts';
import { EMPTY_LISTPACK_BYTES, listpackEntryBytes } from './listpack-size.ts';
import type { Tracer } from './tracer.ts';

/** How much a node may hold. An item longer than `bytes` gets a plain node of its own. */
export interface NodeLimit {
  readonly bytes: number;
  readonly items: number;
}

export interface QuicklistNode {
  /** Tells nodes apart in a picture. */
  readonly id: number;
  readonly items: Deque<Bytes>;
  /** Its size as a listpack. */
  bytes: number;
  readonly plain: boolean;
}

export type QuicklistEvent =
  | { op: 'list.insert' | 'list.remove' | 'list.replace'; index: number; item: Bytes }
  | { op: 'list.cut'; index: number; count: number; firstItems: Bytes[] }
  | { op: 'list.read'; index: number; count: number }
  | { op: 'list.node'; change: 'added' | 'split' | 'merged' | 'dropped'; id: number };

export interface QuicklistSnapshot {
  nextId: number;
  nodes: { id: number; items: Bytes[]; plain: boolean }[];
}

/** What Redis allows for an entry's tag and length before it knows them. */
const ENTRY_ESTIMATE = 8;
const TRACED_CUT_ITEMS = 12;

/**
 * A chain of nodes, each a packed run of items. The ends are cheap to reach, a position costs one hop per node
 * from the nearer end, and an insert moves only the items of one node. A full node splits; small neighbours merge.
 */
export class Quicklist {
  readonly nodes = new Deque<QuicklistNode>();
  length = 0;
  /** The size of all entries. */
  entryBytes = 0;
  tracer: Tracer<QuicklistEvent> | undefined;
  private nextId = 0;

  /** The position of the node that holds an index, and the index within it. */
  locate(index: number): { position: number; offset: number } {
    const { nodes } = this;
    const forwards = index < this.length / 2;
    let position = forwards ? 0 : nodes.length - 1;
    let skipped = forwards ? index : this.length - 1 - index;
    for (let size; skipped >= (size = nodes.at(position).items.length); position += forwards ? 1 : -1) skipped -= size;
    return { position, offset: forwards ? skipped : nodes.at(position).items.length - 1 - skipped };
  }

  slice(index: number, count: number): Bytes[] {
    this.tracer?.({ op: 'list.read', index, count });
    return this.copy(index, count);
  }

  /** Visits items from one end until `visit` returns true, and says whether it did. */
  search(fromTail: boolean, visit: (item: Bytes, index: number) => boolean): boolean {
    let count = 0;
    let stopped = false;
    for (let hop = 0; hop < this.nodes.length && !stopped; hop++) {
      const { items } = this.nodes.at(fromTail ? this.nodes.length - 1 - hop : hop);
      for (let i = 0; i < items.length && !stopped; i++, count++) {
        stopped = fromTail ? visit(items.at(items.length - 1 - i), this.length - 1 - count) : visit(items.at(i), count);
      }
    }
    this.tracer?.({ op: 'list.read', index: fromTail ? this.length - count : 0, count });
    return stopped;
  }

  /** The index of the first equal item, or -1. */
  indexOf(item: Bytes): number {
    let passed = 0;
    let offset = -1;
    for (let position = 0; position < this.nodes.length && offset < 0; position++) {
      const { items } = this.nodes.at(position);
      offset = items.indexOf(item);
      passed += offset < 0 ? items.length : offset + 1;
    }
    this.tracer?.({ op: 'list.read', index: 0, count: passed });
    return offset < 0 ? -1 : passed - 1;
  }

  push(item: Bytes, atHead: boolean, limit: NodeLimit): void {
    this.tracer?.({ op: 'list.insert', index: atHead ? 0 : this.length, item });
    const end = this.nodes.length > 0 ? this.nodes.at(atHead ? 0 : this.nodes.length - 1) : undefined;
    const node = end && hasRoom(end, item, limit) ? end : this.addNode(atHead ? 0 : this.nodes.length, item, limit);
    this.place(node, atHead ? 0 : node.items.length, item);
  }

  /** Puts an item just before or after the one at `index`. */
  insert(index: number, after: boolean, item: Bytes, limit: NodeLimit): void {
    this.tracer?.({ op: 'list.insert', index: after ? index + 1 : index, item });
    this.insertBeside(index, after, item, limit);
  }

  replace(index: number, item: Bytes, limit: NodeLimit): void {
    const { position, offset } = this.locate(index);
    const node = this.nodes.at(position);
    const old = node.items.at(offset);
    this.tracer?.({ op: 'list.replace', index, item: old });
    if (node.plain || item.length > limit.bytes) {
      this.insertBeside(index, true, item, limit);
      const moved = this.locate(index);
      this.take(moved.position, moved.offset);
      if (node.items.length > 0) this.mergeAround(moved.position + 1, limit);
    } else {
      node.items.set(offset, detached(item));
      this.resize(node, listpackEntryBytes(item) - listpackEntryBytes(old));
    }
  }

  remove(index: number): Bytes {
    const { position, offset } = this.locate(index);
    const item = this.take(position, offset);
    this.tracer?.({ op: 'list.remove', index, item });
    return item;
  }

  /** Removes up to `most` equal items in one walk from an end, and returns how many. */
  removeEqual(item: Bytes, most: number, fromTail: boolean): number {
    let removed = 0;
    let kept = 0;
    for (let nodesKept = 0; nodesKept < this.nodes.length && removed < most;) {
      const position = fromTail ? this.nodes.length - 1 - nodesKept : nodesKept;
      const { items } = this.nodes.at(position);
      for (let start = fromTail ? items.length - 1 : 0; removed < most; removed++) {
        const offset = fromTail ? items.lastIndexOf(item, start) : items.indexOf(item, start);
        if (offset < 0) break;
        const first = fromTail ? this.length - kept - items.length : kept;
        this.tracer?.({ op: 'list.remove', index: first + offset, item });
        this.take(position, offset);
        start = fromTail ? offset - 1 : offset;
      }
      kept += items.length;
      if (items.length > 0) nodesKept++;
    }
    return removed;
  }

  /** Removes `count` items from an end; whole nodes go without being opened. */
  cut(count: number, atHead: boolean): void {
    if (count === 0) return;
    const index = atHead ? 0 : this.length - count;
    this.tracer?.({ op: 'list.cut', index, count, firstItems: this.copy(index, Math.min(count, TRACED_CUT_ITEMS)) });
    for (const remaining = this.length - count; this.length > remaining;) {
      const position = atHead ? 0 : this.nodes.length - 1;
      const { items } = this.nodes.at(position);
      if (items.length <= this.length - remaining) this.dropNode(position, 'dropped');
      else this.take(position, atHead ? 0 : items.length - 1);
    }
  }

  snapshot(): QuicklistSnapshot {
    const nodes = this.nodes.slice().map(({ id, items, plain }) => ({ id, items: items.slice(), plain }));
    return { nextId: this.nextId, nodes };
  }

  load({ nextId, nodes }: QuicklistSnapshot): void {
    this.nextId = nextId;
    for (const { id, items, plain } of nodes) {
      const node = { id, items: new Deque<Bytes>(), bytes: EMPTY_LISTPACK_BYTES, plain };
      this.nodes.insert(this.nodes.length, node);
      for (const item of items) this.place(node, node.items.length, item);
    }
  }

  private copy(index: number, count: number): Bytes[] {
    if (count === 0) return [];
    const parts: Bytes[][] = [];
    let { position, offset } = this.locate(index);
    for (let left = count; left > 0; position++, offset = 0) {
      const { items } = this.nodes.at(position);
      const part = items.slice(offset, Math.min(items.length, offset + left));
      if (part.length === count) return part;
      parts.push(part);
      left -= part.length;
    }
    return concatenated(parts);
  }

  private insertBeside(index: number, after: boolean, item: Bytes, limit: NodeLimit): void {
    const { position, offset } = this.locate(index);
    const node = this.nodes.at(position);
    const gap = after ? offset + 1 : offset;
    if (hasRoom(node, item, limit)) return this.place(node, gap, item);

    const beside = after ? position + 1 : position - 1;
    if (gap === 0 || gap === node.items.length) {
      const neighbour = beside >= 0 && beside < this.nodes.length ? this.nodes.at(beside) : undefined;
      const target =
        neighbour && hasRoom(neighbour, item, limit)
          ? neighbour
          : this.addNode(Math.max(position, beside), item, limit);
      return this.place(target, after ? 0 : target.items.length, item);
    }

    const rest = this.split(position, gap);
    if (item.length > limit.bytes) return this.place(this.addNode(position + 1, item, limit), 0, item);
    this.place(after ? rest : node, after ? 0 : gap, item);
    this.mergeAround(after ? position : position + 1, limit);
  }

  private split(position: number, gap: number): QuicklistNode {
    const node = this.nodes.at(position);
    const rest = this.createNode(position + 1, false);
    this.tracer?.({ op: 'list.node', change: 'split', id: rest.id });
    while (node.items.length > gap) this.place(rest, 0, this.take(position, node.items.length - 1));
    return rest;
  }

  /** Tries the two outer pairs first, then the centre with each side. */
  private mergeAround(centre: number, limit: NodeLimit): void {
    if (this.mergePair(centre - 2, limit)) centre--;
    this.mergePair(centre + 1, limit);
    if (this.mergePair(centre - 1, limit)) centre--;
    this.mergePair(centre, limit);
  }

  private mergePair(position: number, limit: NodeLimit): boolean {
    if (position < 0 || position + 1 >= this.nodes.length) return false;
    const [left, right] = [this.nodes.at(position), this.nodes.at(position + 1)];
    const bytes = left.bytes + right.bytes - EMPTY_LISTPACK_BYTES;
    if (left.plain || right.plain || !fits(bytes, left.items.length + right.items.length, limit)) return false;
    for (const item of right.items.slice()) this.place(left, left.items.length, item);
    this.dropNode(position + 1, 'merged');
    return true;
  }

  private createNode(position: number, plain: boolean): QuicklistNode {
    const node = { id: this.nextId++, items: new Deque<Bytes>(), bytes: EMPTY_LISTPACK_BYTES, plain };
    this.nodes.insert(position, node);
    return node;
  }

  private addNode(position: number, firstItem: Bytes, limit: NodeLimit): QuicklistNode {
    const node = this.createNode(position, firstItem.length > limit.bytes);
    this.tracer?.({ op: 'list.node', change: 'added', id: node.id });
    return node;
  }

  private dropNode(position: number, change: 'dropped' | 'merged'): void {
    const node = this.nodes.remove(position);
    this.length -= node.items.length;
    this.entryBytes -= node.bytes - EMPTY_LISTPACK_BYTES;
    this.tracer?.({ op: 'list.node', change, id: node.id });
  }

  private place(node: QuicklistNode, offset: number, item: Bytes): void {
    node.items.insert(offset, detached(item));
    this.length++;
    this.resize(node, listpackEntryBytes(item));
  }

  private take(position: number, offset: number): Bytes {
    const node = this.nodes.at(position);
    const item = node.items.remove(offset);
    this.length--;
    this.resize(node, -listpackEntryBytes(item));
    if (node.items.length === 0) this.dropNode(position, 'dropped');
    return item;
  }

  private resize(node: QuicklistNode, bytes: number): void {
    node.bytes += bytes;
    this.entryBytes += bytes;
  }
}

const MOST_ARGUMENTS = 10_000;

/** `concat` copies whole blocks, where `flat` goes item by item. */
const concatenated = (parts: Bytes[][]): Bytes[] =>
  parts.length > MOST_ARGUMENTS ? parts.flat() : ([] as Bytes[]).concat(...parts);

export const fits = (bytes: number, items: number, limit: NodeLimit): boolean =>
  bytes <= limit.bytes && items <= limit.items;

const hasRoom = (node: QuicklistNode, item: Bytes, limit: NodeLimit): boolean =>
  !node.plain && fits(node.bytes + item.length + ENTRY_ESTIMATE, node.items.length + 1, limit);
