import { ArrowRight, IndentDecrease, IndentIncrease, type LucideIcon, Undo2 } from 'lucide-react';
import { type RefObject, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { useMessages } from '../../i18n/catalogue.ts';
import { useAllSpecs } from '../../session/use-all-specs.ts';
import { loadAssistant } from '../completion/load.ts';
import { type Assistant, fitting, type Suggestion } from '../completion/suggestion.ts';
import type { CodeLanguage } from '../editor-props.ts';
import { messages } from '../messages.ts';
import styles from './CodeKeys.module.css';
import { completed, type Edit, inserted, newLine, paired, shifted, typed } from './edits.ts';

const MOST_SUGGESTIONS = 30;

/** The most used come first, since the row scrolls. Two characters are a pair. */
const signs: Record<CodeLanguage, string[]> = {
  js: [
    '.',
    '()',
    "''",
    '{}',
    '[]',
    '=',
    ',',
    ';',
    ':',
    '""',
    '``',
    '$',
    '<',
    '>',
    '!',
    '+',
    '-',
    '*',
    '/',
    '&',
    '|',
    '_',
  ],
  python: ['.', '()', '""', ':', '[]', '=', ',', '_', '{}', "''", '#', '<', '>', '!', '+', '-', '*', '/', '%'],
  lua: ['.', '()', "''", '[]', '=', ',', '{}', '<', '>', '~', '#', '+', '-', '*', '/', '_', '""'],
};

/** Through the browser's own editing, which is the only way into its undo. */
function apply(area: HTMLTextAreaElement, { from, to, text, select }: Edit) {
  area.focus({ preventScroll: true });
  if (area.value.slice(from, to) !== text) {
    area.setSelectionRange(from, to);
    document.execCommand(text === '' ? 'delete' : 'insertText', false, text);
  }
  area.setSelectionRange(...(select ?? [from + text.length, from + text.length]));
}

interface Props {
  area: RefObject<HTMLTextAreaElement | null>;
  language: CodeLanguage;
  /** The text before the cursor. */
  before: string;
}

/** What makes a textarea fit for code: indentation, completions, and the keys that a phone's keyboard hides. */
export function CodeKeys({ area, language, before }: Props) {
  const t = useMessages(messages);
  const specs = useAllSpecs();
  const [assistant, setAssistant] = useState<Assistant>();
  const help = useMemo(() => assistant?.(before, specs), [assistant, before, specs]);
  const suggestions = help ? fitting(help).slice(0, MOST_SUGGESTIONS) : [];
  const tabLeaves = useRef(false);

  useEffect(() => void loadAssistant(language).then((loaded) => setAssistant(() => loaded)), [language]);

  const edit = (make: (place: HTMLTextAreaElement) => Edit) => apply(area.current!, make(area.current!));
  const shift = (way: 'in' | 'out') => edit((place) => shifted(place, language, way));
  const accept = ({ name, text = name, kind }: Suggestion) =>
    edit((place) => completed(place, help!.typed, text, kind === 'method'));

  function move(step: number) {
    const to = Math.max(0, area.current!.selectionEnd + step);
    area.current!.setSelectionRange(to, to);
  }

  // Phone keyboards do not say which key went down, only what it is about to do.
  const onBeforeInput = useEffectEvent((event: InputEvent) => {
    const place = area.current!;
    const change =
      event.inputType === 'insertLineBreak'
        ? newLine(place, language)
        : event.inputType === 'insertText' && typed(place, event.data ?? '', language);
    if (!change || !event.cancelable) return;
    event.preventDefault();
    apply(place, change);
  });

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key !== 'Tab' && event.key !== 'Shift') tabLeaves.current = event.key === 'Escape';
    if (event.key !== 'Tab' || tabLeaves.current || event.isComposing) return;
    event.preventDefault();
    const isInWord = /[\w.]$/.test(before) && area.current!.selectionStart === area.current!.selectionEnd;
    if (!event.shiftKey && isInWord && suggestions[0]) accept(suggestions[0]);
    else shift(event.shiftKey ? 'out' : 'in');
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    area.current!.addEventListener('beforeinput', (event) => onBeforeInput(event), { signal });
    area.current!.addEventListener('keydown', (event) => onKeyDown(event), { signal });
    area.current!.addEventListener('focus', () => (tabLeaves.current = false), { signal });
    return () => listening.abort();
  }, [area]);

  const iconKey = (label: string, Icon: LucideIcon, run: () => void) => (
    <button type="button" aria-label={label} onClick={run}>
      <Icon aria-hidden />
    </button>
  );
  const signKey = (sign: string) => (
    <button
      key={sign}
      type="button"
      onClick={() => edit((place) => (sign.length > 1 ? paired : inserted)(place, sign))}
    >
      {sign}
    </button>
  );
  const { signature } = help ?? {};
  const summary = suggestions.length === 1 ? suggestions[0]!.summary : !suggestions[0] && signature?.summary;

  return (
    // A press leaves the focus in the text, and so a phone's keyboard open.
    <div className={styles.rows} onMouseDown={(event) => event.preventDefault()}>
      <div key={before} role="group" aria-label={t.keys.suggestions} tabIndex={0} className={styles.suggestions}>
        {suggestions.map((each) => (
          <button key={each.name} type="button" tabIndex={-1} title={each.summary} onClick={() => accept(each)}>
            {each.name}
            {suggestions.length <= 2 && <small>{each.detail}</small>}
          </button>
        ))}
        {!suggestions[0] && signature && (
          <code>
            {signature.name}{' '}
            {signature.parameters.map((each, at) => (at === signature.active ? <b key={at}>{each} </b> : `${each} `))}
          </code>
        )}
        {summary && <p>{summary}</p>}
        {!suggestions[0] && !signature && <p className={styles.leave}>{t.leave}</p>}
      </div>
      <div role="group" aria-label={t.keys.title} className={styles.keys}>
        {iconKey(t.keys.indent, IndentIncrease, () => shift('in'))}
        {iconKey(t.keys.outdent, IndentDecrease, () => shift('out'))}
        <div className={styles.signs}>{signs[language].map(signKey)}</div>
        {iconKey(t.keys.right, ArrowRight, () => move(1))}
        {iconKey(t.keys.undo, Undo2, () => document.execCommand('undo'))}
      </div>
    </div>
  );
}
