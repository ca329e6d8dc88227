import { defineConfig } from '@playwright/test';
import { chromiumLaunchOptions } from './test/e2e/support/browsers.ts';

export default defineConfig({
  testDir: 'test/e2e',
  globalSetup: './test/support/global-setup.ts',
  workers: 2,
  // Each test has an app of its own.
  fullyParallel: true,
  // Generous, because these only catch hangs: speed is measured in benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    launchOptions: chromiumLaunchOptions(),
  },
  projects: [{ name: 'chromium' }, { name: 'electron' }],
});
