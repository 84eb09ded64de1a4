import { type CellPlace, exempt, unexempt } from '@shared/backports/matrix/exemptions'
import type { Cell, Matrix, MatrixRow } from '@shared/backports/matrix/matrix'
import { cherryPickCommand } from '@shared/backports/output/cherry-pick'
import { bridge } from '../../base/bridge/bridge'
import { notify } from '../../base/notices/notices'
import { useBranches } from '../../state/repository/branches-store'
import { commit, endSpell } from '../../state/triage/triage-actions'
import { currentReview } from '../../state/workspace/workspace-store'
import { moveTo } from './backports-store'

export function cellPlaceOf({ trail }: MatrixRow, { branch }: Cell): CellPlace {
  return { project: useBranches.getState().scope?.project ?? null, trail, branch }
}

export function canMark({ state, exemption }: Cell): boolean {
  return state === 'missing' || exemption !== null
}

/** Marks a missing cell not applicable, or takes that back. */
export function toggleMark(row: MatrixRow, cell: Cell): void {
  const { name } = cell.branch
  // A comment that is being typed must be among the records that are cleared.
  endSpell()
  moveTo(row, name)
  if (cell.exemption)
    commit(`Take back “not applicable” on ${name}`, unexempt(currentReview(), cellPlaceOf(row, cell)))
  else
    commit(
      `Mark not applicable on ${name}`,
      exempt(currentReview(), cellPlaceOf(row, cell), { notApplicable: true }),
    )
}

export function canPick(row: MatrixRow, { state }: Cell): boolean {
  return state === 'missing' && cherryPickCommand(row) !== null
}

export async function copyPick(row: MatrixRow, { branch }: Cell): Promise<void> {
  await bridge.request('clipboard:write', cherryPickCommand(row)!)
  notify(`Copied the cherry-pick command. Run it on ${branch.name}.`)
}

export async function exportMatrix(matrix: Matrix, extension: 'md' | 'csv'): Promise<void> {
  const text =
    extension === 'csv'
      ? (await import('@shared/backports/output/csv')).matrixCsv(matrix)
      : `${(await import('@shared/backports/output/markdown')).matrixMarkdown(matrix).join('\n')}\n`
  const path = await bridge.request('export:file', { name: `backports.${extension}`, text })
  if (path !== null) notify(`Exported to ${path}`)
}
