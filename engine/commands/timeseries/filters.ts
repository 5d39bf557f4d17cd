import { type Bytes, compareBytes, untilNul } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import type { Context } from '../../server/command.ts';
import { asSeries, type TimeSeries } from '../../values/timeseries.ts';
import { anyValueOf, LabelIndex, termOf } from '../../values/timeseries/label-index.ts';
import { refuse } from './access.ts';

/** A series passes if it has the label, with one of the terms if there are any. Or if it has not, when `isNegated`. */
export interface Filter {
  name: string;
  terms: string[] | undefined;
  isNegated: boolean;
}

const OPERATORS = ['!=(', '!=', '=(', '='].map((signs) => [signs, new RegExp(`[^${signs}]+`, 'g')] as const);

const unreadable = () => refuse('failed parsing labels');

function readList(text: string | undefined): string[] {
  if (!text?.endsWith(')')) return unreadable();
  const values = text === ')' ? [] : text.slice(0, -1).split(',');
  return values.includes('') ? unreadable() : values;
}

/** `a=b`, `a!=b`, `a=(b,c)`, `a!=(b,c)`, `a=` or `a!=`. Any run of the operator's characters parts the name from the rest. */
function readFilter(word: Bytes): Filter {
  const text = untilNul(word);
  const [operator, parts] = OPERATORS.find(([each]) => text.includes(each)) ?? unreadable();
  const [name = unreadable(), rest] = text.match(parts) ?? [];
  const values = operator.endsWith('(') ? readList(rest) : rest === undefined ? undefined : [rest];
  const isNegated = operator.startsWith('!') === (values !== undefined);
  return { name, terms: values?.map((value) => termOf(name, value)), isNegated };
}

/** A line must have one such filter. */
const isMatcher = ({ terms, isNegated }: Filter) => terms !== undefined && !isNegated;

export function readFilters(words: readonly Bytes[]): Filter[] {
  const filters = words.map(readFilter);
  return filters.some(isMatcher) ? filters : refuse('please provide at least one matcher');
}

/** In order of their keys. To read them, the user must be able to read all that the narrowest filter finds. */
export function seriesMatching({ server, client, db }: Context, filters: Filter[], isToRead = false): TimeSeries[] {
  const index = LabelIndex.of(db.table.dict);
  const sizeOf = (sets: ReadonlySet<Bytes>[]) => sets.reduce((sum, { size }) => sum + size, 0);
  const lookUps = filters
    .filter(({ isNegated }) => !isNegated)
    .map(({ name, terms = [anyValueOf(name)] }) => terms.map((term) => index.keysWith(term)));
  const fewest = lookUps.reduce((best, each) => (sizeOf(each) < sizeOf(best) ? each : best));
  server.budget.checkWork(sizeOf(fewest) * filters.reduce((sum, { terms }) => sum + (terms?.length || 1), 0));
  const passes = ({ name: key, labels }: TimeSeries, { name, terms, isNegated }: Filter) =>
    isNegated !==
    (terms ? terms.some((term) => index.keysWith(term).has(key)) : labels.some(([each]) => untilNul(each) === name));
  const found = [...new Set(fewest.flatMap((keys) => [...keys]))];
  const { guard } = server;
  if (isToRead && guard && !found.every((key) => guard.allowsKey(server, client, key, 'read')))
    fail("NOPERM TSDB: current user doesn't have read permission to one or more keys that match the specified filter");
  return found
    .sort(compareBytes)
    .flatMap((key) => asSeries(db.peek(key)) ?? [])
    .filter((series) => filters.every((filter) => passes(series, filter)));
}
