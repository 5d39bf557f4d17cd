import { defineMessages } from '../i18n/catalogue.ts';
import { plural } from '../i18n/format.ts';

export const messages = defineMessages('guide', {
  search: {
    title: 'Search and reference',
    search: 'Search lessons and commands',
    searchHint: 'Topic or command',
    allGroups: 'Everything',
    commands: 'Results',
    back: 'All results',
    found: (count: number) => plural(count, 'result'),
    noneFound: 'Nothing matches',
    noneFoundHint: 'Try fewer words or other ones, in English or Chinese.',
  },
  searchLoading: 'Loading the lessons’ index…',
  searchFailed:
    'Only commands are searched, since the lessons’ index could not be loaded. Reload the page to try again.',
  kinds: { lesson: 'Lesson', experiment: 'Experiment', question: 'Interview questions', recap: 'Recap' },
  stepOf: (lesson: string, step: number) => `Step ${step} · ${lesson}`,
  open: {
    lesson: 'Open the lesson',
    step: 'Open this step',
    experiment: 'Open the experiment',
    question: 'Test yourself',
    recap: 'Open the recap',
  },
  failed: 'This page could not be loaded. Check your connection, then reload the page.',
  recapOf: (chapter: string) => `Recap: ${chapter}`,
  previousChapter: 'Previous chapter',
  nextChapter: 'Next chapter',
  interview: 'Interview questions',
  interviewHint: (count: number) =>
    `${plural(count, 'question')}. Say your answer aloud, then open the question to compare. Its links let you watch it happen.`,
  showAnswers: 'Show all answers',
  hideAnswers: 'Hide all answers',
  seeIt: 'See it happen',
  seenIn: (places: string[]) => `See it happen: ${places.join('; ')}`,
  experiment: (name: string) => `Experiment: ${name}`,
  backToQuestion: (number: number) => `Back to question ${number}`,
});
