import { commandTable } from '../../engine/commands/index.ts';
import { error } from '../../engine/protocol/reply.ts';
import { noReply } from '../../engine/server/command.ts';
import { Workspace } from '../../engine/workspace/workspace.ts';
import { contentsOf, differ } from './contents.ts';

export const DATABASES = [0, 1, 2];

const idOf = (db, key) => `${db} ${key}`;

/**
 * A second workspace that gets the same inputs with no trace. It learns what happened by standing around each
 * command's handler, and reading the keys whole before and after.
 */
export class Witness {
  /** Each key that was ever named: its address, what it holds, and the calls that the last input made on it. */
  keys = new Map();
  /** Every call of the last input, those inside EXEC and scripts too. */
  calls = [];
  /** The blocked connections, in the order that they began to wait. */
  waiters = [];
  workspace;

  constructor(seed) {
    const commands = Object.create(commandTable);
    commands.find = (argv) => {
      const command = commandTable.find(argv);
      return command && Object.create(command, { run: { value: (...given) => this.watch(command, ...given) } });
    };
    this.workspace = Workspace.start({ seed, host: { commands } });
  }

  clientOf(connection) {
    const link = this.workspace.connections.get(connection);
    return link && this.workspace.main.client(link.client);
  }

  async run(input) {
    this.calls = [];
    for (const known of this.keys.values()) known.calls = [];
    const outputs = await this.workspace.run(input);
    const { dbs } = this.workspace.main;
    for (const known of this.keys.values()) {
      const mayDiffer = input.type === 'clock' || dbs[known.db].peek(known.key) === undefined;
      if (known.contents && mayDiffer) this.catchUp(known);
    }
    const left = this.waiters.filter(({ connection }) => !this.clientOf(connection)?.blocked);
    this.waiters = this.waiters.filter((waiter) => !left.includes(waiter));
    for (const { connection, awaited } of input.type === 'clock' ? left : [])
      for (const { calls } of awaited) calls.push({ how: 'timedOut', connection });
    return outputs;
  }

  private known(db, key) {
    if (!this.keys.has(idOf(db, key))) this.keys.set(idOf(db, key), { db, key, contents: undefined, calls: [] });
    return this.keys.get(idOf(db, key));
  }

  /** Whatever changed a key between two calls was an expiry or an eviction. */
  private catchUp(known) {
    const { main, now } = this.workspace;
    const [before, after] = [known.contents, contentsOf(main.dbs[known.db], known.key)];
    if (differ(before, after)) known.calls.push({ how: 'vanished', name: '', before, after, now });
    return (known.contents = after);
  }

  private reachedBy(command, argv, db) {
    const { spec } = command;
    if (/^(transactions|scripting|pubsub)$/.test(spec.group)) return [];
    const isSweeping = /^(flush|swapdb)/.test(spec.name);
    const names = isSweeping
      ? [...this.keys.values()].map(({ key }) => key)
      : command.keyPositions(argv).map((at) => argv[at]);
    // RedisBloom does not declare these as keys.
    if (spec.name === 'cms.merge') names.push(...argv.slice(3, 3 + Math.max(0, Number(argv[2]))));
    // Rules and filters reach series that the line does not name.
    if (spec.group === 'timeseries')
      names.push(
        ...[...this.keys.values()].flatMap(({ key, contents }) => (contents?.type === 'timeseries' ? key : [])),
      );
    // RedisJSON does not declare these as keys.
    if (/^json\.(mget|debug)$/.test(spec.name)) names.push(...argv.slice(2));
    const dbs = isSweeping || /^(copy|move)$/.test(spec.name) ? DATABASES : [db];
    return dbs.flatMap((each) => [...new Set(names)].map((key) => this.known(each, key)));
  }

  private watch(command, context, args) {
    const { client, db, server } = context;
    const { argv } = args;
    const [connection] = [...this.workspace.connections].find(([, link]) => link.client === client.id);
    const how = client.blocked ? 'woken' : 'ran';
    const reached = this.reachedBy(command, argv, db.index);
    const call = {
      how,
      connection,
      name: command.spec.name,
      group: command.spec.group,
      argv,
      reached: reached.length,
    };
    const before = reached.map((known) => this.catchUp(known));
    this.calls.push(call);
    try {
      const reply = command.run(context, args);
      call.reply = reply === noReply ? undefined : reply;
      return reply;
    } catch (thrown) {
      call.reply = error(thrown.text);
      throw thrown;
    } finally {
      const sides = reached.map((known, index) => {
        known.contents = contentsOf(server.dbs[known.db], known.key);
        return { db: known.db, key: known.key, before: before[index], after: known.contents };
      });
      reached.forEach((known, index) => known.calls.push({ ...call, ...sides[index], sides }));
      if (how === 'woken' && call.reply !== undefined)
        this.waiters = this.waiters.filter((waiter) => waiter.connection !== connection);
      if (how === 'ran' && client.blocked) {
        const { keys, type } = client.blocked;
        this.waiters = [...this.waiters, { connection, type, awaited: keys.map((key) => this.known(db.index, key)) }];
      }
    }
  }
}
