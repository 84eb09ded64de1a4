import { distinctBy, getOrCreate, groupBy, memoize } from '../base/collections'
import { plainText } from '../markup/plain-text'
import type { Catalog, Entry } from '../model/catalog'
import type { Change, Clustering } from '../model/change'
import { groupsOf } from '../model/credits'
import type { Conflict, Decision, Review } from '../model/review'
import type { Anchor, DecisionFields, Triage, TriageRecord } from '../model/triage'
import { UNRELEASED } from '../model/version'
import { newestFirst } from './records'
import { wordingKey } from './wording'
import { findWritten, readsAs } from './written'

type DecisionRecord = TriageRecord<'decision'>
type EntryOf = (anchor: Anchor) => Entry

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
    const entry = record.value === null ? null : findWritten(catalog, stored, record.subject.anchor)
    if (entry) getOrCreate(byChange, clustering.changeOf(entry), () => []).push(record)
  }
  const entryOf = (anchor: Anchor): Entry => findWritten(catalog, stored, anchor)!
  const decisions = lastDecisions(clustering)
  return {
    decided: [...byChange.keys()],
    decisionOf: (change) => {
      const records = byChange.get(change) ?? NO_RECORDS
      const last = decisions[change.index]
      if (last?.records.length === records.length && records.every((r, i) => r === last.records[i]))
        return last
      return (decisions[change.index] = decisionFrom(entryOf, change, records))
    },
  }
}

function decisionFrom(entryOf: EntryOf, change: Change, records: readonly DecisionRecord[]): Decision {
  const conflicts = records.length > 1 ? conflictsAmong(records) : NO_CONFLICTS
  const agreed = conflicts.length > 0 ? withoutConflicts({ records, conflicts }) : records
  const valueOf = <F extends keyof DecisionFields>(field: F): DecisionFields[F] | undefined =>
    agreed.find((record) => record.field === field)?.value as DecisionFields[F] | undefined
  const wording = valueOf('wording') ?? null
  const outdatedWording = wording === null ? null : outdatedWordingOf(entryOf, change, agreed)
  return {
    status: valueOf('status') ?? 'unreviewed',
    wording,
    text: wording === null ? change.lead.text : plainText(wording),
    kind: valueOf('kind') ?? change.kind,
    actionRequired: valueOf('actionRequired') ?? change.actionRequired,
    groups: valueOf('groups') ?? groupsOf(change),
    comment: valueOf('comment') ?? null,
    reviewedText: outdatedWording?.madeFor ?? outdatedText(change, records),
    outdatedWording,
    conflicts,
    records,
  }
}

/** The records that apply: those of a field in conflict do not. */
export function withoutConflicts({
  records,
  conflicts,
}: Pick<Decision, 'records' | 'conflicts'>): DecisionRecord[] {
  return records.filter(({ field }) => !conflicts.some((conflict) => conflict.field === field))
}

function conflictsAmong(records: readonly DecisionRecord[]): Conflict[] {
  return [...groupBy(records, (record) => record.field)]
    .map(([field, rivals]) => ({
      field,
      records: distinctBy(rivals.sort(newestFirst), (record) => JSON.stringify(record.value)),
    }))
    .filter((conflict) => conflict.records.length > 1)
}

/** An entry that reads as the user worded it is that wording, written into its file. */
function wasMadeFor({ subject: { anchor }, field, value }: DecisionRecord, entry: Entry): boolean {
  if (anchor.text === entry.text || wordingKey(anchor.text) === wordingKey(entry.text)) return true
  if (anchor.version === UNRELEASED && readsAs(entry, anchor.text)) return true
  return field === 'wording' && value !== null && readsAs(entry, value, true)
}

/** A status or a wording is a review of the words then shown; a comment or a kind is not. */
function outdatedText({ lead }: Change, records: readonly DecisionRecord[]): string | null {
  const reviews = records.filter(({ field }) => field === 'status' || field === 'wording')
  if (reviews.some((record) => wasMadeFor(record, lead))) return null
  return reviews.sort(newestFirst)[0]?.subject.anchor.text ?? null
}

/** A wording stands in for the lead, and for each backport in the notes of that backport's release. */
function outdatedWordingOf(
  entryOf: EntryOf,
  { lead }: Change,
  records: readonly DecisionRecord[],
): Decision['outdatedWording'] {
  const wordings = records.filter(({ field }) => field === 'wording').sort(newestFirst)
  const isCovered = (entry: Entry): boolean => wordings.some((record) => wasMadeFor(record, entry))
  for (const { subject } of wordings) {
    const entry = entryOf(subject.anchor)
    if (!entry.release.prerelease && !isCovered(entry)) return { madeFor: subject.anchor.text, entry }
  }
  return isCovered(lead) ? null : { madeFor: wordings[0]!.subject.anchor.text, entry: lead }
}
