import { isDecided } from '../../../triage/decisions'
import type { DraftNote } from '../../document/document'

/** Whether a note has no place in a file yet, or the editor has sent it to another section than its file gives it. */
export function isRefiled({ origin, kind, actionRequired, neighbour }: DraftNote): boolean {
  if (!origin) return true
  if (neighbour) return neighbour !== origin.entry
  const { decision, entry } = origin
  return (
    (isDecided(decision, 'kind') && kind !== entry.kind) ||
    (isDecided(decision, 'actionRequired') && actionRequired !== entry.actionRequired)
  )
}
