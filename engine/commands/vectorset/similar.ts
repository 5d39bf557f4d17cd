import type { Bytes } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { double, map, nil, type Reply } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { command } from '../../server/command.ts';
import type { Budget } from '../../server/limits.ts';
import { similarity } from '../../structures/vectors/graph.ts';
import type { GraphNode } from '../../structures/vectors/node.ts';
import { type Query, VectorSet } from '../../values/vector-set.ts';
import {
  checkDistances,
  facts,
  failDimensions,
  nodesMet,
  optionOf,
  readBreadth,
  readVector,
  reduced,
  VECTOR_SYNTAX,
} from './access.ts';
import { compileFilter, type Filter } from './filter/compile.ts';
import { passes } from './filter/evaluate.ts';

const STOPS_PER_RESULT = 100;

function readTarget(set: VectorSet, args: Args): Pick<Query, 'values' | 'element'> {
  if (optionOf(args.argv[args.position]!) === 'ELE') {
    const element = args.take(2)[1] as Bytes;
    const node = set.elements.get(element) ?? fail('ERR element not found in set');
    return { values: new Float32Array(set.valuesOf(node)), element };
  }
  const values = readVector(args);
  // A vector that is already as short as the set's is taken as it is.
  if (values.length === set.shape.dimensions) return { values, element: undefined };
  return {
    values: set.projection ? reduced(values, set.projection) : failDimensions(values.length, set),
    element: undefined,
  };
}

function readOptions(args: Args) {
  const flags = new Set<string>();
  let [count, breadth, epsilon] = [10, 100, 2];
  let effort: number | undefined;
  let filter: Filter | undefined;
  while (args.left > 0) {
    const option = optionOf(args.bytes());
    const hasValue = args.left > 0;
    if (['WITHSCORES', 'WITHATTRIBS', 'TRUTH', 'NOTHREAD'].includes(option)) flags.add(option);
    else if (hasValue && option === 'COUNT') count = args.atLeast(1, 'ERR invalid COUNT');
    else if (hasValue && option === 'EF') breadth = readBreadth(args);
    else if (hasValue && option === 'FILTER-EF') effort = args.atLeast(1, 'ERR invalid FILTER-EF');
    else if (hasValue && option === 'FILTER') filter = compileFilter(args.bytes());
    else if (hasValue && option === 'EPSILON') epsilon = args.double('ERR invalid EPSILON');
    else fail('ERR syntax error in VSIM command');
    if (epsilon <= 0) fail('ERR invalid EPSILON');
  }
  effort = filter && (effort ?? STOPS_PER_RESULT * count);
  return { flags, count, breadth: Math.max(breadth, count), reach: 2 * Math.fround(epsilon), effort, filter };
}

/** A long filter over long attributes costs their product for each element, so its steps are counted as it runs. */
function accepting(filter: Filter, budget: Budget): (node: GraphNode) => boolean {
  let steps = 0;
  const spend = (more: number) => budget.checkWork((steps += more));
  return ({ attributes }) => attributes !== undefined && passes(filter, attributes, spend);
}

export const similar = command({
  ...facts('readonly', 'module'),
  syntax: `VSIM key <ELE element|${VECTOR_SYNTAX}> [WITHSCORES] [WITHATTRIBS] [COUNT count:integer] [EPSILON delta:double] [EF search-exploration-factor:integer] [FILTER expression] [FILTER-EF max-filtering-effort:integer] [TRUTH] [NOTHREAD]`,
  run({ db, client, server: { budget } }, args) {
    const set = db.read(args.key(), VectorSet);
    if (!set) return [];
    const { values, element } = readTarget(set, args);
    const { flags, count, breadth, reach, effort, filter } = readOptions(args);
    const isExact = flags.has('TRUTH');
    checkDistances(budget, set, isExact ? set.size : nodesMet(set, effort ?? breadth));
    const accepts = filter && accepting(filter, budget);
    const found = set.nearest({ values, element, count, reach, isExact, breadth, accepts, effort });
    const [withScores, withAttributes] = [flags.has('WITHSCORES'), flags.has('WITHATTRIBS')];
    if (!withScores && !withAttributes) return found.map(({ name }) => name);
    const rows = found.map(({ name, distance, attributes = nil }): Reply[] => {
      const score = double(similarity(distance));
      if (!withScores || !withAttributes) return [name, withScores ? score : attributes];
      return client.protocol === 3 ? [name, [score, attributes]] : [name, score, attributes];
    });
    return client.protocol === 3 ? map(rows.flat()) : rows.flat();
  },
});
