import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: ['e2e/redis/*.test.ts'],
    tags: [
      { name: 'repeat', description: 'A program that CI replays already, in the other language or other orders.' },
    ],
    testTimeout: 600_000,
    hookTimeout: 600_000,
  },
});
