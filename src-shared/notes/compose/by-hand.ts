import { distinctBy } from '../../base/collections'
import { plainText } from '../../markup/plain-text'
import type { Range } from '../../model/draft'
import type { Review } from '../../model/review'
import { notesForWork } from '../../triage/notes-for-work'
import { type Stored, subjectsOf } from '../../triage/records'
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
      refs: fields.credit?.refs ?? [],
      authors: fields.credit?.authors ?? [],
      groups: [],
      packages: [],
      shippedIn: null,
      aside: null,
    },
  }))
}
