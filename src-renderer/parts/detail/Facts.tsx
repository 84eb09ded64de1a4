import { authorsOf, refLabel, refsOf } from '@shared/model/credits'
import type { Ref } from '@shared/model/file'
import { type Kind, KIND_LABELS, KINDS } from '@shared/model/kind'
import { STATUS_LABELS } from '@shared/query/facets'
import { entryRow, leadFirst, wholeRow } from '@shared/query/rows'
import { groupsOfEntries, kindOfEntry } from '@shared/triage/decisions'
import type { ReactElement, ReactNode } from 'react'
import { useShowMore } from '../../base/controls/ShowMore'
import { WebLink } from '../../base/controls/WebLink'
import { decideChanges } from '../decisions/change-actions'
import { Signed } from '../decisions/Signed'
import type { EntryProps } from './ChangeDetail'

export function Facts({ review, change, entry }: EntryProps): ReactElement {
  const decision = review.decisionOf(change)
  const { actionRequired, status, records } = decision
  const kind = kindOfEntry(entry, decision)
  // A lead speaks for its whole change, and any other entry for itself.
  const shown = entry === change.lead ? wholeRow(change) : entryRow(change, entry)
  const groups = groupsOfEntries(leadFirst(shown), decision)
  const { advisory } = entry
  const reviewed = records.find(({ field, value }) => field === 'status' && value === status)
  const refs = refsOf(shown)
  return (
    <dl className="facts">
      <Fact name="Kind">
        <span className="row wrap">
          <select
            aria-label="Kind"
            value={kind}
            onChange={({ target }) =>
              decideChanges('Change the kind of', [change], { kind: target.value as Kind })
            }
          >
            {KINDS.map((each) => (
              <option key={each} value={each}>
                {KIND_LABELS[each]}
              </option>
            ))}
          </select>
          <label className="check-label">
            <input
              type="checkbox"
              checked={actionRequired}
              onChange={({ target }) =>
                decideChanges('Set action required for', [change], { actionRequired: target.checked })
              }
            />
            Action required
          </label>
        </span>
      </Fact>
      <Fact name="Rating">{advisory?.rating}</Fact>
      <Fact name="Affected">{advisory?.affected.join('\n')}</Fact>
      <Fact name="Fixed">{advisory?.fixed.join('\n')}</Fact>
      <Fact name="Groups">{groups.join(', ')}</Fact>
      <Fact name="Authors">{authorsOf(shown).join(', ')}</Fact>
      <Fact name="References">{refs.length > 0 && <RefLinks refs={refs} />}</Fact>
      <Fact name={STATUS_LABELS[status]}>{reviewed && <Signed signature={reviewed} />}</Fact>
    </dl>
  )
}

function Fact({
  name,
  children,
}: {
  readonly name: string
  readonly children: ReactNode
}): ReactElement | null {
  if (!children) return null
  return (
    <>
      <dt className="muted small">{name}</dt>
      <dd>{children}</dd>
    </>
  )
}

/** A change that was repeated thousands of times may have as many references. */
const FIRST_REFS = 40

export function RefLinks({ refs }: { readonly refs: readonly Ref[] }): ReactElement | null {
  const [shown, more] = useShowMore(refs, FIRST_REFS)
  if (refs.length === 0) return null
  return (
    <span className="ref-links">
      {shown.map((ref) => (
        <WebLink key={ref.id} url={ref.url}>
          {refLabel(ref)}
        </WebLink>
      ))}
      {more}
    </span>
  )
}
