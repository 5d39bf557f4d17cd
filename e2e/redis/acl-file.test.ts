import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listen } from '../../cli/listen.ts';
import { RespHost } from '../../cli/resp/host.ts';
import { Connection } from '../../cli/testing/connection.ts';
import { startRedis } from './servers/real-redis.ts';

const files = [
  '',
  '# a comment\n\n  # another\r\n user ann on >pw ~a:* &news +@read  -keys (+set ~tmp:*) \r\nuser bob',
  'user default on nopass ~* +@all\nuser ann on >pw resetchannels +@all',
  'user ann +nothing +@none ~* ~a nonsense\nuser ann\nann on\nuser\nUSER cy\nuser a\tb on\nuser dan (+get',
  'user ann on # not a comment',
];

test('ACL LOAD and ACL SAVE read and write an ACL file as Redis does', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'keyspace-acl-'));
  const path = join(folder, 'users.acl');
  const first = 'user ann on >pw &* +@all\nuser cy on >pw +@all';
  writeFileSync(path, first);
  const [redis, host] = [await startRedis({ options: ['--aclfile', path] }), new RespHost(path)];
  onTestFinished(() => void [redis.stop(), host.listener.close(), rmSync(folder, { recursive: true })]);

  async function play(port, text) {
    const [admin, listener, ann, cy] = await Promise.all([0, 1, 2, 3].map(() => Connection.open(port)));
    await listener.call('SUBSCRIBE', 'sport');
    await ann.call('AUTH', 'ann', 'pw');
    await ann.call('SUBSCRIBE', 'news');
    await cy.call('AUTH', 'cy', 'pw');
    if (text === undefined) rmSync(path);
    else writeFileSync(path, text);
    const replies = [];
    for (const line of ['ACL LOAD', 'ACL LIST', 'ACL SAVE', 'CONFIG GET aclfile', 'PUBSUB NUMSUB news sport'])
      replies.push(await admin.call(...line.split(' ')));
    replies.push(readFileSync(path, 'latin1'), await cy.call('ACL', 'WHOAMI').catch(() => 'closed'));
    writeFileSync(path, first);
    await admin.call('ACL', 'LOAD');
    await admin.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
    for (const each of [admin, listener, ann, cy]) each.close();
    return replies;
  }

  const port = await listen(host.listener, 0);
  for (const text of [...files, undefined]) expect(await play(port, text), text).toEqual(await play(redis.port, text));
});
