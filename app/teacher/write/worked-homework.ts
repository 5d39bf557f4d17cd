import { translated, useLanguage, useMessages } from '../../i18n/catalogue.ts';
import type { MenuItem } from '../../ui/Menu.tsx';
import { saveAsDraft } from './drafts.ts';
import { messages } from './messages.ts';
import { WORKED_HOMEWORK } from './worked-homework-folder.ts';

/** So that a double click makes one draft. */
let opening: Promise<void> | undefined;

async function openWorkedHomework(): Promise<void> {
  const { readUrl } = await translated(import('../share/read.ts'));
  await saveAsDraft(await readUrl(`${WORKED_HOMEWORK}bookshop-${useLanguage.getState() === 'zh' ? 'zh' : 'en'}.md`));
}

/** Starts a draft from the example that the guide to homework goes through. */
export function useWorkedHomework(tell: (text: string) => void): MenuItem {
  const t = useMessages(messages);
  function run() {
    opening ??= openWorkedHomework()
      .catch(() => tell(t.noWorkedHomework))
      .finally(() => (opening = undefined));
  }
  return { label: t.workedHomework, run };
}
