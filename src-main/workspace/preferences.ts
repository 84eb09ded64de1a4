import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app, type Rectangle } from 'electron'
import { writeWholeUnflushed } from '../disk/write-whole'

/** What comes back at the next launch. None of it is worth an error. */
export interface Preferences {
  readonly bounds: Rectangle | null
  readonly maximized: boolean
  readonly lastFolder: string | null
  /** Newest first. */
  readonly recentFolders: readonly string[]
}

const location = (): string => join(app.getPath('userData'), 'window.json')

let current: Preferences | undefined

export function preferences(): Preferences {
  return (current ??= load())
}

export function remember(changes: Partial<Preferences>): void {
  const before = JSON.stringify(preferences())
  current = { ...preferences(), ...changes }
  const after = JSON.stringify(current)
  try {
    if (after !== before) writeWholeUnflushed(location(), after)
  } catch (error) {
    console.error(error)
  }
}

/** Checked by hand, since a schema library would be loaded before the window is. */
function load(): Preferences {
  const { bounds, maximized, lastFolder, recentFolders } = readStored()
  const { x, y, width, height } = (bounds ?? {}) as Rectangle
  return {
    bounds: [x, y, width, height].every(Number.isInteger) ? { x, y, width, height } : null,
    maximized: maximized === true,
    lastFolder: typeof lastFolder === 'string' ? lastFolder : null,
    recentFolders: Array.isArray(recentFolders)
      ? recentFolders.filter((path) => typeof path === 'string')
      : [],
  }
}

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(readFileSync(location(), 'utf8')) as object) }
  } catch {
    return {}
  }
}
