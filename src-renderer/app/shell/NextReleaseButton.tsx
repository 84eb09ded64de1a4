import { count } from '@shared/base/count'
import { Tag } from 'lucide-react'
import type { ReactElement } from 'react'
import { navigate, type ViewProps } from '../../state/navigation/navigation'
import { nextDraft } from '../../state/navigation/next-draft'

/** Leads to the draft of what is pending, from any view. */
export default function NextReleaseButton({ review }: ViewProps): ReactElement | null {
  const next = nextDraft(review)
  if (!next) return null
  const { id, scope } = next.draft
  const [first] = scope
  const what =
    scope.length === 1 && first?.type === 'release' ? first.version : count(scope.length, 'package')
  return (
    <button type="button" className="row next-release" onClick={() => navigate('notes', { draft: id })}>
      <Tag />
      <span className="truncate">Next release: {what}</span>
    </button>
  )
}
