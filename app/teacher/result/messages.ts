import { defineMessages } from '../../i18n/catalogue.ts';
import { plural } from '../../i18n/format.ts';

export const messages = defineMessages('teacher/result', {
  title: 'Hand in your result',
  name: 'Your name',
  numberFixed: 'Your homework’s data goes by this number. To correct it, use Change in the homework.',
  nameNeeded: 'Type your name first, so that your teacher knows whose this is.',
  notYours: 'Not your work? Start afresh',
  studentId: 'Student number',
  optionalId: 'Student number (optional)',
  steps: (done: number, all: number) => `${done} of ${plural(all, 'step')} done`,
  gathering: 'Checking your work…',
  unreplayable:
    'Your teacher cannot confirm a step that needed an imported dump.rdb or an earlier visit’s work, since the file does not hold those. Nor one whose lesson or rules have changed so that your commands fail.',
  tooLarge: (megabytes: number) =>
    `This file is over ${megabytes} MB, which is more than your teacher’s page opens. Do your longest steps again with less data.`,
  redo: (step: number) => `Do step ${step} again`,
  nothing: 'There is nothing to hand in yet. Open a lesson and do a step first.',
  contents:
    'The file holds your name, your commands at each exercise and their times, your answers, and the hints and solutions that you opened. Nothing is sent from here: give the file to your teacher.',
});
