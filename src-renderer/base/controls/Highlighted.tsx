import type { ReactElement } from 'react'

interface HighlightedProps {
  readonly text: string
  /** From `matchPattern`. */
  readonly pattern: RegExp | null
}

export function Highlighted({ text, pattern }: HighlightedProps): ReactElement {
  const parts = pattern ? text.split(pattern) : [text]
  return <>{parts.map((part, index) => (index % 2 ? <mark key={index}>{part}</mark> : part))}</>
}
