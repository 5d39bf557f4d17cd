import clsx from 'clsx';
import { Check, CircleHelp, Lightbulb, PenLine, Play, SquareTerminal } from 'lucide-react';
import { memo, useEffect, useRef } from 'react';
import type { Lesson, Part, ProgramTask, Script, Step } from '../../../lessons/kit/lesson.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import card from '../../lesson/Card.module.css';
import { messages as homeworkMessages } from '../../lesson/homework/messages.ts';
import { messages as lessonMessages } from '../../lesson/messages.ts';
import { inlines, Prose } from '../../lesson/Prose.tsx';
import { quizMessages } from '../../lesson/quiz-messages.ts';
import { hasPrompt, promptIn } from '../../lesson/prompt.ts';
import { IconButton } from '../../ui/Button.tsx';
import { messages } from './messages.ts';
import styles from './Write.module.css';

function Listing({ script, step }: { script: Script; step: Step }) {
  const lines = script.flatMap(({ command, action, connection }) =>
    command && step.connections.length > 1 ? `${connection}> ${command}` : (command ?? action ?? []),
  );
  return <pre className={styles.listing}>{lines.join('\n')}</pre>;
}

const sourceIn = ({ solutions, starters }: ProgramTask) => Object.values(solutions)[0] ?? Object.values(starters)[0];

function PartPreview({ part, step, isHandout }: { part: Part; step: Step; isHandout: boolean }) {
  const t = useMessages(lessonMessages);
  const quiz = useMessages(quizMessages);
  const homework = useMessages(homeworkMessages);
  const { onRequest, onlyYours } = useMessages(messages);
  const at = step.parts.indexOf(part);
  switch (part.type) {
    case 'prose':
      return <Prose prose={hasPrompt(step.parts[at + 1]) ? part.prose.slice(0, -promptIn(part).length) : part.prose} />;
    case 'run':
      return <Listing script={part.script} step={step} />;
    case 'quiz':
      return (
        <div className={card.card}>
          <b className={card.label}>
            <CircleHelp aria-hidden /> {part.script ? quiz.predict : quiz.question}
          </b>
          {part.script && <Listing script={part.script} step={step} />}
          <Prose prose={part.question} />
          {part.choices.map(({ label, right }, index) => (
            <div key={index} className={clsx(card.choice, right && card.right)}>
              <span className={card.bullet}>{right && <Check role="img" aria-label={quiz.rightAnswer} />}</span>
              <span>{inlines(label)}</span>
            </div>
          ))}
        </div>
      );
    case 'written':
      return (
        <div className={clsx(card.card, card.open)}>
          <b className={card.label}>
            <PenLine aria-hidden /> {homework.writtenLabel}
          </b>
          <Prose prose={promptIn(step.parts[at - 1])} />
          {part.notes.length > 0 && <p className={card.aside}>{onlyYours}</p>}
          <Prose prose={part.notes} />
        </div>
      );
    case 'exercise':
      return (
        <div className={clsx(card.card, card.open)}>
          <b className={card.label}>
            <SquareTerminal aria-hidden /> {t.yourTurn}
          </b>
          <Prose prose={promptIn(step.parts[at - 1])} />
          {!step.isHomework && <p className={card.aside}>{onRequest}</p>}
          {step.exercise!.hints.map((hint, index) => (
            <div key={index} className={card.hint}>
              <Lightbulb aria-hidden />
              <Prose prose={hint} />
            </div>
          ))}
          {step.isHomework && !isHandout && <p className={card.aside}>{onlyYours}</p>}
          {step.exercise!.program ? (
            <pre className={styles.listing}>{sourceIn(step.exercise!.program)}</pre>
          ) : (
            !isHandout && <Listing script={step.exercise!.solution} step={step} />
          )}
        </div>
      );
  }
}

interface Props {
  lesson: Lesson;
  /** The line last edited, whose step is kept in view. */
  line: number;
  onTry: ((step: number) => void) | undefined;
}

/** Every step at once, with what a student would have to ask for. */
export const Preview = memo(function Preview({ lesson, line, onTry }: Props) {
  const t = useMessages(messages);
  const edited = lesson.steps.findLastIndex((step) => step.line <= line);
  const inView = useRef<HTMLElement>(null);
  useEffect(() => void inView.current?.scrollIntoView({ block: 'nearest' }), [edited]);
  return (
    <>
      <h3>{lesson.title}</h3>
      <Prose prose={lesson.intro} />
      {lesson.steps.map((step, index) => (
        <article key={index} ref={index === edited ? inView : undefined} className={styles.step}>
          <div className={styles.stepHead}>
            <h4>
              <small>{index + 1}</small> {step.title}
            </h4>
            <IconButton
              small
              icon={Play}
              label={t.tryStep(index + 1)}
              disabled={!onTry}
              onClick={() => onTry?.(index)}
            />
          </div>
          {step.parts.map((part, at) => (
            <PartPreview key={at} part={part} step={step} isHandout={!!lesson.homework?.isHandout} />
          ))}
        </article>
      ))}
    </>
  );
});
