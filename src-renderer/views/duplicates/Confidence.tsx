import type { ReactElement } from 'react'

export function Confidence({ score }: { readonly score: number }): ReactElement {
  return (
    <span className="badge accent numeric" title="Confidence">
      {Math.round(score * 100)}%
    </span>
  )
}
