import { type Dirent, lstatSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { distinct } from '@shared/base/collections'
import { GITIGNORE, listFolder } from '../folder/walk'

/** More at once is a checkout, in which the system may have dropped some of the events. */
const MAX_SAVED = 100
/** What editors keep beside an open file: `NEWS~`, `.NEWS.swp`, `.#NEWS`, `#NEWS#`. */
const EDITOR_FILE = /~$|^\..+\.sw[a-p]$|^\.#|^#.+#$/

/** Remembers what each folder held when it was discovered, to tell a mere save from a change of the folder's shape. */
export class Listings {
  private readonly seen = new Map<string, string>()

  readonly list = (folder: string): Dirent[] => {
    const children = listFolder(folder)
    this.seen.set(folder, summaryOf(children))
    return children
  }

  /** Whether discovery would find what it did, after something has happened at these absolute paths. */
  holdAfter(touched: readonly string[]): boolean {
    if (touched.length > MAX_SAVED) return false
    try {
      return (
        touched.every(isMereText) &&
        distinct(touched.map(dirname)).every(
          (folder) => summaryOf(listFolder(folder)) === this.seen.get(folder),
        )
      )
    } catch {
      // Discovery will find the cause.
      return false
    }
  }
}

/** A path where nothing is may be a file that an editor wrote and then renamed. The listing shows whether it was. */
function isMereText(location: string): boolean {
  const name = basename(location)
  return (
    EDITOR_FILE.test(name) ||
    (name !== GITIGNORE && (lstatSync(location, { throwIfNoEntry: false })?.isFile() ?? true))
  )
}

function summaryOf(children: readonly Dirent[]): string {
  return children
    .filter(({ name }) => !EDITOR_FILE.test(name))
    .map((child) => `${child.isFile() ? 'f' : child.isDirectory() ? 'd' : 'l'}${child.name}`)
    .sort()
    .join('/')
}
