import { distinct, getOrCreate, groupBy } from '../../base/collections'
import { finish } from '../../base/steps'
import { OF_CITED } from '../../coverage/evidence'
import type { Work } from '../../coverage/work/work'
import type { Linkage } from '../../duplicates/clustering/linkage'
import { branchOf } from '../../lineage/branches'
import type { Entry } from '../../model/catalog'
import type { Verdict } from '../../model/change'
import type { Review } from '../../model/review'
import { resolveVerdicts } from '../../triage/verdicts'
import { PROOFS } from '../evidence'
import type { WorkLayout } from '../history/layout'
import { findAnnounced } from './announcements'
import { releasesInScope, type MatrixScope } from './follow-changes'
import { Ties } from './ties'

/** A note that cites work for one original alone. */
interface Citing {
  readonly entry: Entry
  readonly work: Work
  readonly original: Work
}

/** No triage alters what a note cites, so it is found once for each reading of the history. */
const citingByLayout = new WeakMap<WorkLayout, Citing[]>()

/**
 * The verdicts that git's history supports, where the notes are clustered otherwise and no person has ruled. Notes on
 * two branches are one change when one cites a copy of what the other cites, and differ when they lead to different
 * work on the default branch. They take effect only once they are stored as triage, since an export must not depend on
 * which branches a clone happens to have.
 */
export function verdictsFromGit(review: Review, linkage: Linkage, scope: MatrixScope): Verdict[] {
  const { catalog, clustering, triage } = review
  const { layout } = scope
  if (!layout) return []
  const citing = getOrCreate(citingByLayout, layout, () => findCiting(review, scope, layout))
  const changesKey = ({ entries }: Verdict): string =>
    entries
      .map((entry) => clustering.changeOf(entry).index)
      .sort()
      .join()
  const ruled = new Set(resolveVerdicts(catalog, triage.verdict).map(changesKey))
  const areApart = ({ entries: [a, b] }: Verdict): boolean =>
    clustering.changeOf(a) !== clustering.changeOf(b)
  return [...confirmed(citing).filter(areApart), ...refuted(citing, linkage, layout)].filter(
    (verdict) => !ruled.has(changesKey(verdict)),
  )
}

function confirmed(citing: readonly Citing[]): Verdict[] {
  return [...groupBy(citing, ({ original }) => original).values()].flatMap((notes) => {
    // Where a release has two notes on one piece of work, git cannot say which is which.
    if (distinct(notes.map(({ entry }) => entry.release)).length < notes.length) return []
    return notes.flatMap((note, at): Verdict[] => {
      const earlier = notes
        .slice(0, at)
        .find((other) => other.work !== note.work && areOnTwoBranches(other, note))
      return earlier ? [{ entries: [earlier.entry, note.entry], same: true }] : []
    })
  })
}

function refuted(citing: readonly Citing[], { merges, suggestions }: Linkage, layout: WorkLayout): Verdict[] {
  const byEntry = new Map(citing.map((each) => [each.entry.index, each]))
  return [...merges, ...suggestions].flatMap(([first, second]): Verdict[] => {
    const [a, b] = [byEntry.get(first), byEntry.get(second)]
    if (!a || !b || a.original === b.original || !areOnTwoBranches(a, b)) return []
    // Work that is on a release branch alone may be a backport that left no trace.
    const areOnDefault = [a, b].every(({ original }) => layout.homeOf(original).isDefault)
    return areOnDefault ? [{ entries: [a.entry, b.entry], same: false }] : []
  })
}

function areOnTwoBranches(a: Citing, b: Citing): boolean {
  return branchOf(a.entry.release) !== branchOf(b.entry.release)
}

/** This uses no guess and no merge of notes, so that the notes are never their own witness. */
function findCiting(
  { clustering }: Pick<Review, 'clustering'>,
  scope: MatrixScope,
  layout: WorkLayout,
): Citing[] {
  const ties = new Ties()
  finish(ties.learn(PROOFS, { layout, changesOf: () => [] }))
  const originalsOf = (work: Work): Work[] => (ties.isCopy(work) ? ties.originalsOf(work) : [work])
  const announced = finish(
    findAnnounced({ layout, releases: releasesInScope(scope), clustering, ties }, OF_CITED),
  )
  return [...groupBy(announced, ({ entry }) => entry)].flatMap(([entry, found]) => {
    const [original, another] = distinct(found.flatMap(({ work }) => originalsOf(work)))
    const work = found.find((each) => each.work !== original)?.work ?? original
    return original && work && !another && entry.refs.some(({ credited }) => credited)
      ? { entry, work, original }
      : []
  })
}
