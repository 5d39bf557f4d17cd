import { ok } from '../../protocol/reply.ts';
import { command, type Context } from '../../server/command.ts';
import type { TimeSeries } from '../../values/timeseries.ts';
import { demand, openSeries, refuse, withSoundLinks } from './access.ts';
import { link } from './compaction.ts';
import { Line } from './line.ts';
import { AGGREGATORS, readAggregation } from './query.ts';

function announce({ db }: Context, event: string, source: TimeSeries, target: TimeSeries): void {
  db.amended(source.name, source, `${event}:src`);
  db.amended(target.name, target, `${event}:dest`, 0);
  db.notify(`${event}:src`, source.name);
  db.notify(`${event}:dest`, target.name);
}

export const createRule = command({
  syntax: `TS.CREATERULE source:key destination:key AGGREGATION <${AGGREGATORS}> bucket-duration:integer [align-timestamp:integer]`,
  arity: -5,
  flags: ['write', 'module', 'fast'],
  keyUse: ['RO', 'RW'],
  run(context, args) {
    const { db } = context;
    const line = new Line(args.argv);
    if (args.left < 5 || args.left > 6) line.wrongArity();
    const at = line.find('AGGREGATION') || line.wrongArity();
    const { aggregators, duration } = readAggregation(line, at);
    const alignment = args.left === 5 ? 0 : (line.time(at + 3) ?? refuse("Couldn't parse alignTimestamp"));
    if (aggregators.length > 1) refuse('CREATERULE requires exactly one aggregation type');
    const [sourceKey, targetKey] = [args.key(), args.key()];
    if (sourceKey === targetKey) refuse('the source key and destination key should be different');
    const source = withSoundLinks(db, openSeries(db, demand(context, sourceKey, 'read', 'write')));
    if (source.source !== undefined) refuse('the source key already has a source rule');
    const target = withSoundLinks(db, openSeries(db, demand(context, targetKey, 'read', 'write')));
    if (target.rules.length > 0) refuse('the destination key already has a dst rule');
    if (target.source !== undefined) refuse('the destination key already has a src rule');
    link(source, target, aggregators[0]!, { duration, alignment });
    announce(context, 'ts.createrule', source, target);
    return ok;
  },
});

export const deleteRule = command({
  syntax: 'TS.DELETERULE source:key destination:key',
  flags: ['write', 'module'],
  keyUse: ['RO', 'RW'],
  categories: ['fast'],
  run(context, args) {
    const { db } = context;
    const source = withSoundLinks(db, openSeries(db, args.key()));
    const rule = source.ruleFor(args.key()) ?? refuse('compaction rule does not exist');
    source.rules = source.rules.filter((each) => each !== rule);
    const target = openSeries(db, rule.target);
    target.source = undefined;
    announce(context, 'ts.deleterule', source, target);
    return ok;
  },
});
