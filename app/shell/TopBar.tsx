import clsx from 'clsx';
import { Ellipsis } from 'lucide-react';
import { useMessages } from '../i18n/catalogue.ts';
import { languages } from '../i18n/languages.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Button } from '../ui/Button.tsx';
import { hasStage, useArrangement, useLayout } from '../ui/layout.ts';
import { MenuPopover } from '../ui/Menu.tsx';
import { isEmbedded, landmarkName } from '../ui/page-options.ts';
import { Spacer } from '../ui/Pane.tsx';
import { useMediaQuery } from '../ui/useMediaQuery.ts';
import { useIsLow } from '../ui/viewport.ts';
import { quickActions } from './actions.ts';
import { BarButton } from './BarButton.tsx';
import { ClockControl } from './clock/ClockControl.tsx';
import { chooseLanguage, useNextLanguage } from './language.ts';
import { Menu } from './menu/Menu.ts';
import { messages } from './messages.ts';
import { Places } from './Places.tsx';
import { RescueMenu } from './saved-work/RescueMenu.tsx';
import { SavingSign } from './saved-work/SavingSign.tsx';
import { StageTabs } from './StageTabs.tsx';
import styles from './TopBar.module.css';
import { UndoControls } from './undo/UndoControls.tsx';

const icon = document.querySelector<HTMLLinkElement>('link[rel=icon]')!.href;

/** The places, the tools of the present task, and the search. The menu has everything. */
export function TopBar() {
  const t = useMessages(messages);
  const arrangement = useArrangement();
  const compact = hasStage(arrangement);
  const isSheetUp = useLayout((layout) => layout.isSheetUp && layout.offered.lesson);
  const isTall = useMediaQuery('(min-height: 800px)');
  const hasTabRow = !useIsLow() && (isTall || !isSheetUp) && arrangement === 'stacked';
  const isCrowded = arrangement === 'stacked' && !hasTabRow;
  const hasLesson = useLayout(({ offered }) => offered.lesson);
  const nextLanguage = useNextLanguage();
  const { scriptEditor, reference } = quickActions;

  return (
    <header
      aria-label={landmarkName}
      className={clsx(styles.header, compact && styles.compact, isCrowded && styles.crowded)}
    >
      <div className={styles.bar}>
        <h1 className={clsx(isCrowded ? 'visually-hidden' : styles.brand, !isEmbedded && styles.yielding)}>
          <img src={icon} alt="" width={20} height={20} />
          <span>Keyspace</span>
        </h1>
        <Places isCompact={compact} isCrowded={isCrowded} />
        {compact ? <Spacer /> : <span className={styles.rule} />}
        {compact && !hasTabRow && <StageTabs />}
        <ClockControl compact={compact} />
        {!compact && !hasLesson && (
          <BarButton icon={scriptEditor.icon} label={t.actions.scriptEditor} onClick={scriptEditor.run} />
        )}
        <UndoControls compact={compact} />
        {!compact && <Spacer />}
        <SavingSign />
        <BarButton icon={reference.icon} label={t.actions.reference} text={t.search} onClick={reference.run} />
        {!compact && (
          <Button variant="ghost" lang={languages[nextLanguage].tag} onClick={() => chooseLanguage(nextLanguage)}>
            {languages[nextLanguage].name}
          </Button>
        )}
        <MenuPopover
          label={t.menu}
          align="end"
          trigger={(props) => <BarButton icon={Ellipsis} label={t.menu} {...props} />}
        >
          {(close) => (
            <Boundary fallback={<RescueMenu close={close} />}>
              <Menu close={close} />
            </Boundary>
          )}
        </MenuPopover>
      </div>
      {hasTabRow && <StageTabs />}
    </header>
  );
}
