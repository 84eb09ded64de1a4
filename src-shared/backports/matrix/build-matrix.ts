import type { Clustering } from '../../model/change'
import { KINDS } from '../../model/kind'
import type { Review } from '../../model/review'
import type { TriageRecord } from '../../model/triage'
import { isNewer } from '../branches/branch'
import { EXCUSES } from '../excuses'
import type { LackedChange, Excuse } from '../excuses/excuse'
import { followChanges, type MatrixScope } from '../tracing/follow-changes'
import type { Trail } from '../tracing/trail'
import { exemptionsIn } from './exemptions'
import { kindOfWork } from './kind-of-work'
import { type Cell, type Concern, FINDINGS, type Matrix, type MatrixRow } from './matrix'

/** All that a matrix needs and no decision alters. It is the costly part. */
export interface BranchSurvey extends MatrixScope {
  readonly trails: readonly Trail[]
  readonly excuses: readonly Excuse[]
}

export function surveyBranches(clustering: Clustering, scope: MatrixScope): BranchSurvey {
  const trails = followChanges(clustering, scope)
  return { ...scope, trails, excuses: EXCUSES.map((prepare) => prepare(scope, trails)) }
}

export function buildMatrix(
  review: Review,
  { project, branches, layout, trails, excuses }: BranchSurvey,
): Matrix {
  const exemptionsOf = exemptionsIn(review, project)
  const rows = trails.map((trail): MatrixRow => {
    const { changes, original, sightings } = trail
    const decisions = changes.map(review.decisionOf)
    // Of several notes on one piece of work, a fix speaks for it.
    const lead = ['security', 'fix', ...KINDS].flatMap((kind) =>
      decisions.filter((each) => each.kind === kind),
    )[0]
    const text = lead?.text ?? original!.subject
    const kind = original && (lead?.kind ?? 'other') === 'other' ? kindOfWork(original) : lead!.kind
    const holders = branches.filter((branch) => (sightings.get(branch)?.state ?? 'reverted') !== 'reverted')
    const cells = branches.map((branch): Cell => {
      const sighting = sightings.get(branch)
      if (sighting && sighting.state !== 'reverted')
        return { ...sighting, state: sighting.state, branch, isHole: false, exemption: null }
      const isHole = holders.some((holder) => isNewer(branch, holder))
      const isCertain = original !== null && layout?.holdings.has(branch) === true
      return judge(
        { trail, kind, text, branch, holders, isHole, isCertain },
        excuses,
        exemptionsOf(trail, branch),
      )
    })
    return {
      id: original?.commits[0]!.hash ?? changes[0]!.id,
      text,
      kind,
      trail,
      cells,
      finding: findingOf(kind, cells),
    }
  })
  return { branches, rows: rows.sort((a, b) => FINDINGS.indexOf(a.finding) - FINDINGS.indexOf(b.finding)) }
}

function judge(
  absence: LackedChange,
  excuses: readonly Excuse[],
  records: readonly TriageRecord<'exemption'>[],
): Cell {
  const { branch, trail, holders, isHole, isCertain } = absence
  const cell = {
    branch,
    state: 'not-applicable',
    version: null,
    commits: [],
    isHole: false,
    exemption: null,
  } as const
  const record = records.find(({ field, value }) => field === 'notApplicable' && value)
  if (record) {
    const comment = String(records.find(({ field }) => field === 'comment')?.value ?? '')
    const reason = `Marked not applicable by ${record.by}${comment ? `: ${comment}` : '.'}`
    return { ...cell, reason, exemption: { record, comment } }
  }
  const undoing = trail.sightings.get(branch)?.reason
  if (holders.length === 0) return { ...cell, reason: undoing ?? 'It was reverted wherever it had landed.' }
  for (const excuse of excuses) {
    const reason = excuse(absence)
    if (reason !== null) return { ...cell, reason: undoing ? `${undoing} ${reason}` : reason }
  }
  const lack =
    undoing ?? (isCertain ? 'No commit on the branch matches it.' : 'No note of the branch announces it.')
  const older = holders.filter((holder) => isNewer(branch, holder)).map(({ name }) => name)
  return {
    ...cell,
    state: 'missing',
    isHole,
    reason: isHole
      ? `${lack} Upgrading from ${older.join(' or ')} ${isCertain ? 'loses' : 'may lose'} it.`
      : lack,
  }
}

function findingOf(kind: MatrixRow['kind'], cells: readonly Cell[]): Concern {
  if (cells.some(({ isHole }) => isHole)) return 'hole'
  if (cells.every(({ state }) => state !== 'missing')) return 'none'
  return kind === 'security' ? 'security' : 'fix'
}
