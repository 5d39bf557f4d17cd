const rounded = new Intl.NumberFormat('en', { maximumSignificantDigits: 4 });
const whole = new Intl.NumberFormat('en', { maximumFractionDigits: 0 });

/** An estimate, to about four digits. */
export function roughly(value: number): string {
  const size = Math.abs(value);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? '–' : whole.format(value);
  if (size >= 1e9 || (size > 0 && size < 1e-4)) return value.toExponential(2);
  return (size < 1000 ? rounded : whole).format(value);
}

const hundredths = (share: number) => Number((100 * share).toPrecision(4));

export const percent = (share: number): string => `${hundredths(share)}%`;

export const percentile = (share: number): string => `p${hundredths(share)}`;
