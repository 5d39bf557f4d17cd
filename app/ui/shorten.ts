/** How many monospace columns a text takes: Chinese and emoji take two. */
export const columnsOf = (text: string): number => [...text].reduce((sum, char) => sum + (char >= '\u2e80' ? 2 : 1), 0);

function leading(chars: string[], columns: number): string[] {
  let used = 0;
  return chars.filter((char) => (used += columnsOf(char)) <= columns);
}

export const startOf = (text: string, columns: number): string => leading([...text], columns).join('');

export const endOf = (text: string, columns: number): string =>
  leading([...text].reverse(), columns)
    .reverse()
    .join('');

/** Names such as `checkin:2027-01-02` differ most at their ends, so the end gets the larger share of the room. */
export const shareOfEnd = (room: number): number => Math.ceil(room / 2);

/** Fits a name into monospace columns by leaving out its middle. */
export function shortened(name: string, columns: number): string {
  if (columnsOf(name) <= columns) return name;
  const end = endOf(name, shareOfEnd(columns));
  return `${startOf(name, columns - 1 - columnsOf(end))}…${end}`;
}
