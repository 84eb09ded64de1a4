import { defineConfig } from '@playwright/test'
import { NEEDS_DISPLAY } from './scripts/setup/linux.js'

export default defineConfig({
  testDir: 'tests/e2e',
  // Windows on one display would take the keyboard and the clipboard from each other. Where there is no
  // display, each worker starts an X server of its own, so two can run at once.
  workers: NEEDS_DISPLAY ? 2 : 1,
  // A retry would hide a race that users meet too.
  retries: 0,
  // These only end a hang on a slow machine. Speed is the benchmark's business.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
