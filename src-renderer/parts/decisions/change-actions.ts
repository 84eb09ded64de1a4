import { count } from '@shared/base/count'
import type { Entry } from '@shared/model/catalog'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import type { Patch } from '@shared/model/triage'
import { versionLabel } from '@shared/model/version'
import { decide } from '@shared/triage/decisions'
import { merge, split } from '@shared/triage/verdicts'
import { offerUndo } from '../../state/triage/offer-undo'
import { commit } from '../../state/triage/triage-actions'
import { currentReview } from '../../state/workspace/workspace-store'

/** Enough of a note to know it by in the history. */
const QUOTED_LENGTH = 70

/** `“Fixed a panic in…”` or `12 changes`, for the label of an action. */
export function nameChanges(changes: readonly Change[], review: Review = currentReview()): string {
  const [only] = changes
  if (!only || changes.length > 1) return count(changes.length, 'change')
  const { text } = review.decisionOf(only)
  return `“${text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH).trimEnd()}…` : text}”`
}

/** `verb` starts the label in the history: "Drop". */
export function decideChanges(verb: string, changes: readonly Change[], patch: Patch<'decision'>): void {
  const label = `${verb} ${nameChanges(changes)}`
  commit(label, decide(currentReview(), changes, patch))
  if (changes.length > 1) offerUndo(`Done: ${label}`)
}

/** Wording that is empty, or the same as the files', goes back to following the files. */
export function wordingFor(change: Change, markdown: string): string | null {
  const wording = markdown.trim()
  return wording === '' || wording === change.lead.markdown.trim() ? null : wording
}

export function reword(change: Change, markdown: string): void {
  const wording = wordingFor(change, markdown)
  decideChanges(wording === null ? 'Reset the wording of' : 'Reword', [change], { wording })
}

export function mergeChanges(changes: readonly Change[]): void {
  commit(`Merge ${nameChanges(changes)}`, merge(currentReview(), changes))
}

export function splitOff(entry: Entry): void {
  const review = currentReview()
  const change = nameChanges([review.clustering.changeOf(entry)])
  commit(`Split ${versionLabel(entry.release.version)} off ${change}`, split(review, entry))
}
