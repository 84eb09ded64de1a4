/**
 * One file of a write. Its texts are exact: they keep their line ends and their byte order mark, and each byte that
 * is not UTF-8 stands as a lone surrogate. Text that is left alone therefore goes back to the same bytes.
 */
export interface FileEdit {
  /** Relative to the opened folder, with `/`. */
  readonly path: string
  /** Null for a file that does not exist yet. */
  readonly before: string | null
  /** Null to delete the file. */
  readonly after: string | null
}

/** Gives the exact text of a file as it is on disk now, or null if there is none. */
export type ReadFile = (path: string) => Promise<string | null>

/** The edits that take a write back. */
export function reversed(edits: readonly FileEdit[]): FileEdit[] {
  return edits.map(({ path, before, after }) => ({ path, before: after, after: before }))
}
