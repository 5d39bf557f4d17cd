// Each command on a million elements, against itself on a tenth of that.
import { keyspace } from '../contenders.ts';
import { scaleCases } from '../race.ts';
import type { Suite } from '../suite.ts';

export default ((wanted) => scaleCases(keyspace, wanted)) satisfies Suite;
