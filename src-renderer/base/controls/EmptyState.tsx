import type { LucideIcon } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'

interface EmptyStateProps {
  readonly icon: LucideIcon
  readonly title: string
  /** What to do next. */
  readonly advice: string
  /** Buttons that do it. */
  readonly children?: ReactNode
}

export function EmptyState({ icon: Icon, title, advice, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <Icon />
      <h2>{title}</h2>
      <p className="muted">{advice}</p>
      {children && <div className="row wrap">{children}</div>}
    </div>
  )
}
