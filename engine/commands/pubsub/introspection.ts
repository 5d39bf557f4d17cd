import { errors, fail } from '../../protocol/errors.ts';
import { matchesGlob } from '../../protocol/glob.ts';
import type { ChannelKind } from '../../server/client.ts';
import { type Handler, subcommand } from '../../server/command.ts';

const listing =
  (kind: ChannelKind): Handler =>
  ({ server }, args) => {
    if (args.left > 1) fail(errors.subcommandSyntax(args.argv));
    const names = [...server.state.subscribers[kind].keys()];
    const [pattern] = args.rest();
    return pattern === undefined ? names : names.filter((name) => matchesGlob(pattern, name));
  };

const counting =
  (kind: ChannelKind): Handler =>
  ({ server }, args) =>
    args.rest().flatMap((name) => [name, server.state.subscribers[kind].get(name)?.length ?? 0]);

const flags = ['pubsub', 'loading', 'stale'] as const;

export const channels = subcommand({ syntax: 'PUBSUB CHANNELS [pattern:pattern]', flags, run: listing('channel') });
export const shardChannels = subcommand({
  syntax: 'PUBSUB SHARDCHANNELS [pattern:pattern]',
  flags,
  run: listing('shard'),
});
export const numSub = subcommand({ syntax: 'PUBSUB NUMSUB [channel...]', flags, run: counting('channel') });
export const shardNumSub = subcommand({
  syntax: 'PUBSUB SHARDNUMSUB [shardchannel...]',
  flags,
  run: counting('shard'),
});
export const numPat = subcommand({
  syntax: 'PUBSUB NUMPAT',
  flags,
  run: ({ server }) => server.state.subscribers.pattern.size,
});
