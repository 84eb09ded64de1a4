import type { Catalog } from '@shared/model/catalog'
import type { Diagnostic } from '@shared/model/file'
import { type ReactElement, useState } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import { SourceContext } from '../../parts/detail/SourceContext'

const TONES = { error: 'bad', warning: 'warning', info: '' }
const SEVERITIES = Object.keys(TONES)

interface ProblemsProps {
  readonly catalog: Catalog
  readonly diagnostics: readonly Diagnostic[]
}

/** What the readers had to say, gravest first, each with its place in its file. */
export function Problems({ catalog, diagnostics }: ProblemsProps): ReactElement {
  const [opened, setOpened] = useState<Diagnostic | null>(null)
  const [shown, more] = useShowMore(
    diagnostics.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity)),
    100,
  )
  const readable = new Set(catalog.files.filter(({ status }) => status === 'read').map(({ path }) => path))
  if (catalog.diagnostics.length === 0)
    return <p>No problems: every line of every release is accounted for.</p>
  if (diagnostics.length === 0) return <p>No message is about a file with that in its path.</p>
  return (
    <>
      <ul className="plain-list problems" aria-label="Problems">
        {shown.map((diagnostic, index) => {
          const { file, line, severity, message } = diagnostic
          const open = opened === diagnostic
          return (
            <li key={index}>
              <span className={`badge ${TONES[severity]}`}>{severity}</span>{' '}
              {readable.has(file) ? (
                <button
                  type="button"
                  className="link-button"
                  aria-expanded={open}
                  onClick={() => setOpened(open ? null : diagnostic)}
                >
                  {file}:{line}
                </button>
              ) : (
                <b>{severity === 'error' ? file : `${file}:${line}`}</b>
              )}{' '}
              {message}
              {open && <SourceContext file={file} line={line} endLine={line} />}
            </li>
          )
        })}
      </ul>
      {more}
    </>
  )
}
