import {
  BookOpenText,
  BookUp,
  ClipboardCopy,
  CodeXml,
  DatabaseZap,
  FileCheck,
  FileInput,
  FileSpreadsheet,
  FlaskConical,
  GraduationCap,
  History,
  Info,
  Languages,
  type LucideIcon,
  NotebookPen,
  Package,
  PanelLeft,
  PanelRight,
  Presentation,
  Printer,
  Save,
  Settings2,
  Share2,
  SquareTerminal,
  UserRoundPlus,
} from 'lucide-react';
import { useLanguage, useMessages } from '../../i18n/catalogue.ts';
import { languages } from '../../i18n/languages.ts';
import { session, useSession } from '../../session/store.ts';
import { openEmbed, openExport, openShare } from '../../teacher/dialogs.ts';
import { openAfresh, openClassPage, openLessonEditor, openResult } from '../../teacher/open.ts';
import { chooseScript } from '../../terminal/paste/events.ts';
import { openDialog } from '../../ui/dialogs.tsx';
import { hasStage, toggleFold, useArrangement, useLayout } from '../../ui/layout.ts';
import { type MenuItem, MenuList } from '../../ui/Menu.tsx';
import { isRestricted, mayChangePerson } from '../../ui/page-options.ts';
import { hasPlainPages } from '../../ui/plain-pages.ts';
import { shortcutLabel } from '../../ui/shortcuts.ts';
import { type Action, isOffered, openDataFile, openSamples, quickActions } from '../actions.ts';
import { chooseLanguage, useNextLanguage } from '../language.ts';
import { messages as shellMessages } from '../messages.ts';
import { openSavedWork } from '../saved-work/open.ts';
import { messages } from './messages.ts';

type ActionId = keyof typeof messages.en.actions | keyof typeof shellMessages.en.actions;

const { sandbox, lab, scriptEditor, undo, redo, print, projector, reference } = quickActions;

function guideFor(readers: 'students' | 'teachers'): Action {
  const folder = () => (useLanguage.getState() === 'zh' ? 'zh/' : '');
  return { icon: BookOpenText, run: () => void window.open(`manual/${folder()}${readers}/index.html`) };
}

const groups = (openAbout: () => void): Record<keyof typeof messages.en.groups, Partial<Record<ActionId, Action>>> => ({
  work: {
    sandbox: { ...sandbox, icon: SquareTerminal },
    lab: { ...lab, icon: FlaskConical },
    scriptEditor,
    openScript: { icon: FileInput, run: () => chooseScript(useSession.getState().active) },
    copyHistory: {
      icon: ClipboardCopy,
      inEmbed: true,
      run: () => openDialog(() => import('../../editor/HistoryDialog.tsx')),
    },
    handIn: { icon: FileCheck, inEmbed: true, run: openResult },
    ...(mayChangePerson && { afresh: { icon: UserRoundPlus, inEmbed: true, run: openAfresh } }),
  },
  data: {
    samples: { icon: DatabaseZap, inEmbed: !isRestricted, run: openSamples },
    loadData: { icon: FileSpreadsheet, inEmbed: !isRestricted, run: () => openDataFile() },
    undo,
    redo,
    timeline: { icon: History, inEmbed: true, run: () => openDialog(() => import('../undo/TimelineDialog.tsx')) },
    exportImport: { icon: Save, inEmbed: true, run: openSavedWork },
  },
  teach: {
    share: { icon: Share2, run: () => openShare() },
    embed: { icon: CodeXml, run: () => openEmbed() },
    export: { icon: Package, run: () => openExport() },
    print: { ...print, icon: Printer },
    openLesson: { icon: BookUp, run: () => openDialog(() => import('../OpenDialog.tsx')) },
  },
  class: {
    lessonEditor: { icon: NotebookPen, run: openLessonEditor },
    classPage: { icon: GraduationCap, run: openClassPage },
    projector: { ...projector, icon: Presentation },
    ...(hasPlainPages && { teachersGuide: guideFor('teachers') }),
  },
  view: {
    settings: { icon: Settings2, inEmbed: true, run: () => openDialog(() => import('../SettingsDialog.tsx')) },
  },
  help: {
    reference,
    ...(hasPlainPages && { studentsGuide: guideFor('students') }),
    about: { icon: Info, inEmbed: true, run: openAbout },
  },
});

/** What the top bar of a small screen has no room for, or else the panes that a large one can fold away. */
function useViewItems(): MenuItem[] {
  const t = useMessages(messages);
  const { offered, folded } = useLayout();
  const nextLanguage = useNextLanguage();
  const fold = (pane: 'lesson' | 'picture', icon: LucideIcon) => ({
    icon,
    label: (folded[pane] ? t.show : t.hide)[pane],
    run: () => toggleFold(pane),
  });
  const items = hasStage(useArrangement())
    ? [{ icon: Languages, label: languages[nextLanguage].name, run: () => void chooseLanguage(nextLanguage) }]
    : [offered.lesson && fold('lesson', PanelLeft), (offered.picture || offered.keys) && fold('picture', PanelRight)];
  return items.flatMap((item) => (item ? { ...item, group: 'view' } : []));
}

export default function MainMenu({ isForTeachers, close }: { isForTeachers?: boolean; close: () => void }) {
  const t = useMessages(messages);
  const labels = { ...useMessages(shellMessages).actions, ...t.actions };
  const { position, steps } = session.undo.useTimeline();
  const isIdle: Record<string, boolean> = { undo: position === 0, redo: position >= steps.length - 1 };
  const items: MenuItem[] = Object.entries(groups(openAbout)).flatMap(([group, actions]) =>
    Object.entries(actions)
      .filter(([, action]) => isOffered(action))
      .map(([id, { icon, shortcut, run }]) => ({
        group,
        icon,
        run,
        disabled: isIdle[id] ?? false,
        label: labels[id as ActionId],
        detail: shortcut && shortcutLabel(shortcut),
      })),
  );

  const viewItems = useViewItems();
  const shown = isForTeachers
    ? items.filter(({ group }) => group === 'teach' || group === 'class')
    : [...items, ...viewItems];

  function openAbout() {
    void openDialog(() => import('../AboutDialog.tsx'), { actions: items });
  }

  return <MenuList items={shown} headings={t.groups} close={close} />;
}
