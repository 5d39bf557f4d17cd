import {
  currentMessages,
  provideTranslations,
  switchLanguage,
  type Translations,
  useLanguage,
} from '../i18n/catalogue.ts';
import { type Language, languageCodes, languages } from '../i18n/languages.ts';
import { messages as uiMessages } from '../ui/messages.ts';
import { preferredLanguage, remember } from '../ui/settings.ts';
import { toast } from '../ui/toast.tsx';
import { messages } from './messages.ts';

/** The language that one click switches to. */
export const useNextLanguage = (): Language =>
  languageCodes[(languageCodes.indexOf(useLanguage()) + 1) % languageCodes.length]!;

export const chooseLanguage = (language: Language): Promise<void> =>
  switchLanguage(language).catch(() =>
    toast(currentMessages(messages).languageFailed(languages[language].name), {
      detail: currentMessages(uiMessages).loadFailedHint,
      tone: 'danger',
    }),
  );

/** Whatever runs after this speaks the reader's language. */
export async function startLanguage(translations: Translations): Promise<void> {
  provideTranslations(translations);
  await chooseLanguage(preferredLanguage);
  useLanguage.subscribe((language) => remember('lang', language));
}
