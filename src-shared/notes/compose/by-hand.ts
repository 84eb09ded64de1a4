import { distinct, distinctBy } from '../../base/collections'
import { plainText } from '../../markup/plain-text'
import type { Project } from '../../model/catalog'
import type { Range } from '../../model/draft'
import type { Review } from '../../model/review'
import { notesForWork } from '../../triage/notes-for-work'
import { type Stored, subjectsOf } from '../../triage/records'
import { projectsMeant } from '../../triage/stored-project'
import type { DraftNote } from '../document/document'
import type { Draft } from '../document/drafts'
import { projectOfRange } from '../scope/range-project'
import { tidyMarkdown } from './note-of'

function writtenFor(review: Review, range: Range): Stored<'note'>[] {
  if (range.type !== 'release' || review.triage.work.size === 0) return []
  const project = review.catalog.projects.length === 0 ? null : projectOfRange(review, range).project
  return notesForWork(review, project, range.version)
}

/** A draft's scope, in which a release whose only notes were written for its work is no slip. */
export function scopeOfDraft(review: Review, { id, scope }: Draft): readonly Range[] {
  if (id !== '' || review.triage.work.size === 0) return scope
  return scope.map((range) => (writtenFor(review, range).length > 0 ? { ...range, mayBeEmpty: true } : range))
}

/** The projects of a draft's releases. The first gets its introduction, and any note by hand that names no other. */
export function releasedBy(review: Review, { scope }: Draft): Project[] {
  if (review.catalog.projects.length === 0) return []
  return distinct(
    scope.flatMap((range) => (range.type === 'release' ? projectOfRange(review, range).project : [])),
  )
}

/** Where a draft releases several projects: the one that was chosen for a note, else that of its work. By the notes' ids. */
export function projectsOfNotes(review: Review, draft: Draft): ReadonlyMap<string, Project> {
  const projects = review.triage.note.size > 0 ? releasedBy(review, draft) : []
  if (projects.length < 2) return new Map()
  const ofWork = draft.scope.flatMap((range) =>
    range.type === 'release'
      ? writtenFor(review, range).map(
          ({ subject }) => [subject.note, projectOfRange(review, range).project] as const,
        )
      : [],
  )
  const chosen = subjectsOf<'note'>(review.triage.note).flatMap(({ subject, fields }) => {
    const meant = fields.project === undefined ? [] : projectsMeant(review, fields.project)
    const project = meant.find((each) => projects.includes(each))
    return project ? [[subject.note, project] as const] : []
  })
  return new Map([...ofWork, ...chosen])
}

/**
 * Oldest first: their ids begin with the time that they were added. A draft that is stored nowhere has the notes
 * that were written for its releases' work, since coverage counts that work as noted.
 */
export function notesByHand(review: Review, draft: Draft): { note: DraftNote; leftOut: boolean }[] {
  const stored =
    draft.id === ''
      ? distinctBy(
          draft.scope.flatMap((range) => writtenFor(review, range)),
          ({ subject }) => subject.note,
        )
      : subjectsOf<'note'>(review.triage.note).filter(({ subject }) => subject.draft === draft.id)
  const projects = projectsOfNotes(review, draft)
  return stored.map(({ subject, fields }) => ({
    leftOut: fields.leftOut ?? false,
    note: {
      id: subject.note,
      origin: null,
      markdown: tidyMarkdown(fields.markdown ?? ''),
      text: plainText(fields.markdown ?? ''),
      kind: fields.kind ?? 'other',
      actionRequired: fields.actionRequired ?? false,
      highlight: fields.highlight ?? false,
      alwaysShown: false,
      position: fields.position ?? null,
      section: fields.section ?? null,
      refs: fields.credit?.refs ?? [],
      authors: fields.credit?.authors ?? [],
      groups: [],
      packages: [projects.get(subject.note)?.name ?? []].flat(),
      shippedIn: null,
      aside: null,
    },
  }))
}
