import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { CONDA_FORGE_SERVES_THIS_MACHINE, electronFromCondaForge } from './conda-forge.js'
import { fail, fromCaller, probe, tool } from './run.js'

/** The line of Node's crash report that says what went wrong: `TypeError: fetch failed`. */
const ERROR_LINE = /^\w*Error\b.*/m

/**
 * Answers Electron's executable, fetching it if need be. A runtime that is not the npm package's own
 * is named in ELECTRON_OVERRIDE_DIST_PATH, where that package, and so every child process, finds it.
 */
export function ensureElectron() {
  const given = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const runtime = given ? fromCaller(given) : fetchRuntime()
  if (runtime) process.env.ELECTRON_OVERRIDE_DIST_PATH = runtime

  const executable = createRequire(import.meta.url)('electron')
  if (!existsSync(executable)) fail(`There is no Electron at ${executable}.`)
  return executable
}

/** The folder and version of the runtime that stands in for the npm package's own, if one does. */
export function substituteRuntime() {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return folder ? { folder, version: readFileSync(join(folder, 'version'), 'utf8').trim() } : null
}

/** Answers a folder, or null for the npm package's own download. */
function fetchRuntime() {
  if (process.env.NOTESIFT_ELECTRON === 'conda-forge') {
    if (!CONDA_FORGE_SERVES_THIS_MACHINE) fail('NOTESIFT_ELECTRON=conda-forge works on Linux x64 only.')
    return electronFromCondaForge()
  }

  console.error('Checking Electron (the first run downloads it)…')
  const { status, stderr } = probe(tool('electron', 'install-electron'))
  if (status === 0) return null

  const problem = `Electron's own download failed: ${ERROR_LINE.exec(stderr)?.[0] ?? stderr}`
  if (!CONDA_FORGE_SERVES_THIS_MACHINE) {
    fail(problem, 'Check the network, or set ELECTRON_MIRROR to a mirror that you can reach.')
  }
  console.error(problem)
  return electronFromCondaForge()
}
