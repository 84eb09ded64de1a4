import type { Entry } from '../../../model/catalog'
import type { Ref } from '../../../model/file'
import type { Kind } from '../../../model/kind'
import type { Fragment } from '../../../model/pending'
import { kindOfSection } from '../../../parse/notes/kinds'
import { isDecided } from '../../../triage/decisions'
import { refsToCredit, sourceOf } from '../../compose/note-of'
import { type Author, type DraftNote, notesOf } from '../../document/document'
import { closeFence } from '../../document/markdown-text'
import { withoutControls } from '../../formats/controls'
import type { Publication } from '../plan/plan'
import { carryEdits } from '../syntax/carry-edits'
import { fromMarkdown } from '../syntax/from-markdown'

/** A note of a draft, as a tool's writer needs it. */
export interface NoteForTool<Details> {
  readonly note: DraftNote
  /** In the changelog's markup. A fragment that nobody reworded gives its very own text. */
  readonly text: string
  /** What each of its fragments says, that of its wording first. Empty for a note from elsewhere. */
  readonly sources: readonly Details[]
  /** Those that the draft credits and its text does not name. */
  readonly refs: readonly Ref[]
  readonly authors: readonly Author[]
}

/** A kind of note as a tool's settings name it. */
export interface Category {
  readonly key: string
  readonly name: string
}

/** Where a note goes if no category is of its kind. Null stands for a category whose name tells no kind. */
const STAND_INS: Partial<Record<Kind, Kind>> = {
  security: 'fix',
  removal: 'deprecation',
  deprecation: 'removal',
}
const GENERAL: readonly (Kind | null)[] = ['change', null, 'maintenance']
const LINE_END = /\r\n?/g
/** What parts `12` and `dev-one` from the rest of `(#12, @dev-one)`. */
const BETWEEN_WORDS = /[^\w-]+/

export function inMarkup(markdown: string, markup: 'markdown' | 'rst'): string {
  return fromMarkdown(withoutControls(closeFence(markdown.replace(LINE_END, '\n').trim())), markup)
}

/** The draft's notes, in the order of their files. */
export function itemsOf<Details>(
  { review, document }: Publication,
  markup: 'markdown' | 'rst',
): NoteForTool<Details>[] {
  const fragmentOf = ({ file }: Entry): Fragment<Details> | undefined =>
    review.catalog.fragments.get(file) as Fragment<Details> | undefined
  const { links, credits } = document.draft
  const placeOf = ({ origin }: DraftNote): number => origin?.entry.index ?? Number.MAX_SAFE_INTEGER
  return notesOf(document)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((note) => {
      const entries = note.origin ? [note.origin.entry, ...note.origin.entries] : []
      const fragments = [...new Set(entries)].flatMap((entry) => fragmentOf(entry) ?? [])
      const isAsWritten = note.origin?.decision.wording === null
      const own = entries.find((entry) => fragmentOf(entry) && entry.digest === entries[0]!.digest)
      const body = own && fragmentOf(own)!.body
      const kept =
        body === undefined || isAsWritten ? body : carryEdits(body, markup, own!.markdown, sourceOf(note))
      const text = kept ?? inMarkup(sourceOf(note), markup)
      const words = new Set(text.split(BETWEEN_WORDS))
      return {
        note,
        text,
        sources: fragments.map(({ details }) => details),
        refs: links ? refsToCredit(note).filter(({ id }) => !words.has(id)) : [],
        authors: credits ? note.authors.filter(({ name }) => !words.has(name)) : [],
      }
    })
}

/** Highlights first, then as the editor ordered them. The rest stay in the tool's own order. */
export function byPlacement(a: { note: DraftNote }, b: { note: DraftNote }): number {
  const positionOf = ({ position }: DraftNote): number => position ?? Number.MAX_SAFE_INTEGER
  return Number(b.note.highlight) - Number(a.note.highlight) || positionOf(a.note) - positionOf(b.note)
}

/** Which of a tool's components a note was moved under: one of `names`, or '' for a heading outside them all. */
export function chosenComponent({ neighbour }: DraftNote, names: readonly string[]): string | undefined {
  return (
    neighbour && (names.find((name) => name === neighbour.section[0]) ?? names.find((name) => name === ''))
  )
}

/** The category of a note: its fragment's `own`, unless the editor moved it to another, or gave it a kind that has one. */
export function categoryOf<T extends Category>(
  note: DraftNote,
  categories: readonly T[],
  own?: T,
): T | undefined {
  const ofKind = (kind: Kind | null | undefined): T | undefined =>
    categories.find(({ key, name }) => (kindOfSection(name) ?? kindOfSection(key)) === kind)
  const { origin, kind } = note
  const isRefiled = origin !== null && isDecided(origin.decision, 'kind') && kind !== origin.entry.kind
  const above = (entry?: Entry): T | undefined =>
    categories.find(({ name }) => name.toLowerCase() === entry?.section.at(-1)?.toLowerCase())
  const chosen = above(note.neighbour)
  if (chosen) return chosen
  const filed = own ?? above(origin?.entry)
  if (filed && !isRefiled) return filed
  return (
    ofKind(kind) ?? ofKind(STAND_INS[kind]) ?? filed ?? GENERAL.map(ofKind).find(Boolean) ?? categories[0]
  )
}
