import type { Point } from '../../../engine/inspect/views/vectorset.ts';
import type { Box } from '../geo/labels.ts';

/** Maps the points into a box, with y upwards. Unless it `stretches`, both axes have one scale, so angles stay true. */
export function fitting(points: readonly Point[], box: Box, stretches = false): (point: Point) => Point {
  const [across, up] = (['x', 'y'] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, scale: (axis === 'x' ? box.width : box.height) / (high - low) };
  }) as [{ middle: number; scale: number }, { middle: number; scale: number }];
  const [scaleX, scaleY] = [across, up].map(({ scale }) => {
    const chosen = stretches ? scale : Math.min(across.scale, up.scale);
    return Number.isFinite(chosen) ? chosen : 0;
  });
  return ({ x, y }) => ({
    x: box.x + box.width / 2 + (x - across.middle) * scaleX!,
    y: box.y + box.height / 2 - (y - up.middle) * scaleY!,
  });
}

export const between = (from: Point, to: Point) => ({ x1: from.x, y1: from.y, x2: to.x, y2: to.y });

export const diamondAt = ({ x, y }: Point, radius: number): string =>
  `${x},${y - radius} ${x + radius},${y} ${x},${y + radius} ${x - radius},${y}`;

export const scoreText = (score: number): string => score.toFixed(3);

export const valueText = (value: number): string => String(Number(value.toPrecision(3)));
