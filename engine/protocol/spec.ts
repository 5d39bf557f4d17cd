export type CommandGroup =
  | 'string'
  | 'bitmap'
  | 'hyperloglog'
  | 'list'
  | 'set'
  | 'hash'
  | 'sorted-set'
  | 'geo'
  | 'json'
  | 'stream'
  | 'array'
  | 'bloom'
  | 'cms'
  | 'topk'
  | 'cuckoo'
  | 'tdigest'
  | 'vectorset'
  | 'timeseries'
  | 'generic'
  | 'transactions'
  | 'pubsub'
  | 'scripting'
  | 'connection'
  | 'server'
  | 'cluster'
  | 'sentinel';

/** Redis's own flags, as COMMAND INFO reports them. */
export type CommandFlag =
  | 'write'
  | 'readonly'
  | 'denyoom'
  | 'module'
  | 'admin'
  | 'pubsub'
  | 'noscript'
  | 'blocking'
  | 'loading'
  | 'stale'
  | 'skip_monitor'
  | 'skip_slowlog'
  | 'asking'
  | 'fast'
  | 'no_auth'
  | 'no_mandatory_keys'
  | 'no_async_loading'
  | 'no_multi'
  | 'movablekeys'
  | 'allow_busy';

/** Positions in the argument list, where the name is 0. A negative `last` counts from the end; all 0 means none. */
export type KeyRange = readonly [first: number, last: number, step: number];

/** All that is known of a command but its handler. It is plain data, so the page can hold it. */
export interface CommandSpec {
  /** In lower case; a subcommand is `config|get`. */
  readonly name: string;
  readonly group: CommandGroup;
  /** See `grammar.ts`. */
  readonly syntax: string;
  /** Counts the name. A negative arity is a minimum. */
  readonly arity: number;
  readonly flags: readonly CommandFlag[];
  readonly keys: KeyRange;
  /** Set if the command is deprecated: what to use now, such as `SET EX`. */
  readonly replacedBy?: string | undefined;
}

export const fitsArity = (arity: number, words: number): boolean => (arity > 0 ? words === arity : words >= -arity);

/** Whether a list of commands and groups, in lower case, has this command. */
export function isAllowed({ name, group, flags }: CommandSpec, allowed: readonly string[]): boolean {
  const names = [name, name.split('|')[0], `@${group}`, flags.includes('readonly') && '@read'];
  return allowed.some((each) => names.includes(each));
}
