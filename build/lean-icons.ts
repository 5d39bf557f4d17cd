import type { Plugin } from 'vite';

/** Each icon's parts have random keys, which compress badly and serve only to quiet React in development. */
export const leanIcons = (): Plugin => ({
  name: 'keyspace-lean-icons',
  apply: 'build',
  transform: {
    filter: { id: /\/lucide-react\/dist\/esm\/icons\// },
    handler: (code) => ({ code: code.replace(/\bkey: "\w+"|\baliases: \[[^\]]*\]/g, ''), map: null }),
  },
});
