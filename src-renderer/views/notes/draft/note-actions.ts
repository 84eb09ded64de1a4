import type { Project } from '@shared/model/catalog'
import type { DraftFields } from '@shared/model/draft'
import { type Kind, KIND_LABELS } from '@shared/model/kind'
import type { Review } from '@shared/model/review'
import type { Patch } from '@shared/model/triage'
import { releasedBy } from '@shared/notes/compose/by-hand'
import { sourceOf } from '@shared/notes/compose/note-of'
import { place } from '@shared/notes/compose/placements'
import type { DraftNote, NotesDocument, DraftSection } from '@shared/notes/document/document'
import { type Draft, editDraft } from '@shared/notes/document/drafts'
import { chooseKind, fieldsToJoin, moveToSection } from '@shared/notes/compose/move'
import { deleteNote, revise, type Revision } from '@shared/notes/document/revise'
import { orderToStore } from '@shared/notes/document/section-order'
import { moveSection } from '@shared/notes/document/sections'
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

export function setKind(draft: string, note: DraftNote, kind: Kind): void {
  commit(
    `Set the kind to ${KIND_LABELS[kind]} for ${nameNote(note)}`,
    chooseKind(currentReview(), draft, note, kind),
  )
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
    ...fieldsToJoin(section),
    project:
      projects.length > 1 ? (projects.find(({ name }) => name === near) ?? projects[0]!).id : undefined,
  }
  commit('Add a note by hand', editsOf('note', { draft: draft.id, note }, fields))
  useNotes.setState({ tab: 'outline' })
  select(note, true)
}

export function moveNoteTo(
  draft: string,
  note: DraftNote,
  from: DraftSection,
  to: DraftSection,
  index: number,
): void {
  commit(`Move ${nameNote(note)}`, moveToSection(currentReview(), draft, note, from, to, index))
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
