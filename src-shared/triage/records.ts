import { compareText, getOrCreate, memoize } from '../base/collections'
import { digest } from '../base/digest'
import type {
  Anchor,
  Edit,
  Fields,
  Patch,
  RecordType,
  Signature,
  Subject,
  Triage,
  TriageRecord,
  WorkAnchor,
} from '../model/triage'

export const EMPTY_TRIAGE: Triage = {
  decision: new Map(),
  verdict: new Map(),
  draft: new Map(),
  placement: new Map(),
  note: new Map(),
  work: new Map(),
  pairing: new Map(),
  exemption: new Map(),
  skip: new Map(),
  pull: new Map(),
  file: new Map(),
  view: new Map(),
  rule: new Map(),
}

/** A field edited more often than this between two exchanges may show as a conflict. Nothing is lost. */
const REMEMBERED_REVISIONS = 32

const anchorKey = memoize((anchor: Anchor): string =>
  digest(
    JSON.stringify([
      anchor.project,
      anchor.version,
      anchor.after,
      anchor.refs,
      anchor.text,
      anchor.occurrence,
    ]),
  ),
)

function workKey({ project, pull, commit }: WorkAnchor): string {
  return JSON.stringify([project, pull ?? commit])
}

function subjectKey({ type, subject }: Edit): string {
  switch (type) {
    case 'decision':
      return anchorKey(subject.anchor)
    case 'verdict':
      return [anchorKey(subject.anchor), anchorKey(subject.other)].sort().join(' ')
    case 'draft':
      return subject.draft
    case 'placement':
      return JSON.stringify([subject.draft, anchorKey(subject.anchor)])
    case 'note':
      return JSON.stringify([subject.draft, subject.note])
    case 'work':
      return workKey(subject.work)
    case 'pairing':
      return `${workKey(subject.work)} ${anchorKey(subject.anchor)}`
    case 'exemption':
      return JSON.stringify([
        subject.branch,
        'work' in subject ? workKey(subject.work) : anchorKey(subject.anchor),
      ])
    case 'skip':
      return JSON.stringify([subject.fix, 'note' in subject ? subject.note : anchorKey(subject.anchor)])
    case 'pull':
      return subject.pull
    case 'file':
      return subject.path
    case 'view':
      return subject.name
    case 'rule':
      return subject.rule
  }
}

/** Names one field of one subject. The database stores it, so it must never change. */
export function keyOf(edit: Edit): string {
  return `${edit.type} ${subjectKey(edit)} ${edit.field}`
}

export function recordAt(triage: Triage, edit: Edit): TriageRecord | undefined {
  return triage[edit.type].get(keyOf(edit))
}

export function allRecords(triage: Triage): TriageRecord[] {
  return Object.values(triage).flatMap((records) => [...records.values()])
}

/** The entries that a record is about. */
export function anchorsOf({ subject }: TriageRecord): Anchor[] {
  if (!('anchor' in subject)) return []
  return 'other' in subject ? [subject.anchor, subject.other] : [subject.anchor]
}

/** The anchors that call their project so, including those of cleared fields. */
export function anchorsNaming(triage: Triage, project: string): Anchor[] {
  return allRecords(triage)
    .flatMap(anchorsOf)
    .filter((anchor) => anchor.project === project)
}

/** Names one edit of a field, the same on every machine. */
export function revisionOf(record: TriageRecord): string {
  return digest(JSON.stringify([record.at, record.by, record.value]))
}

/** What a successor to these records has seen: they and all that they had seen. */
export function revisionsSeen(records: readonly TriageRecord[]): string[] {
  const revisions = [...records.map(revisionOf), ...records.flatMap((record) => record.replaces)]
  return [...new Set(revisions)].slice(0, REMEMBERED_REVISIONS)
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b)
}

export function newestFirst(a: TriageRecord, b: TriageRecord): number {
  return compareText(b.at, a.at) || compareText(revisionOf(a), revisionOf(b))
}

export function editsOf<T extends RecordType>(type: T, subject: Subject<T>, patch: Patch<T>): Edit[] {
  return Object.entries<unknown>(patch)
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => ({ type, subject, field, value }) as Edit)
}

export function clear({ type, subject, field }: Edit): Edit {
  return { type, subject, field, value: null } as Edit
}

/** The records that these edits make. The last edit of a field wins; one that changes nothing makes none. */
export function signEdits(triage: Triage, edits: readonly Edit[], { by, at }: Signature): TriageRecord[] {
  const latest = new Map(edits.map((edit) => [keyOf(edit), edit]))
  return [...latest].flatMap(([key, { type, subject, field, value }]) => {
    const current = triage[type].get(key)
    if (sameValue(current?.value ?? null, value)) return []
    const replaces = current ? revisionsSeen([current]) : []
    return [{ type, subject, field, value, by, at, replaces } as TriageRecord]
  })
}

/** Stores `records` and forgets `removed`. Types that neither touches keep their maps. */
export function withRecords(
  triage: Triage,
  records: readonly TriageRecord[],
  removed: readonly Edit[] = [],
): Triage {
  const copies = new Map<RecordType, Map<string, TriageRecord>>()
  const copyOf = (type: RecordType): Map<string, TriageRecord> =>
    getOrCreate(copies, type, () => new Map<string, TriageRecord>(triage[type]))
  for (const edit of removed) copyOf(edit.type).delete(keyOf(edit))
  for (const record of records) copyOf(record.type).set(keyOf(record), record)
  return { ...triage, ...Object.fromEntries(copies) }
}

export function applyEdits(triage: Triage, edits: readonly Edit[], signature: Signature): Triage {
  return withRecords(triage, signEdits(triage, edits, signature))
}

export interface Stored<T extends RecordType> {
  readonly subject: Subject<T>
  readonly fields: Partial<Fields<T>>
}

/** Each subject of one type that has a field set, with its fields, in an order that storage does not alter. */
export function subjectsOf<T extends RecordType>(records: ReadonlyMap<string, TriageRecord<T>>): Stored<T>[] {
  const subjects = new Map<string, { subject: unknown; fields: Record<string, unknown> }>()
  for (const record of records.values() as Iterable<TriageRecord>) {
    if (record.value === null) continue
    const { fields } = getOrCreate(subjects, subjectKey(record), () => ({
      subject: record.subject,
      fields: {},
    }))
    fields[record.field] = record.value
  }
  return [...subjects].sort(([a], [b]) => compareText(a, b)).map(([, stored]) => stored as Stored<T>)
}
