import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

// The renderer's dependency scan breaks on relative inputs, so every path is absolute.
const path = (relative: string): string => resolve(import.meta.dirname, relative)
const alias = { '@shared': path('src-shared') }

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command line shares these chunks and runs on plain Node 20.
      target: 'node20',
      externalizeDeps: false,
      rollupOptions: { input: { index: path('src-main/index.ts'), cli: path('src-main/cli/index.ts') } },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'chrome146',
      // A sandboxed preload is one CommonJS file.
      externalizeDeps: false,
      rollupOptions: { input: { index: path('src-main/preload.ts') }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: path('src-renderer'),
    resolve: { alias },
    plugins: [react()],
    build: { target: 'chrome146', minify: true, rollupOptions: { input: path('src-renderer/index.html') } },
  },
})
