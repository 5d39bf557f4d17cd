import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { printed } from '../redis/servers/real-redis.ts';

export interface RunningRelay {
  site: string;
  port: number;
  pid: number;
  /** Opens the playground, and waits until programs reach it. */
  attach(page: Page, query?: string): Promise<void>;
  stop(): void;
}

/** `keyspace serve --resp` as it ships, on free ports. Run `npm run build` first. */
export async function startRelay(): Promise<RunningRelay> {
  const program = fileURLToPath(new URL('../../dist/cli/keyspace.js', import.meta.url));
  const child = spawn(process.execPath, [program, 'serve', '--port', '0', '--resp', '0']);
  const [, site, port] = await printed(child, /(http:\S+)[^]*redis-cli -p (\d+)\n/);
  return {
    site: site!,
    port: Number(port),
    pid: child.pid!,
    async attach(page, query = 'lesson=none') {
      await page.goto(`${site}?${query}`);
      await page.getByText('now reach this tab').waitFor();
    },
    stop: () => void child.kill(),
  };
}
