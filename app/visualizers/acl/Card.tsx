import clsx from 'clsx';
import { Check, KeyRound, UserRound, X } from 'lucide-react';
import { Fragment } from 'react';
import type { Row, Test, UserCard } from '../../../engine/inspect/views/acl.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { useLabel } from '../frame/caption.tsx';
import { useOffer } from '../frame/offer.tsx';
import styles from './Acl.module.css';
import { typedName } from './caption.ts';
import { messages } from './messages.ts';

export const passwordsOf = ({ passwords }: UserCard, t: typeof messages.en): string =>
  passwords === 'any' ? t.anyPassword : t.passwords(passwords);

export function Connections({ names }: { names: string[] }) {
  const t = useMessages(messages);
  return names.map((name) => (
    <b key={name} className={styles.connection} title={t.connection(name)}>
      {name}
    </b>
  ));
}

function Outcome({ test: { name, use, passes, rule } }: { test: Test }) {
  const t = useMessages(messages);
  const label = useLabel();
  const Icon = passes ? Check : X;
  return (
    <p className={styles.test} data-passes={passes}>
      <Icon role="img" aria-label={t.verdicts[passes ? 'allowed' : 'refused']} />
      <span>
        {use ? t.uses[use] : t.run} <code>{use ? label(name) : typedName(name.bytes)}</code>
        <small>{rule ? <code>{label(rule)}</code> : passes ? t.always : t.noMatch}</small>
      </span>
    </p>
  );
}

function Rules({ row: { kind, rules, moreRules, tests } }: { row: Row }) {
  const t = useMessages(messages);
  const label = useLabel();
  return (
    <>
      <dt>{t.rows[kind]}</dt>
      <dd>
        <div className={styles.rules}>
          {rules.map(({ text, mark, isOverruled }, at) => (
            <code key={at} className={clsx(styles.rule, isOverruled && styles.overruled)} data-mark={mark}>
              {label(text)}
              {isOverruled && <small>{t.overruled}</small>}
            </code>
          ))}
          {moreRules > 0 && <span className={styles.faint}>{t.more(moreRules)}</span>}
          {rules.every(({ mark }) => mark === 'removed') && <span className={styles.faint}>{t.none}</span>}
        </div>
        {tests.map((test, at) => (
          <Outcome key={at} test={test} />
        ))}
      </dd>
    </>
  );
}

export function Card({ user, server }: { user: UserCard; server: string }) {
  const t = useMessages(messages);
  const label = useLabel();
  const offer = useOffer();
  const { name, isOn, verdict, selectors, moreSelectors } = user;
  const commands = [
    ['ACL', 'GETUSER', name.bytes],
    ['ACL', 'DRYRUN', name.bytes, 'GET', 'name'],
    ['ACL', 'SETUSER', name.bytes, isOn ? 'off' : 'on'],
  ];
  return (
    <div className={styles.card} data-user={name.bytes} data-verdict={verdict}>
      <div className={styles.heading}>
        <button
          type="button"
          className={styles.name}
          data-mark={user.isNew ? 'added' : undefined}
          disabled={name.length > name.bytes.length}
          onClick={() => offer({ element: label(name), to: { server }, commands })}
        >
          <UserRound aria-hidden />
          <code>{label(name)}</code>
        </button>
        <code className={clsx(styles.state, !isOn && styles.off)}>{isOn ? 'on' : 'off'}</code>
        <span className={styles.password}>
          <KeyRound aria-hidden /> {passwordsOf(user, t)}
        </span>
        <span className={styles.end}>
          <Connections names={user.connections} />
          {verdict && <b className={styles.verdict}>{t.verdicts[verdict]}</b>}
        </span>
      </div>
      {selectors.map(({ place, rows }) => (
        <Fragment key={place}>
          {place > 0 && <p className={styles.selector}>{t.selector(place)}</p>}
          <dl>
            {rows.map((row) => (
              <Rules key={row.kind} row={row} />
            ))}
          </dl>
        </Fragment>
      ))}
      {moreSelectors > 0 && <p className={styles.selector}>{t.moreSelectors(moreSelectors)}</p>}
    </div>
  );
}
