import { expect, test } from 'vitest';
import { furtherFamilies } from '../../engine/commands/further-families.ts';
import { commandTable, families } from '../../engine/commands/index.ts';
import { flagsOf } from '../../engine/server/command.ts';
import { CommandTable } from '../../engine/server/command-table.ts';
import { session } from '../../engine/testing/session.ts';
import { deferred } from './deferred-command.ts';

/** A server whose every group is deferred. `network.isDown` makes fetching fail. */
function deferredSession() {
  const network = { fetched: new Set(), isDown: false };
  const standIn = (group, family) =>
    deferred(
      async () => {
        if (network.isDown) throw new Error('offline');
        network.fetched.add(group);
        return { family };
      },
      family.map((each) => ({ syntax: each.syntax, flags: flagsOf(each), isSubcommand: each.isSubcommand })),
    );
  const standIns = (real) =>
    Object.fromEntries(Object.entries(real).map(([group, family]) => [group, standIn(group, family)]));
  const commands = new CommandTable(standIns(families), async () => {
    if (network.isDown) throw new Error('offline');
    return standIns(furtherFamilies);
  });
  const { send } = session({ host: { commands } });
  const run = async (line) => (await commands.prepare(line.split(' ')), send(line));
  return { network, commands, run };
}

test.each([
  ['RPUSH l a', ['list']],
  ['BF.ADD seen a', ['bloom']],
  ['NO SUCH COMMAND', []],
  ['COMMAND COUNT', ['server']],
  ['COMMAND INFO zpopmin xinfo|stream', ['server', 'sorted-set', 'stream']],
  ['COMMAND GETKEYSANDFLAGS LMPOP 2 a b LEFT', ['list', 'server']],
  [`EVAL return(redis.call([[SADD]],1,2)) 0`, Object.keys({ ...families, ...furtherFamilies }).sort()],
])('%s fetches what it needs, and answers as if nothing were deferred', async (line, groups) => {
  const { network, commands, run } = deferredSession();
  expect(await run(line)).toBe(session().send(line));
  expect([...network.fetched].sort()).toEqual(groups);
  expect(commands.prepare(line.split(' '))).toBeUndefined();
});

test('a common command needs no word of the further families, and these are added once', async () => {
  const { commands, run } = deferredSession();
  await run('RPUSH l a');
  expect(commands.named('bf.add')).toBeUndefined();
  await Promise.all([commands.complete(), commands.complete()]);
  expect(commands.specs.map(({ name }) => name)).toEqual(commandTable.specs.map(({ name }) => name));
});

test.each(['RPUSH l a', 'BF.ADD seen a'])('a fetch for %s that failed is tried again', async (line) => {
  const { network, run } = deferredSession();
  network.isDown = true;
  await expect(run(line)).rejects.toThrow('offline');
  network.isDown = false;
  expect(await run(line)).toBe('(integer) 1');
});
