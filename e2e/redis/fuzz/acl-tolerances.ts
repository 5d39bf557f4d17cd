import { commandTable } from '../../../engine/commands/index.ts';
import type { Reply } from '../../../engine/protocol/reply.ts';
import { itemsOf, same, sameKind, sameRows, textOf } from './sameness.ts';
import type { Tolerance } from './tolerances.ts';

/** The fields of CLIENT INFO that tell of the connection's state, rather than of its socket or its age. */
const stateIn = (info: Reply) =>
  textOf(info)
    .match(/\b(name|db|[ps]?sub|user|resp)=\S*/g)
    ?.join();

const idOf = (entry: Reply) => itemsOf(entry)![itemsOf(entry)!.lastIndexOf('entry-id') + 1];

const moduleCategories = /^(bloom|cuckoo|cms|topk|tdigest|json|timeseries)$/;

export const aclTolerances: Tolerance[] = [
  {
    name: 'times, sockets and first ID in ACL LOG',
    commands: /^acl\|log$/,
    allows({ real, ours, elapsedMs }) {
      // The real server's IDs go on from earlier episodes, so all must be ahead by the same number.
      const gap = (a: Reply, b: Reply) => Number(textOf(a)) - Number(textOf(b));
      const isClose = (a: Reply, b: Reply, label?: Reply) => {
        if (label === 'client-info') return stateIn(a) === stateIn(b);
        if (label === 'age-seconds') return Math.abs(gap(a, b)) * 1000 <= elapsedMs;
        if (label === 'entry-id') return gap(a, b) > 0;
        return /^timestamp-/.test(String(label)) && Math.abs(gap(a, b)) <= elapsedMs;
      };
      if (!same(real, ours, isClose)) return false;
      const [theirIds, ourIds] = [real, ours].map((log) => itemsOf(log)!.map(idOf));
      return new Set(theirIds.map((id, at) => gap(id, ourIds[at]))).size === 1;
    },
  },
  {
    name: 'order in ACL CAT, and what either side lacks',
    commands: /^acl\|cat$/,
    allows({ args, real, ours }) {
      if (!sameKind(real, ours)) return false;
      const [theirs, built] = [real, ours].map((reply) => itemsOf(reply)!.map(textOf));
      // Modules add their categories in the order of their loading.
      const ownOf = (names: string[]) => names.filter((name) => !moduleCategories.test(name));
      if (args.length === 2) return same(ownOf(theirs), ownOf(built)) && theirs.every((name) => built.includes(name));
      const isJudged = (name: string) =>
        theirs.includes(name) || !commandTable.named(name)!.spec.flags.includes('module');
      const isBuilt = (name: string) => commandTable.named(name)?.spec.name === name.toLowerCase();
      return sameRows(theirs.filter(isBuilt), built.filter(isJudged));
    },
  },
  {
    name: 'digits of a generated password',
    commands: /^acl\|genpass$/,
    allows: ({ real, ours }) =>
      same(real, ours, (a, b) => textOf(a).length === textOf(b).length && /^[0-9a-f]+$/.test(textOf(b))),
  },
];
