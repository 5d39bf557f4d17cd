import { verbatim } from '../../protocol/reply.ts';
import { command } from '../../server/command.ts';
import { REDIS_VERSION } from '../../server/version.ts';
import { clamp } from '../../structures/clamp.ts';
import type { Random } from '../../structures/random.ts';

const TALLEST = 6;
/** The versions of Redis that have a picture, and how many numbers each reads. */
const numbersByVersion: Record<number, number> = { 5: 3, 6: 2, 8: 0 };

/** A skip list as a skyline: each tower rises by the toss of a coin, and a lane runs to the next that is as tall. */
function skyline(random: Random, towers: number): string {
  const heights = Array.from({ length: towers }, () => Math.min(TALLEST, 1 + Math.clz32(random.uint32())));
  const levels = Math.max(...heights);
  return Array.from({ length: levels }, (_, row) => {
    const lane = heights.map((height) => (height >= levels - row ? '->[]' : '----'));
    return `[]${lane.join('')}-> nil\n`;
  }).join('');
}

export const lolwut = command({
  syntax: 'LOLWUT [VERSION version:integer]',
  flags: ['readonly', 'fast'],
  run({ server }, args) {
    const version = args.left > 1 && args.accept('VERSION') ? args.integer() >>> 0 : parseInt(REDIS_VERSION);
    const signature = `Redis ver. ${REDIS_VERSION}\n`;
    const numbers = numbersByVersion[version];
    if (numbers === undefined) return verbatim(signature);
    const [columns = 48] = Array.from({ length: Math.min(numbers, args.left) }, () => args.integer());
    const picture = skyline(server.random, clamp(Math.floor(columns / 4) - 2, 1, 250));
    return verbatim(`${picture}\nSkyline: a skip list, built by tossing coins.\nDrawn by Keyspace for ${signature}`);
  },
});
