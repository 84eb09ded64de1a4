import type { ChangedFile, Commit } from '../../model/commit'
import { workLabel } from '../../model/credits'

/** One merged piece: a pull request with the commits that it brought, or a commit that came alone. */
export interface Work {
  /** Never empty. The first is the merge or squash that landed it. */
  readonly commits: readonly Commit[]
  /** The number of its pull or merge request. */
  readonly pull: string | null
  /** The pull request's title, where the history has it, without its number. */
  readonly subject: string
  /** The branch that it was merged from, where the merge names one. */
  readonly branch: string
  /** Whoever wrote it, rather than whoever merged it. */
  readonly author: string
  /** The author's name on the site that hosts the repository, where the history shows it. */
  readonly handle: string | null
  /** All that its commits say. */
  readonly message: string
  readonly files: readonly ChangedFile[]
}

export function labelOfWork({ pull, commits }: Work): string {
  return workLabel(pull, commits[0]!.hash)
}
