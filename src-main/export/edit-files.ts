import { existsSync, lstatSync, realpathSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { InputError, messageOf } from '@shared/base/errors'
import type { FileEdit } from '@shared/model/file-edit'
import { toExactBytes, toExactText } from '../disk/exact-text'
import { pathInside } from '../disk/inside'
import { withFolders } from '../disk/make-folders'
import { cannotOpen } from '../disk/problems'
import { writeAllOrNone } from '../disk/write-whole'
import { decodeText, readBytes } from '../folder/read-text'

/** Gives the place on disk of a path in a plan, or throws an `InputError` if the plan may not touch it. */
export type Locate = (path: string) => string

/** Where a path leads once links are followed, which must be inside the folder. The file need not exist. */
export function locateInside(folder: string, path: string): string {
  const location = resolve(folder, path)
  if (pathInside(realLocation(folder), realLocation(location)) === null)
    throw new InputError(`${path} leads outside the folder, so Notesift leaves it alone.`)
  return location
}

/** A location with its links resolved, as far as it exists. */
export function realLocation(location: string): string {
  try {
    if (lstatSync(location, { throwIfNoEntry: false })) return realpathSync.native(location)
  } catch (error) {
    throw cannotOpen(location, error)
  }
  return dirname(location) === location ? location : join(realLocation(dirname(location)), basename(location))
}

function bytesAt(location: string, path: string): Buffer | null {
  if (!existsSync(location)) return null
  try {
    const bytes = readBytes(location)
    // This refuses what is not text.
    decodeText(bytes)
    if (!toExactBytes(toExactText(bytes), bytes).equals(bytes))
      throw new Error('It ends in half a character.')
    return bytes
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`)
  }
}

/** The exact text of a file, or null if there is none. */
export function readExactly(path: string, locate: Locate): string | null {
  const bytes = bytesAt(locate(path), path)
  return bytes && toExactText(bytes)
}

/** Makes all the edits or none. It makes none if any file no longer is as the edit found it. */
export async function editFiles(edits: readonly FileEdit[], locate: Locate): Promise<void> {
  const contents = new Map<string, Buffer | null>()
  for (const { path, before, after } of edits) {
    const location = locate(path)
    const bytes = bytesAt(location, path)
    if ((bytes && toExactText(bytes)) !== before)
      throw new InputError(`Nothing was written: ${path} has changed in the meantime.`)
    contents.set(location, after === null ? null : toExactBytes(after, bytes))
  }
  const folders = [...contents].flatMap(([location, content]) => (content ? dirname(location) : []))
  await withFolders(folders, () => writeAllOrNone(contents))
}
