import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '.cache/vitest',
  test: {
    include: [
      '{engine,lessons,app,cli,library,runner,build}/**/*.test.ts',
      'e2e/redis/fuzz/*.test.ts',
      'e2e/captions/*.test.ts',
    ],
    // The engine has no global state, so files can share a worker and load it once.
    isolate: false,
    // By default one core is left free, which on two doubles the time.
    maxWorkers: '100%',
    tags: [{ name: 'repeat', description: 'A path that `npm test` takes already, once more with other data.' }],
    testTimeout: 60_000,
  },
});
