import { FileCode, type LucideIcon, Redo2, Search, Undo2 } from 'lucide-react';
import { toggleEditor } from '../editor/store.ts';
import type { GuidePage } from '../lesson/slots.ts';
import { currentPlace, leaveForSandbox } from '../lesson/store.ts';
import { session } from '../session/store.ts';
import { toggleProjector } from '../teacher/teaching.ts';
import { openDialog } from '../ui/dialogs.tsx';
import { isEmbedded, pageOptions } from '../ui/page-options.ts';
import { shortcutOf } from '../ui/shortcuts.ts';
import { printLesson } from './printing.ts';

/** One thing that the user can ask for. The same object stands behind its menu item, its button and its key. */
export interface Action {
  icon?: LucideIcon;
  shortcut?: string;
  inEmbed?: boolean;
  needsLesson?: boolean;
  run: () => void;
}

export const isOffered = ({ inEmbed, needsLesson }: Action): boolean =>
  (inEmbed || !isEmbedded) && !(needsLesson && !currentPlace());

export const openSamples = () => openDialog(() => import('./samples/SamplesDialog.tsx'));

export const openDataFile = (file?: File) => openDialog(() => import('../data/LoadDialog.tsx'), { file });

export const openGuide = (page: GuidePage) => openDialog(() => import('../guide/GuideDialog.tsx'), { page });

/** Those with a button or a key. The others load with the menu. */
export const quickActions = {
  sandbox: { run: leaveForSandbox },
  lab: {
    // An embed has no course map, and so no way back from an experiment.
    inEmbed: pageOptions.has('lab'),
    run: () => openDialog(() => import('../lab/LabDialog.tsx')),
  },
  scriptEditor: { icon: FileCode, shortcut: 'Alt+S', inEmbed: true, run: toggleEditor },
  reference: { icon: Search, shortcut: 'Mod+K', inEmbed: true, run: () => openGuide({ name: 'search' }) },
  undo: { icon: Undo2, shortcut: 'Alt+Z', inEmbed: true, run: session.undo.back },
  redo: { icon: Redo2, shortcut: 'Alt+Shift+Z', inEmbed: true, run: session.undo.forth },
  print: { shortcut: 'Mod+P', needsLesson: true, inEmbed: parent === window, run: printLesson },
  projector: { shortcut: 'Alt+P', inEmbed: true, run: toggleProjector },
} satisfies Record<string, Action>;

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog:modal')) return;
  const action = Object.values<Action>(quickActions).find(({ shortcut }) => shortcut === shortcutOf(event));
  if (!action || !isOffered(action)) return;
  event.preventDefault();
  action.run();
}
