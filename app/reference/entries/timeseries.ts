import type { Entries } from '../entry.ts';

const create = 'TS.ADD demo:lab 1000 20 DUPLICATE_POLICY LAST LABELS demo temp room lab';
const readings = [create, 'TS.MADD demo:lab 2000 22 demo:lab 3000 27 demo:lab 4000 25'];
const twoRooms = [create, 'TS.ADD demo:hall 1000 17 DUPLICATE_POLICY LAST LABELS demo temp room hall'];
const rule = [
  'DEL demo:raw demo:avg',
  'TS.CREATE demo:raw',
  'TS.CREATE demo:avg',
  'TS.CREATERULE demo:raw demo:avg AGGREGATION avg 1000',
];

export default {
  'timeseries.clusterset': {
    summary: 'Lets a cluster’s manager tell the time series module which shards there are. Here it changes nothing.',
    cost: 'given',
    example: ['TIMESERIES.CLUSTERSET - - - - MYID 1 HASREPLICATION RANGES 0'],
  },
  'timeseries.refreshcluster': {
    summary: 'Has the time series module look up the cluster’s shards again. Here it changes nothing.',
    cost: 'constant',
    example: ['TIMESERIES.REFRESHCLUSTER'],
  },
  'ts.add': {
    summary: 'Adds a sample to a time series, which it makes if need be. The time is in milliseconds, and * is now.',
    cost: 'rules',
    example: [create, 'TS.ADD demo:lab 2000 22.5'],
  },
  'ts.alter': {
    summary: 'Changes how long a series keeps samples, what it does with duplicates, or all of its labels.',
    cost: 'given',
    example: [...readings, 'TS.ALTER demo:lab RETENTION 60000'],
  },
  'ts.create': {
    summary: 'Makes an empty time series, with how long to keep samples and the labels to find it by.',
    cost: 'given',
    example: ['DEL demo:roof', 'TS.CREATE demo:roof RETENTION 86400000 LABELS room roof'],
  },
  'ts.createrule': {
    summary: 'Has each bucket of a series’ new samples summed up into another series, as the bucket closes.',
    cost: 'constant',
    example: [...rule, 'TS.MADD demo:raw 100 4 demo:raw 600 8 demo:raw 1100 5', 'TS.RANGE demo:avg - +'],
  },
  'ts.decrby': {
    summary: 'Adds a sample that is lower than the newest by this much.',
    cost: 'rules',
    example: ['TS.INCRBY demo:stock 10', 'TS.DECRBY demo:stock 3', 'TS.GET demo:stock'],
  },
  'ts.del': {
    summary: 'Deletes the samples between two times, both included.',
    cost: 'removed',
    example: [...readings, 'TS.DEL demo:lab 2000 3000'],
  },
  'ts.deleterule': {
    summary: 'Removes a compaction rule. Its destination keeps what it has.',
    cost: 'constant',
    example: [...rule, 'TS.DELETERULE demo:raw demo:avg'],
  },
  'ts.get': {
    summary: 'Gives the newest sample. With LATEST, a rule’s destination gives the bucket that is still open.',
    cost: 'constant',
    example: [...readings, 'TS.GET demo:lab'],
  },
  'ts.incrby': {
    summary: 'Adds a sample that is higher than the newest by this much: a counter with a history.',
    cost: 'rules',
    example: ['TS.INCRBY demo:visits 1', 'TS.INCRBY demo:visits 2', 'TS.GET demo:visits'],
  },
  'ts.info': {
    summary: 'Gives a series’ samples, memory, settings, labels and rules. DEBUG lists its chunks.',
    cost: 'constant',
    example: [...readings, 'TS.INFO demo:lab'],
  },
  'ts.madd': {
    summary: 'Adds several samples, to series that must exist. Each gets its own reply.',
    cost: 'rules',
    example: readings,
  },
  'ts.mget': {
    summary: 'Gives the newest sample of each series whose labels match the filters.',
    cost: 'series',
    example: [...twoRooms, 'TS.MGET FILTER demo=temp'],
  },
  'ts.mrange': {
    summary: 'Reads a range from each series whose labels match. GROUPBY merges those that share a label’s value.',
    cost: 'seriesRange',
    example: [...twoRooms, 'TS.MRANGE - + FILTER demo=temp GROUPBY demo REDUCE max'],
  },
  'ts.mrevrange': {
    summary: 'Reads a range from each series whose labels match, newest first.',
    cost: 'seriesRange',
    example: [...twoRooms, 'TS.MREVRANGE - + COUNT 1 FILTER demo=temp room!=hall'],
  },
  'ts.queryindex': {
    summary: 'Lists the keys of the series whose labels match the filters.',
    cost: 'series',
    example: [...twoRooms, 'TS.QUERYINDEX room=(lab,hall)'],
  },
  'ts.range': {
    summary:
      'Reads the samples between two times, where - and + are the ends. AGGREGATION gives one value for each bucket.',
    cost: 'logRange',
    example: [...readings, 'TS.RANGE demo:lab - + AGGREGATION avg 2000'],
  },
  'ts.revrange': {
    summary: 'Reads the samples between two times, newest first. The earlier time is still written first.',
    cost: 'logRange',
    example: [...readings, 'TS.REVRANGE demo:lab - + COUNT 2'],
  },
} satisfies Entries;
