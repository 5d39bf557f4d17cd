import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { inProject } from '../in-project.ts';

/** By their paths from `docs`. The site has them in the same places under `manual`, so their links hold. */
export const manualFiles = (ending: string): string[] =>
  readdirSync(inProject('docs'), { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => path.endsWith(ending))
    .sort();
