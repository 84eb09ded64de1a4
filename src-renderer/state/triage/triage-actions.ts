import type { Edit, TriageRecord } from '@shared/model/triage'
import { recordsBefore, redoStep, type Step, undoStep, type Update } from '@shared/triage/history'
import { anchorsOf, editsOf, keyOf, recordAt, signEdits, withRecords } from '@shared/triage/records'
import { notify } from '../../base/notices/notices'
import { restartBackupDelay } from '../database/backups'
import { save } from '../database/saving'
import { signature } from './signature'
import { useTriage } from './triage-store'

/** How far back undo reaches. */
const HISTORY_STEPS = 500

/** Makes one action of the user's: shown at once, stored in one transaction, undone as one. */
export function commit(label: string, edits: readonly Edit[]): void {
  endSpell()
  addStep(label, signEdits(useTriage.getState().triage, withOfferedDraft(edits), signature()), false)
}

/** Takes in records that keep their authors' signatures. */
export function commitImported(label: string, records: readonly TriageRecord[]): void {
  endSpell()
  addStep(label, records, true)
}

/**
 * Stores what the text being typed now comes to, in place of what it came to at the key before, so that the
 * whole spell is one step. With no edits, the triage and its history are stored as they were before the spell.
 */
export function storeTyped(label: string, edits: readonly Edit[]): void {
  if (!isEditable()) return
  const { workspace, triage: before, history: earlier, spell } = useTriage.getState()
  const records = signEdits(before, withOfferedDraft(edits), signature())
  if (!spell && records.length === 0) return
  const triage = withRecords(before, records)
  const history = records.length > 0 ? withStep(label, records, false) : earlier
  const touched = spell?.touched ?? new Map<string, Edit>()
  for (const record of records) touched.set(keyOf(record), record)

  const fields = [...touched.values()]
  // The spell's step displaces the undone steps, or the oldest. They come back if it comes to nothing.
  const displaced = earlier.filter(({ undone }, index) => undone || index === 0)
  save(
    {
      workspace: workspace!,
      triage,
      records: fields.flatMap((edit) => recordAt(triage, edit) ?? []),
      removed: fields.filter((edit) => !recordAt(triage, edit)),
      steps: records.length > 0 ? history.slice(-1) : displaced,
      removedSteps: records.length > 0 ? idsMissing(displaced, history) : [nextStepId(earlier)],
    },
    touched,
  )
  restartBackupDelay()
  useTriage.setState({ spell: { triage, history, touched } })
}

/** Edits to a draft that is only offered need that draft to be stored with them. */
function withOfferedDraft(edits: readonly Edit[]): readonly Edit[] {
  const { offered } = useTriage.getState()
  if (!offered || !edits.some(({ subject }) => 'draft' in subject && subject.draft === offered.id))
    return edits
  const given = new Set(edits.map(keyOf))
  const { id, name, scope, prereleases, groupBy } = offered
  const own = editsOf('draft', { draft: id }, { name, scope, prereleases, groupBy })
  return [...edits, ...own.filter((edit) => !given.has(keyOf(edit)))]
}

/** Shows what was typed, which is stored already. */
export function endSpell(): void {
  const { spell } = useTriage.getState()
  if (spell) useTriage.setState({ triage: spell.triage, history: spell.history, spell: null })
}

function isEditable(): boolean {
  const { loaded, refusal } = useTriage.getState()
  if (refusal !== null) notify(refusal, { tone: 'error' })
  return loaded && refusal === null
}

function addStep(label: string, records: readonly TriageRecord[], imported: boolean): void {
  if (!isEditable() || records.length === 0) return
  const history = withStep(label, records, imported)
  apply({ records, removed: [] }, history.at(-1)!, history)
}

/** The history as it is once these records are its last step. */
function withStep(label: string, records: readonly TriageRecord[], imported: boolean): Step[] {
  const { triage, history } = useTriage.getState()
  const step: Step = {
    id: nextStepId(history),
    label,
    at: signature().at,
    before: recordsBefore(triage, records),
    after: records,
    imported,
    undone: false,
  }
  return [...history.filter(({ undone }) => !undone), step].slice(-HISTORY_STEPS)
}

function nextStepId(history: readonly Step[]): number {
  const last = history.at(-1)
  return last ? last.id + 1 : useTriage.getState().firstStepId
}

function idsMissing(steps: readonly Step[], history: readonly Step[]): number[] {
  const kept = new Set(history.map(({ id }) => id))
  return steps.map(({ id }) => id).filter((id) => !kept.has(id))
}

export function undo(): void {
  endSpell()
  const step = useTriage.getState().history.findLast(({ undone }) => !undone)
  if (step) turn(step)
}

export function redo(): void {
  endSpell()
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
  save({ workspace, ...update, triage, steps: [step], removedSteps: idsMissing(last.history, history) })
  useTriage.setState({ triage, history })
}
