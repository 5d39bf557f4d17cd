import { Fragment } from 'react';
import { joinArgs, revealUtf8 } from '../../../engine/protocol/cli-args.ts';
import type { Part, Quiz, Step } from '../../../lessons/kit/lesson.ts';
import { extentOf, isPack, latestOf } from '../../../lessons/kit/moves.ts';
import type { StepWork } from '../../../lessons/kit/result.ts';
import { languageNames } from '../../editor/languages.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { shorten } from '../../i18n/format.ts';
import { inlines, Prose } from '../../lesson/Prose.tsx';
import { hasPrompt, promptIn } from '../../lesson/prompt.ts';
import type { Replayed } from '../../worker/services/teacher.ts';
import { messages } from './messages.ts';
import './report.css';
import { choicesIn, type Replay } from './answers.ts';

const MOST_UNPLAYED = 50;

interface Props {
  step: Step;
  /** Names the step for a screen reader. */
  title: string;
  work: StepWork | undefined;
  replay: Replay | undefined;
  /** Leaves out the tasks' own text. */
  isBare?: boolean;
  /** Says which choices are right. */
  showsKey?: boolean;
}

function NoAnswer() {
  return (
    <p>
      <i>{useMessages(messages).noAnswer}</i>
    </p>
  );
}

function Commands({ title, work, replay }: Props) {
  const t = useMessages(messages);
  const played = typeof replay === 'object' && 'transcript' in replay ? replay.transcript : undefined;
  const unplayed = () =>
    latestOf(work?.moves ?? [])
      .slice(0, MOST_UNPLAYED)
      .flatMap(({ input, at }) =>
        input.type === 'command' ? { line: shorten(revealUtf8(joinArgs(input.argv)), 500), reply: [], at } : [],
      );
  const transcript: Replayed['transcript'] = played ?? unplayed();
  const packed = played ? 0 : extentOf(work?.moves.filter(isPack) ?? []).commands;
  const wrong = work?.wrongAnswers ?? [];
  if (transcript.length + packed === 0) return <NoAnswer />;
  return (
    <>
      {wrong.length > 0 && (
        <p>
          {t.wrongTries} {inlines(wrong.flatMap((text) => [{ type: 'code', text }, ' ']))}
        </p>
      )}
      <div role="group" aria-label={t.commands(title)} tabIndex={0} className="report-code">
        {packed > 0 && <p>{t.omitted(packed)}</p>}
        {transcript.map(({ line, reply, at, omitted }, move) => (
          <Fragment key={move}>
            {omitted && <p>{t.omitted(omitted)}</p>}
            <div>
              <small>{Math.round(at / 1000)} s</small>
              <b>{line}</b>
              <pre>{revealUtf8(reply.join('\n'))}</pre>
            </div>
          </Fragment>
        ))}
      </div>
      {replay && !played && <p>{t.noReplies}</p>}
    </>
  );
}

function Program({ work }: Props) {
  const t = useMessages(messages);
  if (!work?.program) return <NoAnswer />;
  const { language, source, order } = work.program;
  return order ? (
    <p>
      {t.order} <code>{shorten(order.join(', '), 2000)}</code>
    </p>
  ) : (
    <pre role="group" aria-label={t.program(languageNames[language])} tabIndex={0} className="report-code">
      {shorten(source, 100_000)}
    </pre>
  );
}

function Choices({ quiz, step, work, showsKey }: Props & { quiz: Quiz }) {
  const t = useMessages(messages);
  const { places } = choicesIn(step, work).find((each) => each.quiz === quiz)!;
  return (
    <ul className="report-choices">
      {quiz.choices.map(({ label, right }, place) => (
        <li key={place}>
          {places.includes(place) ? (
            <span role="img" aria-label={t.chosen}>
              ☑
            </span>
          ) : (
            <span aria-hidden>☐</span>
          )}{' '}
          {places.includes(place) ? <b>{inlines(label)}</b> : inlines(label)}
          {showsKey && right && <small> ({t.right})</small>}
        </li>
      ))}
    </ul>
  );
}

/** What a step asks, without what it explains afterwards. */
function askedBy({ parts }: Step, part: Part, at: number) {
  const isOpening = parts.slice(0, at).every(({ type }) => type === 'prose' || type === 'run');
  if (part.type === 'prose')
    return <Prose prose={isOpening ? part.prose : hasPrompt(parts[at + 1]) ? promptIn(part) : []} />;
  const script = (part.type === 'quiz' || (part.type === 'run' && isOpening)) && part.script;
  return (
    <>
      {script && (
        <pre className="report-code">{script.flatMap(({ command, action }) => command ?? action ?? []).join('\n')}</pre>
      )}
      {part.type === 'quiz' && <Prose prose={part.question} />}
    </>
  );
}

export const Tasks = ({ step }: { step: Step }) =>
  step.parts.map((part, at) => <Fragment key={at}>{askedBy(step, part, at)}</Fragment>);

/** A step's tasks, each with the student's answer. */
export function Work(props: Props) {
  const { step, work, isBare } = props;
  const Exercise = step.exercise?.program ? Program : Commands;
  return step.parts.map((part, at) => (
    <Fragment key={at}>
      {!isBare && askedBy(step, part, at)}
      {part.type === 'quiz' && <Choices {...props} quiz={part} />}
      {part.type === 'exercise' && <Exercise {...props} />}
      {part.type === 'written' &&
        (work?.written?.trim() ? (
          <p className="report-words">{shorten(work.written.trim(), 100_000)}</p>
        ) : (
          <NoAnswer />
        ))}
    </Fragment>
  ));
}
