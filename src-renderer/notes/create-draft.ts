import type { Range } from '@shared/model/draft'
import { editDraft, freeName } from '@shared/notes/drafts'
import { describeScope } from '@shared/notes/ranges'
import { showView } from '../shell/preferences'
import { commit } from '../triage/triage-actions'
import { useTriage } from '../triage/triage-store'
import { currentReview } from '../workspace/workspace-store'
import { showDraft } from './notes-store'

/** Stores a new draft and shows it. */
export function createDraft(scope: readonly Range[]): void {
  const id = crypto.randomUUID()
  const ownName = freeName(useTriage.getState().triage, describeScope(currentReview(), scope))
  commit(`Start the draft “${ownName}”`, editDraft(id, { name: ownName, scope }))
  showDraft(id)
  showView('notes')
}
