import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

/** Retakes the manual's pictures. It writes into `docs/images`, so it is no part of any test. */
export default defineConfig({
  ...config,
  testDir: '.',
  testMatch: 'take.ts',
  outputDir: '../../test-results/screenshots',
  use: { ...config.use, viewport: { width: 1200, height: 720 }, reducedMotion: 'reduce' },
  webServer: { ...config.webServer, cwd: '../..' } as typeof config.webServer,
});
