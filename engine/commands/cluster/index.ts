import { fail } from '../../protocol/errors.ts';
import type { CommandFlag } from '../../protocol/spec.ts';
import { command, type CommandDefinition, subcommand } from '../../server/command.ts';

// This is how a standalone server answers. The lab's cluster nodes put their own handlers in front.
const run = () => fail('ERR This instance has cluster support disabled');

const open = ['loading', 'stale'] as const;
const report = (syntax: string, flags: readonly CommandFlag[] = open) =>
  subcommand({ syntax: `CLUSTER ${syntax}`, flags, run });
const varying = (definition: CommandDefinition) => command({ ...definition, tips: ['nondeterministic_output'] });
const change = (syntax: string) => report(syntax, ['admin', 'stale', 'no_async_loading']);

export const asking = command({ syntax: 'ASKING', flags: ['fast'], categories: ['connection'], run });
export const readonly = command({ syntax: 'READONLY', flags: [...open, 'fast'], categories: ['connection'], run });
export const readwrite = command({ syntax: 'READWRITE', flags: [...open, 'fast'], categories: ['connection'], run });

export const info = varying(report('INFO'));
export const nodes = varying(report('NODES'));
export const slots = varying(report('SLOTS'));
export const shards = varying(report('SHARDS'));
export const myId = report('MYID');
export const myShardId = varying(report('MYSHARDID'));
export const keySlot = { ...report('KEYSLOT key'), keys: [0, 0, 0] as [number, number, number] };
export const countKeysInSlot = report('COUNTKEYSINSLOT slot:integer', ['stale']);
export const getKeysInSlot = varying(report('GETKEYSINSLOT slot:integer count:integer', ['stale']));
export const replicas = varying(report('REPLICAS node-id', ['admin', ...open]));
export const slaves = { ...replicas, syntax: 'CLUSTER SLAVES node-id', replacedBy: 'CLUSTER REPLICAS' };
export const countFailureReports = varying(report('COUNT-FAILURE-REPORTS node-id', ['admin', ...open]));
export const links = varying(report('LINKS'));
export const slotStats = command({
  ...report(
    'SLOT-STATS <SLOTSRANGE start-slot:integer end-slot:integer|ORDERBY metric [LIMIT limit:integer] [ASC|DESC]>',
  ),
  tips: ['nondeterministic_output', 'request_policy:all_shards'],
});

export const addSlots = change('ADDSLOTS slot:integer...');
export const addSlotsRange = change('ADDSLOTSRANGE <start-slot:integer end-slot:integer>...');
export const delSlots = change('DELSLOTS slot:integer...');
export const delSlotsRange = change('DELSLOTSRANGE <start-slot:integer end-slot:integer>...');
export const flushSlots = change('FLUSHSLOTS');
export const saveConfig = change('SAVECONFIG');
export const setSlot = {
  ...change('SETSLOT slot:integer <IMPORTING node-id|MIGRATING node-id|NODE node-id|STABLE>'),
  arity: -4,
};
export const meet = change('MEET ip port:integer [cluster-bus-port:integer]');
export const forget = change('FORGET node-id');
export const replicate = change('REPLICATE node-id');
export const failover = change('FAILOVER [FORCE|TAKEOVER]');
export const bumpEpoch = varying(change('BUMPEPOCH'));
export const setConfigEpoch = change('SET-CONFIG-EPOCH config-epoch:integer');
export const reset = report('RESET [HARD|SOFT]', ['admin', 'noscript', 'stale']);
