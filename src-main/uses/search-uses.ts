import { readFileSync, realpathSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { compareText, getOrCreate } from '@shared/base/collections'
import { formatNumber } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import type { Name } from '@shared/names/name/name'
import { nameFinder } from '@shared/names/uses/name-finder'
import { type Use, USE_LIMITS, type UseSearch } from '@shared/names/uses/uses'
import { isChangelogName } from '@shared/parse/file-names/file-name'
import { cannotOpen, causeOf } from '../disk/problems'
import { decodeText } from '../folder/read-text'
import { walk } from '../folder/walk'

export interface UseJob {
  /** A folder, or one file. */
  readonly location: string
  readonly names: readonly Name[]
  /** Where the changelogs are. They hold every name, and use none. */
  readonly changelogs: readonly string[]
}

type Unread = UseSearch['unread'][number]

const MEGABYTE = 1024 * 1024

/** Finds names in a user's files. It only reads, honours `.gitignore`, follows no link and skips what is not text. */
export function searchUses({ location, names, changelogs }: UseJob): UseSearch {
  const find = nameFinder(names)
  const unread: Unread[] = []
  const byName = new Map<string, { uses: Use[]; total: number }>()
  const elsewhere: typeof byName = new Map()
  const skipped = new Set(changelogs.map(realLocation))
  let files = 0
  for (const [file, place] of filesAt(realLocation(location), unread)) {
    const text = skipped.has(place) ? null : textOf(place, (reason) => unread.push({ file, reason }))
    if (text === null) continue
    files++
    find(text, (name, line, isElsewhere) => {
      const found = getOrCreate(isElsewhere ? elsewhere : byName, name, () => ({ uses: [], total: 0 }))
      if (found.total++ < USE_LIMITS.usesPerName) found.uses.push({ file, line })
    })
  }
  return { files, byName, elsewhere, unread }
}

/** `.md`, `.rst`: prose, as against a `release.yaml` that may well deploy something. */
const PROSE = /\.(?:md|markdown|rst|adoc)$/i

/** A user's own changelog tells of names that were once in use. */
function isHistory(name: string): boolean {
  return PROSE.test(name) && isChangelogName(name)
}

function realLocation(location: string): string {
  try {
    return realpathSync.native(location)
  } catch {
    // Whoever opens it reports the cause.
    return location
  }
}

/** Each file's path from the root, and its location. All are listed before any is read, so a refusal comes quickly. */
function filesAt(root: string, unread: Unread[]): (readonly [file: string, location: string])[] {
  try {
    if (statSync(root).isFile()) return [[basename(root), root]]
  } catch (error) {
    throw cannotOpen(root, error)
  }
  const files: string[] = []
  for (const visit of walk(root)) {
    if ('error' in visit) {
      unread.push({ file: visit.path, reason: causeOf(visit.error) })
      continue
    }
    for (const child of visit.files) {
      const file = visit.path === '' ? child.name : `${visit.path}/${child.name}`
      if (visit.isIgnored(file) || isHistory(child.name)) continue
      if (child.isFile()) files.push(file)
      else if (child.isSymbolicLink()) unread.push({ file, reason: 'it is a link' })
    }
    if (files.length > USE_LIMITS.files) {
      throw new InputError(
        `${root} holds more than the limit of ${formatNumber(USE_LIMITS.files)} files. Choose a folder inside it.`,
      )
    }
  }
  return files.sort(compareText).map((file) => [file, join(root, file)])
}

/** Null for a file that is not text, and for one that cannot be read, which is reported. */
function textOf(location: string, onUnread: (reason: string) => void): string | null {
  try {
    if (statSync(location).size <= USE_LIMITS.fileBytes) return decodeText(readFileSync(location))
    onUnread(`it is larger than the limit of ${USE_LIMITS.fileBytes / MEGABYTE} MB`)
  } catch (error) {
    if (!(error instanceof InputError)) onUnread(causeOf(error))
  }
  return null
}
