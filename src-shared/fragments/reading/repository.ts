import type { ParsedFile } from '../../model/file'

/** The opened folder, as a tool's reader may see it. Paths start there, with `/`, and its own is empty. */
export interface Repository {
  /** Every folder but those of installed packages and those that git ignores, with the names of its files. */
  readonly folders: ReadonlyMap<string, readonly string[]>
  /** The path that a setting means from `folder`. Throws an `InputError` if it leads out of the opened folder. */
  readonly resolve: (folder: string, written: string) => string
  /** The names of a folder's files, in order, whether or not git ignores them. A missing folder has none. */
  readonly list: (folder: string) => readonly string[]
  /** A file's text with `\n` for line ends, or null if there is none. Throws an `InputError` if it cannot be read. */
  readonly read: (path: string) => string | null
  /** Whether all of a file's bytes are UTF-8, so that a replacement character in its text was written on purpose. */
  readonly isUtf8: (path: string) => boolean
  /** Whether the user excluded the file. */
  readonly isExcluded: (path: string) => boolean
}

/**
 * Reads a tool's settings at `path` and every fragment that they lead to, with the project's root at `folder`.
 * Throws an `InputError` if the settings cannot be used.
 */
export type ToolReader = (repository: Repository, folder: string, path: string) => ParsedFile[]

export function pathIn(folder: string, ...names: readonly string[]): string {
  return [folder, ...names].filter(Boolean).join('/')
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}
