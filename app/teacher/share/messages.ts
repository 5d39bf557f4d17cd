import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages('teacher/share', {
  share: 'Share',
  what: 'Content',
  thisLesson: (title: string) => `This lesson: ${title}`,
  thisCourse: 'This course',
  subjects: { data: 'The data on screen', empty: 'An empty sandbox', course: 'The whole built-in course' },
  atStep: (step: number) => `Start at step ${step}`,
  link: 'Link',
  copyLink: 'Copy link',
  lessonHint: 'Each reader gets the lesson with their own progress. Nothing is uploaded.',
  withoutAnswers: 'Students get a homework without its answers. Keep your own copy, since that marks their work.',
  dataHint:
    'The link itself holds the keys as they are now, so nothing is uploaded. Each reader gets a copy beside their own work.',
  longLink: (length: number) =>
    `This link has ${formatCount(length)} characters, and some chat and mail programs cut long ones. Try it once after sending it.`,
  site: 'The site’s public address',
  badSite: 'Enter a web address, such as https://example.edu/keyspace/',
  localSite: 'This address works only on this computer. Publish the site, then enter its address here.',
  embed: 'Embed in a page',
  export: 'Export',
  open: 'Open a lesson',
  chooseFiles: 'Choose files',
  filesHint: 'Or drop them here. One Markdown file is a lesson; several, or a zip of them, make a course.',
  address: 'A file’s address, or a Keyspace link',
  openAddress: 'Open',
  refused: 'This could not be opened',
  shared: 'This is your copy of a shared sandbox.',
  sharedHint: 'Your own is unchanged: choose Sandbox to go back to it.',
  startAgain: 'Reset copy',
});
