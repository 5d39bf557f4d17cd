import { type Bytes, lowerAscii } from '../protocol/bytes.ts';
import { fail } from '../protocol/errors.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Server } from '../server/server.ts';
import { INVALID_NAME, isValidFunctionName, splitShebang } from '../server/shebang.ts';
import { basicApi, raiseError } from './redis-api.ts';
import { Sandbox } from './sandbox.ts';
import { type ScriptFlag, scriptFlags, type ScriptRun } from './script-run.ts';
import { GLOBALS, type Lua } from './vm/lua.ts';

export interface RegisteredFunction {
  name: Bytes;
  description: Bytes | undefined;
  flags: ScriptFlag[];
  callback: number;
}

const LOAD_LIMIT_MS = 500;
const REGISTER = 'redis.register_function';

function readFlags(lua: Lua): ScriptFlag[] {
  if (lua.type(-1) !== 'table')
    raiseError(lua, `flags argument to ${REGISTER} must be a table representing function flags`);
  const given: string[] = [];
  for (; lua.pushField(given.length + 1) !== 'nil'; lua.pop()) given.push(lowerAscii(lua.bytes(-1) ?? ''));
  if (given.some((name) => !scriptFlags.some((flag) => flag === name))) raiseError(lua, 'unknown flag given');
  return scriptFlags.filter((flag) => given.includes(flag));
}

function readNamedArguments(lua: Lua): RegisteredFunction {
  if (lua.type(1) !== 'table') {
    raiseError(
      lua,
      `calling ${REGISTER} with a single argument is only applicable to Lua table (representing named arguments).`,
    );
  }
  const found: Partial<RegisteredFunction> = {};
  lua.forEachPair(() => {
    if (lua.type(-2) !== 'string' && lua.type(-2) !== 'number') {
      raiseError(lua, `named argument key given to ${REGISTER} is not a string`);
    }
    const key = lowerAscii(lua.bytes(-2)!);
    const mustBe = (type: string) => raiseError(lua, `${key} argument given to ${REGISTER} must be a ${type}`);
    if (key === 'function_name') found.name = lua.bytes(-1) ?? mustBe('string');
    else if (key === 'description') found.description = lua.bytes(-1) ?? mustBe('string');
    else if (key === 'callback') found.callback = lua.type(-1) === 'function' ? lua.keep() : mustBe('function');
    else if (key === 'flags') found.flags = readFlags(lua);
    else raiseError(lua, `unknown argument given to ${REGISTER}`);
  });
  return {
    name: found.name ?? raiseError(lua, `${REGISTER} must get a function name argument`),
    callback: found.callback ?? raiseError(lua, `${REGISTER} must get a callback argument`),
    description: found.description,
    flags: found.flags ?? [],
  };
}

function readRegistration(lua: Lua): RegisteredFunction {
  if (lua.top === 1) return readNamedArguments(lua);
  if (lua.top !== 2) raiseError(lua, `wrong number of arguments to ${REGISTER}`);
  const name = lua.bytes(1) ?? raiseError(lua, `first argument to ${REGISTER} must be a string`);
  if (lua.type(2) !== 'function') raiseError(lua, `second argument to ${REGISTER} must be a function`);
  return { name, callback: lua.keep(), description: undefined, flags: [] };
}

/** Where function libraries are loaded and their functions run. It follows the sources in the server's state. */
export class FunctionSandbox extends Sandbox {
  /** By a library's name, what it registered. */
  private readonly loaded = new Map<Bytes, RegisteredFunction[]>();
  /** By a function's name, in lower case. */
  private readonly byName = new Map<string, RegisteredFunction>();
  private followed: Map<Bytes, Bytes> | undefined;
  private registering: RegisteredFunction[] | undefined;
  /** All that a library sees while it loads. */
  private readonly loadingGlobals: number;

  constructor(server: Server) {
    super(server);
    const { lua } = this;
    lua.newTable();
    lua.setField('redis', () =>
      this.readOnly.pushProtected(() => {
        lua.push({ ...basicApi(lua), register_function: () => this.register() });
        this.forbidMissingFields();
      }),
    );
    this.forbidMissingFields();
    this.loadingGlobals = lua.keep();
  }

  /** What each of the server's libraries has registered. */
  get libraries(): ReadonlyMap<Bytes, readonly RegisteredFunction[]> {
    this.follow();
    return this.loaded;
  }

  find(name: Bytes): RegisteredFunction | undefined {
    this.follow();
    return this.byName.get(lowerAscii(name));
  }

  /** Adds libraries, by name, in place of any of the same names or of all. If one fails, nothing changes. */
  install(sources: ReadonlyMap<Bytes, Bytes>, replacesAll: boolean): void {
    if (!replacesAll) this.follow();
    const outgoing = [...(replacesAll ? this.loaded : sources).keys()];
    const leaving = new Set(outgoing.flatMap((name) => this.loaded.get(name) ?? []));
    const taken = new Set<string>();
    const incoming = [...sources].map(([name, source]) => {
      const functions = this.load(source);
      for (const each of functions) {
        const holder = this.byName.get(lowerAscii(each.name));
        if (taken.has(lowerAscii(each.name)) || (holder && !leaving.has(holder))) {
          fail(`ERR Function ${each.name} already exists`);
        }
      }
      for (const each of functions) taken.add(lowerAscii(each.name));
      return { name, source, functions };
    });
    const { state } = this.server;
    if (replacesAll) state.libraries = this.followed = new Map();
    for (const name of outgoing) this.remove(name);
    for (const { name, source, functions } of incoming) {
      state.libraries.set(name, source);
      this.loaded.set(name, functions);
      for (const each of functions) this.byName.set(lowerAscii(each.name), each);
    }
  }

  /** Returns whether there was such a library. */
  remove(name: Bytes): boolean {
    for (const each of this.loaded.get(name) ?? []) {
      this.byName.delete(lowerAscii(each.name));
      this.lua.forget(each.callback);
    }
    this.loaded.delete(name);
    return this.server.state.libraries.delete(name);
  }

  call(run: ScriptRun, { name, callback }: RegisteredFunction, keys: Bytes[], args: Bytes[]): Reply {
    return this.execute(run, name, () => {
      this.lua.pushKept(callback);
      this.lua.push(keys);
      this.lua.push(args);
    });
  }

  /** Catches up with libraries that came from a snapshot or a file. */
  private follow(): void {
    if (this.followed !== this.server.state.libraries) this.install(this.server.state.libraries, true);
  }

  private load(source: Bytes): RegisteredFunction[] {
    const { lua } = this;
    const failed = 'ERR Error registering functions:';
    return this.guarded(LOAD_LIMIT_MS, `${failed} ERR FUNCTION LOAD timeout`, () => {
      const complaint = lua.compile(splitShebang(source, 'ERR Invalid library metadata').body, '@user_function');
      if (complaint !== undefined) fail(`ERR Error compiling function: ${complaint}`);
      const functions: RegisteredFunction[] = (this.registering = []);
      this.show(this.loadingGlobals);
      const outcome = lua.c.lua_pcall(lua.state, 0, 0, 0);
      this.show(this.globals);
      this.registering = undefined;
      if (outcome !== 0) fail(`${failed} ${this.errorText()}`);
      lua.collectSome();
      return functions.length > 0 ? functions : fail('ERR No functions registered');
    });
  }

  private show(globals: number): void {
    this.lua.pushCopy(GLOBALS);
    this.readOnly.redirect(() => this.lua.pushKept(globals));
    this.lua.pop();
  }

  private register(): number {
    const { lua } = this;
    const functions = this.registering ?? raiseError(lua, `${REGISTER} can only be called on FUNCTION LOAD command`);
    const added = readRegistration(lua);
    if (!isValidFunctionName(added.name)) raiseError(lua, INVALID_NAME);
    if (functions.some(({ name }) => name === added.name)) raiseError(lua, 'Function already exists in the library');
    functions.push(added);
    return 0;
  }
}
