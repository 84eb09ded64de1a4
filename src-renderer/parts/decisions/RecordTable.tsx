import type { TriageRecord } from '@shared/model/triage'
import { describeField, describeSubject, describeValue } from '@shared/triage/describe-record'
import type { ReactElement } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import { useTriage } from '../../state/triage/triage-store'
import { Signed } from './Signed'
import './triage.css'

interface RecordTableProps {
  readonly label: string
  readonly rows: readonly { readonly record: TriageRecord; readonly was?: TriageRecord }[]
  /** A control at the end of each row. */
  readonly actionFor?: (record: TriageRecord) => ReactElement
}

export function RecordTable({ label, rows, actionFor }: RecordTableProps): ReactElement {
  const [shown, more] = useShowMore(rows, 50)
  const triage = useTriage((state) => state.triage)
  return (
    <>
      <table className="data-table record-table" aria-label={label}>
        <thead>
          <tr>
            <th>About</th>
            <th>Triage</th>
            <th>By</th>
            {actionFor && (
              <th>
                <span className="visually-hidden">Action</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ record, was }, index) => (
            <tr key={index}>
              <td title={describeSubject(record, triage)}>
                <span className="clamped">{describeSubject(record, triage)}</span>
              </td>
              <td>
                <span className="badge">{describeField(record)}</span> {describeValue(record)}
                {was && <span className="muted"> (was {describeValue(was)})</span>}
              </td>
              <td>
                <Signed signature={record} />
              </td>
              {actionFor && <td>{actionFor(record)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  )
}
