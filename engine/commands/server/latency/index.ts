import { lowerAscii } from '../../../protocol/bytes.ts';
import { fail } from '../../../protocol/errors.ts';
import { map, record, type Reply, verbatim } from '../../../protocol/reply.ts';
import { subcommand, subcommandsLike } from '../../../server/command.ts';
import { diagnosisOf } from './doctor.ts';
import { graphOf } from './graph.ts';

const flags = ['admin', 'noscript', 'loading', 'stale'] as const;
const reporting = subcommandsLike({
  flags,
  tips: ['nondeterministic_output', 'request_policy:all_nodes', 'response_policy:special'],
});

export const latest = reporting('LATENCY LATEST', ({ server }) =>
  [...server.state.spikes].map(([event, spikes]) => {
    const { at, milliseconds } = spikes.latest.at(-1)!;
    return [event, at, milliseconds, spikes.worst];
  }),
);

export const history = reporting(
  'LATENCY HISTORY event',
  ({ server }, args) =>
    server.state.spikes.get(args.bytes())?.latest.map(({ at, milliseconds }) => [at, milliseconds]) ?? [],
);

export const graph = reporting('LATENCY GRAPH event', ({ server }, args) => {
  const event = args.bytes();
  const spikes = server.state.spikes.get(event) ?? fail(`ERR No samples available for event '${event}'`);
  return verbatim(graphOf(event, spikes, Math.floor(server.now / 1000)));
});

export const doctor = reporting('LATENCY DOCTOR', ({ server }) => verbatim(diagnosisOf(server)));

export const reset = subcommand({
  syntax: 'LATENCY RESET [event...]',
  flags,
  tips: ['request_policy:all_nodes', 'response_policy:agg_sum'],
  run({ server: { state } }, args) {
    const events = args.left > 0 ? args.rest().map(lowerAscii) : [...state.spikes.keys()];
    return events.filter((event) => state.spikes.delete(event)).length;
  },
});

/** Redis gives a bucket's bound as the highest time that two significant digits cannot tell from it. */
const boundOf = (bucket: number) => Math.floor((2 ** bucket * (1024 + 8) - 1) / 1000);

function histogramOf(buckets: readonly number[]): Reply {
  let calls = 0;
  const steps = buckets.flatMap((count, bucket) => (count > 0 ? [boundOf(bucket), (calls += count)] : []));
  return record({ calls, histogram_usec: map(steps) });
}

export const histogram = reporting('LATENCY HISTOGRAM [command...]', ({ server: { commands, state } }, args) => {
  const named = args.rest().map((name) => commands.named(name));
  const asked = named.flatMap((each) => (each ? [each, ...each.subcommands.values()] : []));
  return map(
    (named.length > 0 ? asked : commands.all).flatMap(({ id, spec }) => {
      const buckets = state.stats.perCommand[id]?.buckets;
      return buckets?.some(Boolean) ? [spec.name, histogramOf(buckets)] : [];
    }),
  );
});
