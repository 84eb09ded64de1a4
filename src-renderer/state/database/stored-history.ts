import type { Step } from '@shared/triage/history'

interface StepChanges {
  readonly steps: readonly Step[]
  readonly removedSteps: readonly number[]
}

/**
 * The undo history that the stored steps and the writes still waiting come to. A new step displaces the undone
 * ones before it, but could not do so while the database was unreadable: `displaced` has the ids of those.
 */
export function historyAfter(
  stored: readonly Step[],
  unsaved: readonly StepChanges[],
): { history: Step[]; displaced: number[] } {
  const byId = new Map(stored.map((step) => [step.id, step]))
  for (const { steps, removedSteps } of unsaved) {
    for (const id of removedSteps) byId.delete(id)
    for (const step of steps) byId.set(step.id, step)
  }
  const steps = [...byId.values()].sort((a, b) => a.id - b.id)
  const lastDone = steps.findLastIndex(({ undone }) => !undone)
  const isDisplaced = ({ undone }: Step, index: number): boolean => undone && index < lastDone
  return {
    history: steps.filter((step, index) => !isDisplaced(step, index)),
    displaced: steps.filter(isDisplaced).map(({ id }) => id),
  }
}
