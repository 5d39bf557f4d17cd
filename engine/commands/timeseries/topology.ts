/** What tells the module about a cluster's shards. Nothing is kept, since a search here sees only its own server. */
import { upperAscii } from '../../protocol/bytes.ts';
import { fail } from '../../protocol/errors.ts';
import { ok } from '../../protocol/reply.ts';
import type { Args } from '../../server/args.ts';
import { commandsLike, type Context } from '../../server/command.ts';

const informing = commandsLike({ flags: ['readonly', 'module', 'noscript'], arity: -1, categories: [] });

const MALFORMED = 'Could not parse cluster set arguments';
const FEWEST_WORDS = 9;
/** Five words that the module passes over, and the server's own ID. */
const OPENING_WORDS = 6;

/** The module answers from another thread, and so has its client wait. */
const acknowledge = ({ server }: Context) =>
  server.depth > 1 ? fail('ERR Blocking module command called from transaction') : ok;

/** Redis 8.8.0 fails an assertion at each of these faults. */
function checkShards(args: Args): void {
  const insist = (holds: boolean) => holds || fail(MALFORMED);
  const word = () => (args.left > 0 ? args.bytes() : fail(MALFORMED));
  const integer = () => (args.left > 0 ? args.int64(MALFORMED) : fail(MALFORMED));
  args.take(OPENING_WORDS);
  const isReplicated = args.accept('HASREPLICATION');
  insist(upperAscii(word()) === 'RANGES');
  const ranges = Number(integer());
  insist(!isReplicated || ranges % 2 === 0);
  for (let range = 0; range < ranges; range++) {
    insist(args.accept('SHARD'));
    word();
    if (args.accept('SLOTRANGE')) insist(Math.min(Number(integer()), Number(integer())) >= 0);
    insist(args.accept('ADDR'));
    const address = word();
    insist(address.includes('@') && address.includes(':', address.indexOf('@')));
    if (args.accept('UNIXADDR') && args.left > 0) word();
    if (args.left === 0) return;
    args.accept('MASTER');
  }
}

export const clusterSet = informing('TIMESERIES.CLUSTERSET topology...', (context, args) => {
  if (args.left < FEWEST_WORDS) fail(MALFORMED);
  const reply = acknowledge(context);
  checkShards(args);
  return reply;
});

export const refreshCluster = informing('TIMESERIES.REFRESHCLUSTER', acknowledge);
