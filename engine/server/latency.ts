import type { Server } from './server.ts';

export interface Spike {
  /** In Unix seconds. */
  at: number;
  milliseconds: number;
}

export interface Spikes {
  /** The worst of each second, the oldest first. */
  latest: Spike[];
  worst: number;
}

const MOST_SPIKES = 160;

/** Gives the latency monitor something that took this long. */
export function noteLatency({ state, config }: Server, event: string, duration: number): void {
  const threshold = config['latency-monitor-threshold'];
  if (threshold === 0 || duration < threshold) return;
  const [at, milliseconds] = [Math.floor(state.now / 1000), Math.floor(duration)];
  const { latest = [], worst = 0 } = state.spikes.get(event) ?? {};
  const sameSecond = latest.at(-1)?.at === at ? latest.pop()!.milliseconds : 0;
  latest.push({ at, milliseconds: Math.max(milliseconds, sameSecond) });
  state.spikes.set(event, { latest: latest.slice(-MOST_SPIKES), worst: Math.max(worst, milliseconds) });
}
