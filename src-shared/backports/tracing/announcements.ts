import { addTo, groupBy } from '../../base/collections'
import type { Steps } from '../../base/steps'
import { type Match, type NoteEvidence, openNotes, openWork } from '../../coverage/evidence/evidence'
import { sameWords, sameWordsInSteps, wordReader } from '../../coverage/evidence/same-words'
import { announcementOf } from '../../coverage/question/question'
import { rolesOf } from '../../coverage/routine/rule'
import { isReleasing } from '../../coverage/work/releasing'
import type { Work } from '../../coverage/work/work'
import { isPatch } from '../../duplicates/clustering/change-of-entries'
import type { Entry, Release } from '../../model/catalog'
import type { Clustering } from '../../model/change'
import { UNRELEASED } from '../../model/version'
import type { WorkLayout } from '../history/layout'
import type { Ties } from './ties'

/** An entry, and a piece of work that it announces. */
export interface Announced {
  readonly entry: Entry
  readonly work: Work
}

interface NoteSources {
  readonly layout: WorkLayout
  readonly releases: readonly Release[]
  readonly clustering: Clustering
  readonly ties: Ties
}

/** Work that only writes notes, merges or makes a release may cite or word a note, and has not made its change. */
function makesChange(work: Work): boolean {
  return rolesOf(work).some((role) => role !== 'notes') && !isReleasing(work)
}

/** Finds the work that these releases' notes announce, one branch at a time, by coverage's kinds of evidence. */
export function* findAnnounced(
  { layout, releases, clustering, ties }: NoteSources,
  kinds: readonly NoteEvidence[],
): Steps<Announced[]> {
  const additions = groupBy(layout.history.additions, ({ commit }) => commit)
  const [oldest] = layout.holdings.keys()
  const changesOf = new Map<Work, string[]>()
  // A known copy has its original's notes, which is surer and far cheaper than comparing words.
  const ofOriginal: NoteEvidence = (search) => {
    const byChange = groupBy(openNotes(search), ({ change }) => change)
    return openWork(search).flatMap((work) =>
      ties
        .originalsOf(work)
        .flatMap((original) => changesOf.get(original) ?? [])
        .flatMap((change) => byChange.get(change) ?? [])
        .map((note) => ({ work, note, how: 'announces its original' })),
    )
  }
  const allKinds = kinds.flatMap((kind) => (kind === sameWords ? [ofOriginal, kind] : kind))
  const reader = wordReader()
  const defaultFirst = [...groupBy(layout.works.filter(makesChange), layout.homeOf)].sort(
    ([a], [b]) => Number(b.isDefault) - Number(a.isDefault),
  )

  const announced: Announced[] = []
  for (const [branch, works] of defaultFirst) {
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
    let found: Match[] = []
    for (const kind of allKinds) {
      const soFar = { ...search, found }
      found = found.concat(kind === sameWords ? yield* sameWordsInSteps(soFar, reader) : kind(soFar))
      yield
    }
    for (const { work, note } of found) {
      addTo(changesOf, work, note.change)
      announced.push({ work, entry: entries.get(note)! })
    }
  }
  return announced
}
