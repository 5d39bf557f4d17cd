import type { Exercise, Lesson, Part, Prose, Quiz, Script, Step } from '../../../lessons/kit/lesson.ts';
import { callIn } from '../../../lessons/kit/race/wording.ts';
import type { Transcription } from '../../../lessons/kit/transcribe.ts';
import { languageNames } from '../../editor/languages.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { messages } from '../messages.ts';
import { hasPrompt, promptIn } from '../prompt.ts';
import { quizMessages } from '../quiz-messages.ts';
import { type Exchange, exchangesOf, transcript, unanswered } from './commands.ts';
import { type Content, element, tag } from './markup.ts';
import { sheetMessages } from './messages.ts';
import { blocks, inlines, type LinkTo, listing } from './prose.ts';

export interface SheetOptions {
  /** Without them, only the replies that the lesson writes out are shown. */
  replies?: Transcription | undefined;
  linkTo: LinkTo;
  /** Paper cannot be unfolded. */
  isUnfolded?: boolean;
}

const MOST_SETUP_LINES = 12;

/** As a list of type A numbers its items: A to Z, then AA. */
const letterOf = (index: number): string =>
  (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

const isQuestion = ({ type }: Part) => type !== 'prose' && type !== 'run';

const sources = (programs: Partial<Record<keyof typeof languageNames, string>>): Content =>
  (Object.keys(programs) as (keyof typeof programs)[]).map((language) => [
    element('p', { class: 'label' }, languageNames[language]),
    listing(programs[language]!),
  ]);

/**
 * A whole lesson as HTML that needs no script. As in the player, what follows a question may give it away, so that is
 * folded up with its answer. On paper the stylesheet gathers the answers at the end.
 */
export function lessonSheet(lesson: Lesson, { replies, linkTo, isUnfolded }: SheetOptions): Content {
  const t = { ...currentMessages(messages), ...currentMessages(quizMessages), ...currentMessages(sheetMessages) };
  const prose = (content: Prose[]) => blocks(content, linkTo);
  const fold = (kind: string, summary: Content, content: Content) =>
    element('details', { class: kind, open: isUnfolded }, tag('summary', summary), content);
  const card = (label: string, ...content: Content[]) =>
    element('div', { class: 'task' }, element('p', { class: 'label' }, label), content);

  function startingData(setup: Script): Content {
    const lines = unanswered(setup);
    const more = lines.length - MOST_SETUP_LINES;
    const isNamed = new Set(setup.map(({ connection }) => connection)).size > 1;
    const shown = [transcript(lines.slice(0, MOST_SETUP_LINES), isNamed), more > 0 && tag('p', t.moreLines(more))];
    return lines.length > 0 && fold('data', t.startingData, shown);
  }

  function choicesOf({ choices, isSeveral }: Quiz): Content {
    const items = choices.map(({ label }) => tag('li', inlines(label, linkTo)));
    return [isSeveral && tag('p', t.several), element('ol', { type: 'A' }, items)];
  }

  function verdictsOn({ choices }: Quiz): Content {
    const named = choices.map((choice, index) => ({ ...choice, name: letterOf(index) }));
    return named
      .filter(({ right, explanation }) => right || explanation.length > 0)
      .sort((a, b) => Number(b.right) - Number(a.right))
      .map(({ name, right, explanation }) =>
        tag('p', tag('b', (right ? t.isRight : t.isWrong)(name)), t.space, inlines(explanation, linkTo)),
      );
  }

  function programOf({ program }: Exercise): Content {
    if (!program) return undefined;
    const { clients, after, goal } = program.races[0]!;
    const calls = clients.length > 0 ? clients : after.filter((each) => typeof each !== 'number');
    const example = calls.slice(0, 4).map((call) => [' ', tag('code', callIn('js', call))]);
    return [
      sources(program.starters),
      tag('p', clients.length > 1 ? t.calledAtOnce : t.called, example),
      goal && tag('p', goal),
    ];
  }

  /** What is asked, and what is kept back. */
  function question(step: Step, at: number, sent: Exchange[]): [asked: Content, answer: Content] {
    const part = step.parts[at]!;
    const isNamed = step.connections.length > 1;
    if (part.type === 'quiz') {
      const lines = transcript(unanswered(part.script ?? []), isNamed);
      const asked = card(part.script ? t.predict : t.question, lines, prose(part.question), choicesOf(part));
      return [asked, [verdictsOn(part), transcript(sent, isNamed)]];
    }
    const prompt = prose(promptIn(step.parts[at - 1]));
    if (part.type !== 'exercise') return [card(t.yourTurn, prompt, element('div', { class: 'blank' })), undefined];
    const { hints, program } = step.exercise!;
    const help = hints.map((hint, index) => fold('hint', t.hint(index + 1, hints.length), prose(hint)));
    const answer = program?.isToBreak
      ? tag('p', t.breakItLive)
      : program
        ? sources(program.solutions)
        : transcript(sent, isNamed);
    return [card(t.yourTurn, prompt, programOf(step.exercise!), help), answer];
  }

  function stepOf(step: Step, index: number): Content {
    const exchanges = exchangesOf(step, replies?.[index]);
    const questions = step.parts.filter(isQuestion);
    const opening: Content[] = [];
    const asked: { question: Content; answer: Content[] }[] = [];
    step.parts.forEach((part, at) => {
      const into = (lesson.homework ? undefined : asked.at(-1)?.answer) ?? opening;
      if (part.type === 'run') into.push(transcript(exchanges[at]!, step.connections.length > 1));
      else if (part.type === 'prose')
        into.push(prose(hasPrompt(step.parts[at + 1]) ? part.prose.slice(0, -promptIn(part).length) : part.prose));
      else {
        const [card, answer] = question(step, at, exchanges[at]!);
        // A homework has no answers to give.
        if (lesson.homework) opening.push(card);
        else asked.push({ question: card, answer: [answer] });
      }
    });
    const number = (nth: number) => `${index + 1}${questions.length > 1 ? `.${nth + 1}` : ''}`;
    return element(
      'section',
      { id: lesson.identities[index]?.id },
      tag('h2', tag('span', index + 1), ' ', step.title),
      startingData(step.setup),
      opening,
      asked.map(({ question, answer }, nth) => [
        question,
        element('p', { class: 'pointer' }, t.atTheEnd(number(nth))),
        fold('answer', t.answer(number(nth)), answer),
      ]),
    );
  }

  const hasAnswers = !lesson.homework && lesson.steps.some(({ parts }) => parts.some(isQuestion));
  return [
    lesson.homework?.isVaried && tag('p', tag('b', t.valuesVary)),
    prose(lesson.intro),
    startingData(lesson.setup),
    lesson.steps.map(stepOf),
    hasAnswers && element('h2', { class: 'answers' }, t.answers),
  ];
}
