import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'e2e/browser',
  tsconfig: 'e2e/tsconfig.json',
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 850 },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    // Without this, axe could measure the contrast of something that is still fading in.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: {
      executablePath: process.env.LIKENESS_BROWSER,
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
});
