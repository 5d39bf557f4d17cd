import type { Route } from '../../structures/json/tree.ts';
import type { JsonEvent } from '../../values/json.ts';
import { pathText } from '../json/path-text.ts';
import { type Preview, preview, type Touch } from '../scene.ts';
import type { Teller } from './caption.ts';

export type JsonFact =
  | { op: 'json.holds'; size: number }
  | { op: 'json.matched'; path: Preview; count: number; isFirstOnly: boolean }
  /** `where` is the path to the value, if there was only one. */
  | { op: 'json.added' | 'json.changed' | 'json.removed'; count: number; where: Preview | undefined }
  | {
      op: 'json.created' | 'json.readWhole' | 'json.readSeveral' | 'json.editedMany' | 'json.untouched';
    };

const tellings = { 'json.change': 'json.changed', 'json.add': 'json.added', 'json.remove': 'json.removed' } as const;

function editsOf(events: JsonEvent[]): JsonFact[] {
  return Object.entries(tellings).flatMap(([kind, op]) => {
    const alike = events.filter((event): event is JsonEvent & { route: Route } => event.op === kind);
    const count = alike.reduce((sum, event) => sum + ('count' in event ? event.count : 1), 0);
    const path = count === 1 ? pathText(alike[0]!.route) : undefined;
    return count > 0 ? [{ op, count, where: path && preview(path) }] : [];
  });
}

function factsOf({ call, events, dropped, changes, typeBefore }: Touch<JsonEvent>): JsonFact[] {
  if (call.group !== 'json') return [];
  if (!typeBefore) return [{ op: 'json.created' }];
  const matches = events.filter((event) => event.op === 'json.match');
  const [match] = matches;
  const edits: JsonFact[] = dropped > 0 && changes.length > 0 ? [{ op: 'json.editedMany' }] : editsOf(events);
  const isRead = /get|resp|type|len|keys|index|debug/.test(call.name) && call.name !== 'json.forget';
  if (!isRead && edits.length === 0) edits.push({ op: 'json.untouched' });
  if (!match || call.name === 'json.mset') return edits;
  if (matches.length > 1) return [{ op: 'json.readSeveral' }];
  const { path, count, isFirstOnly } = match;
  if (path === '$' || path === '.') return isRead ? [{ op: 'json.readWhole' }] : edits;
  // An edit of one value says where it was.
  const isPlain = count <= 1 && edits.some((fact) => 'where' in fact && fact.where);
  return isPlain ? edits : [{ op: 'json.matched', path: preview(path), count, isFirstOnly }, ...edits];
}

export const jsonTeller = (size: number): Teller<JsonEvent, JsonFact> => ({
  type: 'json',
  summary: { op: 'json.holds', size },
  resizing: ['json.created', 'json.editedMany'],
  factsOf,
});
