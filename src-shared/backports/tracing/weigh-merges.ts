import { addTo, distinct, groupBy } from '../../base/collections'
import { OF_CITED } from '../../coverage/evidence'
import type { Work } from '../../coverage/work/work'
import type { Linkage, StoredLink } from '../../duplicates/clustering/linkage'
import { branchOf } from '../../lineage/branches'
import type { Entry } from '../../model/catalog'
import type { Review } from '../../model/review'
import { EVIDENCE } from '../evidence'
import { findAnnounced } from '../history/announcements'
import type { Layout } from '../history/layout'
import { releasesInScope, type Scope } from './follow-changes'
import { traceCopies } from './trace-copies'

const REASON = 'Git shows that one is a backport of the other'

/** A note that cites work for one original alone. */
interface Citing {
  readonly entry: Entry
  readonly work: Work
  readonly original: Work
}

/**
 * The linkage with git's word laid over it, or the same linkage where git has none. Notes on two branches are merged
 * when one cites a copy of what the other cites, and kept apart when they lead to different work on the default branch.
 */
export function weighMerges(
  review: Pick<Review, 'catalog' | 'clustering'>,
  linkage: Linkage,
  scope: Scope,
): Linkage {
  const { layout } = scope
  if (!layout) return linkage
  const citing = findCiting(review, scope, layout)
  const areOnTwoBranches = (a: Citing, b: Citing): boolean =>
    branchOf(a.entry.release) !== branchOf(b.entry.release)

  const confirmed = [...groupBy(citing, ({ original }) => original).values()].flatMap(
    (notes): StoredLink[] => {
      // Where a release has two notes on one piece of work, git cannot say which is which.
      if (distinct(notes.map(({ entry }) => entry.release)).length < notes.length) return []
      return notes.flatMap((note, at) => {
        const earlier = notes
          .slice(0, at)
          .find((other) => other.work !== note.work && areOnTwoBranches(other, note))
        return earlier ? [[earlier.entry.index, note.entry.index, 100, linkage.reasons.length]] : []
      })
    },
  )
  const byEntry = new Map(citing.map((each) => [each.entry.index, each]))
  const apart = [...linkage.merges, ...linkage.suggestions].filter((link) => {
    const [a, b] = [byEntry.get(link[0]), byEntry.get(link[1])]
    // Work that is on a release branch alone may be a backport that left no trace.
    return (
      a &&
      b &&
      a.original !== b.original &&
      areOnTwoBranches(a, b) &&
      [a, b].every(({ original }) => layout.homeOf(original).isDefault)
    )
  })
  if (confirmed.length + apart.length === 0) return linkage
  return {
    ...linkage,
    merges: [...confirmed, ...linkage.merges],
    reasons: [...linkage.reasons, REASON],
    apart,
  }
}

/** This uses no guess and no merge of notes, so that the notes are never their own witness. */
function findCiting({ clustering }: Pick<Review, 'clustering'>, scope: Scope, layout: Layout): Citing[] {
  const originalsOf = new Map<Work, Work[]>()
  const sure = EVIDENCE.filter(({ isGuess }) => !isGuess)
  for (const [original, instances] of traceCopies({ layout, changesOf: () => [] }, sure))
    for (const { work } of instances) addTo(originalsOf, work, original)
  const announced = findAnnounced(layout, releasesInScope(scope), clustering, OF_CITED)
  return [...groupBy(announced, ({ entry }) => entry)].flatMap(([entry, found]) => {
    const [original, another] = distinct(found.flatMap(({ work }) => originalsOf.get(work) ?? []))
    const work = found.find((each) => each.work !== original)?.work ?? original
    return original && work && !another && entry.refs.some(({ credited }) => credited)
      ? { entry, work, original }
      : []
  })
}
