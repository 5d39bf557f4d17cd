import type { Bytes } from '../../protocol/bytes.ts';
import type { GraphNode } from '../../structures/vectors/node.ts';
import { type VectorEvent, VectorSet } from '../../values/vector-set.ts';
import { type Caption, captionOf } from '../captions/caption.ts';
import { type VectorSetFact, vectorSetTeller } from '../captions/vectorset.ts';
import { type KeyWindow, type Replay, replayOf } from '../replay.ts';
import { collectionAt, latestTouches, type Mark, type Preview, preview, type Scene } from '../scene.ts';
import { type Plane, planeFor } from '../vectors/plane.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Dot extends Point {
  name: Preview;
  /** The highest layer that it is in, or -1 if it has just been removed. */
  level: number;
  mark: Mark | undefined;
  /** The search's filter turned it down. */
  isRefused: boolean;
}

/** Elements are named by their places in `dots`. */
export interface Space {
  size: number;
  dimensions: number;
  /** See `Plane`. */
  kept: number | undefined;
  dots: Dot[];
  /** From layer 0 up, the links between the dots. Empty unless the graph is asked for. */
  layers: [number, number][][];
  /** The element that the last command was about. */
  subject: { dot: number; values: number[]; attributes: Preview | undefined } | undefined;
  search: { query: Point; count: number; hits: { dot: number; score: number }[] } | undefined;
  /** The way of the last search or addition. It is empty for a search that measured every element. */
  journey: { stops: { dot: number; layer: number; score: number }[]; measured: number; among: number } | undefined;
}

export interface VectorSetView {
  space: Space | undefined;
  replay: Replay;
  caption: Caption<VectorSetFact>;
}

/** The tallest nodes, whose names alone chose them, so they are a fair sample that changes little. */
const SAMPLE = 36;
const MOST_HITS = 10;
const MOST_NEIGHBOURS = 16;
const MOST_VALUES = 6;

const marks: Partial<Record<VectorEvent['op'], Mark>> = {
  'vector.remove': 'removed',
  'vector.label': 'changed',
  'vector.unlabel': 'changed',
  'vector.read': 'read',
};

const markOf = (event: VectorEvent) =>
  event.op === 'vector.add' ? (event.isNew ? 'added' : 'changed') : marks[event.op];

function linksAmong(nodes: GraphNode[], layer: number): [number, number][] {
  const places = new Map(nodes.map((node, place) => [node, place]));
  return nodes.flatMap(({ links }, from) =>
    (links[layer] ?? []).flatMap((other): [number, number][] =>
      places.get(other)! > from ? [[from, places.get(other)!]] : [],
    ),
  );
}

/** The sample, and where each of its nodes lies on the plane that suits it. */
interface Backdrop extends Plane {
  sample: GraphNode[];
  points: Map<GraphNode, Point>;
}

/** Finding the plane is most of a view's work, and the larger a set is, the more seldom its sample changes. */
const backdrops = new WeakMap<VectorSet, Backdrop>();

function backdropOf(set: VectorSet): Backdrop {
  const sample = set.graph.nodes.take(SAMPLE);
  const known = backdrops.get(set);
  if (known?.sample.length === sample.length && sample.every((node, at) => node === known.sample[at])) return known;
  const values = sample.map((node) => set.valuesOf(node));
  const plane = planeFor(values, set.shape.dimensions);
  const backdrop = { ...plane, sample, points: new Map(sample.map((node, at) => [node, plane.place(values[at]!)])) };
  backdrops.set(set, backdrop);
  return backdrop;
}

function spaceOf(set: VectorSet, event: VectorEvent | undefined, withGraph: boolean): Space {
  const search = event?.op === 'vector.search' ? event : undefined;
  const journey = event && 'stops' in event ? event : undefined;
  const named = event && ('name' in event ? event.name : event.element);
  const hits = search?.found.slice(0, MOST_HITS) ?? [];
  const stops = withGraph ? (journey?.stops ?? []) : [];

  const { sample, points, place, kept } = backdropOf(set);
  const involved = [named, ...[...hits, ...stops].map(({ name }) => name)].flatMap((name) =>
    name === undefined ? [] : (set.elements.get(name) ?? []),
  );
  // The sample is too thin to be linked in layer 0, so the neighbours of the first show what that is like.
  const around = (withGraph && involved[0] && set.neighboursOf(involved[0])[0]!.slice(0, MOST_NEIGHBOURS)) || [];
  const nodes = [...new Set([...involved, ...around, ...sample])];
  const dots = nodes.map((node): Dot => {
    const { x, y } = points.get(node) ?? place(set.valuesOf(node));
    const { name, level } = node;
    const mark = name === named ? markOf(event!) : undefined;
    return { x, y, name: preview(name), level, mark, isRefused: search?.refused.includes(name) ?? false };
  });
  if (event?.op === 'vector.remove')
    dots.push({ ...place(event.values), name: preview(event.name), level: -1, mark: 'removed', isRefused: false });

  const dotOf = (name: Bytes) => nodes.findIndex((node) => node.name === name);
  const subject = nodes.find((node) => node.name === named);
  return {
    size: set.size,
    dimensions: set.shape.dimensions,
    kept,
    dots,
    layers: Array.from({ length: withGraph ? set.graph.topLayer + 1 : 0 }, (_, layer) => linksAmong(nodes, layer)),
    subject: subject && {
      dot: nodes.indexOf(subject),
      values: set.valuesOf(subject).slice(0, MOST_VALUES),
      attributes: subject.attributes === undefined ? undefined : preview(subject.attributes),
    },
    search: search && {
      query: place(search.query),
      count: search.count,
      hits: hits.map(({ name, score }) => ({ dot: dotOf(name), score })),
    },
    journey: journey && {
      stops: stops.map(({ name, layer, score }) => ({ dot: dotOf(name), layer, score })),
      measured: journey.measured,
      among: search ? set.size : set.size - 1,
    },
  };
}

export default function vectorSetView(scene: Scene, window: KeyWindow & { withGraph?: boolean }): VectorSetView {
  const set = collectionAt(scene, window, VectorSet);
  const touches = latestTouches<VectorEvent>(scene, window);
  const touch = touches.at(-1);
  const event = touch?.events.at(-1);
  const space = set && spaceOf(set, event, window.withGraph ?? false);
  const steps = space?.journey?.stops.length ?? 0;
  return {
    space,
    replay: replayOf(touch, steps > 1 ? steps : 0, window),
    caption: captionOf(scene, window, touches, vectorSetTeller(set)),
  };
}
