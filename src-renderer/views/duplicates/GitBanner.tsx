import { verdictsFromGit } from '@shared/backports/tracing/verdicts-from-git'
import { count } from '@shared/base/count'
import type { Review } from '@shared/model/review'
import { type ReactElement, useEffect, useMemo } from 'react'
import { runCommand, useCommands } from '../../base/commands/commands'
import { Button } from '../../base/controls/Button'
import { openDialog } from '../../base/dialogs/dialogs'
import { useBranches } from '../../state/repository/branches-store'
import { followBranches } from '../../state/repository/follow-branches'
import { useWorkspace } from '../../state/workspace/workspace-store'

/** Says where git's history confirms a merge that was not made, or speaks against one. */
export function GitBanner({ review }: { readonly review: Review }): ReactElement | null {
  useEffect(followBranches, [review.catalog])
  const scope = useBranches((state) => state.scope)
  const linkage = useWorkspace((state) => state.linkage)
  const verdicts = useMemo(
    () => (scope?.catalog === review.catalog ? verdictsFromGit(review, linkage, scope) : []),
    [review, linkage, scope],
  )
  useCommands('Duplicates', [
    {
      id: 'reviewGit',
      label: 'Review what git says…',
      keys: 'g',
      enabled: verdicts.length > 0,
      run: () => openDialog(import('./GitDialog'), { verdicts }),
    },
  ])
  if (verdicts.length === 0) return null
  return (
    <div className="banner accent row git-banner">
      <span className="grow">Git’s history settles {count(verdicts.length, 'pair')} of notes.</span>
      <Button keys="g" onClick={() => runCommand('reviewGit')}>
        Review…
      </Button>
    </div>
  )
}
