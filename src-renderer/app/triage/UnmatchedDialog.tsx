import { count } from '@shared/base/count'
import type { TriageRecord } from '@shared/model/triage'
import { clear } from '@shared/triage/records'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { overruledVerdicts } from '@shared/triage/verdicts'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { closeDialog } from '../../base/dialogs/dialogs'
import { RecordTable } from '../../parts/decisions/RecordTable'
import { commit } from '../../state/triage/triage-actions'
import { useWorkspace } from '../../state/workspace/workspace-store'

function forget(records: readonly TriageRecord[]): void {
  commit(`Forget ${count(records.length, 'field')} of triage`, records.map(clear))
}

const forgetButton = (record: TriageRecord): ReactElement => (
  <Button onClick={() => forget([record])}>Forget</Button>
)

/** The triage that has no effect, which `check` fails on until its note returns or it is forgotten. */
export default function UnmatchedDialog(): ReactElement {
  const review = useWorkspace((state) => state.review)
  const records = review ? unmatchedTriage(review.catalog, review.triage) : []
  const overruled = review ? overruledVerdicts(review.catalog, review.clustering, review.triage.verdict) : []
  return (
    <Dialog
      wide
      title="Unmatched triage"
      description="The notes that this triage is about are not in the folder now. It is kept, and applies again if they return. If one was rewritten, decide on it again and forget the old."
      onClose={closeDialog}
      actions={records.length > 0 && <Button onClick={() => forget(records)}>Forget all</Button>}
    >
      {records.length > 0 ? (
        <RecordTable
          label="Unmatched triage"
          rows={records.map((record) => ({ record }))}
          actionFor={forgetButton}
        />
      ) : (
        <p>All of your triage matches a note.</p>
      )}
      {overruled.length > 0 && (
        <>
          <p className="banner bad">
            Other verdicts keep these notes apart. Forget a merge to leave them so, or merge them again in the
            table.
          </p>
          <RecordTable label="Merges in conflict" rows={overruled} actionFor={forgetButton} />
        </>
      )}
    </Dialog>
  )
}
