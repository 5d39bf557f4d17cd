import clsx from 'clsx';
import { Check, Pencil, Play } from 'lucide-react';
import type { Script, ScriptLine } from '../../lessons/kit/lesson.ts';
import { lineId } from '../../lessons/kit/progress.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { draftLine } from '../session/store.ts';
import { EditEvalButton } from '../terminal/EditEvalButton.tsx';
import { Button, IconButton } from '../ui/Button.tsx';
import { inWords } from './action-words.ts';
import styles from './Commands.module.css';
import { messages } from './messages.ts';
import type { Place } from './state.ts';
import { player } from './store.ts';

interface LinesProps {
  place: Place;
  script: Script;
  /** The block's place among the step's tasks, for the ticks. */
  task?: number;
  /** For a prediction, which the student must not run before choosing. */
  inert?: boolean;
}

const hasRun = ({ place, task }: LinesProps, line: number) =>
  task !== undefined && place.run.ran.includes(lineId(task, line));

function Line({ line, done, named, inert }: { line: ScriptLine; done: boolean; named: boolean; inert?: boolean }) {
  const t = useMessages(messages);
  const { command, action, connection } = line;
  const text = command ?? inWords(line, t);
  const Icon = done ? Check : Play;
  const content = (
    <>
      {(done || !inert) && <Icon aria-hidden className={clsx(styles.sign, done && styles.done)} />}
      {named && command && <b className={styles.connection}>{connection}</b>}
      {action ? <span className={styles.action}>{text}</span> : <code>{text}</code>}
    </>
  );
  if (inert) return <li className={styles.inert}>{content}</li>;
  const name = [action ? text : t.runLine(text), named && command && t.on(connection), done && t.hasRun]
    .filter(Boolean)
    .join(', ');
  return (
    <li>
      <button type="button" className={styles.line} aria-label={name} onClick={() => void player.runScript([line])}>
        {content}
      </button>
      {command && <EditEvalButton line={command} connection={connection} />}
      {command && (
        <IconButton small icon={Pencil} label={t.edit(text)} onClick={() => draftLine(command, connection)} />
      )}
    </li>
  );
}

/** A block's commands. Each runs on a click, or goes to its connection's input for editing. */
export function Lines(props: LinesProps) {
  const { place, script, inert } = props;
  const named = place.step.connections.length > 1;
  return (
    <ol className={styles.lines}>
      {script.map(
        (line, index) =>
          line.input && <Line key={index} line={line} done={hasRun(props, index)} named={named} inert={inert} />,
      )}
    </ol>
  );
}

export function Commands(props: LinesProps) {
  const t = useMessages(messages);
  const { script } = props;
  const rest = script.filter(({ input }, index) => input && !hasRun(props, index));
  const label = rest.length === 0 ? t.runAgain : script.filter(({ input }) => input).length > 1 ? t.runAll : t.run;
  return (
    <div className={styles.block} data-task="run">
      <Lines {...props} />
      <Button
        small
        variant={rest.length > 0 ? 'primary' : 'secondary'}
        className={styles.runAll}
        onClick={() => void player.runScript(rest.length > 0 ? rest : script)}
      >
        {label}
      </Button>
    </div>
  );
}
