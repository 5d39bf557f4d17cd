import { dumpValue } from '../../persistence/dump.ts';
import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Context } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import type { Budget } from '../../server/limits.ts';
import { isJsonArray, type Json, type Route } from '../../structures/json/tree.ts';
import { CONTAINER_OVERHEAD, SLOT_BYTES, weigh, type Weight } from '../../structures/json/weight.ts';
import type { JsonDocument, Spot } from '../../values/json.ts';
import { asDocument, findAll, jsonErrors } from './access.ts';
import type { Path } from './path/syntax.ts';
import { deepestFirst, routeFor } from './routes.ts';
import { Work } from './work.ts';

export const isPacked = ({ holder }: Spot): boolean => isJsonArray(holder) && holder.packing !== undefined;

export const reserve = (budget: Budget, { bytes, values, containers }: Weight, copies = 1): void =>
  budget.reserve(copies * bytes, copies * (values + CONTAINER_OVERHEAD * containers));

/** One value can be put in any number of places, so ask before the first. `held` is the document's memory so far. */
export function makeRoom(budget: Budget, held: number, weight: Weight, copies: number): number {
  const more = copies * (SLOT_BYTES + weight.bytes);
  budget.checkValue(held + more);
  reserve(budget, weight, copies);
  return more;
}

export const weighAll = (values: readonly Json[]): Weight =>
  values.reduce<Weight>((total, value) => weigh(value, total), { bytes: 0, values: 0, containers: 0 });

export function announce(db: Database, key: Bytes, document: JsonDocument, event: string): void {
  db.amended(key, document, event);
  db.notify(event, key, document);
}

/**
 * Redis keeps the edits that a command made before it failed at a later match. A command that fails cannot be
 * replayed, so the effect is then the whole document.
 */
export function keepingEdits<Result>(db: Database, key: Bytes, document: JsonDocument, run: () => Result): Result {
  const { edits } = document;
  try {
    return run();
  } catch (thrown) {
    if (document.edits === edits) throw thrown;
    db.amended(key, document, 'json.set');
    if (db.propagates) db.propagate(['RESTORE', key, db.deadline(key) ?? 0, dumpValue(document), 'REPLACE', 'ABSTTL']);
    throw thrown;
  }
}

export interface Edit<Value extends Json, Result> {
  event: string;
  fits(value: Json): value is Value;
  /** How a legacy path's error ends, if it matches nothing that fits. With none, that is no error. */
  lacking?: string | undefined;
  /** It moves an array's items, and with them the other matches. */
  shiftsItems?: true;
  /** The checks that come before the one of the key's type. */
  checkFirst?(): void;
  /** Called once there is something to edit. It makes what checks it can, and gives the edit of one match. */
  prepare(document: JsonDocument, targets: Value[], work: Work): (spot: Spot<Value>) => Result;
  /** For a match that an earlier edit has put another kind of value in the place of. */
  displaced?(spot: Spot): Result;
  /** Whether the results call for a keyspace event. They all do, unless this says otherwise. */
  isNews?(result: Result): boolean;
}

/** Edits each match that fits. The results are in the matches' order, and `last` is the result of the last edit. */
export function editEach<Value extends Json, Result>(
  { server, db }: Context,
  key: Bytes,
  path: Path,
  edit: Edit<Value, Result>,
): { results: (Result | null)[]; last: Result | null } {
  const found = db.openAny(key);
  edit.checkFirst?.();
  const document = asDocument(found) ?? fail(jsonErrors.noKey);
  const work = new Work(server.budget);
  const matches = findAll(document, path, work);
  const results = matches.map((): Result | null => null);
  const targets: { at: number; route: Route; value: Value }[] = [];
  matches.forEach((match, at) => {
    if (edit.fits(match.value)) targets.push({ at, route: routeFor(match, work), value: match.value });
  });
  if (targets.length === 0) return edit.lacking ? fail(jsonErrors.noPathOr(edit.lacking)) : { results, last: null };
  if (edit.shiftsItems) targets.sort((a, b) => deepestFirst(a.route, b.route));
  const apply = edit.prepare(
    document,
    targets.map(({ value }) => value),
    work,
  );
  keepingEdits(db, key, document, () => {
    for (const { at, route } of targets) {
      const spot = document.locate(route) ?? fail(jsonErrors.noPath);
      results[at] = edit.fits(spot.value) ? apply(spot as Spot<Value>) : edit.displaced!(spot);
    }
  });
  if (targets.some(({ at }) => edit.isNews?.(results[at]!) ?? true)) announce(db, key, document, edit.event);
  return { results, last: results[targets.at(-1)!.at]! };
}
