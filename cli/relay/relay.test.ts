import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { decode, encode } from 'cbor-x';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { REPLACED } from '../../engine/protocol/relay.ts';
import { error, status } from '../../engine/protocol/reply.ts';
import { listen } from '../listen.ts';
import { siteServer } from '../serve.ts';
import { Connection } from '../testing/connection.ts';
import { Gate } from './gate.ts';
import { Relay } from './relay.ts';

let relay, server, folder, port, respPort, own;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'keyspace-'));
  writeFileSync(join(folder, 'index.html'), 'page');
  relay = new Relay();
  respPort = await listen(relay.listener, 0);
  port = await listen((server = siteServer(folder, new Gate(relay, respPort))), 0);
  own = { host: `127.0.0.1:${port}`, origin: `http://127.0.0.1:${port}` };
});
afterEach(() => {
  server.close();
  relay.listener.close();
  rmSync(folder, { recursive: true });
});

async function askToken(headers, method = 'POST') {
  const asked = request({ host: '127.0.0.1', port, path: '/relay', method, headers, agent: false }).end();
  const [response] = await once(asked, 'response');
  expect(response.headers['access-control-allow-origin']).toBeUndefined();
  return (await json(response)).token;
}

async function attach(headers, tokens) {
  const tab = new WebSocket(`ws://127.0.0.1:${port}/relay`, tokens, { headers });
  await once(tab, 'open');
  return tab;
}

const attachedTab = async () => attach(own, [await askToken(own)]);
const nextTurn = async (tab) => decode((await once(tab, 'message'))[0]);
const report = (tab, news) =>
  tab.send(encode({ replies: [], hungUp: [], blocked: [], unrun: [], endsTurn: true, ...news }));

test('listens on loopback', () => expect(relay.listener.address().address).toBe('127.0.0.1'));

test('gives neither the token nor the socket to another origin or host name', async () => {
  const token = await askToken(own);
  const strangers = [
    { host: own.host },
    { ...own, origin: 'null' },
    { ...own, origin: 'http://127.0.0.1:1' },
    { ...own, origin: 'https://example.test' },
    { host: `example.test:${port}`, origin: `http://example.test:${port}` },
  ];
  for (const headers of strangers) {
    expect(await askToken(headers)).toBeUndefined();
    await expect(attach(headers, [token])).rejects.toThrow('403');
  }
  expect(await askToken(own, 'GET')).toBeUndefined();
  expect(await askToken({ host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(token);
});

test('needs the token', async () => {
  for (const tokens of [[], ['short'], [crypto.randomUUID()]]) await expect(attach(own, tokens)).rejects.toThrow('403');
});

test('with no tab, answers every command with the cause', async () => {
  const client = await Connection.open(respPort);
  for (const word of ['HELLO', 'PING']) expect((await client.call(word)).text).toContain('No Keyspace tab is attached');
  client.close();
});

test('answers what came before a protocol error, then hangs up', async () => {
  const [tab, client] = [await attachedTab(), await Connection.open(respPort)];
  client.write('PING\r\n*x\r\nSET k v\r\n');
  expect(await nextTurn(tab)).toEqual([{ client: 1, opens: true, commands: [['PING']], ends: false }]);
  report(tab, { replies: [[1, '+PONG\r\n']] });
  expect(await nextTurn(tab)).toEqual([{ client: 1, opens: false, commands: [], ends: true }]);
  report(tab, { hungUp: [1] });
  await client.waitFor(3);
  expect(client.unread).toEqual([status('PONG'), error('ERR Protocol error: invalid multibulk length')]);
  tab.close();
});

test('passes on nothing from an HTTP request, and tells a waiting client when the tab goes', async () => {
  const [tab, browser, client] = [
    await attachedTab(),
    await Connection.open(respPort),
    await Connection.open(respPort),
  ];
  const turn = nextTurn(tab);
  browser.write('POST / HTTP/1.1\r\nHost: localhost\r\n\r\nFLUSHALL\r\n');
  await browser.waitFor(2);
  const answer = client.call('PING');
  expect((await turn).flatMap(({ commands }) => commands)).toEqual([['PING']]);
  tab.close();
  expect((await answer).text).toContain('No Keyspace tab is attached');
});

test('refuses the client after the two hundredth', async () => {
  const clients = [];
  while (clients.length < 200) clients.push(await Connection.open(respPort));
  const extra = await Connection.open(respPort);
  await extra.waitFor(1);
  expect(extra.unread).toEqual([error('ERR max number of clients reached')]);
  expect((await clients.at(-1).call('PING')).text).toContain('No Keyspace tab');
  for (const client of clients) client.close();
});

test('gives the tab a long pipeline in order, at most 2,000 commands a turn', async () => {
  const [tab, client] = [await attachedTab(), await Connection.open(respPort)];
  const sent = Array.from({ length: 5000 }, (_, index) => ['ECHO', String(index)]);
  client.write(sent.map((argv) => `${argv.join(' ')}\r\n`).join(''));
  const received = [];
  while (received.length < sent.length) {
    const [{ commands }] = await nextTurn(tab);
    expect(commands.length).toBeLessThanOrEqual(2000);
    received.push(...commands);
    report(tab, {});
  }
  expect(received).toEqual(sent);
  tab.close();
});

test('holds back the commands of a client that is not reading, serves others meanwhile, and loses none', async () => {
  const [tab, large] = [await attachedTab(), 'x'.repeat(2 ** 20)];
  const reader = connect(respPort, '127.0.0.1').pause();
  const keys = Array.from({ length: 60 }, (_, index) => `k${index}`);
  reader.write(keys.map((key) => `GET ${key}\r\n`).join(''));
  const other = await Connection.open(respPort);
  const answered = [];
  /** As the tab does, it stops after a few large replies. Says whether the reader was in the turn. */
  async function serveTurn() {
    const arrivals = await nextTurn(tab);
    const { client, commands } = arrivals.find((arrival) => arrival.commands[0][0] === 'GET') ?? { commands: [] };
    const ran = commands.splice(0, 4);
    answered.push(...ran.map(([, key]) => key));
    report(tab, { replies: [[client, large.repeat(ran.length)]], unrun: [[client, commands.length]] });
    return ran.length > 0;
  }

  // The other client always has a command waiting, so there is a turn whether or not the reader is in it.
  await serveTurn();
  do other.send(['PING']);
  while ((await serveTurn()) && answered.length < keys.length);
  expect(answered.length).toBeLessThan(keys.length);

  let received = 0;
  reader.on('data', ({ length }) => (received += length) === keys.length * large.length && reader.destroy()).resume();
  const closed = once(reader, 'close');
  while (answered.length < keys.length) await serveTurn();
  await closed;
  expect(answered).toEqual(keys);
  other.close();
  tab.close();
});

test('a new tab takes over in the middle of a turn, and the old tab’s client is told', async () => {
  const [old, client] = [await attachedTab(), await Connection.open(respPort)];
  const answer = client.call('PING');
  await nextTurn(old);
  const closed = once(old, 'close');
  const tab = await attachedTab();
  expect((await closed)[0]).toBe(REPLACED);
  expect((await answer).text).toContain('Another Keyspace tab has taken over');

  const again = (await Connection.open(respPort)).call('PING');
  expect(await nextTurn(tab)).toEqual([{ client: 2, opens: true, commands: [['PING']], ends: false }]);
  report(tab, { replies: [[2, '+PONG\r\n']] });
  expect(await again).toEqual(status('PONG'));
  tab.close();
});
