import type aclView from '../../../engine/inspect/views/acl.ts';
import type { Row } from '../../../engine/inspect/views/acl.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useView } from '../../session/use-view.ts';
import { useLabel } from '../frame/caption.tsx';
import { Figure } from '../frame/Figure.tsx';
import styles from './Acl.module.css';
import { aclCaption } from './caption.ts';
import { Card, Connections, passwordsOf } from './Card.tsx';
import { messages } from './messages.ts';

/** The users with their rules, and the rule that let the last command in or kept it out. */
export default function AclPicture() {
  const t = useMessages(messages);
  const label = useLabel();
  const view = useView<typeof aclView>('acl', undefined);
  if (!view) return null;
  const { server, users, moreUsers, strangers } = view;

  const inWords = ({ rules, moreRules }: Row) =>
    [
      ...rules.flatMap(({ text, mark }) => (mark === 'removed' ? [] : label(text, 200))),
      ...(moreRules > 0 ? [t.more(moreRules)] : []),
    ].join(' ') || t.none;
  const table = () => ({
    columns: [t.user, t.login, t.rows.commands, t.rows.keys, t.rows.channels, t.connections],
    rows: users.flatMap((user) =>
      user.selectors.map(({ place, rows }) => [
        label(user.name, 200),
        place > 0 ? t.selector(place) : `${user.isOn ? 'on' : 'off'}, ${passwordsOf(user, t)}`,
        ...rows.map(inWords),
        place > 0 ? '' : user.connections.join(' '),
      ]),
    ),
  });

  return (
    <Figure caption={aclCaption(view.caption, label)} table={table}>
      <div className={styles.users}>
        {strangers.length > 0 && (
          <p className={styles.strangers}>
            {t.strangers} <Connections names={strangers} />
          </p>
        )}
        {users.map((user, at) => (
          <Card key={at} user={user} server={server} />
        ))}
        {moreUsers > 0 && <p className={styles.faint}>{t.moreUsers(moreUsers)}</p>}
      </div>
    </Figure>
  );
}
