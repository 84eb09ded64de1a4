import { addTo, distinct, distinctBy, groupBy } from '../../base/collections'
import { labelOfWork, type Work } from '../../coverage/work/work'
import type { Commit } from '../../model/commit'
import type { Context, BackportEvidence } from '../evidence/evidence'
import { type Bearer, Ties } from './ties'

/** A piece of work as it stands for one original: the original itself, or a copy of it. */
export interface Instance {
  readonly work: Work
  /** Those of its commits that carry the original. A backport of two fixes has some for each. */
  readonly carriers: readonly Commit[]
  /** Why it is taken for a copy. Null for the original. */
  readonly reason: string | null
}

/** Each original piece of work with its instances, itself first. A copy of several originals is under each. */
export function traceCopies(context: Context, kinds: readonly BackportEvidence[]): Map<Work, Instance[]> {
  const { works } = context.layout
  const ties = new Ties()
  for (const [rank, evidence] of kinds.entries()) {
    const bearers = works.flatMap((work) =>
      evidence
        .cluesOf(work, context)
        .map((clue) => ({ key: clue.key, commit: clue.commit, isOwnName: clue.isOwnName, work })),
    )
    // A guess may find several originals for one copy, so what is explained is settled before any is tied.
    const found = [...groupBy(bearers, ({ key }) => key).values()]
      .flatMap((group) => pairUp(group, evidence, context))
      .filter(([copy]) => !(evidence.isGuess && ties.explains(copy)))
    for (const [copy, original] of found)
      ties.add(copy, { original, rank, reason: evidence.reason(labelOfWork(original.work)) })
  }

  const instances = new Map<Work, Instance[]>()
  for (const work of works)
    if (!ties.isCopy(work)) instances.set(work, [{ work, carriers: work.commits, reason: null }])
  for (const work of works) {
    const carried = work.commits.flatMap((commit) =>
      ties.of(commit).flatMap((tie) => ties.rootsOf(tie.original).map((root) => ({ ...tie, root, commit }))),
    )
    for (const [root, own] of groupBy(carried, ({ root }) => root)) {
      const { reason } = own.reduce((a, b) => (b.rank < a.rank ? b : a))
      addTo(instances, root, { work, carriers: distinct(own.map(({ commit }) => commit)), reason })
    }
  }
  return instances
}

/** Among the bearers of one clue, oldest first, each copy with the original. */
function pairUp(
  group: readonly Bearer[],
  { isGuess, accepts }: BackportEvidence,
  { layout }: Context,
): [Bearer, Bearer][] {
  if (group.length < 2) return []
  const works = distinct(group.map(({ work }) => work))
  if (isGuess && distinctBy(works, layout.homeOf).length < works.length) return []
  const original =
    group.find(({ isOwnName }) => isOwnName) ??
    group.find(({ work }) => layout.homeOf(work).isDefault) ??
    group[0]!
  return group
    .filter(
      ({ work, commit, isOwnName }) =>
        work !== original.work && !isOwnName && (accepts?.(commit, original.commit) ?? true),
    )
    .map((copy) => [copy, original])
}
