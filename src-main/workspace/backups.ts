import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { distinctBy } from '@shared/base/collections'
import { InputError } from '@shared/base/errors'
import { causeOf, codeOf } from '../disk/problems'
import { writeWhole } from '../disk/write-whole'

/** Beside a folder's backups, and holds that folder's path. */
const OWNER_FILE = 'folder.txt'
/** `2026-03-14T09-26-53.589Z.json`: a time in UTC, without the colons that Windows forbids. */
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)\.json$/

/**
 * The last backup of each period is kept, for so many periods that have one. A burst of edits
 * therefore displaces only its own minutes, and time away from a folder displaces nothing.
 */
const GENERATIONS = [
  { period: 'YYYY-MM-DDThh-mm-ss.sss', kept: 10 },
  { period: 'YYYY-MM-DDThh-mm', kept: 10 },
  { period: 'YYYY-MM-DDThh', kept: 12 },
  { period: 'YYYY-MM-DD', kept: 14 },
  { period: 'YYYY-MM', kept: 12 },
]

/** Triage files kept outside the browser's database, a folder of them for each workspace. */
export class Backups {
  private queue: Promise<unknown> = Promise.resolve()

  constructor(private readonly root: string) {}

  /** Writes happen one at a time, in the order asked. */
  write(folder: string, text: string): Promise<void> {
    const written = this.queue.then(() => this.store(folder, text))
    this.queue = written.catch(() => undefined)
    return written.catch((error: unknown) => {
      throw new InputError(`The triage backup failed: ${causeOf(error)}`)
    })
  }

  async flush(): Promise<void> {
    await this.queue
  }

  /** Newest first. */
  async list(folder: string): Promise<string[]> {
    const names = await namesIn(this.homeOf(folder))
    return names
      .filter((name) => BACKUP_NAME.test(name))
      .sort()
      .reverse()
  }

  async read(folder: string, name: string): Promise<string> {
    if (!(await this.list(folder)).includes(name)) throw new InputError(`There is no backup named ${name}.`)
    return readFile(join(this.homeOf(folder), name), 'utf8')
  }

  /** Folders that have backups but no longer exist. */
  async missingFolders(): Promise<string[]> {
    const ownerFiles = (await namesIn(this.root)).map((name) => join(this.root, name, OWNER_FILE))
    const owners = await Promise.all(ownerFiles.filter(existsSync).map((file) => readFile(file, 'utf8')))
    return owners.filter((folder) => !existsSync(folder)).sort()
  }

  private async store(folder: string, text: string): Promise<void> {
    const home = this.homeOf(folder)
    const names = await this.list(folder)
    const [newest] = names
    if (newest && (await readFile(join(home, newest), 'utf8')) === text) return

    await mkdir(home, { recursive: true })
    if (!existsSync(join(home, OWNER_FILE))) await writeWhole(join(home, OWNER_FILE), folder)
    const name = nameAfter(newest)
    await writeWhole(join(home, name), text)
    const kept = keptOf([name, ...names])
    for (const old of names) if (!kept.has(old)) await rm(join(home, old), { force: true })
  }

  private homeOf(folder: string): string {
    return join(this.root, createHash('sha256').update(folder).digest('hex').slice(0, 16))
  }
}

/** Names keep their order even when the clock is set back. */
function nameAfter(newest: string | undefined): string {
  const newestTime = Date.parse(newest?.replace(BACKUP_NAME, '$1:$2:$3') ?? '') || 0
  return `${new Date(Math.max(Date.now(), newestTime + 1)).toISOString().replaceAll(':', '-')}.json`
}

function keptOf(newestFirst: readonly string[]): Set<string> {
  return new Set(
    GENERATIONS.flatMap(({ period, kept }) =>
      distinctBy(newestFirst, (name) => name.slice(0, period.length)).slice(0, kept),
    ),
  )
}

async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder)
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return []
    throw error
  }
}
