import { plainText } from '../markup/plain-text'
import type { Catalog } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import { distinctBy, getOrCreate, groupBy, memoize } from '../model/collections'
import { groupsOf } from '../model/credits'
import type { Conflict, Decision, Review } from '../model/review'
import type { DecisionFields, Triage, TriageRecord } from '../model/triage'
import { findEntry } from './anchors'
import { newestFirst } from './records'
import { wordingKey } from './wording'

type DecisionRecord = TriageRecord<'decision'>

const NO_RECORDS: readonly DecisionRecord[] = []
const NO_CONFLICTS: readonly Conflict[] = []

/** Each change's last decision. One whose records are unchanged keeps its identity, so views skip it. */
const lastDecisions = memoize((clustering: Clustering) =>
  new Array<Decision | undefined>(clustering.changes.length).fill(undefined),
)

export function resolveDecisions(
  catalog: Catalog,
  clustering: Clustering,
  stored: Triage['decision'],
): Pick<Review, 'decisionOf' | 'decided'> {
  const byChange = new Map<Change, DecisionRecord[]>()
  for (const record of stored.values()) {
    const entry = record.value === null ? null : findEntry(catalog, record.subject.anchor)
    if (entry) getOrCreate(byChange, clustering.changeOf(entry), () => []).push(record)
  }
  const decisions = lastDecisions(clustering)
  return {
    decided: [...byChange.keys()],
    decisionOf: (change) => {
      const records = byChange.get(change) ?? NO_RECORDS
      const last = decisions[change.index]
      if (last?.records.length === records.length && records.every((r, i) => r === last.records[i]))
        return last
      return (decisions[change.index] = decisionFrom(change, records))
    },
  }
}

function decisionFrom(change: Change, records: readonly DecisionRecord[]): Decision {
  const conflicts = records.length > 1 ? conflictsAmong(records) : NO_CONFLICTS
  const sorted = records.length > 1 ? records.toSorted(newestFirst) : records
  const valueOf = <F extends keyof DecisionFields>(field: F): DecisionFields[F] | undefined =>
    sorted.find((record) => record.field === field)?.value as DecisionFields[F] | undefined
  const disputed = conflicts.some((conflict) => conflict.field === 'status')
  const wording = valueOf('wording') ?? null
  return {
    status: disputed ? 'unreviewed' : (valueOf('status') ?? 'unreviewed'),
    wording,
    text: wording === null ? change.lead.text : plainText(wording),
    kind: valueOf('kind') ?? change.kind,
    actionRequired: valueOf('actionRequired') ?? change.actionRequired,
    groups: valueOf('groups') ?? groupsOf(change),
    comment: valueOf('comment') ?? null,
    reviewedText: outdatedText(change, sorted),
    conflicts,
    records,
  }
}

function conflictsAmong(records: readonly DecisionRecord[]): Conflict[] {
  return [...groupBy(records, (record) => record.field)]
    .map(([field, rivals]) => ({
      field,
      records: distinctBy(rivals.sort(newestFirst), (record) => JSON.stringify(record.value)),
    }))
    .filter((conflict) => conflict.records.length > 1)
}

/** A status or a wording is a review of the words then shown; a comment or a kind is not. */
function outdatedText({ lead }: Change, records: readonly DecisionRecord[]): string | null {
  const reviewed = records
    .filter(({ field }) => field === 'status' || field === 'wording')
    .map((record) => record.subject.anchor.text)
  const isCurrent = (text: string): boolean =>
    text === lead.text || wordingKey(text) === wordingKey(lead.text)
  return reviewed.some(isCurrent) ? null : (reviewed[0] ?? null)
}
