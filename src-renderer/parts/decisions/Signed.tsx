import type { Signature } from '@shared/model/triage'
import type { ReactElement } from 'react'

export function formatTime(at: string): string {
  return new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })
}

/** Who set a field, and when. */
export function Signed({ signature: { by, at } }: { readonly signature: Signature }): ReactElement {
  return (
    <span className="muted small">
      {by}, {formatTime(at)}
    </span>
  )
}
