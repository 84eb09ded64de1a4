import type { Work } from '../../coverage/work/work'
import type { Change } from '../../model/change'
import type { Commit } from '../../model/commit'
import type { WorkLayout } from '../history/layout'

/** Something that a commit bears, such as a patch id. Commits that bear the same one are one change. */
export interface Clue {
  readonly key: string
  /** The first commit of a piece of work speaks for all of it. */
  readonly commit: Commit
  /** True when the key is the commit's own name, so that the others which bear it are its copies. */
  readonly isOwnName?: boolean
}

/** What a kind of evidence has to go on. */
export interface Context {
  readonly layout: WorkLayout
  /** The changes that announce a piece of work. */
  readonly changesOf: (work: Work) => readonly Change[]
}

export interface BackportEvidence {
  readonly cluesOf: (work: Work, context: Context) => Clue[]
  /** Why the copy is taken for one, as a sentence. `original` is its short name: `#12`, `a1b2c3d`. */
  readonly reason: (original: string) => string
  /**
   * A guess is tried only on what no surer evidence has explained, and only where each branch bears the clue once.
   * It never confirms or blocks a merge of notes.
   */
  readonly isGuess?: boolean
  /** True when it ties one commit to another, and says nothing of the rest of their work. */
  readonly isOfCommit?: boolean
  readonly accepts?: (copy: Commit, original: Commit) => boolean
}
