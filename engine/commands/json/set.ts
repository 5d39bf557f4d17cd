import { type Bytes, upperAscii } from '../../protocol/bytes.ts';
import { errors, fail } from '../../protocol/errors.ts';
import { nil, ok } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import type { Context } from '../../server/command.ts';
import type { Database } from '../../server/database.ts';
import type { Budget } from '../../server/limits.ts';
import type { FloatPacking } from '../../structures/json/packing.ts';
import {
  copyOf,
  isJsonObject,
  type Json,
  type JsonObject,
  levelsOf,
  MOST_LEVELS,
  newObject,
  placeOf,
  type Route,
} from '../../structures/json/tree.ts';
import { weigh } from '../../structures/json/weight.ts';
import { childOf, JsonDocument, type Spot } from '../../values/json.ts';
import { adding, findAll, jsonErrors, jsonFrom, nextPath, nextText, openDocument } from './access.ts';
import { bsonAsText } from './bson.ts';
import { announce, isPacked, keepingEdits, makeRoom, reserve, weighAll } from './edit.ts';
import { select } from './path/select.ts';
import type { Path, Selector } from './path/syntax.ts';
import { outermost, routeFor } from './routes.ts';
import { Work } from './work.ts';

/** Where a value is to go: in place of those at `routes` or, with a `name`, into the object there as a new member. */
interface Plan {
  routes: Route[];
  name?: Bytes;
}

const NOT_AT_ROOT = 'ERR new objects must be created at the root';
const atRoot: Plan = { routes: [[]] };
const floatTypes = new Map<string, FloatPacking>([
  ['BF16', 'BF16'],
  ['FP16', 'F16'],
  ['FP32', 'F32'],
  ['FP64', 'F64'],
]);

const isSingle = (selector: Selector) =>
  (selector.kind === 'names' && selector.names.length === 1) ||
  (selector.kind === 'indexes' && selector.indexes.length === 1);

/** Only the last name of a plain path can be new. */
function planAddition(document: JsonDocument, { selectors }: Path, work: Work): Plan {
  if (!selectors.every(isSingle)) fail('Err wrong static path');
  const last = selectors.at(-1);
  if (!last) fail('Err path must end with object key to set');
  if (last.kind !== 'names')
    return select(document, selectors, work).length > 0 ? { routes: [] } : fail('ERR array index out of range');
  const parents = select(document, selectors.slice(0, -1), work);
  return { routes: parents.map((parent) => routeFor(parent, work)), name: last.names[0]! };
}

function planFor(document: JsonDocument, path: Path, work: Work, mode?: 'NX' | 'XX' | 'merge'): Plan {
  if (path.isRoot) return mode === 'NX' ? { routes: [] } : atRoot;
  const routes = mode === 'NX' ? [] : findAll(document, path, work).map((match) => routeFor(match, work));
  if (routes.length === 0 && mode !== 'XX') return planAddition(document, path, work);
  return { routes: mode === 'merge' ? routes : outermost(routes) };
}

const makeRoomFor = (budget: Budget, held: number, plan: Plan, value: Json) =>
  makeRoom(budget, plan === atRoot ? 0 : held, weigh(value), plan.routes.length);

function addMember(document: JsonDocument, spot: Spot, name: Bytes, value: Json): boolean {
  const object = spot.value;
  if (!isJsonObject(object) || placeOf(object, name) >= 0) return false;
  document.addMember(spot as Spot<JsonObject>, name, value);
  return true;
}

/** Whether each place took the value. One that is gone, or is too deep, does not. */
function carryOut(
  document: JsonDocument,
  { routes, name }: Plan,
  value: Json,
  put: (spot: Spot, value: Json) => void,
  refuse?: (spot: Spot, isTooDeep: boolean) => void,
): boolean[] {
  const levels = (routes === atRoot.routes ? 0 : levelsOf(value)) + (name === undefined ? 0 : 1);
  return routes.map((route) => {
    const spot = document.locate(route);
    const isTooDeep = route.length + levels > MOST_LEVELS;
    if (spot) refuse?.(spot, isTooDeep);
    if (!spot || isTooDeep) return false;
    if (name !== undefined) return addMember(document, spot, name, value);
    put(spot, routes.length > 1 ? copyOf(value, 'tight') : value);
    return true;
  });
}

/** Redis answers by the last place alone. */
function setAll(db: Database, key: Bytes, document: JsonDocument, plan: Plan, value: Json, event: string): boolean {
  const taken = carryOut(document, plan, value, (spot, copy) => document.replace(spot, copy));
  if (taken.at(-1)) announce(db, key, document, event);
  else if (taken.includes(true)) db.amended(key, document, event);
  return taken.at(-1) ?? false;
}

function create(db: Database, key: Bytes, value: Json, event: string): void {
  const document = db.put(key, new JsonDocument(value));
  document.report(() => ({ op: 'json.add', route: [], count: 1 }));
  announce(db, key, document, event);
}

function createAt({ server, db }: Context, key: Bytes, path: Path, value: Json, event: string) {
  if (!path.isRoot) fail(NOT_AT_ROOT);
  makeRoomFor(server.budget, 0, atRoot, value);
  create(db, key, value, event);
  return ok;
}

function readOptions(args: Args, allowed: string[]) {
  let condition: 'NX' | 'XX' | undefined;
  let packing: FloatPacking | undefined;
  let format = 'JSON';
  while (args.left > 0) {
    const option = upperAscii(nextText(args));
    if (!allowed.includes(option)) fail(errors.syntax);
    if (option === 'FPHA') packing = floatTypes.get(upperAscii(nextText(args))) ?? fail('ERR invalid FPHA type');
    else if (option !== 'FORMAT') condition = condition ? fail(errors.syntax) : (option as 'NX' | 'XX');
    else if (!['STRING', 'JSON', 'BSON'].includes((format = nextText(args)))) fail('ERR wrong format');
  }
  return { condition, packing, format };
}

function readWrite({ server, db }: Context, args: Args, allowed: string[]) {
  const [key, path, text] = [args.key(), nextPath(args), nextText(args)];
  const { condition, packing, format } = readOptions(args, allowed);
  const document = openDocument(db, key);
  const value = jsonFrom(format === 'BSON' ? bsonAsText(text) : text, server.budget, { packing });
  return { key, path, condition, document, value };
}

const SET_OPTIONS = ['NX', 'XX', 'FPHA', 'FORMAT'];

export const set = adding(
  'JSON.SET key path json [NX|XX] [FPHA <BF16|FP16|FP32|FP64>] [FORMAT <STRING|JSON|BSON>]',
  (context, args) => {
    const { server, db } = context;
    const { key, path, condition, document, value } = readWrite(context, args, SET_OPTIONS);
    if (!document) return condition === 'XX' ? nil : createAt(context, key, path, value, 'json.set');
    const plan = planFor(document, path, new Work(server.budget), condition);
    makeRoomFor(server.budget, document.memory, plan, value);
    return setAll(db, key, document, plan, value, 'json.set') ? ok : nil;
  },
);

/** Every path is followed before anything is written. */
export const setMany = adding('JSON.MSET <key path json>...', ({ server: { budget }, db }, args) => {
  const work = new Work(budget);
  const writes: { key: Bytes; plan: Plan; value: Json }[] = [];
  const growth = new Map<Bytes, number>();
  const total = weighAll([]);
  while (args.left > 0) {
    const key = args.key();
    const document = openDocument(db, key);
    const path = nextPath(args);
    const plan = document ? planFor(document, path, work) : path.isRoot ? atRoot : fail(NOT_AT_ROOT);
    const value = jsonFrom(nextText(args), budget);
    const grown = growth.get(key) ?? 0;
    growth.set(key, grown + makeRoomFor(budget, (document?.memory ?? 0) + grown, plan, value));
    reserve(budget, weigh(value, total, plan.routes.length));
    writes.push({ key, plan, value });
  }
  for (const { key, plan, value } of writes) {
    const document = openDocument(db, key);
    if (document) setAll(db, key, document, plan, value, 'json.mset');
    else create(db, key, value, 'json.mset');
  }
  return ok;
});

/** RFC 7396: an object patches an object, where null removes a member. Anything else replaces what was there. */
function mergeInto(document: JsonDocument, spot: Spot, patch: Json): void {
  if (!isJsonObject(patch)) return document.replace(spot, patch);
  const target = { ...spot, value: isJsonObject(spot.value) ? spot.value : newObject() };
  if (target.value !== spot.value) document.replace(spot, target.value);
  patch.names.forEach((name, at) => {
    const value = patch.items[at]!;
    const place = placeOf(target.value, name);
    if (value === null) {
      if (place >= 0) document.removeRun(target, place, place + 1);
    } else if (place >= 0) {
      document.makeRoomIn(target.value);
      mergeInto(document, childOf(target, place), value);
    } else {
      document.addMember(target, name, isJsonObject(value) ? newObject() : value);
      if (isJsonObject(value)) mergeInto(document, childOf(target, target.value.items.length - 1), value);
    }
  });
}

export const merge = adding('JSON.MERGE key path json [FORMAT <STRING|JSON|BSON>]', (context, args) => {
  const { server, db } = context;
  const { key, path, document, value } = readWrite(context, args, ['FORMAT']);
  if (!document) return createAt(context, key, path, value, 'json.merge');
  const plan = planFor(document, path, new Work(server.budget), 'merge');
  makeRoom(server.budget, document.memory, weigh(value), plan.routes.length);
  const refuse = (spot: Spot, isTooDeep: boolean) => {
    if (isPacked(spot)) fail(jsonErrors.packed);
    if (isTooDeep && plan.name !== undefined) fail(jsonErrors.tooDeep);
  };
  const taken = keepingEdits(db, key, document, () =>
    carryOut(document, plan, value, (spot, patch) => mergeInto(document, spot, patch), refuse),
  );
  if (!taken.includes(true)) return nil;
  announce(db, key, document, 'json.merge');
  return ok;
});
