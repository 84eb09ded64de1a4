import { distinct, groupBy } from '../../base/collections'
import type { Project } from '../../model/catalog'
import type { Review } from '../../model/review'
import type { TriageRecord } from '../../model/triage'
import { isProject, notesForWork } from '../../triage/notes-for-work'
import { findWritten } from '../../triage/written'
import type { Coverage, Piece } from '../assess/coverage'
import { releasesCovered } from '../question/question'
import { workFinder } from './work-anchor'

export type WorkRecord = TriageRecord<'work' | 'pairing'>

export interface TriagedPiece extends Piece {
  /** The id of the note that was written for it by hand, if that note stands. */
  readonly note: string | null
  /** What people have said of it. */
  readonly records: readonly WorkRecord[]
}

export interface TriagedCoverage extends Coverage {
  readonly work: readonly TriagedPiece[]
}

/**
 * Lays people's notes, pairings and excuses over what git showed. The order of the work stays as it was.
 * Given a draft, it counts no note that was written in another.
 */
export function applyTriage(
  review: Review,
  project: Project | null,
  version: string,
  coverage: Coverage,
  draft?: string,
): TriagedCoverage {
  const { catalog, clustering, triage } = review
  const inForce = [...triage.work.values(), ...triage.pairing.values()].filter(
    ({ value, subject }) =>
      value !== null && value !== false && isProject(review, subject.work.project, project),
  )
  const find = inForce.length > 0 ? workFinder(coverage) : () => undefined
  const recordsByPiece = groupBy(inForce, ({ subject }) => find(subject.work))
  const standing = new Set(
    notesForWork(review, project, version)
      .filter(({ subject }) => (draft ?? subject.draft) === subject.draft)
      .map(({ subject }) => subject.note),
  )
  const releases = new Set(releasesCovered(project, version))

  const triaged = (piece: Piece): TriagedPiece => {
    const records = recordsByPiece.get(piece) ?? []
    const base = { ...piece, note: null, records }
    const pairings = records.flatMap((record) => {
      const entry = record.type === 'pairing' && findWritten(catalog, triage.decision, record.subject.anchor)
      return entry ? { by: record.by, change: clustering.changeOf(entry) } : []
    })
    const own = pairings.filter(({ change }) => change.entries.some(({ release }) => releases.has(release)))
    const changes = distinct([
      ...(piece.status === 'noted' ? piece.changes : []),
      ...own.map(({ change }) => change.id),
    ])
    for (const { field, value, by } of records)
      if (field === 'note' && standing.has(value!))
        return {
          ...base,
          status: 'noted',
          reason: `It has a note in the draft, by ${by}.`,
          changes,
          note: value,
        }
    if (own[0])
      return { ...base, status: 'noted', reason: `It was linked to a note by ${own[0].by}.`, changes }
    if (piece.status === 'noted' || piece.status === 'shipped') return base
    const excuse = records.find(({ field }) => field === 'excused')
    if (!excuse) return base
    const comment = commentOn(base)
    return {
      ...base,
      status: 'excused',
      reason: `It was excused by ${excuse.by}${comment ? `: ${comment}` : '.'}`,
    }
  }

  const work = coverage.work.map(triaged)
  const paired = new Set(
    work.flatMap(({ records, changes }) => (records.some(({ type }) => type === 'pairing') ? changes : [])),
  )
  return { ...coverage, work, unmatched: coverage.unmatched.filter(({ change }) => !paired.has(change)) }
}

export function commentOn({ records }: TriagedPiece): string {
  for (const { field, value } of records) if (field === 'comment') return value ?? ''
  return ''
}
