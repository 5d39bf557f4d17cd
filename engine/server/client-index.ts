import { type Bytes, detached } from '../protocol/bytes.ts';

/** The ids of the clients that care about each key or channel, in order of arrival. Copy a list to change it meanwhile. */
export type ClientIndex = Map<Bytes, number[]>;

/** Returns whether the client is new to the list. */
export function enlist(index: ClientIndex, name: Bytes, id: number): boolean {
  const ids = index.get(name);
  if (ids?.includes(id)) return false;
  if (ids) ids.push(id);
  else index.set(detached(name), [id]);
  return true;
}

/** Returns the index to use from now on, since V8 takes far longer to empty an old Map than to make a new one. */
export function delist(index: ClientIndex, name: Bytes, id: number): ClientIndex {
  const ids = index.get(name);
  if (!ids?.includes(id)) return index;
  if (ids.length > 1) ids.splice(ids.indexOf(id), 1);
  else if (index.size > 1) index.delete(name);
  else return new Map();
  return index;
}
