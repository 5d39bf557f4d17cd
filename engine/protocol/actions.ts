import { labActions, type LabInput, labInput } from './lab-actions.ts';
import { DEFAULT_CONNECTION } from './transcript.ts';

/** Those of a workspace's inputs that an `@` line can spell. */
type ActionInput =
  { type: 'clock'; move: { by: number } } | { type: 'interrupt' | 'unlock'; connection: string } | LabInput;

interface Action {
  usage: string;
  /** Matches the whole line after its `@`, with single spaces. */
  pattern: RegExp;
  /** Gets the pattern's groups, then the connection that a refusal would go to. */
  input: (...groups: string[]) => ActionInput;
}

const milliseconds: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** The workspace's inputs other than commands, as lines of a transcript. A new kind is one more row. */
export const actions: Action[] = [
  {
    usage: '@clock +10s',
    pattern: /^clock \+ ?(\d{1,6}) ?(ms|s|m|h|d)$/i,
    input: (amount, unit) => ({ type: 'clock', move: { by: Number(amount) * milliseconds[unit.toLowerCase()]! } }),
  },
  {
    usage: '@interrupt B',
    pattern: /^interrupt ([A-Z])$/i,
    input: (connection) => ({ type: 'interrupt', connection: connection.toUpperCase() }),
  },
  { usage: '@unlock', pattern: /^unlock$/i, input: (connection) => ({ type: 'unlock', connection }) },
  ...labActions.map(([usage, pattern]) => ({
    usage,
    pattern: new RegExp(`^(${pattern})$`, 'i'),
    input: (line: string, ...rest: string[]) => labInput(line, rest.at(-1)!),
  })),
];

export function parseAction(line: string, connection = DEFAULT_CONNECTION): ActionInput | undefined {
  const text = line.trim().slice(1).trim().replace(/\s+/g, ' ');
  for (const { pattern, input } of actions) {
    const match = pattern.exec(text);
    if (match) return input(...match.slice(1), connection);
  }
  return undefined;
}
