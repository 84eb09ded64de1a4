import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { readJson, ROOT, run } from './run.js'

/** Installs from the lock file, unless every package that the project names is there at its version. */
export function ensurePackages() {
  const wanted = Object.entries(readJson('package.json').devDependencies)
  if (wanted.every(([name, version]) => installedVersion(name) === version)) return

  console.error('Installing packages…')
  const flags = [
    // Everything is a development dependency, whatever NODE_ENV says.
    '--include=dev',
    // None of the packages needs its script, and the project's own would build twice.
    '--ignore-scripts',
    // `npm install --global <git URL>` passes that flag down to here.
    '--global=false',
    // On Node 20, Electron's tooling prints a screenful of warnings that it wants Node 22, and then works.
    '--loglevel=error',
    '--no-save',
    '--no-audit',
    '--no-fund',
  ]
  run(['npm', 'install', ...flags], { shell: process.platform === 'win32', stdio: ['ignore', 2, 2] })
}

function installedVersion(name) {
  const manifest = resolve(ROOT, 'node_modules', name, 'package.json')
  return existsSync(manifest) ? readJson(manifest).version : null
}
