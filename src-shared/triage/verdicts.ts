import { compareText } from '../base/collections'
import type { Catalog, Entry } from '../model/catalog'
import type { Change, Clustering, Verdict } from '../model/change'
import type { Review } from '../model/review'
import type { Edit, Triage, TriageRecord } from '../model/triage'
import { anchorOf, findEntry } from './anchors'
import { reaffirm } from './decisions'
import { clear, editsOf } from './records'

interface StoredVerdict extends Verdict {
  readonly record: TriageRecord<'verdict'>
}

/** The verdicts whose entries are both in the catalog, in an order that storage does not alter. */
export function resolveVerdicts(catalog: Catalog, stored: Triage['verdict']): StoredVerdict[] {
  return [...stored]
    .sort(([a], [b]) => compareText(a, b))
    .flatMap(([, record]): StoredVerdict[] => {
      if (record.value === null) return []
      const first = findEntry(catalog, record.subject.anchor)
      const second = findEntry(catalog, record.subject.other)
      return first && second && first !== second
        ? [{ entries: [first, second], same: record.value, record }]
        : []
    })
}

/** The merges that did not happen, because another verdict keeps the two changes apart. */
export function overruledVerdicts(
  catalog: Catalog,
  clustering: Clustering,
  stored: Triage['verdict'],
): StoredVerdict[] {
  return resolveVerdicts(catalog, stored).filter(
    ({ entries: [first, second], same }) =>
      same && clustering.changeOf(first) !== clustering.changeOf(second),
  )
}

/** Says that two entries are, or are not, one change. */
export function judgePair(first: Entry, second: Entry, same: boolean): Edit[] {
  return editsOf('verdict', { anchor: anchorOf(first), other: anchorOf(second) }, { same })
}

/** Makes one change of several, taking back any earlier word that they differ. */
export function merge(review: Review, changes: readonly Change[]): Edit[] {
  const members = new Set(changes.flatMap((change) => change.entries))
  const objections = resolveVerdicts(review.catalog, review.triage.verdict).filter(
    ({ entries, same }) => !same && entries.every((entry) => members.has(entry)),
  )
  return [...objections.map(({ record }) => clear(record)), ...join(changes.map((change) => change.lead))]
}

/** Takes an entry out of its change. Both parts keep the decision. */
export function split(review: Review, entry: Entry): Edit[] {
  const change = review.clustering.changeOf(entry)
  const others = change.entries.filter((other) => other !== entry)
  const ties = resolveVerdicts(review.catalog, review.triage.verdict).filter(
    ({ entries, same }) => same && entries.includes(entry),
  )
  return [
    // A wording that is out of date stays with the entries that it was made for, since nobody has confirmed it.
    ...reaffirm(review, change, review.decisionOf(change).outdatedWording ? 'wording' : undefined),
    ...ties.map(({ record }) => clear(record)),
    // Those verdicts may have been all that held the others together. Links need no such help.
    ...(ties.length > 0 ? join(others) : []),
    ...others.flatMap((other) => judgePair(entry, other, false)),
  ]
}

function join([first, ...rest]: readonly Entry[]): Edit[] {
  return first ? rest.flatMap((entry) => judgePair(first, entry, true)) : []
}
