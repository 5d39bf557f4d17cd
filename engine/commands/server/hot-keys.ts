import { fail } from '../../protocol/errors.ts';
import { nil, ok } from '../../protocol/reply.ts';
import { subcommand, subcommandsLike } from '../../server/command.ts';
import { isTracking, startTracking, trackingReport } from './hot-keys-session.ts';

const shared = { flags: ['admin', 'noscript'], tips: ['request_policy:special'] } as const;
const controlling = subcommandsLike(shared);

export const start = subcommand({
  ...shared,
  syntax:
    'HOTKEYS START METRICS count:integer [CPU] [NET] [COUNT k:integer] [DURATION seconds:integer] [SAMPLE ratio:integer] [SLOTS count:integer slot:integer...]',
  arity: -2,
  run: ({ server }, args) => startTracking(server, args),
});

export const stop = controlling('HOTKEYS STOP', ({ server }) => {
  if (!isTracking(server)) return nil;
  server.state.hotKeys!.endsAt = server.now;
  return ok;
});

export const reset = controlling('HOTKEYS RESET', ({ server }) => {
  if (isTracking(server)) fail('ERR hotkey tracking session in progress, stop tracking first');
  server.state.hotKeys = undefined;
  return ok;
});

export const get = subcommand({
  ...shared,
  syntax: 'HOTKEYS GET',
  tips: ['nondeterministic_output', 'request_policy:special', 'response_policy:special'],
  run: ({ server }) => trackingReport(server),
});
