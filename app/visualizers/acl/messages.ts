import type { Use } from '../../../engine/inspect/captions/acl.ts';
import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount, plural } from '../../i18n/format.ts';

const wants: Record<Use, (name: string) => string> = {
  read: (name) => `lets it read the key ${name}`,
  write: (name) => `lets it write the key ${name}`,
  both: (name) => `lets it both read and write the key ${name}`,
  know: (name) => `matches the key ${name}`,
  channel: (name) => `matches the channel ${name}`,
  pattern: (name) => `is exactly ${name}`,
};

export const messages = defineMessages('visualizers/acl', {
  rows: { commands: 'Commands', keys: 'Keys', channels: 'Channels' },
  uses: { read: 'read', write: 'write', both: 'read and write', know: 'look up', channel: 'use', pattern: 'listen to' },
  run: 'run',
  verdicts: { allowed: 'Allowed', refused: 'Refused' },
  none: 'none',
  noMatch: 'no pattern allows it',
  always: 'always allowed',
  overruled: 'overruled',
  anyPassword: 'any password',
  passwords: (count: number) => (count === 0 ? 'password not set' : plural(count, 'password')),
  selector: (place: number) => `or selector ${place}`,
  more: (count: number) => `+${formatCount(count)} more`,
  moreSelectors: (count: number) => `and ${plural(count, 'more selector')}`,
  moreUsers: (count: number) => `and ${plural(count, 'more user')}`,
  strangers: 'Not logged in',
  connection: (name: string) => `Connection ${name}`,
  user: 'User',
  login: 'Login',
  connections: 'Connections',

  dryRun: 'Nothing was run.',
  allowed: (user: string, command: string, rule: string, selector: number) =>
    `${user} may run ${command} because of ${rule}${selector > 0 ? `, in selector ${selector}` : ''}.`,
  granted: (name: string, rule: string) => `${rule} covers ${name}.`,
  free: (command: string) => `No rule can forbid ${command}.`,
  forbidden: (user: string, command: string, rule: string, hasSelectors: boolean) =>
    `${user} may not run ${command}: the last rule that covers it is ${rule}${hasSelectors ? ', and no selector allows it either' : ''}.`,
  unmatched: (user: string, command: string, name: string, use: Use, hasSelectors: boolean) =>
    hasSelectors
      ? `One set of rules must allow the whole line. In the one that gets furthest, ${user} may run ${command}, but no pattern ${wants[use](name)}.`
      : `${user} may run ${command}, but no pattern ${wants[use](name)}.`,
  made: (user: string) => `${user} is a new user.`,
  changed: (user: string) => `The rules were applied to what ${user} already had.`,
  off: (user: string) => `Nobody can log in as ${user} while it is off.`,
  noPassword: (user: string) => `Nobody can log in as ${user} until it has a password.`,
  loggedIn: (connection: string, user: string) => `${connection} is now logged in as ${user}.`,
  turnedAway: (connection: string) => `${connection}’s login failed, and it stays as it was.`,
  stranger: (connection: string) => `${connection} must log in first.`,
  deleted: (count: number) =>
    count === 0 ? 'No user was deleted.' : `${plural(count, 'user')} deleted, with any connections closed.`,
  users: (count: number) => `This server has ${plural(count, 'user')}.`,
});
