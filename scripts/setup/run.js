// Set-up runs before any package is installed, so it uses nothing but Node.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'

export const ROOT = resolve(import.meta.dirname, '../..')
export const IS_ROOT = process.getuid?.() === 0

export const readJson = (...path) => JSON.parse(readFileSync(resolve(ROOT, ...path), 'utf8'))

/** npm runs scripts in the checkout, but a user means a path from where they typed the command. */
export const fromCaller = (path) => resolve(process.env.INIT_CWD ?? '', path)

export function fail(...lines) {
  console.error(['', ...lines, ''].join('\n'))
  process.exit(1)
}

/** Runs a command in the checkout, in the user's sight, and ends this process if it fails. */
export function run([command, ...args], options = {}) {
  const { error, status } = spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', ...options })
  if (error) fail(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

/** Runs a command out of sight, for its status or output. */
export const probe = ([command, ...args], options = {}) =>
  spawnSync(command, args, { cwd: ROOT, encoding: 'utf8', ...options })

export const isOnPath = (command) => probe(['sh', '-c', 'command -v "$0"', command]).status === 0

/** A package's own command, run by Node itself: the shims in `.bin` need a shell on Windows. */
export function tool(packageName, command = packageName) {
  const folder = resolve(ROOT, 'node_modules', packageName)
  return [process.execPath, resolve(folder, readJson(folder, 'package.json').bin[command])]
}
