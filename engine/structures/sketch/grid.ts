import { murmurHash32 } from '../murmur.ts';

/** Rows of cells, where each row has a hash of its own. An item has one cell in every row. */
export interface Grid {
  readonly width: number;
  readonly depth: number;
}

export const columnOf = ({ width }: Grid, item: string, row: number): number => murmurHash32(item, row) % width;

export const cellOf = (grid: Grid, item: string, row: number): number => row * grid.width + columnOf(grid, item, row);
