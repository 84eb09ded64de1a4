import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

// The renderer's dependency scan breaks on relative inputs, so every path is absolute.
const path = (relative: string): string => resolve(import.meta.dirname, relative)
const alias = { '@shared': path('src-shared') }

/** Keys the cache of readings, so that a change to the code or libraries that made them discards them. */
function readerDigest(): string {
  const sources = ['src-shared', 'src-main/disk', 'src-main/folder', 'src-main/worker']
    .flatMap((folder) => readdirSync(path(folder), { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((file) => file.endsWith('.ts'))
  const hash = createHash('sha256')
  for (const file of ['package.json', ...sources.sort()]) hash.update(readFileSync(path(file)))
  return hash.digest('hex')
}

/** Tells Node how to read `cli.js`, whose name scripts rely on. */
const commonJsScope: Plugin = {
  name: 'commonjs-scope',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' })
  },
}

/** Electron waits for an ES module's top-level `await` before it goes on starting, and for nothing in CommonJS. */
const awaitedEntry: Plugin = {
  name: 'awaited-entry',
  generateBundle() {
    const source = `import { createRequire } from 'node:module'
await createRequire(import.meta.url)('./index.cjs').main()
`
    this.emitFile({ type: 'asset', fileName: 'entry.mjs', source })
  },
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [commonJsScope, awaitedEntry],
    define: { READER_DIGEST: JSON.stringify(readerDigest()) },
    build: {
      // The command line shares these chunks and runs on plain Node 20.
      target: 'node20',
      externalizeDeps: false,
      rollupOptions: {
        input: { index: path('src-main/index.ts'), cli: path('src-main/cli/index.ts') },
        // The chunks are CommonJS, which Electron recognises only by the extension `.cjs`.
        output: {
          format: 'cjs',
          strict: true,
          dynamicImportInCjs: false,
          entryFileNames: ({ name }) => (name === 'cli' ? 'cli.js' : '[name].cjs'),
          chunkFileNames: '[name]-[hash].cjs',
        },
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      target: 'node24',
      // A sandboxed preload is one CommonJS file.
      externalizeDeps: false,
      rollupOptions: { input: { index: path('src-main/preload.ts') }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: path('src-renderer'),
    resolve: { alias },
    plugins: [react()],
    build: {
      target: 'chrome146',
      minify: true,
      // The default of 500 kB is meant for pages that are downloaded.
      chunkSizeWarningLimit: 800,
      rollupOptions: { input: path('src-renderer/index.html') },
    },
  },
})
