import { type ReactNode, useEffect } from 'react';
import type { KeyAddress } from '../../../engine/inspect/scene.ts';
import type keyView from '../../../engine/inspect/views/key.ts';
import type { Look } from '../../../engine/protocol/value-types.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { TimeLeft } from '../../keys/TimeLeft.tsx';
import { showKeyAs, useSession } from '../../session/store.ts';
import { useInside } from '../../session/use-inside.ts';
import { useView } from '../../session/use-view.ts';
import { Badge, TypeBadge } from '../../ui/Badge.tsx';
import { Name } from '../../ui/Name.tsx';
import { PaneHeader, Spacer } from '../../ui/Pane.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useLabel } from './caption.tsx';
import styles from './Frame.module.css';
import { insidesOf } from './insides.ts';
import { KeyDrawing } from './KeyPicture.tsx';
import { messages } from './key-messages.ts';

/** The ways to draw a key that is guessed to be one of these. */
const alternatives: Partial<Record<Look, readonly ('string' | 'bitmap' | 'hll' | 'zset' | 'geo')[]>> = {
  string: ['string', 'bitmap'],
  bitmap: ['string', 'bitmap'],
  hll: ['hll', 'string'],
  zset: ['zset', 'geo'],
  geo: ['zset', 'geo'],
};

export default function KeyPane({ address, buttons }: { address: KeyAddress; buttons: ReactNode }) {
  const t = useMessages(messages);
  const label = useLabel();
  const view = useView<typeof keyView>('key', address);
  const asked = useSession(({ looks }) => looks.get(address.key));
  const inherited = useSession(({ looks }) => !asked && view?.cameFrom && looks.get(view.cameFrom));
  useEffect(() => void (inherited && showKeyAs(address.key, inherited)), [address.key, inherited]);
  const options = view?.look && alternatives[view.look];
  const look = options?.find((each) => each === asked) ?? view?.look;
  const { isInside, tab: wanted, setInside, setTab } = useInside();
  const tabs = isInside && look && view?.summary ? insidesOf(look, view.summary.encoding) : [];
  const tab = tabs.find((each) => each === wanted) ?? tabs[0];
  return (
    <>
      <PaneHeader className={styles.header}>
        {view?.summary && (
          <TypeBadge
            type={view.summary.look}
            className={view.summary.expiresAt === undefined ? undefined : styles.crowded}
          />
        )}
        <h2 className={styles.key}>
          <Name>{label(address.key, 80)}</Name>
        </h2>
        {address.db > 0 && <Badge>{t.database(address.db)}</Badge>}
        <TimeLeft expiresAt={view?.summary?.expiresAt} />
        <Spacer />
        {options && look && !tab && (
          <Segmented
            label={t.showAs}
            value={look}
            options={options.map((value) => ({ value, label: t.looks[value] }))}
            onChange={(value) => showKeyAs(address.key, value)}
          />
        )}
        <span className={styles.switch} title={t.insideHint}>
          <Switch label={t.inside} checked={isInside} onChange={setInside} />
        </span>
        {buttons}
      </PaneHeader>
      {tab && (
        <div className={styles.tabs}>
          <Segmented
            label={t.inside}
            value={tab}
            options={tabs.map((value) => ({ value, label: t.insides[value] ?? t.data }))}
            onChange={setTab}
          />
          <span className={styles.encoding} title={t.encoding}>
            {view!.summary!.encoding}
          </span>
        </div>
      )}
      {tab && view?.convertedFrom && (
        <p className={styles.converted} role="status">
          <code data-mark="changed" data-unsigned>
            {view.convertedFrom.encoding} → {view.summary!.encoding}
          </code>
          {t.converted(view.convertedFrom.memory, view.summary!.memory)}
        </p>
      )}
      {view && <KeyDrawing address={address} view={view} look={look} tab={tab} />}
    </>
  );
}
