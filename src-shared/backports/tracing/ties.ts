import { addTo, distinct } from '../../base/collections'
import type { Work } from '../../coverage/work/work'
import type { Commit } from '../../model/commit'
import type { Clue } from '../evidence/evidence'

/** A commit that bears a clue, with its work. */
export interface Bearer extends Clue {
  readonly work: Work
}

/** Says that a commit is a copy of `original`. */
interface Tie {
  readonly original: Bearer
  readonly reason: string
  /** Lower for stronger evidence. */
  readonly rank: number
}

/** Which commits are copies of which. No chain of them goes round in a circle. */
export class Ties {
  readonly #byCommit = new Map<Commit, Tie[]>()
  readonly #byWork = new Map<Work, Tie[]>()

  add({ commit, work }: Bearer, tie: Tie): void {
    if (this.#leadsTo(tie.original.work, work)) return
    addTo(this.#byCommit, commit, tie)
    addTo(this.#byWork, work, tie)
  }

  of(commit: Commit): readonly Tie[] {
    return this.#byCommit.get(commit) ?? []
  }

  isCopy(work: Work): boolean {
    return this.#byWork.has(work)
  }

  explains({ commit, work }: Bearer): boolean {
    return commit === work.commits[0] ? this.isCopy(work) : this.#byCommit.has(commit)
  }

  /** The originals at the ends of a commit's chains. A commit with no tie of its own goes with its work. */
  rootsOf(start: Bearer): Work[] {
    const reached = new Set([start])
    for (const { commit, work } of reached)
      for (const { original } of this.#byCommit.get(commit) ?? this.#byWork.get(work) ?? [])
        reached.add(original)
    return distinct([...reached].map(({ work }) => work)).filter((work) => !this.isCopy(work))
  }

  #leadsTo(from: Work, to: Work): boolean {
    const reached = new Set([from])
    for (const work of reached)
      for (const { original } of this.#byWork.get(work) ?? []) reached.add(original.work)
    return reached.has(to)
  }
}
