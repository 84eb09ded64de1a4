import type { DraftFields, Range } from '@shared/model/draft'
import { freeName, startDraft, startsEmpty } from '@shared/notes/document/drafts'
import { comingRange, describeScope } from '@shared/notes/scope/ranges'
import { queryToStore } from '@shared/query/stored-query'
import { commit } from '../triage/triage-actions'
import { useTriage } from '../triage/triage-store'
import { currentReview } from '../workspace/workspace-store'
import { navigate } from './navigation'

/** Stores a new draft and shows it. Its filters come as they were typed. */
export function createDraft(ranges: readonly Range[], settings: Partial<DraftFields> = {}): void {
  const review = currentReview()
  const scope = ranges.map((range) =>
    range.query === undefined ? range : { ...range, query: queryToStore(review.catalog, range.query) },
  )
  const id = crypto.randomUUID()
  const ownName = freeName(useTriage.getState().triage, describeScope(review, scope))
  commit(`Start the draft “${ownName}”`, startDraft(id, { ...settings, name: ownName, scope }))
  navigate('notes', { draft: id, fromGit: startsEmpty(scope) })
}

/** Starts the draft of a folder in which no file has a note yet. */
export function createFirstDraft(): void {
  createDraft([comingRange(currentReview().catalog.projects[0])])
}
