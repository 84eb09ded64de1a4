import { compareText, distinct, distinctBy, groupBy } from '../../base/collections'
import type { DependencyChange } from '../../compare/dependencies'
import type { Change } from '../../model/change'
import type { Review } from '../../model/review'
import { readsAs } from '../../triage/written'
import { accountFor } from '../document/account'
import type { Author, DraftNote, NotesDocument, Omission, VersionSpan } from '../document/document'
import type { Draft } from '../document/drafts'
import { orderFromStore } from '../document/section-order'
import { sectionsOf } from '../document/sections'
import { titleFor } from '../document/title'
import { resolveScope } from '../scope/scope'
import { notesByHand, scopeOfDraft } from './by-hand'
import { type Fold, foldsAmong, ownRefs, withFolded } from './fold'
import { distinctRefs, noteOf } from './note-of'
import { placementsOf } from './placements'

/** Accounts for every change in a draft's scope. Throws an `InputError` if the files lack that scope. */
export function composeDraft(review: Review, draft: Draft): NotesDocument {
  const { members, spans, caveats, warnings } = resolveScope(review, scopeOfDraft(review, draft))
  const placementOf = placementsOf(review, draft.id)
  const candidates = members.map((member) => noteOf(review, draft, member, placementOf(member.change)))
  // Folding comes first, so that dropping the last bump does not bring back the one before.
  const folds = draft.fold ? foldsAmong(review, candidates) : new Map<Change, Fold>()

  const standing: DraftNote[] = []
  const omissions: Omission[] = []
  const sortOut = (note: DraftNote, leftOut: boolean): void => {
    const omission = omissionOf(note, draft, leftOut, note.origin && folds.get(note.origin.change))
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
    return own ? withFolded(note, own) : note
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
      { ...draft, sectionOrder: orderFromStore(review, draft.sectionOrder) },
      spans,
    ),
    omissions,
    unannounced: distinctRefs(unannounced.flatMap(ownRefs)),
    dependencies: draft.dependencies ? dependenciesOf(spans) : [],
    contributors: draft.contributors ? contributorsOf([...notes, ...unannounced]) : [],
    account: accountFor(notes, omissions),
    caveats,
    warnings: [...warnings, ...linkWarnings(draft, notes)],
  }
}

function omissionOf(note: DraftNote, draft: Draft, leftOut: boolean, fold?: Fold | null): Omission | null {
  if (note.origin?.decision.status === 'drop')
    return { note, absence: 'dropped', reason: 'Dropped everywhere' }
  if (leftOut) return { note, absence: 'leftOut', reason: 'Left out of this draft' }
  if (fold) return { note, absence: 'folded', reason: fold.reason }
  if (note.markdown === '') return { note, absence: 'leftOut', reason: 'It has no words' }
  if (note.highlight || note.alwaysShown) return null
  if (!draft.prereleases && note.origin?.unrepeated)
    return { note, absence: 'hidden', reason: 'Only in a pre-release' }
  const hidden = draft.shipped === 'hide' && note.shippedIn !== null
  return hidden ? { note, absence: 'hidden', reason: `Already shipped in ${note.shippedIn}` } : null
}

/** As the files have them, the first range's project first. What only a pre-release says comes after. */
function inReadingOrder(spans: readonly VersionSpan[]): (a: DraftNote, b: DraftNote) => number {
  const ranks = new Map(distinct(spans.map((span) => span.project)).map((project, rank) => [project, rank]))
  return ({ origin: a }, { origin: b }) => {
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
