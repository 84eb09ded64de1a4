import type { ReactElement } from 'react'
import { Dialog } from '../../base/controls/Dialog'
import { closeDialog } from '../../base/dialogs/dialogs'
import { RecordTable } from '../../parts/decisions/RecordTable'
import type { Recovery } from '../../state/database/fuller-copy'

export default function RecoveredDialog({
  recoveries,
}: {
  readonly recoveries: readonly Recovery[]
}): ReactElement {
  return (
    <Dialog
      wide
      title="Restored triage"
      description="The backup held this and the database did not. Both hold it now."
      onClose={closeDialog}
    >
      <RecordTable label="Restored triage" rows={recoveries} />
    </Dialog>
  )
}
