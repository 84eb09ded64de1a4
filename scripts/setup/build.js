import { ensurePackages } from './packages.js'
import { ROOT, run, tool } from './run.js'

/**
 * Builds into `out/`. The commands that this process starts afterwards do not build this checkout again:
 * a test that packages the app would otherwise empty the folder that other tests are running from.
 */
export function build() {
  if (process.env.NOTESIFT_BUILT === ROOT) return
  ensurePackages()
  // Standard output stays free for `npm pack --json` and for the benchmark's report.
  run([...tool('electron-vite'), 'build', '--logLevel=warn'], { stdio: ['ignore', 2, 2] })
  process.env.NOTESIFT_BUILT = ROOT
}
