import type { JsonKind } from '../../../engine/structures/json/tree.ts';

/** The edit that suits each kind of value: its command, and what follows the path. */
const edits: Record<JsonKind, [command: string, ...rest: string[]]> = {
  object: ['JSON.OBJKEYS'],
  array: ['JSON.ARRAPPEND', '"new"'],
  string: ['JSON.SET', '"new"'],
  integer: ['JSON.NUMINCRBY', '1'],
  number: ['JSON.NUMINCRBY', '1'],
  boolean: ['JSON.TOGGLE'],
  null: ['JSON.SET', '0'],
};

export function commandsFor(key: string, path: string, kind: JsonKind): string[][] {
  const [edit, ...rest] = edits[kind];
  return [
    ['JSON.GET', key, path],
    [edit, key, path, ...rest],
    ['JSON.DEL', key, path],
  ];
}
