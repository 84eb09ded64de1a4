import type { Entry } from '@shared/model/catalog'
import { type ReactElement, useState } from 'react'
import { SourceContext } from './SourceContext'

/** Where an entry stands. A click shows the lines around it. */
export function SourceLink({
  entry: { file, line, endLine, section },
}: {
  readonly entry: Entry
}): ReactElement {
  const [inContext, setInContext] = useState(false)
  return (
    <>
      <p className="muted small">
        <button
          type="button"
          className="link-button"
          title="Show it in its file"
          aria-expanded={inContext}
          onClick={() => setInContext(!inContext)}
        >
          {file}:{line}
        </button>
        {section.length > 0 && ` · ${section.slice(-2).join(' › ')}`}
      </p>
      {inContext && <SourceContext file={file} line={line} endLine={endLine} />}
    </>
  )
}
