/**
 * A JSON document. Every edit goes through it, and keeps its totals by weighing only what comes or goes. So a write
 * deep inside a large document does not cost the document's size.
 */
import { type Bytes, detached } from '../protocol/bytes.ts';
import { admit } from '../structures/json/packing.ts';
import {
  type Container,
  copyOf,
  isContainer,
  type Json,
  type JsonArray,
  type JsonObject,
  placeOf,
  removeMember,
  reserve,
  type Route,
  setMember,
  type Step,
  stepAt,
} from '../structures/json/tree.ts';
import {
  blockBytes,
  CONTAINER_OVERHEAD,
  leafBytes,
  SLOT_BYTES,
  stringBytes,
  weigh,
  type Weight,
} from '../structures/json/weight.ts';
import { type SnapshotOf, StoredObject } from './stored-object.ts';

/** A value and where it is. It holds until the document is next edited. */
export interface Spot<Value extends Json = Json> {
  value: Value;
  route: Route;
  /** Undefined for the root. */
  holder: Container | undefined;
  /** Among the holder's items. */
  place: number;
}

/** Enough of a value to draw it once it has gone: a container's size, or the start of a string. */
export type Glimpse = Exclude<Json, Container> | { kind: 'array' | 'object'; size: number };

export type JsonEvent =
  /** One path's matches, with the routes to the first of them. */
  | { op: 'json.match'; path: Bytes; count: number; isFirstOnly: boolean; routes: Route[] }
  | { op: 'json.change'; route: Route; was: Glimpse }
  /** An array's run of items is one event, with the route to the first. */
  | { op: 'json.add'; route: Route; count: number }
  | { op: 'json.remove'; route: Route; count: number; was: Glimpse };

const LONGEST_GLIMPSE = 260;

export function glimpseOf(value: Json): Glimpse {
  if (isContainer(value)) return { kind: value.names ? 'object' : 'array', size: value.items.length };
  return typeof value === 'string' ? detached(value.slice(0, LONGEST_GLIMPSE) as Bytes) : value;
}

/** Redis keeps a route as text, so one that has outlived its values may take a name for an index, or the reverse. */
export function placeIn(container: Container, step: Step): number {
  if (container.names) return placeOf(container, String(step));
  const index = typeof step === 'number' || /^\+?\d+$/.test(step) ? Number(step) : -1;
  return index < container.items.length ? index : -1;
}

export const childOf = ({ value, route }: Spot<Container>, place: number): Spot => ({
  value: value.items[place]!,
  route: [...route, stepAt(value, place)],
  holder: value,
  place,
});

export class JsonDocument extends StoredObject<JsonEvent> {
  readonly type = 'json';
  /** Counts the edits, so that a command can tell whether it made any. */
  edits = 0;
  private weight: Weight;

  constructor(public root: Json) {
    super();
    this.weight = weigh(root);
  }

  static restore({ root }: SnapshotOf<JsonDocument>): JsonDocument {
    return new JsonDocument(copyOf(root, 'same'));
  }

  snapshot() {
    return { root: copyOf(this.root, 'same') };
  }

  get encoding(): string {
    return 'raw';
  }

  /** Its values at every level, the root among them. */
  get size(): number {
    return this.weight.values;
  }

  get memory(): number {
    return SLOT_BYTES + this.weight.bytes;
  }

  override get overhead(): number {
    return CONTAINER_OVERHEAD * this.weight.containers;
  }

  override shrinkToFit(): void {
    this.plant(copyOf(this.root, 'tight'));
  }

  /** For what a command saw, which the document itself cannot know. */
  report(event: () => JsonEvent): void {
    this.tracer?.(event());
  }

  locate(route: Route): Spot | undefined {
    const spot: Spot = { value: this.root, route, holder: undefined, place: 0 };
    for (const step of route) {
      if (!isContainer(spot.value)) return undefined;
      spot.holder = spot.value;
      spot.place = placeIn(spot.holder, step);
      if (spot.place < 0) return undefined;
      spot.value = spot.holder.items[spot.place]!;
    }
    return spot;
  }

  /** In a packed array, `repacks` chooses the packing as if the old item had gone first. */
  replace({ value: old, route, holder, place }: Spot, value: Json, repacks = true): void {
    this.tracer?.({ op: 'json.change', route, was: glimpseOf(old) });
    this.edits++;
    if (!holder) return this.plant(value);
    this.book(holder, old, -1);
    if (!holder.names && holder.packing && repacks) {
      holder.items[place] = null;
      this.admit(holder, value, holder.items.length - 1);
    }
    holder.items[place] = value;
    this.book(holder, value, 1);
  }

  /** Redis makes room for one more member even where it then finds the name. */
  makeRoomIn(object: JsonObject): void {
    this.edits++;
    this.resizing(object, () => reserve(object, 1));
  }

  /** The name must be new to it. */
  addMember({ value: object, route }: Spot<JsonObject>, name: Bytes, value: Json): void {
    this.tracer?.({ op: 'json.add', route: [...route, name], count: 1 });
    this.makeRoomIn(object);
    setMember(object, detached(name), value);
    this.weight.bytes += stringBytes(name);
    this.book(object, value, 1);
  }

  insert({ value: array, route }: Spot<JsonArray>, index: number, values: readonly Json[]): void {
    this.tracer?.({ op: 'json.add', route: [...route, index], count: values.length });
    this.edits++;
    const { items } = array;
    this.resizing(array, () => reserve(array, values.length));
    for (const value of values) {
      this.admit(array, value, items.length);
      items.push(value);
      this.book(array, value, 1);
    }
    if (index === items.length - values.length) return;
    if (values.length === 1) items.splice(index, 0, items.pop()!);
    else array.items = items.slice(0, index).concat(values, items.slice(index, -values.length));
  }

  /** An array's items from `start` up to `end`, one member of an object, or all its members. */
  removeRun({ value: container, route }: Spot<Container>, start: number, end: number): void {
    if (start >= end) return;
    this.release(container, route, start, end);
    if (!container.names) container.items.splice(start, end - start);
    else for (let place = end - 1; place >= start; place--) removeMember(container, place);
  }

  /** In one pass, from the highest index down. One that is repeated takes the next item too. Returns how many went. */
  removeItems({ value: array, route }: Spot<JsonArray>, indexes: readonly number[]): number {
    const { items } = array;
    const { length } = items;
    const later: Json[] = [];
    for (const index of indexes) {
      if (items.length === index && later.length > 0) items.push(later.pop()!);
      while (items.length > index + 1) later.push(items.pop()!);
      if (index >= items.length) continue;
      this.release(array, route, index, index + 1);
      items.pop();
    }
    while (later.length > 0) items.push(later.pop()!);
    return length - items.length;
  }

  private plant(root: Json): void {
    this.root = root;
    this.weight = weigh(root);
  }

  private release(container: Container, route: Route, start: number, end: number): void {
    const { names, items } = container;
    const count = end - start;
    this.tracer?.({
      op: 'json.remove',
      route: [...route, stepAt(container, start)],
      count,
      was: glimpseOf(items[start]!),
    });
    this.edits++;
    for (let place = start; place < end; place++) {
      if (names) this.weight.bytes -= stringBytes(names[place]!);
      this.book(container, items[place]!, -1);
    }
  }

  private book(holder: Container, value: Json, sign: 1 | -1): void {
    if (!holder.names && holder.packing) this.weight.values += sign;
    else weigh(value, this.weight, sign);
  }

  private admit(array: JsonArray, value: Json, others: number): void {
    const wasPacked = array.packing !== undefined;
    this.resizing(array, () => admit(array, value, others));
    if (wasPacked && !array.packing) for (const item of array.items) this.weight.bytes += leafBytes(item);
  }

  private resizing(container: Container, change: () => void): void {
    this.weight.bytes -= blockBytes(container);
    change();
    this.weight.bytes += blockBytes(container);
  }
}
