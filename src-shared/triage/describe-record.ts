import { refLabel, workLabel } from '../model/credits'
import { KIND_LABELS } from '../model/kind'
import { nameInId } from '../model/project-id'
import type { Anchor, Triage, TriageRecord, WorkAnchor } from '../model/triage'
import { versionLabel } from '../model/version'
import { recordAt } from './records'

/** The capital in `actionRequired`. */
const WORD_START = /[A-Z]/g

function describeAnchor({ version, text }: Anchor): string {
  return `${versionLabel(version)}: ${text}`
}

function describeWork({ pull, commit, subject }: WorkAnchor): string {
  return `${workLabel(pull, commit)}: ${subject}`
}

/** A draft that has yet to be imported has no name in `triage`. */
function describeDraft(triage: Triage, draft: string): string {
  const name = recordAt(triage, { type: 'draft', subject: { draft }, field: 'name', value: null })?.value
  return typeof name === 'string' ? `“${name}”` : 'a draft'
}

/** What a record is about, for a person. */
export function describeSubject({ type, subject }: TriageRecord, triage: Triage): string {
  switch (type) {
    case 'decision':
    case 'placement':
      return describeAnchor(subject.anchor)
    case 'verdict':
      return `${describeAnchor(subject.anchor)} ⟷ ${describeAnchor(subject.other)}`
    case 'draft':
      return `The settings of ${describeDraft(triage, subject.draft)}`
    case 'note':
      return `A note added to ${describeDraft(triage, subject.draft)}`
    case 'work':
      return describeWork(subject.work)
    case 'pairing':
      return `${describeWork(subject.work)} ⟷ ${describeAnchor(subject.anchor)}`
    case 'exemption':
      return `${'work' in subject ? describeWork(subject.work) : describeAnchor(subject.anchor)}, on ${subject.branch}`
    case 'skip':
      return `The fix ${subject.fix}, in ${'note' in subject ? 'a note added to a draft' : describeAnchor(subject.anchor)}`
    case 'pull':
      return `Pull request #${subject.pull}`
    case 'file':
      return subject.path
    case 'view':
      return `The saved view “${subject.name}”`
    case 'rule':
      return `The lint rule ${subject.rule}`
  }
}

export function describeField({ type, field }: TriageRecord): string {
  return type === 'verdict' ? 'verdict' : field.replace(WORD_START, (capital) => ` ${capital.toLowerCase()}`)
}

export function describeValue(record: TriageRecord | undefined): string {
  if (!record || record.value === null) return 'not set'
  if (record.type === 'verdict') return record.value ? 'same change' : 'different changes'
  if (record.field === 'kind') return KIND_LABELS[record.value]
  if (typeof record.value === 'boolean') return record.value ? 'yes' : 'no'
  if (record.field === 'project') return nameInId(record.value)
  if (record.field === 'note') return 'a note added to a draft'
  if (record.field === 'credit')
    return [...record.value.refs.map(refLabel), ...record.value.authors.map(({ name }) => name)].join(', ')
  if (record.field === 'scope')
    return record.value
      .map((range) =>
        Object.values(range)
          .filter((value) => value !== true)
          .join(' '),
      )
      .join(', ')
  return typeof record.value === 'object' ? record.value.join(', ') : String(record.value)
}
