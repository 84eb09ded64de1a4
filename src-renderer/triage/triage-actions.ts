import type { Edit, TriageRecord } from '@shared/model/triage'
import { recordsBefore, redoStep, type Step, undoStep, type Update } from '@shared/triage/history'
import { signEdits, withRecords } from '@shared/triage/records'
import { anchorsOf } from '@shared/triage/unmatched'
import { notify } from '../shell/notices'
import { scheduleBackup } from './backups'
import { save } from './saving'
import { signature } from './signature'
import { useTriage } from './triage-store'

/** How far back undo reaches. */
const HISTORY_STEPS = 500

/** Makes one action of the user's: shown at once, stored in one transaction, undone as one. */
export function commit(label: string, edits: readonly Edit[]): void {
  addStep(label, signEdits(useTriage.getState().triage, edits, signature()), false)
}

/** Takes in records that keep their authors' signatures. */
export function commitImported(label: string, records: readonly TriageRecord[]): void {
  addStep(label, records, true)
}

function addStep(label: string, records: readonly TriageRecord[], imported: boolean): void {
  const { triage, history, loaded, refusal } = useTriage.getState()
  if (refusal !== null) return void notify(refusal, { tone: 'error' })
  if (!loaded || records.length === 0) return
  const step: Step = {
    id: (history.at(-1)?.id ?? 0) + 1,
    label,
    at: signature().at,
    before: recordsBefore(triage, records),
    after: records,
    imported,
    undone: false,
  }
  apply(
    { records, removed: [] },
    step,
    [...history.filter(({ undone }) => !undone), step].slice(-HISTORY_STEPS),
  )
}

export function undo(): void {
  const step = useTriage.getState().history.findLast(({ undone }) => !undone)
  if (step) turn(step)
}

export function redo(): void {
  const step = useTriage.getState().history.find(({ undone }) => undone)
  if (step) turn(step)
}

/** Undoes a step that is done, or redoes one that is undone. */
function turn(step: Step): void {
  const { triage, history } = useTriage.getState()
  const turned = { ...step, undone: !step.undone }
  const update = (turned.undone ? undoStep : redoStep)(triage, step, signature())
  apply(update, turned, history.with(history.indexOf(step), turned))
  const [anchor] = step.after.slice(0, 1).flatMap(anchorsOf)
  if (anchor) useTriage.setState({ revisited: { anchor } })
  notify(`${turned.undone ? 'Undid' : 'Redid'}: ${step.label}`)
}

function apply(update: Update, step: Step, history: readonly Step[]): void {
  const last = useTriage.getState()
  const workspace = last.workspace!
  const triage = withRecords(last.triage, update.records, update.removed)
  const kept = new Set(history.map(({ id }) => id))
  const removedSteps = last.history.map(({ id }) => id).filter((id) => !kept.has(id))
  save({ workspace, ...update, triage, steps: [step], removedSteps })
  scheduleBackup(workspace, triage)
  useTriage.setState({ triage, history })
}
