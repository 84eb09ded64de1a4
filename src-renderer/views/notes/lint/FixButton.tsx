import { styleOffers } from '@shared/notes/lint/fix-style'
import { type Finding, lintDraft } from '@shared/notes/lint/lint'
import { planRepairs } from '@shared/notes/lint/repairs'
import type { Rule } from '@shared/notes/lint/rules/rule'
import type { ReactElement } from 'react'
import { Button } from '../../../base/controls/Button'
import { openDialog } from '../../../base/dialogs/dialogs'

/** Offers the fixes that these rules have for a draft, or for one of its notes. */
export function previewFixes(
  draft: string,
  rules: readonly Rule[],
  isWanted?: (finding: Finding) => boolean,
): void {
  void openDialog(import('./FixDialog'), {
    draft,
    plan: (review, document) =>
      planRepairs(lintDraft(review, document, rules).filter((finding) => isWanted?.(finding) ?? true)),
  })
}

export function previewStyleFixes(draft: string): void {
  void openDialog(import('./FixDialog'), { draft, plan: styleOffers })
}

export function FixButton({
  draft,
  finding,
}: {
  readonly draft: string
  readonly finding: Finding
}): ReactElement | null {
  const isSame = ({ note, message }: Finding): boolean =>
    note.id === finding.note.id && message === finding.message
  return finding.fix ? (
    <Button onClick={() => previewFixes(draft, [finding.rule], isSame)}>{finding.fix.label}…</Button>
  ) : null
}
