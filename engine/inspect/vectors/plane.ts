/** Puts vectors on a plane. Up to two dimensions they stand as they are. More are flattened, by principal components. */

export interface Plane {
  place(values: readonly number[]): { x: number; y: number };
  /** The share of the sample's spread that survives. Undefined if nothing is flattened. */
  kept: number | undefined;
}

type Row = readonly number[];

const ROUNDS = 16;
/** Keeps an axis where it was, if the sample has no spread left to turn it. */
const INERTIA = 1e-9;

const finite = (value = 0) => (Number.isFinite(value) ? value : 0);

function dot(a: Row, b: Row): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at]! * b[at]!;
  return sum;
}

function addTo(sum: number[], row: Row, times: number): number[] {
  for (let at = 0; at < sum.length; at++) sum[at]! += row[at]! * times;
  return sum;
}

function direction(row: Row): number[] {
  const length = Math.sqrt(dot(row, row));
  return row.map((value) => finite(value / length));
}

/** The direction in which the rows spread most, at a right angle to `taken`. A fixed start keeps it from flipping. */
function widestAxis(rows: Row[], start: Row, taken?: Row): Row {
  let axis = start;
  for (let round = 0; round < ROUNDS; round++) {
    const turned = axis.map((value) => value * INERTIA);
    for (const row of rows) addTo(turned, row, dot(row, axis));
    axis = direction(taken ? addTo(turned, taken, -dot(turned, taken)) : turned);
  }
  return axis;
}

export function planeFor(sample: Row[], dimensions: number): Plane {
  if (dimensions <= 2) return { place: ([x, y]) => ({ x: finite(x), y: finite(y) }), kept: undefined };
  const directions = sample.map(direction);
  const centre = directions.reduce(
    (sum, row) => addTo(sum, row, 1 / sample.length),
    new Array<number>(dimensions).fill(0),
  );
  const rows = directions.map((row) => addTo(row, centre, -1));
  const wave = (rate: number) => centre.map((_, at) => Math.sin(rate * (at + 1)));
  const across = widestAxis(rows, wave(1));
  const up = widestAxis(rows, wave(2), across);
  const total = (measure: (row: Row) => number) => rows.reduce((sum, row) => sum + measure(row), 0);
  const spread = total((row) => dot(row, row));
  return {
    place(values) {
      const row = addTo(direction(values), centre, -1);
      return { x: dot(row, across), y: dot(row, up) };
    },
    kept: spread > INERTIA ? total((row) => dot(row, across) ** 2 + dot(row, up) ** 2) / spread : 1,
  };
}
