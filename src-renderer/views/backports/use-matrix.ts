import type { Branch } from '@shared/backports/branches/branch'
import { type BranchSurvey, buildMatrix } from '@shared/backports/matrix/build-matrix'
import { rowFinder } from '@shared/backports/matrix/find-rows'
import type { Cell, Matrix, MatrixRow } from '@shared/backports/matrix/matrix'
import type { Change } from '@shared/model/change'
import type { Review } from '@shared/model/review'
import { useMemo } from 'react'
import { type Filter, useFilter } from '../../parts/search/use-filter'
import { filterMatrix, useBackports } from './backports-store'

export interface MatrixModel {
  readonly branches: readonly Branch[]
  /** Those that are listed. */
  readonly rows: readonly MatrixRow[]
  readonly filter: Filter
  /** The current row's place in `rows`. */
  readonly place: number
  readonly row: MatrixRow | undefined
  readonly cell: Cell | undefined
  readonly selection: readonly Change[]
  /** True while its changes are those of files that have changed since, so that no key may decide on them. */
  readonly isStale: boolean
}

const NO_MATRIX: Matrix = { branches: [], rows: [] }

export function useMatrix(review: Review, survey: BranchSurvey | undefined, isStale: boolean): MatrixModel {
  const { query, listing, cursor, selected } = useBackports()
  const matrix = useMemo(() => (survey ? buildMatrix(review, survey) : NO_MATRIX), [review, survey])
  // A row that is marked not applicable keeps its place, so that it can take a comment and the next key goes to the next.
  // eslint-disable-next-line react-hooks/exhaustive-deps -- Ignoring later triage is the purpose.
  const first = useMemo(() => matrix, [survey, listing])
  const listed = useMemo(() => {
    const current = new Map(matrix.rows.map((row) => [row.id, row]))
    const isListed = (row: MatrixRow): boolean =>
      listing === 'all' || row.finding !== 'none' || current.get(row.id)!.finding !== 'none'
    return first.rows.filter(isListed).map(({ id }) => current.get(id)!)
  }, [matrix, first, listing])

  const within = useMemo(
    () =>
      listed
        .flatMap(({ trail }) => trail.changes.flatMap(({ entries }) => entries))
        .filter(({ release }) => release.projectId === survey?.project?.id),
    [listed, survey],
  )
  const filter = useFilter(review, query, filterMatrix, { within })
  const rows = useMemo(() => listed.filter(rowFinder(filter.result)), [listed, filter.result])
  // A key must never act on a change that the filter hides.
  const selection = useMemo(
    () => [...new Set(rows.flatMap(({ trail }) => trail.changes.filter(({ id }) => selected.has(id))))],
    [rows, selected],
  )

  const found = rows.findIndex(({ id }) => id === cursor?.row)
  const place = Math.max(0, found)
  const row = rows[place]
  const pointed = found < 0 ? undefined : row?.cells.find(({ branch }) => branch.name === cursor?.branch)
  return {
    branches: matrix.branches,
    rows,
    filter,
    place,
    row,
    cell: pointed ?? (row && gravestCell(row)),
    selection,
    isStale,
  }
}

function gravestCell({ cells }: MatrixRow): Cell | undefined {
  return cells.find(({ isHole }) => isHole) ?? cells.find(({ state }) => state === 'missing') ?? cells[0]
}
