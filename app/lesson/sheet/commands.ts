import { revealUtf8 } from '../../../engine/protocol/cli-args.ts';
import type { PlayedEntry } from '../../../engine/workspace/play.ts';
import type { Script, ScriptLine, Step } from '../../../lessons/kit/lesson.ts';
import { roundsOf, scriptOf } from '../../../lessons/kit/path.ts';
import { currentMessages } from '../../i18n/catalogue.ts';
import { inWords } from '../action-words.ts';
import { messages } from '../messages.ts';
import { type Content, element, tag } from './markup.ts';
import { sheetMessages } from './messages.ts';

const MOST_LINES = 24;
const LONGEST_LINE = 400;

export interface Exchange {
  line: ScriptLine;
  /** Its reply, and then what other connections received. */
  entries: Pick<PlayedEntry, 'connection' | 'reply'>[];
}

/** For each part of a step: its lines, with any rival's. If the step was not played, its written replies stand in. */
export function exchangesOf(step: Step, played: PlayedEntry[][] | undefined): Exchange[][] {
  const scripts = step.parts.map((part) => scriptOf(step, part));
  const rounds = roundsOf(step, scripts.flat());
  const replies = played?.values();
  return scripts.map(({ length }) =>
    rounds
      .splice(0, length)
      .flat()
      .flatMap((line): Exchange[] => {
        if (replies) return line.input ? [{ line, entries: replies.next().value ?? [] }] : [];
        const written = { connection: line.connection, reply: line.reply ?? [] };
        return [{ line, entries: line.input ? [written] : [{ ...written, reply: [] }, written] }];
      }),
  );
}

export const unanswered = (script: Script): Exchange[] =>
  script.flatMap((line) => (line.input ? { line, entries: [] } : []));

const clipped = (text: string) => (text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);

function replyLines(reply: string[]): string {
  const shown = reply.length > MOST_LINES ? reply.slice(0, MOST_LINES / 2) : reply;
  const rest = shown === reply ? [] : [currentMessages(sheetMessages).moreLines(reply.length - shown.length)];
  return [...shown.map((line) => clipped(revealUtf8(line))), ...rest].map((line) => `${line}\n`).join('');
}

/** As a terminal shows them. `isNamed` puts the connection before each prompt. */
export function transcript(exchanges: Exchange[], isNamed: boolean): Content {
  const t = currentMessages(messages);
  function sent(line: ScriptLine): Content {
    const { input, command, connection } = line;
    if (input?.type === 'data') return [tag('i', currentMessages(sheetMessages).loads(input.file.name)), '\n'];
    if (!input) return undefined;
    return command ? [isNamed && connection, '> ', tag('b', command), '\n'] : [tag('i', inWords(line, t)), '\n'];
  }
  const lines = exchanges.map(({ line, entries }) => [
    sent(line),
    entries.map(({ connection, reply }, at) => [at > 0 && `${connection}<\n`, replyLines(reply)]),
  ]);
  return lines.length > 0 && element('pre', { class: 'terminal' }, lines);
}
