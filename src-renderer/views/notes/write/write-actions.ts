import { today } from '@shared/base/day'
import type { FileEdit } from '@shared/model/file-edit'
import type { Review } from '@shared/model/review'
import { composeDraft } from '@shared/notes/compose/compose'
import { doubtsAbout } from '@shared/notes/compose/doubts'
import { type Draft, editDraft } from '@shared/notes/document/drafts'
import { describeEdits } from '@shared/notes/writing/plan/describe-edits'
import type { Plan } from '@shared/notes/writing/plan/plan'
import { describeDoubt, refuseIfUndecided } from '@shared/triage/doubts'
import { bridge } from '../../../base/bridge/bridge'
import { focusList } from '../../../base/controls/focus-list'
import { notify } from '../../../base/notices/notices'
import { commit } from '../../../state/triage/triage-actions'
import { useTriage } from '../../../state/triage/triage-store'
import { useNotes } from '../draft/notes-store'

/** With `edit`, the draft goes back into the fragments, and no changelog is written. */
export type FragmentsFate = 'remove' | 'keep' | 'edit'

/** What would be written. A conflict in the triage may stop it. */
export async function planFor(review: Review, draft: Draft, fragments: FragmentsFate): Promise<Plan> {
  const doubts = doubtsAbout(review, composeDraft(review, draft))
  refuseIfUndecided(doubts.deciding)
  const read = (path: string): Promise<string | null> => bridge.request('changelog:read', path)
  const plan =
    fragments === 'edit'
      ? (await import('@shared/notes/writing/tools/to-fragments')).planToFragments
      : (await import('@shared/notes/writing/plan-write')).planWrite
  const options = { read, today: today(), removeFragments: fragments === 'remove' }
  const { edits, warnings } = await plan(review, draft, options)
  return { edits, warnings: [...doubts.others.map(describeDoubt), ...warnings] }
}

export async function write(draft: Draft, edits: readonly FileEdit[]): Promise<void> {
  // Once nothing is pending, a draft that was only offered would be gone.
  if (useTriage.getState().offered?.id === draft.id)
    commit(`Start the draft “${draft.name}”`, editDraft(draft.id, { name: draft.name }))
  await bridge.request('changelog:write', edits)
  useNotes.setState({ draft: draft.id, written: { draft: draft.id, files: describeEdits(edits) } })
}

export async function takeBack(): Promise<void> {
  await bridge.request('changelog:take-back')
  useNotes.setState({ written: null })
  // The button that had the keys goes with the write.
  focusList()
  notify('Took the write back')
}
