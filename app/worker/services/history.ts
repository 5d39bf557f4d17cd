import { toCode } from '../../../engine/assist/export/code.ts';
import type { Library } from '../../../engine/assist/export/idioms.ts';
import { isActionLine } from '../../../engine/protocol/transcript.ts';
import { type PlayedEntry, printTranscript } from '../../../engine/workspace/play.ts';

export type Format = 'transcript' | 'cli' | Library;

export function write(format: Format, log: PlayedEntry[]): string {
  if (format === 'transcript') return printTranscript(log);
  if (format !== 'cli') return toCode(format, log);
  return log.map(({ command }) => (command && !isActionLine(command) ? `${command}\n` : '')).join('');
}
