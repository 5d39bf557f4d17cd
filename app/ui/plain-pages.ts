import { isEmbedded } from './page-options.ts';

/** Whether the manual and the lessons' plain pages may be linked to. The single file and the development server have none, and an embed must not leave its lesson. */
export const hasPlainPages = import.meta.env.MODE === 'release' && !isEmbedded;
