import type { ReactElement } from 'react'
import { Dialog } from '../controls/Dialog'
import { closeDialog } from '../shell/dialogs'
import type { Recovery } from './fuller-copy'
import { RecordTable } from './RecordTable'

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
