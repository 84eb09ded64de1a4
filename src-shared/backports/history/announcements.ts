import { groupBy } from '../../base/collections'
import { findMatches } from '../../coverage/evidence'
import type { NoteEvidence as NoteEvidence } from '../../coverage/evidence/evidence'
import { announcementOf } from '../../coverage/question/question'
import type { Work } from '../../coverage/work/work'
import { isPatch } from '../../duplicates/clustering/change-of-entries'
import type { Entry, Release } from '../../model/catalog'
import type { Clustering } from '../../model/change'
import { UNRELEASED } from '../../model/version'
import type { WorkLayout } from './layout'

/** An entry, and a piece of work that it announces. */
export interface Announced {
  readonly entry: Entry
  readonly work: Work
}

/** Finds the work that these releases' notes announce, one branch at a time, by coverage's kinds of evidence. */
export function findAnnounced(
  layout: WorkLayout,
  releases: readonly Release[],
  clustering: Clustering,
  kinds: readonly NoteEvidence[],
): Announced[] {
  const additions = groupBy(layout.history.additions, ({ commit }) => commit)
  const [oldest] = layout.holdings.keys()
  return [...groupBy(layout.works, layout.homeOf)].flatMap(([branch, works]) => {
    // What opened the oldest branch was made before the commits that were read.
    const mayAnnounce = (release: Release): boolean =>
      branch.isDefault
        ? isPatch(release) || !oldest!.releases.includes(release)
        : release.version === UNRELEASED || branch.releases.includes(release)
    const entries = new Map(
      releases
        .filter(mayAnnounce)
        .flatMap((release) => release.entries)
        .map((entry) => [announcementOf(entry, clustering.changeOf(entry).id), entry]),
    )
    const search = { works, notes: [...entries.keys()], additions, prefix: layout.refs.prefix }
    return findMatches(kinds, search).map(({ work, note }) => ({ work, entry: entries.get(note)! }))
  })
}
