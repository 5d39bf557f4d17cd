import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Handler } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import {
  type Container,
  isContainer,
  isJsonArray,
  isNumeric,
  type Json,
  type Route,
} from '../../structures/json/tree.ts';
import { type JsonDocument, placeIn, type Spot } from '../../values/json.ts';
import { editing, findAll, jsonErrors, lenientPath, openDocument, pathOrRoot, wrongArity } from './access.ts';
import { announce, editEach, isPacked } from './edit.ts';
import { outermost, routeFor } from './routes.ts';
import { Work } from './work.ts';

/** One container at a time, so that an array's items move once however many go. Returns how many went. */
function removeAll(document: JsonDocument, routes: Route[]): number {
  const byHolder = new Map<Json, { holder: Spot<Container>; steps: Route[number][] }>();
  for (const route of routes) {
    const holder = document.locate(route.slice(0, -1)) as Spot<Container>;
    if (!byHolder.has(holder.value)) byHolder.set(holder.value, { holder, steps: [] });
    byHolder.get(holder.value)!.steps.push(route.at(-1)!);
  }
  let removed = 0;
  for (const { holder, steps } of [...byHolder.values()].sort(
    (a, b) => b.holder.route.length - a.holder.route.length,
  )) {
    const { value } = holder;
    if (isJsonArray(value)) {
      removed += document.removeItems({ ...holder, value }, steps as number[]);
      continue;
    }
    for (const step of new Set(steps)) {
      const place = placeIn(value, step);
      document.removeRun(holder, place, place + 1);
      removed++;
    }
  }
  return removed;
}

/** The module raises its own keyspace event, and not `del`. */
function dropKey(db: Database, key: Bytes, document: JsonDocument): void {
  db.amended(key, document, 'del');
  db.vacate(key);
}

const remove: Handler = ({ server, db }, args) => {
  const [key, path] = [args.key(), pathOrRoot(args)];
  const document = openDocument(db, key);
  if (!document) return 0;
  if (path.isRoot) {
    dropKey(db, key, document);
    db.notify('json.del', key, document);
    return 1;
  }
  const work = new Work(server.budget);
  const removed = removeAll(document, outermost(findAll(document, path, work).map((match) => routeFor(match, work))));
  if (removed === 0) return 0;
  announce(db, key, document, 'json.del');
  // A root that has lost its last item takes the key with it.
  if (document.size === 1) dropKey(db, key, document);
  return removed;
};

export const del = editing('JSON.DEL key [path]', remove);
export const forget = editing('JSON.FORGET key [path]', remove);

function empty(document: JsonDocument, spot: Spot): number {
  const { value } = spot;
  if (isPacked(spot)) fail(jsonErrors.packed);
  if (isContainer(value)) document.removeRun({ ...spot, value }, 0, value.items.length);
  else document.replace(spot, 0n);
  return 1;
}

export const clear = editing('JSON.CLEAR key [path]', (context, args) => {
  if (args.left > 2) wrongArity(args);
  const { results } = editEach(context, args.key(), lenientPath(args), {
    event: 'json.clear',
    fits: (value): value is Json =>
      isContainer(value) ? value.items.length > 0 : isNumeric(value) && Number(value) !== 0,
    prepare: (document) => (spot) => empty(document, spot),
    // It was matched twice, and Redis counts it twice.
    displaced: () => 1,
  });
  return results.filter(Boolean).length;
});
