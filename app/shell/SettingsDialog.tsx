import { Monitor, Moon, Sun } from 'lucide-react';
import { useLanguage, useMessages } from '../i18n/catalogue.ts';
import { languageCodes, languages } from '../i18n/languages.ts';
import { Dialog, type DialogProps } from '../ui/Dialog.tsx';
import { dialogMessages } from '../ui/dialog-messages.ts';
import { Segmented } from '../ui/Segmented.tsx';
import { changeSetting, useSettings } from '../ui/settings.ts';
import { Switch } from '../ui/Switch.tsx';
import { chooseLanguage } from './language.ts';
import { messages } from './settings-messages.ts';
import styles from './SettingsDialog.module.css';

export default function SettingsDialog({ onClose }: DialogProps) {
  const t = useMessages(messages);
  const ui = useMessages(dialogMessages);
  const language = useLanguage();
  const { theme, bytes, coaching } = useSettings();
  return (
    <Dialog title={t.title} size="small" onClose={onClose}>
      <div className={styles.settings}>
        <div className={styles.setting}>
          {ui.language}
          <Segmented
            label={ui.language}
            value={language}
            options={languageCodes.map((value) => ({ value, label: languages[value].name }))}
            onChange={chooseLanguage}
          />
        </div>
        <div className={styles.setting}>
          {ui.theme}
          <Segmented
            label={ui.theme}
            value={theme}
            options={[
              { value: 'system', label: ui.themes.system, icon: Monitor },
              { value: 'light', label: ui.themes.light, icon: Sun },
              { value: 'dark', label: ui.themes.dark, icon: Moon },
            ]}
            onChange={(value) => changeSetting('theme', value)}
          />
        </div>
        <hr />
        <Switch
          label={t.coaching}
          hint={t.coachingHint}
          checked={coaching === 'on'}
          onChange={(on) => changeSetting('coaching', on ? 'on' : 'off')}
        />
        <Switch
          label={t.escapes}
          hint={t.escapesHint}
          checked={bytes === 'escapes'}
          onChange={(on) => changeSetting('bytes', on ? 'escapes' : 'utf8')}
        />
      </div>
    </Dialog>
  );
}
