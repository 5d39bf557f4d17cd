import { lowerAscii, untilNul } from '../../protocol/bytes.ts';
import type { Int } from '../../protocol/integer.ts';
import { double, map, type Protocol, type Reply, status } from '../../protocol/reply.ts';
import { signed } from '../../structures/timeseries/time.ts';
import type { Label } from '../../values/timeseries/label-index.ts';

/** RESP2 gets the shortest digits. They have an exponent below 1, so that a half is `5E-1`, and where zeros pad a huge number. */
function spell(value: number): string {
  const size = Math.abs(value);
  if (size === 0) return Object.is(value, -0) ? '-0' : '0';
  const isPlain = size >= 1 && (size < 2 ** 52 || (size < 1e17 && !String(value).endsWith('0')));
  return isPlain ? String(value) : value.toExponential().replace(/e\+?/, 'E');
}

export function sampleReply(protocol: Protocol, time: Int, values: readonly number[]): Reply {
  const reply: Reply[] = [signed(time)];
  for (const value of values) reply.push(protocol === 3 ? double(value) : status(spell(value)));
  return reply;
}

/** Rows that each start with a name: a map in RESP3, and an array of them in RESP2. */
export const named = (protocol: Protocol, rows: readonly (readonly Reply[])[]): Reply =>
  protocol === 3 ? map(rows.flatMap(([name, ...rest]) => [name!, rest.length === 1 ? rest[0]! : rest])) : rows;

/** All of them, or those with these names. */
export type LabelChoice = 'all' | readonly string[];

export function labelsReply(protocol: Protocol, labels: readonly Label[], choice: LabelChoice): Reply {
  if (choice === 'all') return named(protocol, labels);
  const find = (name: string) => labels.find(([each]) => lowerAscii(untilNul(each)) === lowerAscii(name));
  return named(
    protocol,
    choice.map((name) => find(name) ?? [name, null]),
  );
}
