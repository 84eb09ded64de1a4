import { ensurePackages } from './packages.js'
import { run, tool } from './run.js'

export function build() {
  ensurePackages()
  // Standard output stays free for `npm pack --json` and for the benchmark's report.
  run([...tool('electron-vite'), 'build', '--logLevel=warn'], { stdio: ['ignore', 2, 2] })
}
