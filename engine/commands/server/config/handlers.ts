import { asBytes, type Bytes, detached, lowerAscii, untilNul } from '../../../protocol/bytes.ts';
import { CommandError, errors, fail } from '../../../protocol/errors.ts';
import { matchesGlobAnyCase } from '../../../protocol/glob.ts';
import { map, ok } from '../../../protocol/reply.ts';
import type { Handler } from '../../../server/command.ts';
import { makeRoom } from '../../../server/eviction.ts';
import type { Server } from '../../../server/server.ts';
import { newStats } from '../../../server/statistics.ts';
import { immutable, protectedSetting } from './kinds.ts';
import { type Setting, settings } from './settings.ts';

const textOf = ({ state }: Server, { name, initial }: Setting): string => state.settings.get(name) ?? initial;

export const settingText = (server: Server, name: string): string => textOf(server, settings.get(name)!);

/** `text` is as CONFIG GET shows it, and `given` as it was typed. */
export function storeSetting(server: Server, name: string, text: Bytes, given = text): void {
  const config: Record<string, string | number> = server.config;
  server.state.settings.set(name, text);
  if (typeof config[name] === 'number') config[name] = Number(text);
  // Beside `A`, Redis leaves some event classes out of the text that it shows, though they are on.
  else if (name in config) config[name] = name === 'notify-keyspace-events' ? given : text;
}

export const get: Handler = ({ server, client }, args) => {
  const found = new Map<string, [string, string]>();
  const add = (name: string, setting: Setting | undefined) => {
    if (!setting || found.has(lowerAscii(name))) return;
    const port = setting.name === 'port' && !server.state.settings.has('port') && client.localAddress.split(':').at(-1);
    found.set(lowerAscii(name), [name, port || textOf(server, setting)]);
  };
  for (const pattern of args.rest()) {
    if (!/[[*?]/.test(pattern)) add(pattern, settings.get(lowerAscii(pattern)));
    else for (const [name, each] of settings) if (!each.isHidden && matchesGlobAnyCase(pattern, name)) add(name, each);
  }
  return map([...found.values()].flat());
};

const refuse = (name: string, reason: string) =>
  fail(`ERR CONFIG SET failed (possibly related to argument '${name}') - ${reason}`);

function checked(server: Server, setting: Setting, name: string, text: Bytes): Bytes {
  try {
    return detached(asBytes(setting.kind(text, textOf(server, setting))));
  } catch (thrown) {
    if (thrown instanceof CommandError) refuse(name, thrown.text);
    throw thrown;
  }
}

/** All of the changes are made, or none. */
export const set: Handler = ({ server }, args) => {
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
  const texts = [...changes].map(([name, { setting, given }]) => checked(server, setting, name, given));
  [...changes.values()].forEach(({ setting, given }, index) =>
    storeSetting(server, setting.name, texts[index]!, given),
  );
  if (changes.has('maxmemory-policy')) server.state.evictionPool = [];
  if (changes.has('maxmemory') && server.depth === 1) makeRoom(server);
  return ok;
};

export const resetStat: Handler = ({ server }) => {
  server.state.stats = { ...newStats(), failedLogins: server.state.stats.failedLogins };
  return ok;
};
