import { distinct, groupBy } from '../base/collections'
import { count } from '../base/count'
import { InputError } from '../base/errors'
import type { Entry, Project } from '../model/catalog'
import type { Change } from '../model/change'
import type { Conflict, Review } from '../model/review'
import type { Anchor, TriageRecord } from '../model/triage'
import { versionLabel } from '../model/version'
import { projectsOfAnchor } from './anchors'
import { describeField, describeValue } from './describe-record'
import { projectLabel } from './stored-project'
import { lostAnchorsOf, mayBeIn, unmatchedTriage } from './unmatched'
import { overruledVerdicts } from './verdicts'

interface Described {
  /** The name of the note's project. */
  readonly project: string
  readonly version: string | null
  /** The note, as its file has it or last had it. */
  readonly text: string
  readonly message: string
}

/** Triage that disagrees with itself: on a field of one change, or on whether two changes are one. */
export interface ConflictDoubt extends Described {
  readonly type: 'conflict'
  readonly field: Conflict['field'] | 'same'
  readonly entry: Entry
  readonly changes: readonly Change[]
}

export interface OutdatedDoubt extends Described {
  readonly type: 'outdated-wording'
  readonly entry: Entry
}

export interface UnmatchedDoubt extends Described {
  readonly type: 'unmatched'
  readonly entry: null
  readonly anchor: Anchor
}

/** Triage that may not do what its author meant. */
export type Doubt = ConflictDoubt | OutdatedDoubt | UnmatchedDoubt

/** Enough to know a note or a value by, on one line of a terminal. */
const EXCERPT_LENGTH = 100

export function excerptOf(text: string): string {
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text
}

const quoted = (text: string): string => `“${excerptOf(text).replaceAll('\n', ' ')}”`
const signed = (record: TriageRecord): string => `${quoted(describeValue(record))} by ${record.by}`

function about(entry: Entry): Omit<Described, 'message'> & { entry: Entry } {
  return { entry, project: entry.release.project, version: entry.release.version, text: entry.text }
}

/** In file order. */
export function conflictsIn(review: Review): ConflictDoubt[] {
  const ofDecisions = review.decided.flatMap((change) =>
    review.decisionOf(change).conflicts.map(({ field, records }): ConflictDoubt => {
      const message = `Decisions disagree on its ${describeField(records[0]!)}: ${records.map(signed).join(', ')}.`
      return { type: 'conflict', field, changes: [change], ...about(change.lead), message }
    }),
  )
  const ofVerdicts = overruledVerdicts(review.catalog, review.clustering, review.triage.verdict).map(
    ({ entries, record }): ConflictDoubt => {
      const message = `${record.by} merged it with ${quoted(entries[1].text)}, and another verdict keeps them apart.`
      const changes = entries.map(review.clustering.changeOf)
      return { type: 'conflict', field: 'same', changes, ...about(entries[0]), message }
    },
  )
  return [...ofDecisions, ...ofVerdicts].sort((a, b) => a.entry.index - b.entry.index)
}

/** One for each note that is lost, however much was stored about it. With `draft`, other drafts' placements are not. */
export function unmatchedIn({ catalog, triage }: Review, draft?: string): UnmatchedDoubt[] {
  const lost = unmatchedTriage(catalog, triage)
    .filter(({ type, subject }) => type !== 'placement' || draft === undefined || subject.draft === draft)
    .flatMap((record) => lostAnchorsOf(catalog, triage, record).map((anchor) => ({ anchor, record })))
  const byNote = groupBy(lost, ({ anchor }) =>
    JSON.stringify([anchor.project, anchor.version, anchor.after, anchor.text]),
  )
  return [...byNote.values()].map((own) => {
    const { anchor } = own[0]!
    const stored = distinct(own.map(({ record }) => `${describeField(record)} ${signed(record)}`))
    return {
      type: 'unmatched',
      entry: null,
      anchor,
      project: projectLabel(catalog, anchor.project),
      version: anchor.version,
      text: anchor.text,
      message: `No note matches this triage: ${stored.join(', ')}.`,
    }
  })
}

/** The conflicts and the unmatched triage that bear on one project. */
export function doubtsOfProject(review: Review, project: Project): Doubt[] {
  const { catalog } = review
  const releases = new Set(project.releases)
  const isOwn = ({ entries }: Change): boolean => entries.some(({ release }) => releases.has(release))
  return [
    ...conflictsIn(review).filter(({ changes }) => changes.some(isOwn)),
    ...unmatchedIn(review).filter(
      ({ anchor }) =>
        projectsOfAnchor(catalog, anchor).includes(project) || mayBeIn(catalog, anchor, releases),
    ),
  ]
}

export function outdatedDoubtOf(review: Review, change: Change): OutdatedDoubt | null {
  const { outdatedWording: outdated, text } = review.decisionOf(change)
  if (!outdated) return null
  const message = `Its wording was made for ${quoted(outdated.madeFor)}, and the file now says ${quoted(outdated.entry.text)}.`
  return { type: 'outdated-wording', ...about(outdated.entry), text, message }
}

/** `CHANGELOG.md:12`, or `relay 1.4.0` for a note that no file has. */
export function placeOfDoubt({ entry, project, version }: Doubt): string {
  return entry ? `${entry.file}:${entry.line}` : `${project} ${versionLabel(version)}`
}

export function describeDoubt(doubt: Doubt): string {
  return `${placeOfDoubt(doubt)}: ${quoted(doubt.text)}: ${doubt.message}`
}

/** More would fill the window. */
const CONFLICTS_NAMED = 3

/** Throws an `InputError` that names the conflicts which would decide what is published, if there are any. */
export function refuseIfUndecided(deciding: readonly ConflictDoubt[], named = CONFLICTS_NAMED): void {
  if (deciding.length === 0) return
  const refusal = `Nothing was written: ${count(deciding.length, 'conflict')} in the triage would decide what is published.`
  throw new InputError([refusal, ...deciding.slice(0, named).map(describeDoubt)].join('\n'))
}
