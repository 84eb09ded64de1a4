export const WORK_STATUSES = ['unnoted', 'noted', 'shipped', 'routine', 'excused'] as const
export type WorkStatus = (typeof WORK_STATUSES)[number]

/** A piece of work with its status, as plain data. */
export interface Piece {
  /** Never empty. The first is the merge or squash that landed it. */
  readonly commits: readonly { readonly hash: string; readonly subject: string; readonly authored: number }[]
  readonly pull: string | null
  readonly subject: string
  readonly author: string
  /** The author's name on the site that hosts the repository, where the history shows it. */
  readonly handle: string | null
  readonly message: string
  readonly files: readonly string[]
  /** The note that its author proposed in the commit message. */
  readonly declaredNote: string | null
  readonly isBreaking: boolean
  readonly status: WorkStatus
  /** A sentence for a person. */
  readonly reason: string
  /** The ids of the changes that announce it. */
  readonly changes: readonly string[]
}

/** A change in the release for which no work was found, or whose work was reverted. */
export interface Unmatched {
  readonly change: string
  readonly text: string
  readonly reason: string
}

/** A release's work, each piece with the changes that announce it or the reason why it needs none. */
export interface Coverage {
  /** The tag or other revision that the range starts after. Null when it starts with the first commit. */
  readonly since: string | null
  /** When the commit at `since` was written, in seconds since 1970. */
  readonly sinceTime: number
  readonly until: string
  /** Unnoted work first, the likeliest to matter foremost. The rest is newest first. */
  readonly work: readonly Piece[]
  readonly unmatched: readonly Unmatched[]
  readonly warnings: readonly string[]
}
