import { defineMessages } from '../i18n/catalogue.ts';
import { formatCount } from '../i18n/format.ts';

export const statusMessages = defineMessages('terminal/status', {
  status: (name: string) => `State of connection ${name}`,
  waitingFor: 'Blocked on',
  subscribedTo: 'Subscribed to',
  queued: (count: number) => `${formatCount(count)} queued`,
  refused: 'One command was refused, so EXEC will discard them all.',
  touched: 'changed',
  spoiled: 'A watched key changed, so EXEC will run nothing.',
  free: 'Stop',
  freeHint: 'Stop waiting (Ctrl+C)',
});
