import { splitArgs } from '../../engine/protocol/cli-args.ts';
import type { Input } from '../../engine/workspace/workspace.ts';
import { actions, parseAction } from '../../engine/protocol/actions.ts';
import { currentMessages } from '../i18n/catalogue.ts';
import { printLocally } from '../session/actions.ts';
import { SANDBOX, useSession } from '../session/store.ts';
import { submit } from '../session/submit.ts';
import { messages } from './messages.ts';

const prefix = /^([A-Z])> /;

/** `@` actions, and commands for the given connection or, after `B> `, for B. */
export const inputsOf = (lines: readonly string[], connection: string): Input[] =>
  lines.map((line) =>
    line.startsWith('@')
      ? parseAction(line, connection)!
      : {
          type: 'command',
          connection: prefix.exec(line)?.[1] ?? connection,
          argv: splitArgs(line.replace(prefix, ''))!,
        },
  );

/** What the pictures' controls do. The lines show in the terminal, and are one step of undo. */
export function act(...lines: string[]): void {
  const inputs = inputsOf(lines, useSession.getState().active);
  void submit({ inputs, lines: lines.map((line) => line.replace(prefix, '')) });
}

/** Sends commands through a terminal that is connected to this server, moving the active one there if none is. */
export function tell({ port, terminals }: { port: number; terminals: string[] }, ...commands: string[]): void {
  const { active } = useSession.getState();
  const terminal = terminals.includes(active) ? active : terminals[0];
  const lines = commands.map((command) => `${terminal ?? active}> ${command}`);
  act(...(terminal ? [] : [`@connect ${active} ${port}`]), ...lines);
}

/** An `@` line that was typed or pasted. It gives the refusal, if there is one. */
export async function enterAction(line: string, connection: string, joins: boolean): Promise<string | undefined> {
  const t = currentMessages(messages);
  const input = parseAction(line, connection);
  const isMisplaced = input?.type === 'lab' && useSession.getState().id === SANDBOX;
  if (input && !isMisplaced) {
    if (input.type !== 'lab') await printLocally({ connection, line, text: undefined, isError: false });
    return (await submit({ inputs: [input], lines: [line], joins })).find(({ isError }) => isError)?.text;
  }
  const text = `(error) ${input ? t.notInSandbox : t.unknownAction(actions.map(({ usage }) => usage).join(', '))}`;
  await printLocally({ connection, line, text, isError: true });
  return text;
}
