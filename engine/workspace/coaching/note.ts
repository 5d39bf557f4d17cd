import { coach, type Note } from '../../assist/coaching/coach.ts';
import { keysOf, readLine } from '../../assist/coaching/line.ts';
import { commandTable } from '../../commands/index.ts';
import coachingView from '../../inspect/views/coaching.ts';
import type { Workspace } from '../workspace.ts';
import { trialIn } from './trial.ts';

/** A connection's latest line, and its reply as redis-cli printed it. */
export interface Exchange {
  connection: string;
  line: string;
  reply: string;
  isError: boolean;
  /** The commands that the page lets the student run, if not all. */
  allowed?: readonly string[] | undefined;
}

/** The note on a line that has just run with a trace. */
export function noteOn(
  workspace: Workspace,
  { connection, line: text, reply, isError, allowed }: Exchange,
): Promise<Note | undefined> {
  const line = readLine(commandTable.specs, text);
  const facts = coachingView(workspace, { connection, keys: keysOf(line), wasSent: !line.isBroken });
  return coach({ ...line, reply, isError, facts }, trialIn(workspace, connection, allowed));
}
