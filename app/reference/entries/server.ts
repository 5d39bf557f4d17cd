import type { Entries } from '../entry.ts';
import acl from './acl.ts';

const setName = 'SET demo:name Ada';
const pushJobs = 'RPUSH demo:jobs a b c';

const spike = ['CONFIG SET latency-monitor-threshold 50', 'DEBUG SLEEP 0.1'];
const tracked = ['HOTKEYS START METRICS 2 CPU NET', setName, 'GET demo:name', 'HOTKEYS STOP'];

export default {
  ...acl,
  command: {
    summary: "Describes the server's commands, for client libraries.",
    cost: 'returned',
    example: ['COMMAND COUNT'],
  },
  'command|count': {
    summary: "Counts the server's commands.",
    cost: 'constant',
    example: ['COMMAND COUNT'],
  },
  'command|docs': {
    summary: "Describes commands' groups and arguments.",
    cost: 'given',
    example: ['COMMAND DOCS get'],
  },
  'command|getkeys': {
    summary: 'Picks the keys out of a command line.',
    cost: 'given',
    example: ['COMMAND GETKEYS MSET a 1 b 2'],
  },
  'command|getkeysandflags': {
    summary: 'Picks the keys out of a command line, with how each is used.',
    cost: 'given',
    example: ['COMMAND GETKEYSANDFLAGS SET a 1'],
  },
  'command|info': {
    summary: "Gives commands' argument counts, flags and key positions.",
    cost: 'given',
    example: ['COMMAND INFO get'],
  },
  'command|list': {
    summary: 'Lists the names of commands.',
    cost: 'returned',
    example: ['COMMAND LIST FILTERBY PATTERN pf*'],
  },
  config: {
    summary: "Reads and changes the server's settings.",
    cost: 'container',
    example: ['CONFIG GET maxmemory'],
  },
  'config|get': {
    summary: 'Reads the settings whose names match a pattern.',
    cost: 'returned',
    example: ['CONFIG GET maxmemory*'],
  },
  'config|resetstat': {
    summary: 'Sets the counters that INFO shows back to zero.',
    cost: 'constant',
    example: ['CONFIG RESETSTAT'],
  },
  'config|rewrite': {
    summary: 'Writes the present settings to the configuration file, so that they outlast a restart.',
    cost: 'constant',
    example: ['CONFIG SET appendonly yes', 'CONFIG REWRITE'],
    labSyntax: 'CONFIG REWRITE',
  },
  'config|set': {
    summary: 'Changes settings while the server runs.',
    cost: 'given',
    example: ['CONFIG SET slowlog-max-len 64', 'CONFIG GET slowlog-max-len'],
  },
  dbsize: {
    summary: 'Counts the keys in this database.',
    cost: 'constant',
    example: [setName, 'DBSIZE'],
  },
  debug: {
    summary: 'Looks inside the server, for tests. Real servers have it switched off.',
    cost: 'inner',
    example: [setName, 'DEBUG OBJECT demo:name'],
  },
  failover: {
    summary: 'Holds writes back until a replica has caught up, and then swaps roles with it, so that nothing is lost.',
    cost: 'constant',
    example: ['FAILOVER TO 127.0.0.1 6380 TIMEOUT 5000'],
    labSyntax: 'FAILOVER [TO host port [FORCE]] [ABORT] [TIMEOUT milliseconds]',
  },
  flushall: {
    summary: 'Deletes every key in every database.',
    cost: 'keys',
    example: ['FLUSHALL'],
  },
  flushdb: {
    summary: 'Deletes every key in this database.',
    cost: 'keys',
    example: ['FLUSHDB'],
  },
  hotkeys: {
    summary: 'Finds the keys that take the most processor time or network traffic.',
    cost: 'container',
    example: [...tracked, 'HOTKEYS GET'],
  },
  'hotkeys|get': {
    summary: 'Lists the hottest keys of the current or the last measurement, with its totals.',
    cost: 'returned',
    example: [...tracked, 'HOTKEYS GET'],
  },
  'hotkeys|reset': {
    summary: 'Drops the results of a measurement that has stopped.',
    cost: 'constant',
    example: [...tracked, 'HOTKEYS RESET'],
  },
  'hotkeys|start': {
    summary:
      'Starts to measure keys by CPU, by NET or by both. The number after METRICS says how many of those follow.',
    cost: 'constant',
    example: [...tracked, 'HOTKEYS GET'],
  },
  'hotkeys|stop': {
    summary: 'Stops measuring, and keeps the results.',
    cost: 'constant',
    example: [...tracked],
  },
  info: {
    summary: 'Reports on the server, by section: memory, clients, replication and more.',
    cost: 'constant',
    example: [setName, 'INFO keyspace'],
  },
  latency: {
    summary: 'Reports on moments when the server was slow. Set latency-monitor-threshold first.',
    cost: 'container',
    example: [...spike, 'LATENCY LATEST'],
  },
  'latency|doctor': {
    summary: 'Sums up the spikes of latency in words, with advice.',
    cost: 'constant',
    example: [...spike, 'LATENCY DOCTOR'],
  },
  'latency|graph': {
    summary: 'Draws the spikes of one kind of event, such as command or fork, in characters.',
    cost: 'constant',
    example: [...spike, 'LATENCY GRAPH command'],
  },
  'latency|histogram': {
    summary: 'Tells how many calls of each command took up to 1, 2, 4 microseconds and so on.',
    cost: 'returned',
    example: [setName, 'LATENCY HISTOGRAM set'],
  },
  'latency|history': {
    summary: 'Lists the last 160 spikes of one kind of event, each with its time and milliseconds.',
    cost: 'returned',
    example: [...spike, 'LATENCY HISTORY command'],
  },
  'latency|latest': {
    summary: 'Gives each kind of event’s last spike and its worst.',
    cost: 'constant',
    example: [...spike, 'LATENCY LATEST'],
  },
  'latency|reset': {
    summary: 'Forgets the spikes of some kinds of event, or of all.',
    cost: 'constant',
    example: [...spike, 'LATENCY RESET'],
  },
  lolwut: {
    summary: 'Draws a piece of computer art, and gives the version. Keyspace draws one of its own.',
    cost: 'constant',
    example: ['LOLWUT'],
  },
  memory: {
    summary: 'Reports on the use of memory.',
    cost: 'container',
    example: [setName, 'MEMORY USAGE demo:name'],
  },
  'memory|doctor': {
    summary: 'Looks for trouble in the use of memory, and tells of it in words.',
    cost: 'constant',
    example: ['MEMORY DOCTOR'],
  },
  'memory|malloc-stats': {
    summary: 'Gives the allocator’s own report. Keyspace has none, and adds up the parts of its model.',
    cost: 'keys',
    example: [setName, 'MEMORY MALLOC-STATS'],
  },
  'memory|purge': {
    summary: 'Asks the allocator to give its unused pages back to the operating system.',
    cost: 'constant',
    example: ['MEMORY PURGE'],
  },
  'memory|stats': {
    summary: 'Splits the memory in use into the data, the tables of keys and the rest, and gives its peak.',
    cost: 'constant',
    example: [setName, 'MEMORY STATS'],
  },
  'memory|usage': {
    summary: 'Estimates the bytes that a key and its value take.',
    cost: 'size',
    example: [pushJobs, 'MEMORY USAGE demo:jobs'],
  },
  module: {
    summary: 'Tells of the server’s modules, which add types and commands to Redis.',
    cost: 'container',
    example: ['MODULE LIST'],
  },
  'module|list': {
    summary: 'Lists the loaded modules and their versions.',
    cost: 'returned',
    example: ['MODULE LIST'],
  },
  'module|load': {
    summary: 'Loads a module from a file. Redis forbids it by default, and so does Keyspace.',
    cost: 'constant',
    example: ['MODULE LOAD redisbloom.so'],
  },
  'module|loadex': {
    summary: 'Loads a module from a file, with settings. Redis forbids it by default, and so does Keyspace.',
    cost: 'constant',
    example: ['MODULE LOADEX redisbloom.so'],
  },
  'module|unload': {
    summary: 'Unloads a module. Redis forbids it by default, and so does Keyspace.',
    cost: 'constant',
    example: ['MODULE UNLOAD bf'],
  },
  monitor: {
    summary: 'Shows this connection every command that the server runs.',
    cost: 'constant',
    example: ['B> MONITOR', setName],
  },
  slowlog: {
    summary: 'Keeps the commands that took long to run.',
    cost: 'container',
    example: ['SLOWLOG LEN'],
  },
  'slowlog|get': {
    summary: 'Reads the latest slow commands, with their times in microseconds.',
    cost: 'returned',
    example: ['SLOWLOG GET 5'],
  },
  'slowlog|len': {
    summary: 'Counts the entries in the slow log.',
    cost: 'constant',
    example: ['SLOWLOG LEN'],
  },
  'slowlog|reset': {
    summary: 'Empties the slow log.',
    cost: 'removed',
    example: ['SLOWLOG RESET'],
  },
  swapdb: {
    summary: 'Exchanges the contents of two databases, at once for all connections.',
    cost: 'clients',
    example: ['SWAPDB 14 15'],
  },
  time: {
    summary: "Gives the server's clock, as Unix seconds and microseconds.",
    cost: 'constant',
    example: ['TIME'],
  },
  bgrewriteaof: {
    summary: 'Replaces the append-only file, in the background, with a short one that gives the same data.',
    cost: 'constant',
    example: ['BGREWRITEAOF'],
    labSyntax: 'BGREWRITEAOF',
  },
  bgsave: {
    summary: 'Writes a snapshot to dump.rdb in the background, while commands go on.',
    cost: 'constant',
    example: [setName, 'BGSAVE'],
  },
  lastsave: {
    summary: 'Tells when the last snapshot was written, as a Unix time.',
    cost: 'constant',
    example: ['LASTSAVE'],
  },
  replicaof: {
    summary: 'Makes this server a copy that follows another. NO ONE makes it a master again.',
    cost: 'constant',
    example: ['REPLICAOF NO ONE'],
    labSyntax: 'REPLICAOF host port|NO ONE',
  },
  role: {
    summary: 'Tells whether this is a master, a replica or a Sentinel, and who its peers are.',
    cost: 'constant',
    example: ['ROLE'],
  },
  save: {
    summary: 'Writes a snapshot to dump.rdb, and holds up all commands until it is done.',
    cost: 'keys',
    example: [setName, 'SAVE'],
  },
  shutdown: {
    summary: 'Stops the server, saving first if it is set to.',
    cost: 'keys',
    example: ['SHUTDOWN SAVE'],
    labSyntax: 'SHUTDOWN [NOSAVE|SAVE]',
  },
  slaveof: {
    summary: 'The old name of REPLICAOF.',
    cost: 'constant',
    example: ['SLAVEOF NO ONE'],
    labSyntax: 'SLAVEOF host port|NO ONE',
  },
} satisfies Entries;
