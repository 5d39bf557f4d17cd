import { CircleHelp } from 'lucide-react';
import { nearest } from '../../engine/assist/spelling.ts';
import { useMessages } from '../i18n/catalogue.ts';
import { useAllSpecs } from '../session/use-all-specs.ts';
import { sendLine } from '../terminal/enter-line.tsx';
import { previewScript } from '../terminal/paste/events.ts';
import { Button } from '../ui/Button.tsx';
import { openDialog } from '../ui/dialogs.tsx';
import { messages } from './messages.ts';
import styles from './Reference.module.css';
import { summaries } from './summary-messages.ts';
import { findGroup, findTopic, groups, type Topic, topicsOf } from './topics.ts';
import { TopicView } from './TopicView.tsx';

interface Props {
  /** The words after HELP. */
  topic: string;
  connection: string;
}

/** The terminal's answer to HELP. */
export default function HelpCard({ topic: asked, connection }: Props) {
  const t = useMessages(messages);
  const summaryOf = useMessages(summaries);
  const specs = useAllSpecs();
  const topics = topicsOf(specs);
  const topic = findTopic(specs, asked.split(' '));
  const group = topic ? undefined : findGroup(asked);

  const link = (name: string) => (
    <button key={name} type="button" className={styles.link} onClick={() => sendLine(`HELP ${name}`, connection)}>
      {name}
    </button>
  );
  const listed = (some: Topic[]) => (
    <dl className={styles.listed}>
      {some.map((each) => (
        <div key={each.title}>
          <dt>{link(each.title)}</dt>
          <dd>{summaryOf[each.summaryName]}</dd>
        </div>
      ))}
    </dl>
  );
  const toReference = (
    <Button
      small
      variant="ghost"
      icon={CircleHelp}
      onClick={() => openDialog(() => import('./ReferenceDialog.tsx'), { title: topic?.title, group })}
    >
      {t.inReference}
    </Button>
  );

  if (specs.length === 0) return null;

  function content() {
    if (topic?.cost === 'container') return listed(topics.filter(({ title }) => title.split(' ')[0] === topic.title));
    if (group) return listed(topics.filter((each) => each.group === group));
    const meant = nearest(
      asked,
      topics.map(({ title }) => title),
    );
    return (
      <>
        {asked !== '' && (
          <p>
            {t.noHelp(asked)} {meant && link(meant)}
          </p>
        )}
        <p>{t.overview}</p>
        <div className={styles.groups}>{groups.map((each) => link(`@${each}`))}</div>
      </>
    );
  }

  return (
    <div data-help className={styles.card}>
      {topic && topic.cost !== 'container' ? (
        <TopicView topic={topic} onTry={(script) => previewScript(script, connection, topic.title)}>
          {toReference}
        </TopicView>
      ) : (
        <div className={styles.topic}>
          {content()}
          {toReference}
        </div>
      )}
    </div>
  );
}
