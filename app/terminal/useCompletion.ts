import { type RefObject, useEffect, useState } from 'react';
import type { ConnectionView } from '../../engine/inspect/connections.ts';
import { translated } from '../i18n/catalogue.ts';
import { session, useSpecs } from '../session/store.ts';
import type { Suggestions } from './suggest.ts';

const loadSuggest = () => translated(import('./suggest.ts'));

/** The grey syntax after a line. The grammar loads with the first keystroke. */
export function useSyntaxHint(line: string): string {
  const specs = useSpecs();
  const [grammar, setGrammar] = useState<Awaited<ReturnType<typeof loadSuggest>>>();
  const isWanted = line !== '';
  useEffect(() => {
    // Offline, the terminal works on without hints.
    if (isWanted) loadSuggest().then(setGrammar, () => undefined);
  }, [isWanted]);
  const name = /\S*/.exec(line.trimStart().toLowerCase())![0];
  const isUnknown = isWanted && !specs.some((spec) => spec.name.startsWith(name));
  useEffect(() => void (isUnknown && specs.length > 0 && session.completeSpecs()), [isUnknown, specs]);
  return grammar?.syntaxHint(specs, line) ?? '';
}

/** Has a command's code fetched while its arguments are typed. */
export function useCodeAhead(line: string): void {
  const name = /^\s*(\S+) /.exec(line)?.[1];
  useEffect(() => void (name && session.expect(name).catch(() => undefined)), [name]);
}

export interface Offer extends Suggestions {
  /** The word now in the line, or -1 before one is picked. */
  index: number;
}

/** Tab takes the only word that fits, or goes as far as all agree and offers them; further Tabs step through those. */
export function useCompletion(
  input: RefObject<HTMLInputElement | null>,
  connection: ConnectionView,
  write: (text: string, cursor: number) => void,
) {
  const [offer, setOffer] = useState<Offer>();
  const place = ({ before, after }: Suggestions, word: string) => write(before + word + after, (before + word).length);

  function accept(from: Suggestions, word: string) {
    place({ ...from, after: from.after.trimStart() }, `${word} `);
    setOffer(undefined);
  }

  function step(from: Offer, by: 1 | -1) {
    const index =
      by === 1 ? (from.index + 1) % from.words.length : (from.index > 0 ? from.index : from.words.length) - 1;
    place(from, from.words[index]!);
    setOffer({ ...from, index });
  }

  /** False if nothing fits. */
  async function advance(): Promise<boolean> {
    if (offer) {
      step(offer, 1);
      return true;
    }
    const { value, selectionStart } = input.current!;
    const found = await (await loadSuggest()).suggest(value, selectionStart ?? value.length, connection);
    if (input.current?.value !== value) return true;
    if (found.words.length === 1) accept(found, found.words[0]!);
    if (found.words.length > 1) {
      place(found, found.shared);
      setOffer({ ...found, index: -1 });
    }
    return found.words.length > 0;
  }

  return { offer, advance, step, accept, dismiss: () => setOffer(undefined) };
}
