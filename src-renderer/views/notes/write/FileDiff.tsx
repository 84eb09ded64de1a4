import { formatNumber } from '@shared/base/count'
import type { FileEdit } from '@shared/model/file-edit'
import { hunksOf } from '@shared/notes/writing/plan/diff'
import { type ReactElement, useMemo } from 'react'
import { useShowMore } from '../../../base/controls/ShowMore'

const CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'hunk', '\\': 'hunk' }
const FIRST_LINES = 400

/** What a write does to one file. A file that is only deleted starts closed. */
export function FileDiff({ edit }: { readonly edit: FileEdit }): ReactElement {
  const lines = useMemo(() => hunksOf(edit).flatMap((hunk) => [hunk.header, ...hunk.lines]), [edit])
  const [shown, showMore] = useShowMore(lines, FIRST_LINES, FIRST_LINES)
  const total = (mark: string): string => formatNumber(lines.filter((line) => line.startsWith(mark)).length)
  return (
    <details className="file-diff" open={edit.after !== null}>
      <summary>
        <strong>{edit.path}</strong> {edit.before === null && <span className="badge good">New</span>}
        {edit.after === null && <span className="badge bad">Deleted</span>}{' '}
        <span className="muted small numeric">
          +{total('+')} −{total('-')}
        </span>
      </summary>
      {shown.map((line, index) => (
        <div key={index} className={`diff-line ${CLASSES[line.charAt(0)] ?? ''}`}>
          <span>{line.startsWith('@') ? '' : line.charAt(0)}</span>
          <span>{line.startsWith('@') ? line : line.slice(1)}</span>
        </div>
      ))}
      {showMore}
    </details>
  )
}
