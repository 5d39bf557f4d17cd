import { type Bytes, fromBuffer } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { double, map, nil, nilArray, type Reply, status } from '../../protocol/reply.ts';
import { integerOf } from '../../server/args.ts';
import { similarity } from '../../structures/vectors/graph.ts';
import { bytesOf } from '../../structures/vectors/quantization.ts';
import { VectorSet } from '../../values/vector-set.ts';
import { pickPositions } from '../random-pick.ts';
import { failArity, optionOf, reading, readingFast } from './access.ts';

export const count = readingFast('VCARD key', ({ db }, args) => db.read(args.key(), VectorSet)?.size ?? 0);

export const dimensions = readingFast(
  'VDIM key',
  ({ db }, args) => db.read(args.key(), VectorSet)?.shape.dimensions ?? fail('ERR key does not exist'),
);

export const isMember = reading(
  'VISMEMBER key element',
  ({ db }, args) => db.read(args.key(), VectorSet)?.read(args.bytes()) !== undefined,
);

export const getAttributes = readingFast(
  'VGETATTR key element',
  ({ db }, args) => db.read(args.key(), VectorSet)?.read(args.bytes())?.attributes ?? nil,
);

export const embedding = readingFast('VEMB key element [RAW]', ({ db, server }, args) => {
  const [key, name, options] = [args.key(), args.bytes(), args.rest()];
  if (options.some((option) => optionOf(option) !== 'RAW')) fail('ERR invalid option');
  const set = db.read(key, VectorSet);
  const node = set?.read(name);
  if (!set || !node) return nil;
  if (options.length === 0) return set.valuesOf(node).map(double);
  server.budget.noteCopy(node.data.byteLength);
  const { quantization } = set.shape;
  const scales = quantization === 'int8' ? [node.norm, node.range] : [node.norm];
  return [status(quantization), fromBuffer(bytesOf(node.data)), ...scales.map(double)];
});

export const links = readingFast('VLINKS key element [WITHSCORES]', ({ db }, args) => {
  const [key, name, [option, ...surplus]] = [args.key(), args.bytes(), args.rest()];
  if (surplus.length > 0 || (option !== undefined && optionOf(option) !== 'WITHSCORES')) failArity(args);
  const set = db.read(key, VectorSet);
  const node = set?.read(name);
  if (!set || !node) return nil;
  const layers = set.neighboursOf(node).reverse();
  if (option === undefined) return layers.map((layer) => layer.map((neighbour) => neighbour.name));
  return layers.map((layer) =>
    map(layer.flatMap((each) => [each.name, double(Math.fround(similarity(set.graph.distance(node, each))))])),
  );
});

export const info = readingFast('VINFO key', ({ db, server }, args) => {
  const set = db.read(args.key(), VectorSet);
  if (!set) return nilArray;
  const fields: Record<string, Reply> = {
    'quant-type': status(set.shape.quantization),
    'hnsw-m': set.shape.m,
    'vector-dim': set.shape.dimensions,
    'projection-input-dim': set.projection?.inputs ?? 0,
    size: set.size,
    'max-level': set.graph.topLayer,
    'attributes-count': set.labelled,
    'vset-uid': (set.uid ??= server.state.vectorSetsMade++),
    'hnsw-max-node-uid': set.lastId,
  };
  return map(Object.entries(fields).flatMap(([field, value]) => [status(field), value]));
});

export const randomMember = reading('VRANDMEMBER key [count:integer]', ({ db, server }, args) => {
  const [key, [text, ...surplus]] = [args.key(), args.rest()];
  if (surplus.length > 0) failArity(args);
  const wanted = text === undefined ? 1 : integerOf(text, 'ERR COUNT value is not an integer');
  const set = wanted === 0 ? undefined : db.read(key, VectorSet);
  const picked = set ? pickPositions(server, set.size, wanted).map((slot) => set.elements.keyAt(slot)) : [];
  return text === undefined ? (picked[0] ?? nil) : picked;
});

/** `-` and `+` have no name. */
function readBound(text: Bytes, side: string): { name?: Bytes; isOpen?: boolean } {
  if (text === '-' || text === '+') return {};
  if (text.length < 2 || !'[('.includes(text[0]!)) fail(`ERR invalid ${side} range format`);
  return { name: text.slice(1) as Bytes, isOpen: text[0] === '(' };
}

export const range = reading('VRANGE key start end [count:integer]', ({ db }, args) => {
  if (args.left > 4) failArity(args);
  const [key, from, to] = [args.key(), args.bytes(), args.bytes()];
  const most = args.left > 0 ? args.integer('ERR invalid COUNT value') : -1;
  const [start, end] = [readBound(from, 'start'), readBound(to, 'end')];
  if (from === '+' || to === '-') fail("ERR '-' can only be used as first argument, '+' only as second");
  const names: Bytes[] = [];
  for (const name of db.read(key, VectorSet)?.names.from(start.name) ?? []) {
    if (names.length === most || (end.name !== undefined && (end.isOpen ? name >= end.name : name > end.name))) break;
    if (!start.isOpen || name !== start.name) names.push(name);
  }
  return names;
});
