import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

const SHARED = 'tests/unit/shared/**/*.test.ts'

export default defineConfig({
  resolve: { alias: { '@shared': resolve(import.meta.dirname, 'src-shared') } },
  test: {
    setupFiles: ['tests/unit/support/seed.ts'],
    testTimeout: 60_000,
    // Vitest would leave one core free, which is half of a small machine.
    maxWorkers: availableParallelism(),
    projects: [
      // Pure functions need no mocks, so their test files share one loading of the source.
      { extends: true, test: { name: 'shared', include: [SHARED], isolate: false } },
      { extends: true, test: { name: 'isolated', include: ['tests/unit/**/*.test.ts'], exclude: [SHARED] } },
    ],
  },
})
