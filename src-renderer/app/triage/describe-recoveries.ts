import { distinctBy, groupBy } from '@shared/base/collections'
import { count } from '@shared/base/count'
import type { RecordType } from '@shared/model/triage'
import type { Recovery } from '../../state/database/fuller-copy'

const NOUNS: Readonly<Record<RecordType, string>> = {
  decision: 'decision',
  verdict: 'verdict',
  draft: 'draft setting',
  placement: 'note placement',
  note: 'hand-written note',
  work: 'decision on work',
  pairing: 'link to a note',
  exemption: 'not-applicable mark',
  skip: 'skipped fix',
  pull: 'krel map',
  file: 'file setting',
  view: 'saved view',
  rule: 'lint rule',
}

/** A decision is stored on each entry of its change, and a hand-written note as several fields. Each counts once. */
function itemOf({ record }: Recovery): string {
  if (record.type === 'decision')
    return JSON.stringify([record.field, record.at, record.subject.anchor.refs, record.subject.anchor.text])
  return JSON.stringify([record.subject, record.type === 'draft' && record.field])
}

/** `20 decisions and 1 draft setting`. */
export function describeRecoveries(recoveries: readonly Recovery[]): string {
  const counts = [...groupBy(recoveries, ({ record }) => record.type)].map(([type, ofType]) =>
    count(distinctBy(ofType, itemOf).length, NOUNS[type]),
  )
  return new Intl.ListFormat('en-GB').format(counts)
}
