import { parseLenientDouble } from '../../../protocol/double.ts';

const SPACES = /[ \t-\r]*/y;

/** A place in a filter, or in an element's attributes. */
export class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  /** The next character that is not a space, which is left unread. */
  peek(): string | undefined {
    if (this.text.charCodeAt(this.at) <= 32) this.take(SPACES);
    return this.text[this.at];
  }

  accept(character: string): boolean {
    return this.peek() === character && ++this.at > 0;
  }

  /** Reads what a sticky pattern matches here, which may be nothing. */
  take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.test(this.text) ? this.text.slice(this.at, (this.at = pattern.lastIndex)) : '';
  }

  number(pattern: RegExp): number | undefined {
    const digits = this.take(pattern);
    return digits === '' ? undefined : parseLenientDouble(digits);
  }

  /** Reads from the quote that is here to its partner, and gives what lies between, with its backslashes. */
  quoted(): string | undefined {
    const { text } = this;
    const quote = text[this.at];
    const start = ++this.at;
    while (this.at < text.length && text[this.at] !== quote) this.at += text[this.at] === '\\' ? 2 : 1;
    return this.at < text.length ? text.slice(start, this.at++) : undefined;
  }
}
