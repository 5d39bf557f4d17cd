import { defineMessages } from '../i18n/catalogue.ts';

export const messages = defineMessages('session', {
  stopped: 'Stopped. The data is as it was before this command.',
  failed: (cause: string) => `Keyspace could not run this (${cause}). The data is as it was before.`,
  restored: 'Your data is back. Connections start afresh: database 0, no login, MULTI, WATCH or subscription.',
  working: 'Working…',
  stop: 'Stop',
  notDownloaded:
    'The code for this command could not be downloaded. Try again, or reload the page. The data is as it was before.',
  restoredOne: 'One copy of your data is back. The others are in Saved work.',
  tooManyCopies: 'This is too much for one file. Download the largest copies by themselves.',
});
