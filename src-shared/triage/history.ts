import type { Edit, Signature, Triage, TriageRecord } from '../model/triage'
import { clear, recordAt, signEdits } from './records'

/** One action of the user's, with all that is needed to take it back and to do it again. */
export interface Step {
  readonly id: number
  readonly label: string
  readonly at: string
  /** What each of `after` replaced; null where the field had never been set. */
  readonly before: readonly (TriageRecord | null)[]
  readonly after: readonly TriageRecord[]
  /** Its records are other people's, so they come and go exactly as they are. */
  readonly imported: boolean
  readonly undone: boolean
}

/** What to store and what to forget. */
export interface Update {
  readonly records: readonly TriageRecord[]
  readonly removed: readonly Edit[]
}

export function recordsBefore(triage: Triage, records: readonly TriageRecord[]): (TriageRecord | null)[] {
  return records.map((record) => recordAt(triage, record) ?? null)
}

/** Undoing an edit is a new edit, so that it reaches teammates who already have the old one. */
export function undoStep(triage: Triage, step: Step, signature: Signature): Update {
  if (step.imported) {
    return {
      records: step.before.filter((record) => record !== null),
      removed: step.after.filter((_, index) => !step.before[index]),
    }
  }
  const edits = step.after.map((record, index) => step.before[index] ?? clear(record))
  return { records: signEdits(triage, edits, signature), removed: [] }
}

export function redoStep(triage: Triage, step: Step, signature: Signature): Update {
  return { records: step.imported ? step.after : signEdits(triage, step.after, signature), removed: [] }
}
