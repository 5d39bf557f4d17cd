import type { Spikes } from '../../../server/latency.ts';
import type { Server } from '../../../server/server.ts';

const advice: Record<string, string> = {
  command:
    'A slow command makes every client wait. SLOWLOG GET names them. Prefer SCAN to KEYS and UNLINK to DEL, and read large keys in parts.',
  'fast-command':
    'Commands that should take no time were slow, so the machine itself is probably short of processor time.',
  fork: 'BGSAVE and BGREWRITEAOF stop the server while it forks, and for longer the more data it has. Keep each server smaller, or save on a replica.',
};

const meanOf = (values: number[]) => Math.floor(values.reduce((sum, value) => sum + value, 0) / values.length);

function findingOf(event: string, { latest, worst }: Spikes, nowSeconds: number): string {
  const heights = latest.map(({ milliseconds }) => milliseconds);
  const mean = meanOf(heights);
  const deviation = meanOf(heights.map((height) => Math.abs(height - mean)));
  const period = Math.max(1, nowSeconds - latest[0]!.at) / latest.length;
  return `${event}: ${latest.length} latency spikes (average ${mean}ms, mean deviation ${deviation}ms, period ${period.toFixed(2)} sec). Worst all time event ${worst}ms.`;
}

export function diagnosisOf({ state: { spikes, now }, config }: Server): string {
  const threshold = config['latency-monitor-threshold'];
  if (spikes.size === 0) {
    return threshold === 0
      ? 'The latency monitor is off. Turn it on with CONFIG SET latency-monitor-threshold <milliseconds>.\n'
      : `No spike of ${threshold} ms or more is on record.\n`;
  }
  const slowerThan = config['slowlog-log-slower-than'];
  const isUnlogged = spikes.has('command') && threshold > 0 && (slowerThan < 0 || slowerThan > 1000 * threshold);
  return [
    'The server has had spikes of latency.\n',
    ...[...spikes].map(([event, each], at) => `${at + 1}. ${findingOf(event, each, Math.floor(now / 1000))}`),
    '\nWhat to do:\n',
    ...[...spikes.keys()].map((event) => `- ${advice[event]}`),
    ...(isUnlogged ? [`- The slow log misses some. Use CONFIG SET slowlog-log-slower-than ${1000 * threshold}.`] : []),
    '',
  ].join('\n');
}
