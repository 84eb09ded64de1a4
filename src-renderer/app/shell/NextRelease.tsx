import { count } from '@shared/base/count'
import { Tag } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button } from '../../base/controls/Button'
import { navigate } from '../../state/navigation/navigation'
import { nextDraft } from '../../state/navigation/next-draft'
import { useWorkspace } from '../../state/workspace/workspace-store'

/** Leads to the draft of what is pending, from any view. */
export function NextRelease(): ReactElement | null {
  const next = useWorkspace(({ review, settled }) => (review && settled ? nextDraft(review) : null))
  if (!next) return null
  const { id, scope } = next.draft
  const [first] = scope
  return (
    <Button className="roomy-only" icon={Tag} onClick={() => navigate('notes', { draft: id })}>
      Next: {scope.length === 1 && first?.type === 'release' ? first.version : count(scope.length, 'release')}
    </Button>
  )
}
