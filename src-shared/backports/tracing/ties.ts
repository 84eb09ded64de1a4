import { addTo, distinct, distinctBy, groupBy } from '../../base/collections'
import { mapInSteps, type Steps } from '../../base/steps'
import { labelOfWork, type Work } from '../../coverage/work/work'
import type { Commit } from '../../model/commit'
import { EVIDENCE } from '../evidence'
import type { BackportEvidence, Clue, Context } from '../evidence/evidence'

/** A commit that bears a clue, with its work. */
interface Bearer extends Clue {
  readonly work: Work
}

/** Says that a commit is a copy of `original`. */
export interface Tie {
  readonly original: Bearer
  readonly evidence: BackportEvidence
}

/** The sentence for the strongest of some ties. */
export function reasonOf(ties: readonly Tie[]): string {
  const rankOf = ({ evidence }: Tie): number => EVIDENCE.indexOf(evidence)
  const { evidence, original } = ties.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a))
  return evidence.reason(labelOfWork(original.work))
}

/** Which commits are copies of which. No chain of them goes round in a circle. */
export class Ties {
  readonly #byCommit = new Map<Commit, Tie[]>()
  readonly #byWork = new Map<Work, Tie[]>()

  of(commit: Commit): readonly Tie[] {
    return this.#byCommit.get(commit) ?? []
  }

  /** Adds what these kinds of evidence show, in their order. */
  *learn(kinds: readonly BackportEvidence[], context: Context): Steps {
    for (const evidence of kinds) {
      const bearers = yield* mapInSteps(context.layout.works, (work) =>
        evidence
          .cluesOf(work, context)
          .map(({ key, commit, isOwnName }) => ({ key, commit, isOwnName, work })),
      )
      // A guess may find several originals for one copy, so what is explained is settled before any is tied.
      const found = [...groupBy(bearers.flat(), ({ key }) => key).values()]
        .flatMap((group) => (group.length > 1 ? this.#pairUp(group, evidence, context) : []))
        .filter(([copy]) => !(evidence.isGuess && this.#explains(copy)))
      for (const [copy, original] of found) this.#add(copy, { original, evidence })
      yield
    }
  }

  isCopy(work: Work): boolean {
    return this.#byWork.has(work)
  }

  /** The originals that a piece of work is a copy of. */
  originalsOf(work: Work): Work[] {
    return distinct(this.#byWork.get(work)?.flatMap(({ original }) => this.rootsOf(original)) ?? [])
  }

  /** The originals at the ends of a commit's chains. A commit with no tie of its own goes with its work. */
  rootsOf(start: Bearer): Work[] {
    if (!this.isCopy(start.work)) return [start.work]
    const reached = new Set([start])
    for (const { commit, work } of reached)
      for (const { original } of this.#byCommit.get(commit) ?? this.#byWork.get(work) ?? [])
        reached.add(original)
    return distinct([...reached].map(({ work }) => work)).filter((work) => !this.isCopy(work))
  }

  /** The commits that this one is known to be a pick of, directly or through other picks. */
  picksBehind(start: Commit): Commit[] {
    const reached = new Set([start])
    for (const commit of reached)
      for (const { original, evidence } of this.of(commit))
        if (evidence.isOfCommit) reached.add(original.commit)
    return [...reached].slice(1)
  }

  /** Among the bearers of one clue, oldest first, each copy with the original. */
  #pairUp(
    group: readonly Bearer[],
    { isGuess, accepts }: BackportEvidence,
    { layout: { homeOf } }: Context,
  ): [Bearer, Bearer][] {
    const isOnDefault = ({ work }: Bearer): boolean => homeOf(work).isDefault
    if (isGuess) {
      // A backport that was merged back is on the default branch beside its original, and is no rival to it.
      const rivals = distinctBy(group, (bearer) =>
        isOnDefault(bearer) ? this.rootsOf(bearer)[0] : bearer.work,
      )
      if (distinctBy(rivals, ({ work }) => homeOf(work)).length < rivals.length) return []
    }
    const original =
      group.find(({ isOwnName }) => isOwnName) ??
      group.find(isOnDefault) ??
      // A backport whose own original is known leads the others there.
      group.find(({ work }) => isGuess && this.isCopy(work)) ??
      group[0]!
    return group
      .filter(
        ({ work, commit, isOwnName }) =>
          work !== original.work && !isOwnName && (accepts?.(commit, original.commit) ?? true),
      )
      .map((copy) => [copy, original])
  }

  #explains({ commit, work }: Bearer): boolean {
    return commit === work.commits[0] ? this.isCopy(work) : this.#byCommit.has(commit)
  }

  #add({ commit, work }: Bearer, tie: Tie): void {
    if (this.#leadsTo(tie.original.work, work)) return
    addTo(this.#byCommit, commit, tie)
    addTo(this.#byWork, work, tie)
  }

  #leadsTo(from: Work, to: Work): boolean {
    const reached = new Set([from])
    for (const work of reached)
      for (const { original } of this.#byWork.get(work) ?? []) reached.add(original.work)
    return reached.has(to)
  }
}
