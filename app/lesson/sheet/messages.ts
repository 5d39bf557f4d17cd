import { defineMessages } from '../../i18n/catalogue.ts';
import { plural } from '../../i18n/format.ts';

export const sheetMessages = defineMessages('lesson/sheet', {
  startingData: 'Starting data',
  valuesVary: 'The values in this homework depend on your student number. Use those that Keyspace shows you.',
  loads: (file: string) => `Load ${file}`,
  moreLines: (count: number) => `… ${plural(count, 'more line')}`,
  answer: (number: string) => `Answer ${number}`,
  answers: 'Answers',
  atTheEnd: (number: string) => `See answer ${number}, at the end.`,
  isRight: (choice: string) => `${choice} is right.`,
  isWrong: (choice: string) => `Not ${choice}.`,
  called: 'It is called as',
  calledAtOnce: 'These calls run at once:',
  breakItLive: 'The answer is an order of commands. Open the lesson in Keyspace to find one, or to be shown one.',
  courseTitle: 'Learn Redis: a course you can run',
  courseSummary: (lessons: number) =>
    `${lessons} short lessons on Redis, from the first SET to clusters. Read each here, or run it in your browser, with nothing to install.`,
  pageTitle: (lesson: string) => `${lesson} · Learn Redis · Keyspace`,
  allLessons: 'All lessons',
  contents: 'Start of this guide',
  languages: 'Languages',
  neighbours: 'Previous and next lesson',
  previous: 'Previous',
  following: 'Next',
  minutes: (count: number) => `${count} min`,
  openLive: 'Open this lesson live',
  startLive: 'Start the course live',
  liveHint: 'Run its commands in your browser, watch the data change, and have your answers checked.',
});
