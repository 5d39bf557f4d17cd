import { strToU8, type Zippable, zipSync } from 'fflate';
import { currentMessages, translated } from '../../i18n/catalogue.ts';
import { download } from '../../ui/download.ts';
import { fileNameFrom } from '../../ui/file-name.ts';
import { dataIn, type Lessons } from '../share/material.ts';
import type { Draft } from './drafts-record.ts';
import { materialOf, titleOfDraft } from './drafts.ts';
import { messages } from './messages.ts';

const plain = (name: string) => name.replace(/^.*[\\/]/, '');

/** One lesson is its Markdown file. With data it is a zip, as is a course, numbered so that it opens in the same order. */
async function downloadFiles(title: string, files: Lessons['files']): Promise<void> {
  const [isCourse, hasData] = [files.length > 1, dataIn({ files }).length > 0];
  if (!isCourse && !hasData) return download(plain(files[0]!.name), files[0]!.text, 'text/markdown;charset=utf-8');
  const entries: Zippable = {};
  for (const [index, { name, text, data = [] }] of files.entries()) {
    const bare = plain(name).replace(/\.(md|txt)$/i, '');
    const stem = isCourse ? `${String(index + 1).padStart(2, '0')}-${bare.replace(/^\d+-/, '')}` : bare;
    // Two lessons may each have a file of one name.
    const folder = isCourse && hasData ? `${stem}/` : '';
    entries[`${folder}${stem}.md`] = strToU8(text);
    for (const { name, content } of data) entries[folder + name] = new Uint8Array(await content.arrayBuffer());
  }
  download(fileNameFrom(title, 'zip'), zipSync(entries) as Uint8Array<ArrayBuffer>, 'application/zip');
}

export const downloadDraft = (draft: Draft): Promise<void> =>
  downloadFiles(titleOfDraft(draft), materialOf(draft).files);

/** It has another name, so that it cannot be saved over the only file that has the answers. */
export async function downloadHandout(draft: Draft): Promise<void> {
  const { files } = (await translated(import('../share/read.ts'))).handedOut(materialOf(draft));
  const { forStudents } = currentMessages(messages);
  const renamed = files.map((file) => ({ ...file, name: file.name.replace(/(\.(md|txt))?$/i, `-${forStudents}.md`) }));
  // A long title is cut at its end.
  await downloadFiles(`${forStudents} ${titleOfDraft(draft)}`, files.length > 1 ? files : renamed);
}
