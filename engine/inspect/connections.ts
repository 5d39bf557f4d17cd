import type { Bytes } from '../protocol/bytes.ts';
import { isProgram } from '../protocol/relay.ts';
import { DEFAULT_USER } from '../server/access.ts';
import type { Client, WatchedKey } from '../server/client.ts';
import type { Server } from '../server/server.ts';
import { preview, type Scene } from './scene.ts';

export interface ConnectionView {
  name: string;
  server: string;
  /** Set in the lab, where there is more than one server to be connected to. */
  address?: string | undefined;
  isDown?: boolean | undefined;
  db: number;
  /** Set if it has logged in as another than the default user. */
  user?: string | undefined;
  /** As redis-cli shows it: `127.0.0.1:6379[3](TX)>`. */
  prompt: string;
  /** Set inside MULTI. `queue` holds the first commands of `length`. */
  transaction: { queue: Bytes[][]; length: number; refused: boolean } | undefined;
  watched: WatchedKey[];
  blocked: { keys: Bytes[]; deadline: number | undefined } | undefined;
  channels: Bytes[];
  patterns: Bytes[];
}

const MOST_LISTED = 50;

const listed = <Item>(items: Iterable<Item>): Item[] => {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === MOST_LISTED) break;
  return first;
};

function promptOf({ peers }: Server, { db, transaction, subscriptionCount }: Client, name: string): string {
  if (peers?.isDown) return 'not connected>';
  const modes = `${db === 0 ? '' : `[${db}]`}${transaction ? '(TX)' : ''}${subscriptionCount > 0 ? '(subscribed mode)' : ''}`;
  // Programs share a pane, so each line says whose it is.
  if (isProgram(name)) return `(${name})${modes}>`;
  return `${peers?.address ?? '127.0.0.1:6379'}${modes}>`;
}

/** A connection that is not open yet will start in database 0. */
export function promptFor(scene: Scene, name: string): string {
  const link = scene.connections.get(name);
  const server = link && scene.servers.get(link.server);
  return server ? promptOf(server, server.client(link.client), name) : '127.0.0.1:6379>';
}

export function connectionViews(scene: Scene): ConnectionView[] {
  return [...scene.connections.keys()].sort().map((name) => {
    const { server, client: id } = scene.connections.get(name)!;
    const client = scene.servers.get(server)!.client(id);
    const { peers } = scene.servers.get(server)!;
    const { transaction, blocked, subscriptions } = client;
    return {
      name,
      server,
      address: peers?.address,
      isDown: peers?.isDown,
      db: client.db,
      user: client.user === DEFAULT_USER ? undefined : client.user,
      prompt: promptOf(scene.servers.get(server)!, client, name),
      transaction: transaction && {
        queue: listed(transaction.queue).map((argv) => listed(argv).map((word) => preview(word).bytes)),
        length: transaction.queue.length,
        refused: transaction.refused,
      },
      watched: listed(client.watched).map((watched) => ({ ...watched })),
      blocked: blocked && { keys: listed(blocked.keys), deadline: blocked.deadline },
      channels: [...listed(subscriptions.channel), ...listed(subscriptions.shard)],
      patterns: listed(subscriptions.pattern),
    };
  });
}
