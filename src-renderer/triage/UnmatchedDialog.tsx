import { unmatchedTriage } from '@shared/triage/unmatched'
import type { ReactElement } from 'react'
import { Dialog } from '../controls/Dialog'
import { closeDialog } from '../shell/dialogs'
import { useWorkspace } from '../workspace/workspace-store'
import { RecordTable } from './RecordTable'

export default function UnmatchedDialog(): ReactElement {
  const review = useWorkspace((state) => state.review)
  const records = review ? unmatchedTriage(review.catalog, review.triage) : []
  return (
    <Dialog
      wide
      title="Unmatched triage"
      description="The notes that this triage is about are not in the folder now. It is kept, and applies again if they return."
      onClose={closeDialog}
    >
      {records.length > 0 ? (
        <RecordTable label="Unmatched triage" rows={records.map((record) => ({ record }))} />
      ) : (
        <p>All of your triage matches a note.</p>
      )}
    </Dialog>
  )
}
