import { distinct, groupBy } from '../../base/collections'
import { releasesSinceStable } from '../../lineage/ancestry'
import type { Project } from '../../model/catalog'
import { ROOT_ID } from '../../model/project-id'
import type { Review } from '../../model/review'
import type { TriageRecord } from '../../model/triage'
import { findEntry } from '../../triage/anchors'
import { notesForWork } from '../../triage/notes-for-work'
import { projectsMeant } from '../../triage/stored-project'
import type { Coverage, Piece } from '../assess/coverage'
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

/** Lays people's notes, pairings and excuses over what git showed. The order of the work stays as it was. */
export function applyTriage(
  review: Review,
  project: Project | null,
  version: string,
  coverage: Coverage,
): TriagedCoverage {
  const { catalog, clustering, triage } = review
  const isOfProject = (stored: string): boolean =>
    project ? projectsMeant(review, stored).includes(project) : stored === ROOT_ID
  const inForce = [...triage.work.values(), ...triage.pairing.values()].filter(
    ({ value, subject }) => value !== null && value !== false && isOfProject(subject.work.project),
  )
  const find = inForce.length > 0 ? workFinder(coverage) : () => undefined
  const recordsByPiece = groupBy(inForce, ({ subject }) => find(subject.work))
  const standing = new Set(notesForWork(review, project, version).map(({ subject }) => subject.note))
  const releases = new Set(project ? releasesSinceStable(project, version) : [])

  const triaged = (piece: Piece): TriagedPiece => {
    const records = recordsByPiece.get(piece) ?? []
    const base = { ...piece, note: null, records }
    const pairings = records.flatMap((record) => {
      const entry = record.type === 'pairing' && findEntry(catalog, record.subject.anchor)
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
          reason: `${by} wrote a note for it in the draft.`,
          changes,
          note: value,
        }
    if (own[0]) return { ...base, status: 'noted', reason: `${own[0].by} linked it to a note.`, changes }
    if (piece.status === 'noted' || piece.status === 'shipped') return base
    const excuse = records.find(({ field }) => field === 'excused')
    if (!excuse) return base
    const comment = commentOn(base)
    return { ...base, status: 'excused', reason: `${excuse.by} excused it${comment ? `: ${comment}` : '.'}` }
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
