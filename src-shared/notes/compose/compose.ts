import { compareText, distinct, distinctBy, groupBy } from '../../base/collections'
import { count } from '../../base/count'
import type { DependencyChange } from '../../compare/dependencies'
import type { Change } from '../../model/change'
import type { Review } from '../../model/review'
import { isDecided } from '../../triage/decisions'
import { readsAs } from '../../triage/written'
import { accountFor } from '../document/account'
import type { Author, DraftNote, NotesDocument, Omission, VersionSpan } from '../document/document'
import { type Draft, isForKrel } from '../document/drafts'
import { orderFromStore } from '../document/section-order'
import { sectionsOf, withNeighbour } from '../document/sections'
import { titleFor } from '../document/title'
import { isLost } from '../scope/last-word'
import { resolveScope } from '../scope/scope'
import { notesByHand, scopeOfDraft } from './by-hand'
import { type Fold, foldsAmong, ownRefs, withFolded } from './fold'
import { distinctRefs, noteOf } from './note-of'
import { placementsOf } from './placements'

const ONLY_IN_PRERELEASE = 'Only in a pre-release'
const ANNOUNCED = 'A pre-release has announced it'
/** The decisions that file a note. An editor who makes one of them wants the note published. */
const FILING = ['kind', 'actionRequired', 'groups'] as const

/** Accounts for every change in a draft's scope. Throws an `InputError` if the files lack that scope. */
export function composeDraft(review: Review, draft: Draft): NotesDocument {
  const { members, spans, caveats, warnings } = resolveScope(review, scopeOfDraft(review, draft))
  const placementOf = placementsOf(review, draft.id)
  const candidates = members.map((member) => noteOf(review, draft, member, placementOf(member.change)))
  // Readers of a pre-release have had what it announced, so a revert of that is news to them.
  const foldable = candidates.filter(
    (note) => note.origin!.unrepeated !== 'announced' || !isLeftToPrerelease(review, note, draft),
  )
  // Folding comes first, so that dropping the last bump does not bring back the one before.
  const folds = draft.fold ? foldsAmong(review, foldable) : new Map<Change, Fold>()

  // A pre-release's note into which a stable one is folded must not be hidden, or both would be lost.
  const heirs = new Set(
    candidates.map(({ origin }) => !origin!.unrepeated && folds.get(origin!.change)?.into),
  )

  const standing: DraftNote[] = []
  const omissions: Omission[] = []
  const sortOut = (note: DraftNote, leftOut: boolean): void => {
    const change = note.origin?.change
    const isPassedOver = isLeftToPrerelease(review, note, draft) && !heirs.has(change)
    const omission = omissionOf(note, draft, { leftOut, isPassedOver, fold: change && folds.get(change) })
    if (omission) omissions.push(omission)
    else standing.push(note)
  }
  for (const note of candidates) sortOut(note, placementOf(note.origin!.change).leftOut ?? false)
  // Once the release is in its changelog, what was written by hand is among its entries.
  const isWritten = (markdown: string): boolean =>
    markdown !== '' && members.some(({ entry }) => readsAs(entry, markdown, true))
  for (const { note, leftOut } of notesByHand(review, draft))
    if (!isWritten(note.markdown)) sortOut(note, leftOut)

  const folded = groupBy(
    omissions.filter(({ absence }) => absence === 'folded').map(({ note }) => note),
    (note) => folds.get(note.origin!.change)?.into ?? null,
  )
  const notes = standing.sort(inReadingOrder(spans)).map((note) => {
    const own = note.origin && folded.get(note.origin.change)
    return withNeighbour(own ? withFolded(note, own) : note, candidates)
  })
  const unannounced = (folded.get(null) ?? []).filter((note) => !note.aside)

  return {
    draft: isWritten(draft.introduction) ? { ...draft, introduction: '' } : draft,
    title: draft.title.trim() || titleFor(draft.scope, spans),
    date: draft.date || (spans[0]?.date ?? null),
    spans,
    severalPackages: candidates.some(
      ({ packages }) => packages.length > 1 || packages[0] !== candidates[0]?.packages[0],
    ),
    sections: sectionsOf(
      notes,
      omissions.map(({ note }) => note),
      { ...draft, sectionOrder: orderFromStore(review, draft.sectionOrder) },
      spans,
    ),
    omissions,
    unannounced: distinctRefs(unannounced.flatMap(ownRefs)),
    dependencies: draft.dependencies ? dependenciesOf(spans) : [],
    contributors: draft.contributors ? contributorsOf([...notes, ...unannounced]) : [],
    account: accountFor(notes, omissions),
    spareMaps: review.triage.pull,
    caveats,
    warnings: [...warnings, ...prereleaseWarnings(draft, omissions), ...linkWarnings(draft, notes)],
  }
}

function omissionOf(
  note: DraftNote,
  draft: Draft,
  { leftOut, isPassedOver, fold }: { leftOut: boolean; isPassedOver: boolean; fold?: Fold },
): Omission | null {
  if (note.origin?.decision.status === 'drop')
    return { note, absence: 'dropped', reason: 'Dropped everywhere' }
  if (leftOut) return { note, absence: 'leftOut', reason: 'Left out of this draft' }
  if (fold) return { note, absence: 'folded', reason: fold.reason }
  if (note.markdown === '') return { note, absence: 'leftOut', reason: 'It has no words' }
  if (note.highlight || note.alwaysShown) return null
  if (isPassedOver)
    return {
      note,
      absence: 'hidden',
      reason: note.origin?.unrepeated === 'announced' ? ANNOUNCED : ONLY_IN_PRERELEASE,
    }
  const hidden = draft.shipped === 'hide' && note.shippedIn !== null
  return hidden ? { note, absence: 'hidden', reason: `Already shipped in ${note.shippedIn}` } : null
}

function isLeftToPrerelease(review: Review, { origin, inGuide, position }: DraftNote, draft: Draft): boolean {
  if (!origin?.unrepeated) return false
  if (draft.prereleases !== 'auto') return !draft.prereleases
  // A guide lists all that the Compare view does, and krel would take a hidden note for one to withhold.
  if (inGuide || isForKrel(draft) || origin.unrepeated === 'continues') return false
  if (origin.unrepeated === 'announced') return true
  const { decision, entry, change } = origin
  const isWanted = decision.status === 'keep' || decision.wording !== null || position !== null
  if (isWanted || FILING.some((field) => isDecided(decision, field))) return false
  return !isLost(review, entry.release, change)
}

function prereleaseWarnings({ prereleases }: Draft, omissions: readonly Omission[]): string[] {
  if (prereleases !== 'auto') return []
  const [omitted = 0, announced = 0] = [ONLY_IN_PRERELEASE, ANNOUNCED].map(
    (each) => omissions.filter(({ reason }) => reason === each).length,
  )
  return [
    omitted > 0 &&
      `Hidden: ${count(omitted, 'pre-release note')} that the stable section seems to reword, or to leave out on purpose. Keep a note to show it, or include them all in the settings or with --prereleases.`,
    announced > 0 &&
      `Hidden: ${count(announced, 'note')} that a pre-release has announced. Include such notes in the settings or with --prereleases.`,
  ].filter((warning) => warning !== false)
}

/** A guide's notes keep their order. The rest are as the files have them, the first range's project first. What only a pre-release says comes after. */
function inReadingOrder(spans: readonly VersionSpan[]): (a: DraftNote, b: DraftNote) => number {
  const ranks = new Map(distinct(spans.map((span) => span.project)).map((project, rank) => [project, rank]))
  return ({ origin: a, inGuide: guideOfA }, { origin: b, inGuide: guideOfB }) => {
    if (guideOfA || guideOfB) return Number(!guideOfA) - Number(!guideOfB)
    if (!a || !b) return Number(!a) - Number(!b)
    const [first, second] = [a.entry.release, b.entry.release]
    if (first === second) return a.entry.index - b.entry.index
    return (
      (ranks.get(first.project) ?? ranks.size) - (ranks.get(second.project) ?? ranks.size) ||
      Number(first.prerelease) - Number(second.prerelease) ||
      first.index - second.index
    )
  }
}

/** Packages that are announced together need no word on following one another. */
function dependenciesOf(spans: readonly VersionSpan[]): readonly DependencyChange[] {
  if (spans.length === 1) return spans[0]!.dependencies
  const announced = new Set(spans.map((span) => span.project))
  const outside = spans.flatMap((span) => span.dependencies).filter(({ name }) => !announced.has(name))
  return distinctBy(outside, (each) => JSON.stringify(each)).sort((a, b) => compareText(a.name, b.name))
}

function contributorsOf(notes: readonly DraftNote[]): Author[] {
  const keyOf = ({ name }: Author): string => name.toLowerCase()
  const authors = notes.flatMap((note) => (note.aside ? [] : note.authors))
  return distinctBy(authors, keyOf).sort((a, b) => compareText(keyOf(a), keyOf(b)))
}

function linkWarnings(draft: Draft, notes: readonly DraftNote[]): string[] {
  if (draft.linkBase.trim() !== '') return []
  const bases = notes.flatMap(({ origin }) => origin?.linkBase ?? [])
  return distinct(bases).map(
    (base) =>
      `Relative links start at ${base || 'the opened folder'}. Set a link base to send them elsewhere.`,
  )
}
