import { refsOf } from '@shared/model/credits'
import type { Review } from '@shared/model/review'
import type { Line } from '@shared/query/listing'
import { Fragment, type ReactElement } from 'react'
import { Dialog } from '../../base/controls/Dialog'
import { closeDialog } from '../../base/dialogs/dialogs'
import { nameChanges } from '../../parts/decisions/change-actions'
import { RefLinks } from '../../parts/detail/Facts'
import { COLUMN_LABELS } from './columns'
import { type ListName, LISTS } from './lists'

/** The whole of each list that a row's cells cut short. */
export default function RowDialog({
  review,
  line,
}: {
  readonly review: Review
  readonly line: Line
}): ReactElement {
  const { change } = line.row
  const refs = refsOf(line.row)
  const lists = (Object.keys(LISTS) as ListName[])
    .map((id) => ({ id, values: LISTS[id](line, review.decisionOf(change)) }))
    .filter(({ values }) => values.length > 0)
  return (
    <Dialog title="References and versions" description={nameChanges([change], review)} onClose={closeDialog}>
      <dl className="row-lists">
        <dt className="section-title">{COLUMN_LABELS.references}</dt>
        <dd>{refs.length > 0 ? <RefLinks refs={refs} /> : 'None'}</dd>
        {lists.map(({ id, values }) => (
          <Fragment key={id}>
            <dt className="section-title">{COLUMN_LABELS[id]}</dt>
            <dd>{values.join(id === 'project' ? '\n' : ', ')}</dd>
          </Fragment>
        ))}
      </dl>
    </Dialog>
  )
}
