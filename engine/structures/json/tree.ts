/**
 * A JSON value as RedisJSON keeps it: a tree, and not text. An integer is a bigint and any other number is a number,
 * since `1` and `1.0` are different values. A string is its UTF-8 bytes.
 */
import type { Bytes } from '../../protocol/bytes.ts';
import type { Packing } from './packing.ts';

export type Json = null | boolean | bigint | number | Bytes | Container;

export interface JsonArray {
  names: undefined;
  items: Json[];
  /** The items that Redis would have room for. */
  capacity: number;
  packing: Packing | undefined;
}

/** Its members are in the order of their coming, until one goes: the last then takes its place. */
export interface JsonObject {
  names: Bytes[];
  items: Json[];
  capacity: number;
  /** Made when a name is first looked for among many. */
  places: Map<string, number> | undefined;
}

export type Container = JsonArray | JsonObject;

/** A member's name or an item's index. */
export type Step = Bytes | number;
/** The way from the root to one value. */
export type Route = readonly Step[];

export type JsonKind = 'null' | 'boolean' | 'integer' | 'number' | 'string' | 'array' | 'object';

/** Containers inside one another. So no walk of a tree can fill the stack. */
export const MOST_LEVELS = 127;
const FEW_NAMES = 8;

export const newArray = (capacity = 0): JsonArray => ({ names: undefined, items: [], capacity, packing: undefined });
export const newObject = (capacity = 0): JsonObject => ({ names: [], items: [], capacity, places: undefined });

export const isContainer = (value: Json | undefined): value is Container => typeof value === 'object' && value !== null;
export const isJsonArray = (value: Json | undefined): value is JsonArray => isContainer(value) && !value.names;
export const isJsonObject = (value: Json | undefined): value is JsonObject => isContainer(value) && !!value.names;
export const isJsonString = (value: Json | undefined): value is Bytes => typeof value === 'string';
export const isNumeric = (value: Json | undefined): value is bigint | number =>
  typeof value === 'bigint' || typeof value === 'number';

/** As JSON.TYPE gives it. */
export function kindOf(value: Json): JsonKind {
  if (isContainer(value)) return value.names ? 'object' : 'array';
  if (typeof value === 'bigint') return 'integer';
  return value === null ? 'null' : (typeof value as 'boolean' | 'number' | 'string');
}

export const stepAt = (container: Container, place: number): Step => container.names?.[place] ?? place;

/** Where a member is among `items`, or -1. */
export function placeOf(object: JsonObject, name: string): number {
  if (!object.places && object.names.length <= FEW_NAMES) return object.names.indexOf(name as Bytes);
  object.places ??= new Map(object.names.map((each, place) => [each, place]));
  return object.places.get(name) ?? -1;
}

export function reserve(container: Container, more: number): void {
  const wanted = container.items.length + more;
  if (wanted > container.capacity) container.capacity = Math.max(2 * container.capacity, wanted, 4);
}

export function setMember(object: JsonObject, name: Bytes, value: Json): void {
  reserve(object, 1);
  const place = placeOf(object, name);
  if (place >= 0) return void (object.items[place] = value);
  object.places?.set(name, object.names.length);
  object.names.push(name);
  object.items.push(value);
}

export function removeMember({ names, items, places }: JsonObject, place: number): void {
  places?.set(names.at(-1)!, place).delete(names[place]!);
  names[place] = names.at(-1)!;
  items[place] = items.at(-1)!;
  names.pop();
  items.pop();
}

export const levelsOf = (value: Json): number =>
  isContainer(value) ? 1 + value.items.reduce<number>((most, item) => Math.max(most, levelsOf(item)), 0) : 0;

/** A `tight` copy has no spare room, as Redis's copies have none. */
export function copyOf(value: Json, room: 'same' | 'tight'): Json {
  if (!isContainer(value)) return value;
  const items = value.items.map((item) => copyOf(item, room));
  const capacity = room === 'same' ? value.capacity : items.length;
  return value.names
    ? { names: [...value.names], items, capacity, places: undefined }
    : { names: undefined, items, capacity, packing: capacity > 0 ? value.packing : undefined };
}

/** Whether two trees have one shape, whatever the order of their members, and each pair of parts is `alike`. */
export function sameTree(a: Json, b: Json, alike: (a: Json, b: Json) => boolean): boolean {
  if (!alike(a, b)) return false;
  if (!isContainer(a) || !isContainer(b)) return true;
  if (a.items.length !== b.items.length || !a.names !== !b.names) return false;
  return a.items.every((item, place) => {
    const other = b.items[b.names ? placeOf(b, a.names![place]!) : place];
    return other !== undefined && sameTree(item, other, alike);
  });
}
