import { fail } from '../../protocol/errors.ts';
import { nil, push, sequence } from '../../protocol/reply.ts';
import type { ChannelKind, Client } from '../../server/client.ts';
import { command, type Handler } from '../../server/command.ts';
import * as hub from '../../server/pubsub.ts';

const prefixes: Record<ChannelKind, string> = { channel: '', pattern: 'p', shard: 's' };

/** Shard channels are counted apart from the other two kinds. */
function countOf({ subscriptions: { channel, pattern, shard } }: Client, kind: ChannelKind): number {
  return kind === 'shard' ? shard.size : channel.size + pattern.size;
}

function changing(verb: 'subscribe' | 'unsubscribe', kind: ChannelKind): Handler {
  const change = hub[verb];
  const heading = prefixes[kind] + verb;
  return ({ server, client }, args) => {
    if (verb === 'subscribe' && kind === 'shard' && server.depth > 1) {
      fail("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
    }
    const names = args.left > 0 ? args.rest() : [...client.subscriptions[kind]];
    if (names.length === 0) return push([heading, nil, countOf(client, kind)]);
    return sequence(
      names.map((name) => {
        change(server, client, kind, name);
        return push([heading, name, countOf(client, kind)]);
      }),
    );
  };
}

const leaving = ['pubsub', 'noscript', 'loading', 'stale'] as const;
const joining = ['denyoom', ...leaving] as const;
const sending = ['pubsub', 'loading', 'stale', 'fast'] as const;

export const subscribe = command({
  syntax: 'SUBSCRIBE channel...',
  flags: joining,
  run: changing('subscribe', 'channel'),
});
export const psubscribe = command({
  syntax: 'PSUBSCRIBE pattern:pattern...',
  flags: joining,
  run: changing('subscribe', 'pattern'),
});
export const ssubscribe = command({
  syntax: 'SSUBSCRIBE shardchannel...',
  flags: joining,
  keys: [1, -1, 1],
  run: changing('subscribe', 'shard'),
});
export const unsubscribe = command({
  syntax: 'UNSUBSCRIBE [channel...]',
  flags: leaving,
  run: changing('unsubscribe', 'channel'),
});
export const punsubscribe = command({
  syntax: 'PUNSUBSCRIBE [pattern:pattern...]',
  flags: leaving,
  run: changing('unsubscribe', 'pattern'),
});
export const sunsubscribe = command({
  syntax: 'SUNSUBSCRIBE [shardchannel...]',
  flags: leaving,
  keys: [1, -1, 1],
  run: changing('unsubscribe', 'shard'),
});

export const publish = command({
  syntax: 'PUBLISH channel message',
  flags: sending,
  run: ({ server }, args) => hub.publish(server, 'channel', args.bytes(), args.bytes()),
});

export const spublish = command({
  syntax: 'SPUBLISH shardchannel message',
  flags: sending,
  keys: [1, 1, 1],
  run: ({ server }, args) => hub.publish(server, 'shard', args.bytes(), args.bytes()),
});
