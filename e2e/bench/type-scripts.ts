import { Random } from '../../engine/structures/random.ts';

interface Workload {
  setUp?: string;
  write(n: number, random: Random): string;
  read(n: number, random: Random): string;
}

/** A few are far commoner than the rest. */
const visitor = (random: Random) => `visitor:${Math.floor(50_000 * random.fraction() ** 3)}`;
const vector = (random: Random) => `VALUES 32 ${Array.from({ length: 32 }, () => random.below(2000) - 1000).join(' ')}`;

export const workloads: Record<string, Workload> = {
  json: {
    setUp: `JSON.SET shop $ '{"orders":[]}'`,
    write: (n, random) => `JSON.ARRAPPEND shop $.orders '{"id":${n},"by":"${visitor(random)}","sums":[${n % 97},2.5]}'`,
    read: (n, random) => `JSON.GET shop $.orders[${random.below(n)}].by`,
  },
  timeseries: {
    setUp: 'TS.CREATE heat\nTS.CREATE means\nTS.CREATERULE heat means AGGREGATION avg 60000',
    write: (n, random) => `TS.ADD heat ${1000 * n} ${random.below(400) / 10}`,
    read: (n) => `TS.RANGE heat ${Math.max(0, 1000 * (n - 60))} + AGGREGATION max 30000`,
  },
  vectorset: {
    write: (n, random) => `VADD songs ${vector(random)} song:${n}`,
    read: (_, random) => `VSIM songs ${vector(random)} COUNT 3`,
  },
  array: {
    write: (n, random) => `ARSET seats ${random.below(10 * n)} ${visitor(random)}`,
    read: (n) => `ARSCAN seats ${n} ${n + 100} LIMIT 3`,
  },
  bloom: {
    write: (_, random) => `BF.ADD seen ${visitor(random)}`,
    read: (_, random) => `BF.EXISTS seen ${visitor(random)}`,
  },
  cuckoo: { write: (n) => `CF.ADD codes code:${n}`, read: (n) => `CF.DEL codes code:${n - 1}` },
  cms: {
    setUp: 'CMS.INITBYPROB views 0.0005 0.01',
    write: (_, random) => `CMS.INCRBY views ${visitor(random)} 1`,
    read: (_, random) => `CMS.QUERY views ${visitor(random)}`,
  },
  topk: {
    setUp: 'TOPK.RESERVE top 10 1000 5 0.9',
    write: (_, random) => `TOPK.ADD top ${visitor(random)}`,
    read: (_, random) => `TOPK.QUERY top ${visitor(random)}`,
  },
  tdigest: {
    setUp: 'TDIGEST.CREATE waits',
    write: (_, random) => `TDIGEST.ADD waits ${random.below(100_000) / 100}`,
    read: () => 'TDIGEST.QUANTILE waits 0.99',
  },
  acl: {
    write: (n) => `ACL SETUSER app:${n % 100} reset on nopass ~app:${n}:* +@read`,
    read: (n) => `ACL DRYRUN app:${(n - 1) % 100} GET app:1:k`,
  },
};

/** Four writes to each read. */
export function scriptOf({ setUp, write, read }: Workload, lines: number): string {
  const random = new Random(lines);
  const work = Array.from({ length: lines }, (_, n) => (n % 5 === 4 ? read : write)(n + 1, random));
  return [setUp ?? [], work, 'ECHO finished\n'].flat().join('\n');
}
