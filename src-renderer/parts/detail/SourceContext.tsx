import { type ReactElement, useEffect, useState } from 'react'
import { bridge } from '../../base/bridge/bridge'
import './source-context.css'

const LINES_AROUND = 3
const MOST_LINES = 200
const LONGEST_LINE = 2000

interface SourceContextProps {
  readonly file: string
  readonly line: number
  readonly endLine: number
}

/** Lines of a changelog as they are on disk, with a few on either side. */
export function SourceContext({ file, line, endLine }: SourceContextProps): ReactElement {
  const first = Math.max(1, line - LINES_AROUND)
  const last = Math.min(endLine + LINES_AROUND, first + MOST_LINES)
  const [lines, setLines] = useState<readonly string[]>([])
  useEffect(() => {
    let wanted = true
    void bridge.request('file:lines', file, first, last).then((read) => wanted && setLines(read))
    return () => void (wanted = false)
  }, [file, first, last])
  return (
    <div className="source-context" role="group" aria-label={`${file} around line ${line}`}>
      {lines.map((text, offset) => {
        const number = first + offset
        return (
          <div key={number} className={number >= line && number <= endLine ? 'own' : undefined}>
            <span>{number}</span>
            <span>{text.slice(0, LONGEST_LINE)}</span>
          </div>
        )
      })}
    </div>
  )
}
