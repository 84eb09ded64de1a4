import { resolve } from 'node:path'
import { defineConfig } from 'vite'

const path = (relative: string) => resolve(import.meta.dirname, relative)

// Bundled as the app is: a test runner's module loader would slow every call between modules.
export default defineConfig({
  resolve: { alias: { '@shared': path('../../src-shared') } },
  ssr: { noExternal: true, external: ['changelog-parser', 'electron'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: path('../../out/bench'),
    rollupOptions: {
      input: [
        'main.ts',
        'peers/changelog-parser.ts',
        'peers/empty-window.ts',
        'window/main-probe.ts',
        'window/page-probe.ts',
      ].map(path),
      // Electron's `-r` and a sandboxed preload both take CommonJS only.
      output: { format: 'cjs', entryFileNames: '[name].cjs' },
    },
  },
})
