import { asBytes, type Bytes, detached, lowerAscii, untilNul } from '../../../protocol/bytes.ts';
import { CommandError, errors, fail } from '../../../protocol/errors.ts';
import { matchesGlobAnyCase } from '../../../protocol/glob.ts';
import { map, ok } from '../../../protocol/reply.ts';
import { subcommand, subcommandsLike } from '../../../server/command.ts';
import { toAllNodes } from '../../../server/command-facts.ts';
import { makeRoom } from '../../../server/eviction.ts';
import type { Server } from '../../../server/server.ts';
import { newStats } from '../../../server/statistics.ts';
import { immutable, protectedSetting } from './kinds.ts';
import { type Setting, settings } from './settings.ts';
import { settingText, storeSetting, textOf } from './store.ts';

const flags = ['admin', 'noscript', 'loading', 'stale'] as const;
const secretSetting = /^(requirepass|masterauth|masteruser|tls-(client-)?key-file-pass)$/i;

export const get = subcommand({
  syntax: 'CONFIG GET parameter:pattern...',
  flags,
  run({ server, client }, args) {
    const found = new Map<string, [string, string]>();
    const add = (name: string, setting: Setting | undefined) => {
      if (!setting || found.has(lowerAscii(name))) return;
      const port =
        setting.name === 'port' && !server.state.settings.has('port') && client.localAddress.split(':').at(-1);
      found.set(lowerAscii(name), [name, port || textOf(server, setting)]);
    };
    for (const pattern of args.rest()) {
      if (!/[[*?]/.test(pattern)) add(pattern, settings.get(lowerAscii(pattern)));
      else
        for (const [name, each] of settings) if (!each.isHidden && matchesGlobAnyCase(pattern, name)) add(name, each);
    }
    return map([...found.values()].flat());
  },
});

const refuse = (name: string, reason: string) =>
  fail(`ERR CONFIG SET failed (possibly related to argument '${name}') - ${reason}`);

function checked(server: Server, setting: Setting, name: string, text: Bytes, earlier?: Map<string, Bytes>): Bytes {
  const other = (each: string) => earlier?.get(each) ?? settingText(server, each);
  try {
    return detached(asBytes(setting.kind(text, textOf(server, setting), other)));
  } catch (thrown) {
    if (thrown instanceof CommandError) refuse(name, thrown.text);
    throw thrown;
  }
}

/** All of the changes are made, or none. */
export const set = subcommand({
  syntax: 'CONFIG SET <parameter value>...',
  flags,
  isSecret: (argv, at) => at % 2 === 1 && secretSetting.test(argv[at - 1]!),
  tips: toAllNodes,
  run({ server }, args) {
    if (args.left % 2 !== 0) fail(errors.syntax);
    const changes = new Map<string, { setting: Setting; given: Bytes }>();
    while (args.left > 0) {
      const [name, given] = [args.bytes(), args.bytes()];
      const setting =
        settings.get(lowerAscii(name)) ??
        fail(`ERR Unknown option or number of arguments for CONFIG SET - '${untilNul(name)}'`);
      if (setting.kind === immutable || setting.kind === protectedSetting) checked(server, setting, name, given);
      if (changes.has(lowerAscii(name))) refuse(name, 'duplicate parameter');
      changes.set(lowerAscii(name), { setting, given });
    }
    const { requirepass } = server.config;
    const texts = new Map<string, Bytes>();
    for (const [name, { setting, given }] of changes) texts.set(name, checked(server, setting, name, given, texts));
    for (const [name, { setting, given }] of changes) storeSetting(server, setting.name, texts.get(name)!, given);
    if (server.config.requirepass !== requirepass) server.guard?.applyRequirepass(server);
    if (changes.has('maxmemory-policy')) server.state.evictionPool = [];
    if (changes.has('maxmemory') && server.depth === 1) makeRoom(server);
    return ok;
  },
});

const onAllNodes = subcommandsLike({ flags, tips: toAllNodes });

export const resetStat = onAllNodes('CONFIG RESETSTAT', ({ server }) => {
  server.state.stats = newStats();
  return ok;
});

export const rewrite = onAllNodes('CONFIG REWRITE', () => fail('ERR The server is running without a config file'));
