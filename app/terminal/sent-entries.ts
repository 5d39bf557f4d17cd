import { isLocalCommand } from '../../engine/protocol/transcript.ts';
import { type LogEntry, type Logs, PROGRAMS } from '../session/log.ts';

/**
 * What the terminals hold, in the order that it happened, less what they answered by themselves. The log of relayed
 * programs is left out: it mixes their connections, and cuts or skips their commands.
 */
export const sentEntries = (logs: Logs): (LogEntry & { connection: string })[] =>
  Object.entries(logs)
    .flatMap(([connection, entries]) => entries.map((entry) => ({ ...entry, connection })))
    .filter(({ connection, line = '' }) => connection !== PROGRAMS && !isLocalCommand(line))
    .sort((a, b) => a.id - b.id);
