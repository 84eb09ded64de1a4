import { isUtf8 } from 'node:buffer'
import { lstatSync, readdirSync, realpathSync } from 'node:fs'
import { dirname, join, posix, win32 } from 'node:path'
import { InputError } from '@shared/base/errors'
import type { Repository } from '@shared/fragments/reading/repository'
import { LIMITS } from '@shared/model/limits'
import { normalize } from '@shared/parse/blocks/normalize'
import { pathInside } from '../disk/inside'
import { causeOf, codeOf } from '../disk/problems'
import { decodeText, readBytes } from './read-text'

/** `.git` as a part of a path, in any letter case, since a file there can make git run a program. */
const IN_GIT = /(?:^|\/)\.git(?:\/|$)/i
/** What is left over of the opened folder's own path, `.`, or the `/` that ends `changelog/`. */
const EMPTY_END = /^\.$|\/$/
const MISSING = ['ENOENT', 'ENOTDIR']

/** Lets a tool's reader see the folder at `root` and nothing outside it, and notes where it looked. */
export class FolderRepository implements Repository {
  /** The absolute paths of the folders in which a change could alter what was seen. */
  readonly visited = new Set<string>()
  /** The absolute paths of the files that were read. */
  readonly opened: string[] = []
  /** Where the plain files of the listed folders are. They are no links, so their paths need no second look. */
  private readonly listed = new Map<string, string>()

  constructor(
    private readonly root: string,
    readonly folders: Repository['folders'],
    readonly isExcluded: Repository['isExcluded'],
  ) {}

  resolve(folder: string, written: string): string {
    const path = posix.join(folder, written.replaceAll('\\', '/'), '.').replace(EMPTY_END, '')
    if (win32.parse(written).root !== '' || IN_GIT.test(path) || this.nearest(path) === null)
      throw new InputError(`The path "${written}" leads out of the project's files.`)
    return path
  }

  list(folder: string): string[] {
    const location = this.locate(folder)
    if (location === null) return []
    this.visited.add(location)
    let names: string[]
    try {
      const children = readdirSync(location, { withFileTypes: true })
      for (const child of children.filter((each) => each.isFile()))
        this.listed.set(posix.join(folder, child.name), join(location, child.name))
      names = children.filter((child) => !child.isDirectory()).map(({ name }) => name)
    } catch (error) {
      throw new InputError(`The folder ${folder} cannot be read: ${causeOf(error)}.`)
    }
    if (names.length > LIMITS.files)
      throw new InputError(`The folder ${folder} has more files than the limit.`)
    return names.sort()
  }

  read(path: string): string | null {
    const location = this.listed.get(path) ?? this.locate(path)
    if (location === null) return null
    this.opened.push(location)
    return normalize(decodeText(readBytes(location, LIMITS.fragmentBytes)))
  }

  isUtf8(path: string): boolean {
    const location = this.locate(path)
    return location !== null && isUtf8(readBytes(location, LIMITS.fragmentBytes))
  }

  /** Where a path really is, or null if nothing is there. */
  locate(path: string): string | null {
    const found = this.nearest(path)
    if (found === null) throw new InputError('It is a link that leads nowhere, or out of the opened folder.')
    this.visited.add(found.exists ? dirname(found.location) : found.location)
    return found.exists ? found.location : null
  }

  /** The real place of a path, or else of the nearest folder above it that exists. Null if that is outside. */
  private nearest(path: string): { location: string; exists: boolean } | null {
    const named = join(this.root, path)
    // A path that is plainly outside is not even looked up, since the answer would say whether it exists.
    if (pathInside(this.root, named) === null) return null
    for (let place = named; ; place = dirname(place)) {
      try {
        lstatSync(place)
      } catch (error) {
        if (MISSING.includes(codeOf(error) ?? '')) continue
        throw new InputError(`${path} cannot be read: ${causeOf(error)}.`)
      }
      const location = realPlaceOf(place)
      const inside = location === null ? null : pathInside(this.root, location)
      return inside === null || IN_GIT.test(inside) ? null : { location: location!, exists: place === named }
    }
  }
}

/** Null for a link that leads nowhere, or back to itself. */
function realPlaceOf(place: string): string | null {
  try {
    return realpathSync.native(place)
  } catch {
    return null
  }
}
