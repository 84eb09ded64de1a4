import type { Project } from '@shared/model/catalog'
import type { DraftFields } from '@shared/model/draft'
import type { Review } from '@shared/model/review'
import type { Patch } from '@shared/model/triage'
import { releasedBy } from '@shared/notes/compose/by-hand'
import { sourceOf } from '@shared/notes/compose/note-of'
import { moveNote, place } from '@shared/notes/compose/placements'
import type { DraftNote, NotesDocument, DraftSection } from '@shared/notes/document/document'
import { type Draft, editDraft } from '@shared/notes/document/drafts'
import { deleteNote, revise, type Revision } from '@shared/notes/document/revise'
import { orderToStore } from '@shared/notes/document/section-order'
import { HIGHLIGHTS, moveSection, URGENT } from '@shared/notes/document/sections'
import { editsOf } from '@shared/triage/records'
import { nameChanges } from '../../../parts/decisions/change-actions'
import type { EditedText } from '../../../parts/editing/use-editing'
import { commit } from '../../../state/triage/triage-actions'
import { currentReview } from '../../../state/workspace/workspace-store'
import { select, useNotes } from './notes-store'

function nameNote({ origin }: DraftNote, review?: Review): string {
  return origin ? nameChanges([origin.change], review) : 'a note added by hand'
}

export function changeDraft(draft: string, what: string, patch: Partial<DraftFields>): void {
  commit(`Change a draft’s ${what}`, editDraft(draft, patch))
}

/** `verb` starts the label in the history: "Drop". */
export function reviseNote(verb: string, draft: string, note: DraftNote, revision: Revision): void {
  commit(`${verb} ${nameNote(note)}`, revise(currentReview(), draft, note, revision))
}

export function placeNote(verb: string, draft: string, note: DraftNote, patch: Patch<'placement'>): void {
  commit(`${verb} ${nameNote(note)}`, place(currentReview(), draft, note, patch))
}

/** With no words, or with its file's own, a change goes back to following the files. */
export function noteRewording(review: Review, draft: string, note: DraftNote): EditedText {
  return {
    value: sourceOf(note),
    step: `Reword ${nameNote(note, review)}`,
    editsFor: (markdown) => {
      const wording = markdown.trim()
      if (!note.origin && wording === '') return deleteNote(draft, note.id)
      const isOriginal = wording === '' || wording === note.origin?.entry.markdown.trim()
      return revise(review, draft, note, { wording: isOriginal ? null : wording })
    },
  }
}

export function removeNote(draft: string, note: DraftNote): void {
  commit('Delete a note added by hand', deleteNote(draft, note.id))
}

/** It begins with the time, so that notes stand in the order that they were added. */
export function newNoteId(): string {
  return `${new Date().toISOString()} ${crypto.randomUUID()}`
}

export function moveToProject(draft: string, note: DraftNote, { id, name }: Project): void {
  commit(`Move ${nameNote(note)} to ${name}`, editsOf('note', { draft, note: note.id }, { project: id }))
}

/** Adds a note to the section and the package of the selected row, and opens it with its first words ready to be typed over. */
export function addNote(draft: Draft, section: DraftSection | undefined, selected: DraftNote | null): void {
  const note = newNoteId()
  const projects = releasedBy(currentReview(), draft)
  const near = (selected ?? section?.notes[0])?.packages[0]
  const fields = {
    markdown: 'Write your release note here.',
    kind: section?.kind ?? 'other',
    actionRequired: section?.key === URGENT || undefined,
    highlight: section?.key === HIGHLIGHTS || undefined,
    project:
      projects.length > 1 ? (projects.find(({ name }) => name === near) ?? projects[0]!).id : undefined,
  }
  commit('Add a note by hand', editsOf('note', { draft: draft.id, note }, fields))
  useNotes.setState({ tab: 'outline' })
  select(note, true)
}

/** A note can join a section that a decision leads to, but not another group's or package's. */
export function canJoin(note: DraftNote, from: DraftSection, to: DraftSection): boolean {
  const isNews = (note.inGuide?.standing ?? 'gained') === 'gained'
  return from === to || (isNews && (to.kind !== null || to.key === URGENT || to.key === HIGHLIGHTS))
}

/** Puts a note at `index` in a section, with whatever decision takes it there. */
export function moveNoteTo(
  draft: string,
  note: DraftNote,
  from: DraftSection,
  to: DraftSection,
  index: number,
): void {
  const review = currentReview()
  const urgent = to.key === URGENT
  const joining =
    from === to
      ? []
      : [
          ...revise(review, draft, note, {
            kind: to.kind ?? undefined,
            actionRequired: urgent === note.actionRequired ? undefined : urgent,
          }),
          ...place(review, draft, note, { highlight: to.key === HIGHLIGHTS || null }),
        ]
  commit(`Move ${nameNote(note)}`, [...joining, ...moveNote(review, draft, to.notes, note, index)])
}

export function moveSectionTo(
  { draft, sections }: NotesDocument,
  section: DraftSection,
  index: number,
): void {
  commit(
    `Move the section “${section.title}”`,
    editDraft(draft.id, {
      sectionOrder: orderToStore(currentReview().catalog, moveSection(sections, section.key, index)),
    }),
  )
}
