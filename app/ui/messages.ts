import { defineMessages } from '../i18n/catalogue.ts';

export const messages = defineMessages('ui', {
  close: 'Close',
  copy: 'Copy',
  copied: 'Copied',
  download: 'Download',
  loadFailed: 'This part could not be shown',
  loadFailedHint: 'Check your connection, then reload the page.',
  reload: 'Reload',
  marks: { added: 'added', changed: 'changed', read: 'read', removed: 'removed' },
  panes: { lesson: 'Lesson', terminal: 'Terminal', keys: 'Keys', picture: 'Picture' },
});
