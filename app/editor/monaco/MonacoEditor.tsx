import './features.ts';
import './assistance.ts';
import './open-details.ts';
import clsx from 'clsx';
import { editor, MarkerSeverity, Range } from 'monaco-editor/editor.js';
import { useEffect, useEffectEvent, useImperativeHandle, useLayoutEffect, useRef } from 'react';
import { useMessages } from '../../i18n/catalogue.ts';
import { useAllSpecs } from '../../session/use-all-specs.ts';
import { tokenValue, useTheme } from '../../ui/theme.ts';
import { type Aside, type EditorProps, indentUnits, isCode } from '../editor-props.ts';
import styles from '../Editor.module.css';
import { messages } from '../messages.ts';
import { monacoNames } from './code-assistance.ts';
import { highlightRedis } from './highlighting.ts';
import { indentWithTab } from './indentation.ts';
import { applyTheme } from './theme.ts';

const options = {
  automaticLayout: true,
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 12,
  padding: { top: 8, bottom: 8 },
  minimap: { enabled: false },
  scrollbar: { verticalScrollbarSize: 8, horizontalScrollbarSize: 8, useShadows: false },
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  renderLineHighlight: 'all',
  bracketPairColorization: { enabled: false },
  fixedOverflowWidgets: true,
  wordBasedSuggestions: 'off',
  // Enter always ends the line, and Tab accepts a suggestion or else leaves the editor.
  acceptSuggestionOnEnter: 'off',
  tabFocusMode: true,
} satisfies editor.IStandaloneEditorConstructionOptions;

const optionsFor = (language: EditorProps['language']) => ({
  language: isCode(language) ? monacoNames[language] : language,
  // A Lua script names its commands in strings.
  quickSuggestions: { other: true, strings: language === 'lua' },
  matchBrackets: isCode(language) ? ('always' as const) : ('never' as const),
  autoIndent: language === 'lua' ? ('full' as const) : ('advanced' as const),
  wrappingIndent: isCode(language) ? ('deepIndent' as const) : ('same' as const),
});

/** Wrapping, and an edit that can be undone, each visit every line at once, which would freeze the page for this much. */
const isLong = (text: string) => text.length > 200_000;

const wrappingFor = (text: string) => ({ wordWrap: isLong(text) ? 'off' : 'on' }) as const;

function zoneFor({ line, text, isError }: Aside): editor.IViewZone {
  const domNode = document.createElement('div');
  const className = clsx(styles.aside, isError && styles.error);
  domNode.append(Object.assign(document.createElement('pre'), { textContent: text, title: text, className }));
  return { afterLineNumber: line, heightInLines: text.split('\n').length, domNode };
}

export default function MonacoEditor({
  value,
  onChange,
  language,
  label,
  marks,
  asides,
  handle,
  autoFocus,
  readOnly = false,
  litLine,
}: EditorProps) {
  const t = useMessages(messages);
  const tabIndents = isCode(language) && !readOnly;
  const box = useRef<HTMLDivElement>(null);
  const instance = useRef<editor.IStandaloneCodeEditor>(null);
  const theme = useTheme();
  const specs = useAllSpecs();
  const report = useEffectEvent((text: string) => text !== value && onChange(text));
  const firstValue = useEffectEvent(() => value);

  useLayoutEffect(() => applyTheme(theme), [theme]);
  useLayoutEffect(() => highlightRedis(specs), [specs]);

  useLayoutEffect(() => {
    const fontFamily = tokenValue('--font-mono');
    const created = editor.create(box.current!, {
      ...options,
      ...wrappingFor(firstValue()),
      ...optionsFor(language),
      fontFamily,
      value: firstValue(),
    });
    created.getModel()!.setEOL(editor.EndOfLineSequence.LF);
    if (isCode(language)) {
      const tabSize = indentUnits[language].length;
      created.getModel()!.updateOptions({ tabSize, indentSize: tabSize, insertSpaces: true });
    }
    created.onDidChangeModelContent(() => report(created.getValue()));
    instance.current = created;
    return () => created.dispose();
  }, [language]);

  useEffect(() => void (autoFocus && instance.current!.focus()), [autoFocus]);
  useEffect(() => {
    const ariaLabel = tabIndents ? `${label}. ${t.leave}` : label;
    instance.current!.updateOptions({ ariaLabel, readOnly, domReadOnly: readOnly });
  }, [label, language, readOnly, tabIndents, t]);
  useEffect(() => (tabIndents ? indentWithTab(instance.current!) : undefined), [tabIndents, language]);

  useLayoutEffect(() => {
    const model = instance.current!.getModel()!;
    instance.current!.updateOptions(wrappingFor(value));
    if (model.getValue() === value) return;
    if (isLong(value)) model.setValue(value);
    else model.pushEditOperations([], [{ range: model.getFullModelRange(), text: value }], () => null);
  }, [value]);

  useEffect(() => {
    const markers = marks?.map(({ line, start = 0, end = Infinity, severity, message }) => ({
      startLineNumber: line,
      endLineNumber: line,
      startColumn: start + 1,
      endColumn: end + 1,
      severity: severity === 'error' ? MarkerSeverity.Error : MarkerSeverity.Warning,
      message,
    }));
    editor.setModelMarkers(instance.current!.getModel()!, 'keyspace', markers ?? []);
  }, [marks, language]);

  useLayoutEffect(() => {
    const shown = instance.current!;
    let ids: string[] = [];
    shown.changeViewZones((zones) => (ids = asides?.map((aside) => zones.addZone(zoneFor(aside))) ?? []));
    return () => shown.changeViewZones((zones) => ids.forEach((id) => zones.removeZone(id)));
  }, [asides, language]);

  useEffect(() => {
    if (litLine === undefined) return undefined;
    const lit = instance.current!.createDecorationsCollection([
      {
        range: new Range(litLine, 1, litLine, 1),
        options: { isWholeLine: true, className: styles.lit!, linesDecorationsClassName: styles.litSign! },
      },
    ]);
    instance.current!.revealLineInCenterIfOutsideViewport(litLine);
    return () => lit.clear();
  }, [litLine, language, value]);

  useImperativeHandle(handle, () => ({
    selectedLines() {
      const { startLineNumber: first, endLineNumber: last, endColumn } = instance.current!.getSelection()!;
      return [first, last > first && endColumn === 1 ? last - 1 : last];
    },
    goToLine(lineNumber) {
      instance.current!.setPosition({ lineNumber, column: 1 });
      instance.current!.revealLine(lineNumber);
    },
    focus: () => instance.current!.focus(),
  }));

  return (
    <div className={styles.frame}>
      <div ref={box} className={styles.monaco} />
      {tabIndents && (
        <p aria-hidden className={styles.leave}>
          {t.leave}
        </p>
      )}
    </div>
  );
}
