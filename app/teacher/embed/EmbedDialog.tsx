import { useCallback, useEffect, useState } from 'react';
import type { CommandSpec } from '../../../engine/protocol/spec.ts';
import { useMessages } from '../../i18n/catalogue.ts';
import { languages } from '../../i18n/languages.ts';
import { useAllSpecs } from '../../session/use-all-specs.ts';
import { Button } from '../../ui/Button.tsx';
import { dialogMessages } from '../../ui/dialog-messages.ts';
import { Dialog, type DialogProps } from '../../ui/Dialog.tsx';
import { CopyButton } from '../../ui/export.tsx';
import { Field, TextArea } from '../../ui/Field.tsx';
import { type Pane, panes } from '../../ui/layout.ts';
import { messages as uiMessages } from '../../ui/messages.ts';
import { optionsOf } from '../../ui/page-options.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Select } from '../../ui/Select.tsx';
import { verbatimInput } from '../../ui/verbatim-input.ts';
import { newId } from '../new-id.ts';
import { addressFor, ownAddress } from '../share/link.ts';
import type { MaterialProps } from '../share/material.ts';
import { Hint, Problem, Row, SiteAddressField, useSite } from '../share/parts.tsx';
import { useMade } from '../share/useMade.ts';
import { useSubject } from '../share/useSubject.tsx';
import styles from './EmbedDialog.module.css';
import { messages } from './messages.ts';
import { missingFrom } from './missing.ts';
import { elementSnippet, iframeSnippet } from './snippets.ts';
import { useNeeds, useStepTitles } from './useLessons.ts';

const SETTLE_MS = 400;
const HEIGHTS = [400, 500, 600, 720];

/** Students' work goes by the snippet's name, so each copy gets its own. */
const newName = () => `keyspace-${newId()}`;

/** Loads again only once the choices have settled, since each change is a new page. */
function Preview({ address, height }: { address: string | undefined; height: number }) {
  const t = useMessages(messages);
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(setShown, shown ? SETTLE_MS : 0, address);
    return () => clearTimeout(timer);
  }, [address, shown]);
  return (
    <div className={styles.preview} style={{ height }}>
      {shown && <iframe key={shown} title={t.preview} src={ownAddress() + shown.replace('?', '?save=off&')} />}
    </div>
  );
}

/** A lesson in the lab may need commands that this page's server does not have. */
function useUnknownNames(names: string[], needed: CommandSpec[]): string[] {
  const specs = useAllSpecs();
  if (specs.length === 0) return [];
  const known = [...specs, ...needed].flatMap(({ name, group }) => [name, name.split('|')[0], `@${group}`, '@read']);
  return names.filter((name) => !known.includes(name.toLowerCase()));
}

export default function EmbedDialog({ draft, onClose }: DialogProps & MaterialProps) {
  const t = useMessages(messages);
  const ui = { ...useMessages(uiMessages), ...useMessages(dialogMessages) };
  const { subject, material, chooser } = useSubject(draft, ['lesson', 'data', 'empty', 'course']);
  const stepTitles = useStepTitles(material, subject === 'lesson');
  const [choices, setChoices] = useState({ step: '', data: '', lang: '', theme: '', allow: '' });
  const choose = (name: keyof typeof choices) => (value: string) => setChoices({ ...choices, [name]: value });
  const [hidden, setHidden] = useState<Pane[]>([]);
  const [name, setName] = useState(newName);
  const [height, setHeight] = useState(500);
  const [form, setForm] = useState<'iframe' | 'element'>('iframe');

  const names = choices.allow.match(/[^\s,，、]+/g) ?? [];
  const { needs, error: unchecked } = useNeeds(material, names.length > 0 && ['lesson', 'course'].includes(subject));
  const firstStep = subject === 'lesson' && choices.step ? Number(choices.step) - 1 : 0;
  const missing = missingFrom(names, needs?.slice(firstStep) ?? []);
  const isChecking = !needs && !unchecked;
  const unknown = useUnknownNames(names, needs?.flat(2) ?? []);
  const allowError = [
    unknown.length > 0 && t.unknown(unknown.join(', ')),
    missing.length > 0 && t.missing(missing.join(', ')),
    unchecked && t.unchecked(unchecked),
  ].filter(Boolean);
  const query = JSON.stringify({
    embed: '1',
    ...choices,
    step: subject === 'lesson' ? choices.step : '',
    data: subject === 'empty' ? choices.data.trim() : '',
    allow: names.join(),
    panes: hidden.length > 0 ? ['terminal', ...panes.filter((pane) => !hidden.includes(pane))].join() : '',
  });
  const { value: address, error } = useMade(
    useCallback(async () => addressFor(await material(), JSON.parse(query)), [material, query]),
  );
  const site = useSite();
  const snippet =
    address === undefined
      ? ''
      : form === 'iframe'
        ? iframeSnippet(site + address, t.frameTitle, height, name)
        : elementSnippet(site, optionsOf(new URL(address, site)));

  function takeSnippet() {
    setName(newName());
    return snippet;
  }

  const forms = (['iframe', 'element'] as const).map((value) => ({ value, label: t.forms[value] }));
  const footer = (
    <>
      <span className={styles.formHint}>{t.formHints[form]}</span>
      <Segmented label={t.form} value={form} options={forms} onChange={setForm} />
      <CopyButton
        data-autofocus
        variant="primary"
        text={takeSnippet}
        disabled={Boolean(error) || isChecking || missing.length > 0}
      >
        {t.copy}
      </CopyButton>
    </>
  );
  const automatic = { value: '', label: t.automatic };
  const offered = [automatic, ...Object.entries(languages).map(([value, { name }]) => ({ value, label: name }))];
  const themes = [automatic, ...(['light', 'dark'] as const).map((value) => ({ value, label: ui.themes[value] }))];
  const steps = [
    { value: '', label: t.resume },
    ...stepTitles.map((title, index) => ({ value: String(index + 1), label: `${index + 1}. ${title}` })),
  ];

  return (
    <Dialog title={t.title} size="large" footer={footer} onClose={onClose}>
      <div className={styles.columns}>
        <div className={styles.column}>
          {chooser}
          {subject === 'lesson' && (
            <Row label={t.step}>
              <Select label={t.step} value={choices.step} options={steps} onChange={choose('step')} />
            </Row>
          )}
          {subject === 'empty' && (
            <label className={styles.labelled}>
              {t.data}
              <TextArea
                rows={3}
                placeholder="RPUSH jobs a b c"
                value={choices.data}
                onChange={(event) => choose('data')(event.target.value)}
              />
            </label>
          )}
          <Row label={t.panes}>
            <div role="group" aria-label={t.panes} className={styles.checks}>
              {(['picture', 'keys'] as const).map((pane) => (
                <label key={pane}>
                  <input
                    type="checkbox"
                    checked={!hidden.includes(pane)}
                    onChange={({ target }) =>
                      setHidden(target.checked ? hidden.filter((each) => each !== pane) : [...hidden, pane])
                    }
                  />
                  {ui.panes[pane]}
                </label>
              ))}
            </div>
          </Row>
          <Row label={ui.language}>
            <Segmented label={ui.language} value={choices.lang} options={offered} onChange={choose('lang')} />
          </Row>
          <Row label={ui.theme}>
            <Segmented label={ui.theme} value={choices.theme} options={themes} onChange={choose('theme')} />
          </Row>
          {form === 'iframe' && (
            <Row label={t.height}>
              <Segmented
                label={t.height}
                value={height}
                options={HEIGHTS.map((value) => ({ value, label: String(value) }))}
                onChange={setHeight}
              />
            </Row>
          )}
          <Field
            {...verbatimInput}
            label={t.allow}
            placeholder={t.allowAll}
            hint={isChecking ? t.checking : t.allowHint}
            error={allowError.join(' ')}
            value={choices.allow}
            onChange={(event) => choose('allow')(event.target.value)}
          />
          {missing.length > 0 && (
            <Button small className={styles.add} onClick={() => choose('allow')([...names, ...missing].join(', '))}>
              {t.addMissing(missing.length)}
            </Button>
          )}
          <SiteAddressField />
        </div>
        <div className={styles.column}>
          {error ? <Problem text={error} /> : <Preview address={address} height={height} />}
          <TextArea
            readOnly
            rows={4}
            aria-label={t.snippet}
            className={styles.snippet}
            value={snippet}
            onFocus={(event) => event.target.select()}
            // Later, since the browser has yet to read the selection.
            onCopy={() => setTimeout(takeSnippet)}
          />
          <Hint>
            {form === 'iframe' && `${t.copies} `}
            <a href="./example.html" target="_blank">
              {t.example}
            </a>
          </Hint>
        </div>
      </div>
    </Dialog>
  );
}
