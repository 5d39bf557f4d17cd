import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';

const documented = /^Content-Security-Policy: ([^`]+)/m.exec(readFileSync('docs/teachers/hosting.md', 'utf8'))![1]!;

/** As the first release gave it, before there were programs. */
export const releasedPolicy = `default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:;
  style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self';
  frame-src 'self'; base-uri 'none'; form-action 'none'`;

/** The built site, under the policy that the docs give. A worker's violations never reach the page, so all come here. */
export async function serveStrictly(header = documented) {
  const policy = `${header.replace(/\s+/g, ' ').trim()}; report-uri /report`;
  const violations: Record<string, string>[] = [];
  const files = sirv('dist/site', { dev: true });
  const server = createServer(async (request, response) => {
    if (request.url !== '/report') return files(request, response.setHeader('Content-Security-Policy', policy));
    violations.push(JSON.parse(await text(request))['csp-report']);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return { address, violations, close: () => server.close().closeAllConnections() };
}
