export interface ChangedFile {
  /** From the top of the repository, with `/`. A renamed file is one deleted and one added. */
  readonly path: string
  readonly status: 'added' | 'deleted' | 'modified'
}

/** One commit, as plain data. */
export interface Commit {
  /** In full. */
  readonly hash: string
  /** The first is the branch that the commit was made on. */
  readonly parents: readonly string[]
  readonly author: string
  readonly authorEmail: string
  /** When it was written, in seconds since 1970. A rebase leaves this alone. */
  readonly authored: number
  readonly committerEmail: string
  readonly subject: string
  readonly body: string
  /** Empty for a merge. */
  readonly files: readonly ChangedFile[]
}

export function isMerge({ parents }: Commit): boolean {
  return parents.length > 1
}

export interface Tag {
  /** Without `refs/tags/`. */
  readonly name: string
  /** The commit that it leads to. */
  readonly commit: string
  /** When it was made, or else its commit was, in seconds since 1970. */
  readonly made: number
}

/** The lines that one commit added to one file. */
export interface Addition {
  readonly commit: string
  readonly path: string
  readonly text: string
}

/** A stretch of a commit's patch to one file. */
export interface Hunk {
  readonly commit: string
  readonly path: string
  /** Each starts with `+` if it was added, `-` if it was removed, and a space if it only stands near a change. */
  readonly lines: readonly string[]
}

/** A local or remote-tracking branch. */
export interface Head {
  /** Without `refs/heads/`, or without `refs/remotes/` and the remote. */
  readonly name: string
  /** Null for a local branch. */
  readonly remote: string | null
  readonly commit: string
  /** When that commit was made, in seconds since 1970. */
  readonly committed: number
}

/** The revisions that the user gave as the ends of a release's range, in place of its tags. */
export interface Bounds {
  readonly since?: string | undefined
  readonly until?: string | undefined
}
