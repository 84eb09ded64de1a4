/** A place in a user's files that has a name. The line's text is never kept, since it may hold a secret. */
export interface Use {
  /** From the folder that was searched, with `/`. */
  readonly file: string
  readonly line: number
}

export interface NameUses {
  /** The first of them, by file and line. */
  readonly uses: readonly Use[]
  readonly total: number
}

/** What a search of a user's files found. */
export interface UseSearch {
  readonly files: number
  readonly byName: ReadonlyMap<string, NameUses>
  /** Where a flag is passed to another command than those that lose it. These are no uses of it. */
  readonly elsewhere: ReadonlyMap<string, NameUses>
  /** The files and folders that may hold a use and were not searched, each with the cause. */
  readonly unread: readonly { readonly file: string; readonly reason: string }[]
}

export const USE_LIMITS = {
  /** A folder with more is refused. */
  files: 100_000,
  /** A larger file is reported, and not searched. */
  fileBytes: 16 * 1024 * 1024,
  /** Further uses of one name are only counted. */
  usesPerName: 100,
} as const
