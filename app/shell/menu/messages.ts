import { defineMessages } from '../../i18n/catalogue.ts';

export const messages = defineMessages('shell/menu', {
  groups: { work: 'Work', data: 'Data', teach: 'Sharing', class: 'Teaching', view: 'View', help: 'Help' },
  actions: {
    openScript: 'Run a file…',
    copyHistory: 'Copy history as…',
    samples: 'Sample data',
    loadData: 'Load a data file',
    undo: 'Undo',
    redo: 'Redo',
    timeline: 'Timeline',
    exportImport: 'Saved work',
    share: 'Share',
    embed: 'Embed',
    export: 'Export and publish',
    print: 'Print this lesson',
    openLesson: 'Open a lesson…',
    lessonEditor: 'Write a lesson',
    classPage: 'Class results',
    projector: 'Projector mode',
    handIn: 'Hand in your result',
    afresh: 'Change student',
    settings: 'Settings',
    about: 'About and shortcuts',
  },
  hide: { lesson: 'Hide the lesson', picture: 'Hide keys and picture' },
  show: { lesson: 'Show the lesson', picture: 'Show keys and picture' },
});
