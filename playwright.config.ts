import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'tests/e2e',
  // Windows on one display would take the keyboard and the clipboard from each other.
  workers: 1,
  // A retry would hide a race that users meet too.
  retries: 0,
  // These only end a hang on a slow machine. Speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
