import { defineMessages } from '../../i18n/catalogue.ts';
import { formatCount } from '../../i18n/format.ts';

export const messages = defineMessages('visualizers/frame/figure', {
  asText: 'Show as text',
  replay: 'Replay step by step',
  previousStep: 'Previous step',
  nextStep: 'Next step',
  stepOf: (step: number, count: number) => `Step ${step} of ${count}`,
  steps: (count: number) => `${count} ${count === 1 ? 'step' : 'steps'}`,
  position: 'Position',
  earlier: 'Earlier',
  later: 'Later',
  range: (first: number, last: number, total: number) =>
    `${formatCount(first)}–${formatCount(last)} of ${formatCount(total)}`,
  answerColumns: ['Item', 'Answer'],
  moreAnswers: (count: number) => `and ${formatCount(count)} more`,
  waiting: 'Waiting',
  waitingNote: 'First come, first served.',
  commandsFor: (element: string) => `Commands for ${element}`,
  dismiss: 'Dismiss',
  outOfReach: (connection: string) => `${connection} cannot go to this picture’s server or database`,
  outOfReachHint: 'Finish what it is doing, or open another terminal.',
});
