import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { bin } from '../../package.json'
import { ROOT } from './bench'
import { timed } from './statistics'

/** Milliseconds from the start of a Node process to its end. */
export function timeNode(...args: string[]) {
  return timed(async () => {
    const child = spawn(process.execPath, args, { stdio: ['ignore', 'ignore', 'pipe'] })
    const [problems, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
    if (status !== 0) throw new Error(`${args[0]} failed: ${problems}`)
  })
}

export const timeScan = (folder: string) => timeNode(join(ROOT, bin.notesift), 'scan', folder)
