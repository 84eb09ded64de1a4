import { groupBy } from '@shared/base/collections'
import { count } from '@shared/base/count'
import { describeField, describeSubject, describeValue } from '@shared/triage/describe-record'
import { type Dispute, mergedRecords, type MergePlan } from '@shared/triage/merge-triage'
import { keyOf } from '@shared/triage/records'
import { type ReactElement, useId, useMemo, useState } from 'react'
import { Button } from '../../base/controls/Button'
import { Dialog } from '../../base/controls/Dialog'
import { useShowMore } from '../../base/controls/ShowMore'
import { closeDialog } from '../../base/dialogs/dialogs'
import { notify } from '../../base/notices/notices'
import { RecordTable } from '../../parts/decisions/RecordTable'
import { Signed } from '../../parts/decisions/Signed'
import { signature } from '../../state/triage/signature'
import { commitImported } from '../../state/triage/triage-actions'
import { useTriage } from '../../state/triage/triage-store'
import '../../parts/decisions/triage.css'

type Side = 'mine' | 'theirs'

interface ImportDialogProps {
  readonly source: string
  readonly plan: MergePlan
}

/** A decision is stored on each entry of its change; the copies of one disagreement are settled together. */
function disagreementOf({ mine, theirs }: Dispute): string {
  const sides = [mine, theirs].map(({ at, by, value }) => [at, by, value])
  return JSON.stringify([
    mine.type === 'decision' ? [mine.field, mine.subject.anchor.text] : keyOf(mine),
    sides,
  ])
}

export default function ImportDialog({ source, plan }: ImportDialogProps): ReactElement {
  const conflicts = useMemo(() => [...groupBy(plan.disputes, disagreementOf).values()], [plan])
  const [choices, setChoices] = useState<ReadonlyMap<Dispute[], Side>>(new Map())
  const [shownConflicts, moreConflicts] = useShowMore(conflicts, 50)
  const chooseAll = (side: Side): void => setChoices(new Map(conflicts.map((conflict) => [conflict, side])))
  const open = conflicts.length - choices.size

  const finish = (): void => {
    const takeTheirs = new Set(conflicts.filter((conflict) => choices.get(conflict) === 'theirs').flat())
    commitImported(`Import triage from ${source}`, mergedRecords(plan, takeTheirs, signature()))
    closeDialog()
    notify(`Imported the triage from ${source}`)
  }

  return (
    <Dialog
      wide
      title={`Import triage from ${source}`}
      description={`${count(plan.updates.length, 'field')} to update and ${count(conflicts.length, 'conflict')} to settle. The import can be undone.`}
      onClose={closeDialog}
      actions={
        <>
          {open > 0 && <span className="muted grow">Settle {count(open, 'conflict')} first.</span>}
          <Button onClick={closeDialog}>Cancel</Button>
          <Button variant="primary" keys="$mod+Enter" disabled={open > 0} onClick={finish}>
            Import
          </Button>
        </>
      }
    >
      {conflicts.length > 0 && (
        <section className="stack" aria-label="Conflicts">
          <div className="row">
            <h3 className="section-title grow">You both changed these</h3>
            <Button onClick={() => chooseAll('mine')}>Keep all of mine</Button>
            <Button onClick={() => chooseAll('theirs')}>Take all of theirs</Button>
          </div>
          {shownConflicts.map((conflict, index) => (
            <DisputeChoice
              key={index}
              dispute={conflict[0]!}
              chosen={choices.get(conflict)}
              onChoose={(side) => setChoices(new Map(choices).set(conflict, side))}
            />
          ))}
          {moreConflicts}
        </section>
      )}
      {plan.updates.length > 0 && (
        <section className="stack">
          <h3 className="section-title">These are taken as they are</h3>
          <RecordTable
            label="Updates"
            rows={plan.updates.map(({ mine, theirs }) => ({ record: theirs, was: mine }))}
          />
        </section>
      )}
    </Dialog>
  )
}

interface DisputeChoiceProps {
  readonly dispute: Dispute
  readonly chosen: Side | undefined
  readonly onChoose: (side: Side) => void
}

function DisputeChoice({ dispute, chosen, onChoose }: DisputeChoiceProps): ReactElement {
  const name = useId()
  const triage = useTriage((state) => state.triage)
  return (
    <fieldset className="dispute">
      <legend className="clamped">
        <span className="badge">{describeField(dispute.mine)}</span> {describeSubject(dispute.mine, triage)}
      </legend>
      {(['mine', 'theirs'] as const).map((side) => (
        <label key={side} className="row">
          <input type="radio" name={name} checked={chosen === side} onChange={() => onChoose(side)} />
          <span className="grow">
            <b>{side === 'mine' ? 'Mine' : 'Theirs'}:</b> {describeValue(dispute[side])}
          </span>
          <Signed signature={dispute[side]} />
        </label>
      ))}
    </fieldset>
  )
}
