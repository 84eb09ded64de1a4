import type { Finding } from '@shared/notes/lint/lint'
import { planRepairs } from '@shared/notes/lint/repairs'
import type { ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { openDialog } from '../../../base/dialogs/dialogs'

/** Shows what the fixes of these findings would do, and asks whether to apply them. */
export function previewFixes(draft: string, findings: readonly Finding[]): void {
  void openDialog(import('./FixDialog'), { draft, repairs: planRepairs(findings) })
}

export function FixButton({
  draft,
  finding,
}: {
  readonly draft: string
  readonly finding: Finding
}): ReactElement | null {
  return finding.fix ? (
    <Button onClick={() => previewFixes(draft, [finding])}>{finding.fix.label}…</Button>
  ) : null
}
