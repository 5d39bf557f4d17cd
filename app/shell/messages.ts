import { defineMessages } from '../i18n/catalogue.ts';

export const messages = defineMessages('shell', {
  title: 'Keyspace: a Redis you can see into',
  resize: (pane: string) => `Resize: ${pane}`,
  stage: 'Pane to show',
  learn: 'Learn',
  teach: 'Teach',
  search: 'Search',
  menu: 'Menu',
  actions: {
    scriptEditor: 'Script editor',
    reference: 'Search and reference',
    lab: 'Lab',
    sandbox: 'Sandbox',
  },
  languageFailed: (name: string) => `${name} could not be loaded`,
  start: {
    failed: 'Redis could not start',
    late: 'Redis has not started yet',
    hint: 'Check your connection: Keyspace keeps trying, and your saved work is safe. In a course page, try opening this frame in a tab of its own.',
  },
});
