import { asBytes, type Bytes } from '../protocol/bytes.ts';
import { formatDouble } from '../protocol/double.ts';
import { isError } from '../protocol/reply.ts';
import { fitsArity } from '../protocol/spec.ts';
import type { Server } from '../server/server.ts';
import { REDIS_VERSION } from '../server/version.ts';
import { pushReply } from './replies.ts';
import type { ScriptRun } from './script-run.ts';
import { sha1Hex } from './sha1.ts';
import type { Lua, Plain } from './vm/lua.ts';

/** About as long as a simple command takes, in Lua instructions. */
const STEPS_PER_COMMAND = 150;

/** Redis's own functions raise a table, which has no place in the script before its text. */
export function raiseError(lua: Lua, message: string): never {
  lua.push({ err: `ERR ${message}` });
  return lua.raiseTop();
}

/** The part of the `redis` table that a library may also use while it loads. */
export const basicApi = (lua: Lua): Record<string, Plain> => ({
  REDIS_VERSION,
  REDIS_VERSION_NUM: REDIS_VERSION.split('.').reduce((number, part) => number * 256 + Number(part), 0),
  LOG_DEBUG: 0,
  LOG_VERBOSE: 1,
  LOG_NOTICE: 2,
  LOG_WARNING: 3,
  // The server keeps no log, so the line is checked and dropped.
  log() {
    if (lua.top < 2) raiseError(lua, 'redis.log() requires two arguments or more.');
    if (!lua.c.lua_isnumber(lua.state, 1)) raiseError(lua, 'First argument must be a number (log level).');
    if (lua.number(1) <= -1 || lua.number(1) >= 4) raiseError(lua, 'Invalid log level.');
    return 0;
  },
});

/** The command on the stack, or what is wrong with it. */
function readCommand(lua: Lua): Bytes[] | string {
  const argv: Bytes[] = [];
  for (let index = 1, count = lua.top; index <= count; index++) {
    const word = lua.type(index) === 'number' ? asBytes(formatDouble(lua.number(index) + 0)) : lua.bytes(index);
    if (word === undefined) return 'Lua redis lib command arguments must be strings or integers';
    argv.push(word);
  }
  return argv.length > 0 ? argv : 'Please specify at least one argument for this redis lib call';
}

export function redisApi(lua: Lua, server: Server, running: () => ScriptRun): Record<string, Plain> {
  const calling = (raises: boolean) => () => {
    lua.spend(STEPS_PER_COMMAND);
    const argv = readCommand(lua);
    if (typeof argv === 'string') return raises ? raiseError(lua, argv) : lua.push({ err: `ERR ${argv}` });
    const run = running();
    // Lua takes each reply into its own memory, which has its own limit.
    const { copied } = server.budget;
    const reply = run.call(argv);
    server.budget.copied = copied;
    lua.top = 0;
    pushReply(lua, reply, run.client.protocol);
    return raises && isError(reply) ? lua.raiseTop() : 1;
  };
  const wrapping = (wrap: (text: string) => Plain) => () =>
    lua.push(
      lua.top === 1 && lua.type(1) === 'string'
        ? wrap(lua.bytes(1)!)
        : { err: 'ERR wrong number or type of arguments' },
    );
  const onlyNumber = (name: string) =>
    lua.top === 1 ? Math.trunc(lua.number(1)) : raiseError(lua, `redis.${name}() requires one argument.`);

  return {
    ...basicApi(lua),
    call: calling(true),
    pcall: calling(false),
    status_reply: wrapping((ok) => ({ ok })),
    error_reply: wrapping((given) => {
      const text = given.replace(/^-/, '').replace(/[\r\n]+$/, '');
      return { err: text.includes(' ') ? text : `ERR ${text}` };
    }),
    sha1hex: () =>
      lua.top === 1 ? lua.push(sha1Hex(lua.bytes(1) ?? '')) : raiseError(lua, 'wrong number of arguments'),
    setresp() {
      const version = onlyNumber('setresp');
      running().client.protocol =
        version === 2 || version === 3 ? version : raiseError(lua, 'RESP version must be 2 or 3.');
      return 0;
    },
    acl_check_cmd() {
      const argv = readCommand(lua);
      if (typeof argv === 'string') return raiseError(lua, argv);
      const command = server.commands.find(argv) ?? raiseError(lua, 'Invalid command passed to redis.acl_check_cmd()');
      if (!fitsArity(command.spec.arity, argv.length))
        raiseError(lua, 'Wrong number of args for redis.acl_check_cmd()');
      return lua.push(server.guard?.allows(server, running().client, argv) ?? true);
    },
    REPL_NONE: 0,
    REPL_AOF: 1,
    REPL_SLAVE: 2,
    REPL_REPLICA: 2,
    REPL_ALL: 3,
    // Autosave reads the same stream of writes as replicas do, so no write can be left out of it.
    set_repl() {
      if ((onlyNumber('set_repl') & ~3) === 0) return 0;
      return raiseError(lua, 'Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.');
    },
  };
}

/** What EVAL adds: leftovers of older versions, and the debugger's calls, which do nothing outside it. */
export const evalOnlyApi = (lua: Lua): Record<string, Plain> => ({
  replicate_commands: () => lua.push(true),
  breakpoint: () => lua.push(false),
  debug: () => 0,
});
