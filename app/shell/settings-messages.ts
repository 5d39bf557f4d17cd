import { defineMessages } from '../i18n/catalogue.ts';

export const messages = defineMessages('shell/settings', {
  title: 'Settings',
  coaching: 'Coaching notes',
  coachingHint: 'Explains mistakes, under the reply.',
  escapes: 'Show bytes as escapes',
  escapesHint: 'As redis-cli does: é reads \\xc3\\xa9.',
});
