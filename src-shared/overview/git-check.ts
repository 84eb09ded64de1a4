import type { BranchChoice } from '../backports/branches/choice'
import type { ReleaseRange } from '../model/draft'
import type { TriageRecord } from '../model/triage'

/** What the overview asks of git. It is plain data, since another thread answers it. */
export interface GitQuestion {
  readonly triage: readonly TriageRecord[]
  /** The release whose work is checked, and its draft if it has one. Null in a folder with no changelog. */
  readonly coming: { readonly range: ReleaseRange; readonly draft: string | undefined } | null
  readonly branches: BranchChoice
}

/** Why git could not say, with the remedy. */
export interface Unanswered {
  readonly problem: string
  /** The release whose missing tag is the cause. */
  readonly untagged?: string
}

export interface WorkCount {
  readonly total: number
  readonly unnoted: number
  /** The tag that the work follows. Null when it starts with the first commit. */
  readonly since: string | null
}

export interface HoleCount {
  readonly holes: number
  /** The names of the branches that were compared, the default one among them. */
  readonly branches: readonly string[]
}

export interface GitAnswer {
  readonly work: WorkCount | Unanswered | null
  readonly backports: HoleCount | Unanswered
}
