import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { opendirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { InputError, messageOf } from '@shared/base/errors'
import { PACKAGE_ROOT } from '../disk/package-root'
import { cannotOpen } from '../disk/problems'
import { EXIT } from './terminal'

/** Runs the app on this package's Electron, and waits, so that its errors reach the terminal. */
export async function openWindow(
  folder: string | undefined,
  options: { userDataDir?: string },
): Promise<void> {
  const args = [PACKAGE_ROOT]
  if (folder !== undefined) args.push(checkedFolder(folder))
  if (options.userDataDir !== undefined) args.push(`--user-data-dir=${resolve(options.userDataDir)}`)
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) args.push('--no-sandbox')
  // Terminals inside editors set this, and it would make Electron act as plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }

  try {
    const child = spawn(createRequire(import.meta.url)('electron') as string, args, { stdio: 'inherit', env })
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal))
    const [code] = (await once(child, 'exit')) as [number | null]
    if (code !== 0) process.exitCode = EXIT.failure
  } catch (error) {
    const [cause] = messageOf(error).split('\n')
    throw new InputError(`The window needs Electron, which could not be started: ${cause}`)
  }
}

/** A mistyped command also arrives here, and is better answered in the terminal than in a window. */
function checkedFolder(folder: string): string {
  try {
    opendirSync(folder).closeSync()
    return resolve(folder)
  } catch (error) {
    throw new InputError(`${cannotOpen(folder, error).message}\n"notesift --help" lists the commands.`)
  }
}
