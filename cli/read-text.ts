import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { decodeTextFile } from '../engine/assist/paste/decode.ts';
import { UserError } from './user-error.ts';

const reasons: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8, and write other bytes as "\\xff"',
};

/** A file's text; `-` is standard input. */
export async function readText(file: string): Promise<string> {
  if (/\.zip$/i.test(file))
    throw new UserError(`cannot read ${file}: it is a zip. Unpack it, and name the file inside.`);
  try {
    const bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
    return decodeTextFile(bytes);
  } catch (cause) {
    const { code = '', message } = cause as NodeJS.ErrnoException;
    throw new UserError(`cannot read ${file === '-' ? 'standard input' : file}: ${reasons[code] ?? message}.`);
  }
}
