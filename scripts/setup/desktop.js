import { ensureElectron } from './electron.js'
import { ensureSystem, NEEDS_DISPLAY } from './linux.js'
import { ensurePackages } from './packages.js'
import { fail, fromCaller, IS_ROOT } from './run.js'

/** Installs all that a window needs, and answers Electron's executable. */
export function ensureDesktop() {
  // Terminals inside Electron-based editors can leave this set, which turns Electron into plain Node.
  delete process.env.ELECTRON_RUN_AS_NODE
  ensurePackages()
  const electron = ensureElectron()
  ensureSystem(electron)
  return electron
}

export function requireDisplay() {
  if (!NEEDS_DISPLAY) return
  fail(
    'There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set.',
    'The command line needs none: npm run build && node out/main/cli.js --help',
  )
}

/** What the user typed after `--`, for the app: a folder and any of Chromium's switches. */
export function appArguments() {
  const typed = process.argv.slice(2).map((word) => (word.startsWith('-') ? word : fromCaller(word)))
  // Chromium refuses to start its sandbox as root.
  return IS_ROOT ? ['--no-sandbox', ...typed] : typed
}
