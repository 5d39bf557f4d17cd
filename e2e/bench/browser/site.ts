import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { contentTypes } from '../../support/content-types.ts';
import { inProject } from '../builds.ts';

let built: Promise<string> | undefined;

/** The folder of the production build. `KEYSPACE_SITE` names one that is built already, to compare two versions. */
export function builtSite(): Promise<string> {
  const outDir = inProject('.cache/bench-site');
  const fresh = () =>
    build({ root: inProject(''), mode: 'release', logLevel: 'error', build: { outDir } }).then(() => outDir);
  return (built ??= process.env.KEYSPACE_SITE ? Promise.resolve(process.env.KEYSPACE_SITE) : fresh());
}

export interface Network {
  roundTripMs: number;
  bytesPerMs: number;
}

/** Lighthouse's: 150 ms and 1.6 Mbit/s. */
export const SLOW_4G: Network = { roundTripMs: 150, bytesPerMs: 200 };

export interface Site {
  url: string;
  /** Each file that has been asked for. `sentAt` may lie ahead. Both are in Unix milliseconds. */
  asked: { path: string; bytes: number; askedAt: number; sentAt: number }[];
  close(): void;
}

/**
 * Serves a folder as GitHub Pages does: with gzip, CORS and ten minutes of caching. The network is slowed here, since
 * the browser's own throttling passes a worker's requests by. Answers share one link, in the order of asking.
 */
export async function serve(folder: string, network?: Network): Promise<Site> {
  const zipped = new Map<string, Buffer>();
  const asked: Site['asked'] = [];
  let linkFreeAt = 0;
  const server = createServer(async (request, response) => {
    const askedAt = Date.now();
    const path = new URL(request.url!, 'http://site').pathname.replace(/\/$/, '/index.html');
    if (!existsSync(join(folder, path))) return void response.writeHead(404).end();
    if (!zipped.has(path)) zipped.set(path, gzipSync(readFileSync(join(folder, path))));
    const body = zipped.get(path)!;
    if (network) linkFreeAt = Math.max(linkFreeAt, askedAt + network.roundTripMs) + body.length / network.bytesPerMs;
    asked.push({ path, bytes: body.length, askedAt, sentAt: Math.max(askedAt, linkFreeAt) });
    if (network) await sleep(linkFreeAt - Date.now());
    response.writeHead(200, {
      'Content-Type': contentTypes[extname(path)] ?? 'application/octet-stream',
      'Content-Encoding': 'gzip',
      'Cache-Control': 'max-age=600',
      'Access-Control-Allow-Origin': '*',
      // These let the page measure its memory, the worker's included.
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { url, asked, close: () => server.close().closeAllConnections() };
}
