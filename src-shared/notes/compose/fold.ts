import { distinctBy, groupBy, memoize } from '../../base/collections'
import { foldAlike } from '../../compare/guide-lines'
import type { Change, Clustering } from '../../model/change'
import type { Ref } from '../../model/file'
import type { Review } from '../../model/review'
import type { DraftNote } from '../document/document'
import { closingRefs, distinctRefs } from './note-of'

const SUPERSEDED = 'Superseded by a later change'

export interface Fold {
  readonly reason: string
  /** The change whose note stands for this one, if any does. */
  readonly into: Change | null
}

/** The changes that supersede or revert another, or undergo that. They are few, and folding looks at no others. */
const relatedChanges = memoize(
  ({ relations }: Clustering) => new Set(relations.flatMap(({ earlier, later }) => [earlier, later])),
)

function mayFold({ clustering }: Review, change: Change): boolean {
  return change.placeholder || relatedChanges(clustering).has(change)
}

/** The changes among these notes that need no note of their own. `notes` come oldest first. */
export function foldsAmong(review: Review, notes: readonly DraftNote[]): Map<Change, Fold> {
  const folds = new Map<Change, Fold>()
  const foldable = notes.filter(({ origin }) => origin && mayFold(review, origin.change))
  // What an upgrade leaves behind cannot cancel what it gains.
  for (const [standing, part] of groupBy(foldable, (note) => note.inGuide?.standing ?? 'gained')) {
    const net = foldAlike(
      review,
      standing,
      part.flatMap((note) => note.origin?.change ?? []),
    )
    for (const { change, folded } of net.outcomes) {
      for (const each of folded) folds.set(each, { reason: SUPERSEDED, into: change })
    }
    for (const change of net.cancelled.flat())
      folds.set(change, { reason: 'Made and then reverted', into: null })
    for (const change of net.placeholders) folds.set(change, { reason: 'A placeholder', into: null })
  }
  for (const { origin, highlight, alwaysShown } of notes)
    if (origin && (highlight || alwaysShown)) folds.delete(origin.change)
  return folds
}

/** The references of a folded note, less its backports': a chain of bumps has dozens of those. */
export function ownRefs({ origin }: DraftNote): Ref[] {
  return origin?.entries.flatMap(closingRefs) ?? []
}

/** The note, credited also for what was folded into it. */
export function withFolded(note: DraftNote, folded: readonly DraftNote[]): DraftNote {
  const all = [note, ...folded]
  return {
    ...note,
    refs: distinctRefs([...note.refs, ...folded.flatMap(ownRefs)]),
    authors: distinctBy(
      all.flatMap(({ authors }) => authors),
      ({ name }) => name,
    ),
  }
}
