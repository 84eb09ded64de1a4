import { finish, mapInSteps, type Steps } from '../../base/steps'
import type { Clustering } from '../../model/change'
import type { Review } from '../../model/review'
import type { TriageRecord } from '../../model/triage'
import { isNewer } from '../branches/branch'
import { EXCUSES } from '../excuses'
import type { LackedChange, Excuse } from '../excuses/excuse'
import { followChanges, type MatrixScope } from '../tracing/follow-changes'
import type { Trail } from '../tracing/trail'
import { exemptionsIn } from './exemptions'
import { type Cell, type Concern, FINDINGS, type Matrix, type MatrixRow } from './matrix'
import { type Wording, wordingOf } from './wording'

/** All that a matrix needs and no decision alters. It is the costly part. */
export interface BranchSurvey extends MatrixScope {
  readonly trails: readonly Trail[]
  readonly excuses: readonly Excuse[]
}

export function* surveyBranches(clustering: Clustering, scope: MatrixScope): Steps<BranchSurvey> {
  const trails = yield* followChanges(clustering, scope)
  return { ...scope, trails, excuses: EXCUSES.map((prepare) => prepare(scope, trails, clustering)) }
}

/** The last row that was made for each trail with no mark on it. One decision alters one row, and the rest are reused. */
const unmarkedRows = new WeakMap<Trail, MatrixRow>()

export function buildMatrix(review: Review, survey: BranchSurvey): Matrix {
  return finish(buildMatrixInSteps(review, survey))
}

export function* buildMatrixInSteps(review: Review, survey: BranchSurvey): Steps<Matrix> {
  const { project, branches, trails } = survey
  const exemptionsOf = exemptionsIn(review, project)
  const rows = yield* mapInSteps(trails, (trail): MatrixRow => {
    const wording = wordingOf(review, trail)
    const marks = branches.map((branch) => exemptionsOf(trail, branch))
    if (marks.some((records) => records.length > 0)) return rowOf(survey, trail, wording, marks)
    const last = unmarkedRows.get(trail)
    if (last?.change === wording.change && last.text === wording.text && last.kind === wording.kind)
      return last
    const row = rowOf(survey, trail, wording, marks)
    unmarkedRows.set(trail, row)
    return row
  })
  return { branches, rows: FINDINGS.flatMap((finding) => rows.filter((row) => row.finding === finding)) }
}

/** `marks` has the records of each branch's cell. */
function rowOf(
  { branches, layout, excuses }: BranchSurvey,
  trail: Trail,
  { change, text, kind }: Wording,
  marks: readonly (readonly TriageRecord<'exemption'>[])[],
): MatrixRow {
  const { changes, original, sightings } = trail
  const holders = branches.filter((branch) => (sightings.get(branch)?.state ?? 'reverted') !== 'reverted')
  const cells = branches.map((branch, column): Cell => {
    const sighting = sightings.get(branch)
    if (sighting && sighting.state !== 'reverted') {
      const { state, version, commits, leftBehind = [], reason } = sighting
      return { branch, state, version, commits, leftBehind, reason, isHole: false, exemption: null }
    }
    const isHole = holders.some((holder) => isNewer(branch, holder))
    const isCertain = original !== null && layout?.holdings.has(branch) === true
    const verdict = judge({ trail, kind, text, branch, holders, isHole, isCertain }, excuses, marks[column]!)
    const { state = 'not-applicable', reason, exemption = null } = verdict
    return {
      branch,
      state,
      version: null,
      commits: [],
      leftBehind: [],
      reason,
      isHole: isHole && state === 'missing',
      exemption,
    }
  })
  const id = original?.commits[0]!.hash ?? changes[0]!.id
  return { id, change, text, kind, trail, cells, finding: findingOf(kind, cells) }
}

/** Says why a branch lacks a change. It is not applicable unless the answer says that it is missing. */
function judge(
  absence: LackedChange,
  excuses: readonly Excuse[],
  records: readonly TriageRecord<'exemption'>[],
): Pick<Cell, 'reason'> & Partial<Pick<Cell, 'state' | 'exemption'>> {
  const { branch, trail, holders, isHole, isCertain } = absence
  const record = records.find(({ field, value }) => field === 'notApplicable' && value)
  if (record) {
    const comment = String(records.find(({ field }) => field === 'comment')?.value ?? '')
    const reason = `Marked not applicable by ${record.by}${comment ? `: ${comment}` : '.'}`
    return { reason, exemption: { record, comment } }
  }
  const undoing = trail.sightings.get(branch)?.reason
  if (holders.length === 0) return { reason: undoing ?? 'It was reverted wherever it had landed.' }
  for (const excuse of excuses) {
    const reason = excuse(absence)
    if (reason !== null) return { reason: undoing ? `${undoing} ${reason}` : reason }
  }
  const lack =
    undoing ?? (isCertain ? 'No commit on the branch matches it.' : 'No note of the branch announces it.')
  const older = holders.filter((holder) => isNewer(branch, holder)).map(({ name }) => name)
  return {
    state: 'missing',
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
