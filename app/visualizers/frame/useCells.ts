import { type KeyboardEvent, useId, useState } from 'react';

interface Cells {
  label: string;
  /** The numbers of the first and the last cell. */
  first: number;
  last: number;
  perRow: number;
  onPick: (cell: number) => void;
}

/** How far an arrow key moves in a grid of rows this long. */
export const arrowStep = (key: string, perRow: number): number | undefined =>
  ({ ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow })[key];

/**
 * Makes many small cells one tab stop, walked with the arrow keys and picked with Enter or a click.
 * Spread `list` on their container and `cell(n)` on each; the one under the cursor has `aria-selected`.
 */
export function useCells({ label, first, last, perRow, onPick }: Cells) {
  const id = useId();
  const [wanted, setCursor] = useState(first);
  const cursor = Math.max(first, Math.min(wanted, last));

  function onKeyDown(event: KeyboardEvent) {
    const step = arrowStep(event.key, perRow);
    if (step !== undefined) {
      setCursor(cursor + step);
      document.getElementById(id + (cursor + step))?.scrollIntoView({ block: 'nearest' });
    } else if (event.key === 'Enter' || event.key === ' ') onPick(cursor);
    else return;
    event.preventDefault();
  }

  return {
    list: { role: 'listbox', tabIndex: 0, 'aria-label': label, 'aria-activedescendant': id + cursor, onKeyDown },
    cell: (cell: number) => ({
      id: id + cell,
      role: 'option',
      'aria-selected': cell === cursor,
      onClick() {
        setCursor(cell);
        onPick(cell);
      },
    }),
  };
}
