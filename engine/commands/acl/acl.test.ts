import { describe, expect, test } from 'vitest';
import { parseTranscript } from '../../protocol/parse-transcript.ts';
import { browserLimits } from '../../server/limits.ts';
import { playTranscript } from '../../workspace/play.ts';
import { Recorder } from '../../workspace/recorder.ts';
import { loadWorkspace, saveWorkspace } from '../../workspace/saved.ts';
import { Workspace } from '../../workspace/workspace.ts';

/** The reply to the last of some lines that ` / ` parts. A line goes to connection A unless it names another. */
async function play(workspace, script) {
  const lines = script.split(' / ').map((line) => (/^([A-Z]> |@)/.test(line) ? line : `A> ${line}`));
  const played = await playTranscript(workspace, parseTranscript(lines.join('\n')));
  return played.findLast(({ command }) => command).reply.join('\n');
}

const ANN = 'ACL SETUSER ann on >pw ~app:* %R~\xff* &news +@read -keys +select|0 (+set ~tmp:*)';
const LOCK = 'ACL SETUSER default off -@all';

describe('users', () => {
  test('come back with undo, logins and log included', async () => {
    const workspace = Workspace.start();
    await play(workspace, `${ANN} / B> AUTH ann pw / B> GET other`);
    const before = await workspace.copy();
    await play(workspace, 'ACL SETUSER ann allkeys / ACL LOG RESET');
    expect(await play(before, 'B> GET other')).toContain('NOPERM');
    expect(await play(before, 'ACL LOG')).toContain('(integer) 2');
  });

  test('come back after a reload, with the data that they may no longer write', async () => {
    const workspace = Workspace.start();
    const [journal, recorder] = [[saveWorkspace(workspace)], new Recorder(workspace)];
    const listed = await play(workspace, `SET app:1 kept / ${ANN} / ACL SETUSER default -set / ACL LIST`);
    const loaded = await loadWorkspace([...journal, recorder.take()]);
    expect(await play(loaded, 'ACL LIST')).toBe(listed);
    expect(await play(loaded, 'AUTH ann pw / GET app:1')).toBe('"kept"');
  });

  test('that were saved in another shape are refused', async () => {
    const entry = saveWorkspace(Workspace.start());
    entry.parts.users = '[["ann", {"selectors": 1}]]';
    await expect(loadWorkspace([entry])).rejects.toThrow();
  });

  test('are not kept until one is set', async () => {
    const workspace = Workspace.start();
    await play(workspace, 'ACL LIST / ACL DRYRUN default PING / ACL SETUSER ann nonsense / AUTH ann pw');
    expect(workspace.main.guard).toBeUndefined();
  });

  test('stay out of the slow log', async () => {
    const script = `CONFIG SET slowlog-log-slower-than 0 / ${ANN} / ACL GETUSER ann / ACL DELUSER ann / SLOWLOG GET`;
    const log = await play(Workspace.start(), script);
    expect(log).toContain('"SETUSER"');
    expect(log).not.toMatch(/ann|pw/);
  });
});

test('@unlock lets a student back in after a reload, and keeps the data and the other users', async () => {
  const workspace = Workspace.start();
  await play(workspace, `SET mine 1 / ${ANN} / CONFIG SET requirepass lost / ${LOCK}`);
  const loaded = await loadWorkspace([saveWorkspace(workspace)]);
  expect(await play(loaded, 'GET mine')).toContain('NOAUTH');
  expect(await play(loaded, '@unlock / GET mine')).toBe('"1"');
  expect(await play(loaded, 'CONFIG GET requirepass')).toContain('2) ""');
  expect(await play(loaded, 'B> AUTH ann pw')).toBe('OK');
});

describe('limits', () => {
  const patterns = (count) => Array.from({ length: count }, (_, at) => `~k${at}`).join(' ');

  test('rules that would not fit change nothing', async () => {
    const workspace = Workspace.start();
    const big = (name) => `ACL SETUSER ${name} ~${'k'.repeat(600_000)}`;
    expect(await play(workspace, `${big('ann')} / ${big('bob')}`)).toContain('at most 1 MB of users');
    expect(await play(workspace, `ACL SETUSER ann ${patterns(12_000)}`)).toContain('at most 1 MB of users');
    expect(await play(workspace, 'ACL USERS')).not.toContain('bob');
  });

  test('a check of too many keys against too many patterns is refused', async () => {
    const workspace = Workspace.start({ host: { limits: { ...browserLimits, workSteps: 100 } } });
    await play(workspace, `ACL SETUSER default resetkeys ${patterns(50)}`);
    expect(await play(workspace, 'MGET k1 k2 k3')).toContain('100 steps of work');
  });

  test('a log that outgrows what a server may hold is emptied', async () => {
    const workspace = Workspace.start({ host: { limits: { ...browserLimits, heldBytes: 5000 } } });
    expect(await play(workspace, `AUTH ${'x'.repeat(6000)} pw / ACL LOG`)).toBe('(empty array)');
  });
});

describe('in the lab', () => {
  test('a restart keeps only the users that CONFIG REWRITE wrote, and a reload keeps all', async () => {
    const workspace = Workspace.start();
    await play(workspace, `@lab / ${ANN} / CONFIG REWRITE / @server 6380 / @connect B 6380 / B> ACL SETUSER cy`);
    await play(workspace, 'ACL SETUSER bob');
    const loaded = await loadWorkspace([saveWorkspace(workspace)]);
    expect(await play(loaded, 'B> ACL USERS')).toContain('cy');
    expect(await play(loaded, 'ACL USERS')).toContain('bob');
    expect(await play(loaded, '@kill 6379 / @start 6379 / ACL USERS')).toBe('1) "ann"\n2) "default"');
  });

  test('a replica logs in as its masteruser, who needs PSYNC and REPLCONF', async () => {
    const workspace = Workspace.start();
    await play(workspace, '@server 6380 / @connect B 6380 / SET k v / ACL SETUSER copy on >pw +ping');
    await play(workspace, 'B> CONFIG SET masteruser copy masterauth pw / B> REPLICAOF 127.0.0.1 6379');
    expect(await play(workspace, '@clock +5s / B> GET k')).toBe('(nil)');
    expect(await play(workspace, 'ACL SETUSER copy +psync +replconf / @clock +5s / B> GET k')).toBe('"v"');
  });
});
