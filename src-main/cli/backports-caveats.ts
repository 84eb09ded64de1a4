import type { BranchSurvey } from '@shared/backports/matrix/build-matrix'
import type { Matrix } from '@shared/backports/matrix/matrix'
import { referenceOf } from '@shared/backports/output/reference'
import { InputError } from '@shared/base/errors'
import { listOf } from '@shared/base/list-of'

/** Why the matrix may be less than the whole truth. */
export function surveyWarnings(survey: BranchSurvey): string[] {
  return [...(survey.layout?.history.warnings ?? []), ...checkoutWarnings(survey)]
}

/** What a reader of `--missing` should know even when it passes. */
export function gateWarnings(survey: BranchSurvey, matrix: Matrix): string[] {
  return [...unfetchedWarnings(survey), ...partWarnings(matrix)]
}

/** A pipeline's clone often has one commit of one branch, and would pass the gate whatever is missing. */
export function refuseIfCutOff({ layout, branches }: BranchSurvey): void {
  if (!layout) return
  const { strangers, isShallow } = layout.history
  if (strangers.length > 0)
    throw new InputError('Without the branches’ history, nothing shows what is missing.')
  const absent = branches.filter(({ tip }) => tip === null).map(({ name }) => name)
  if (isShallow && absent.length > 0)
    throw new InputError(
      `This shallow clone has no commit of ${listOf(absent)}, so nothing shows what is missing. Use a full clone with every branch.`,
    )
}

function unfetchedWarnings({ layout, branches }: BranchSurvey): string[] {
  const names = branches.filter(({ ref }) => ref === null).map(({ name }) => name)
  if (!layout || names.length === 0) return []
  return [
    `This clone has no branch for ${listOf(names)}, so only tags and notes were read. If the project keeps release branches, fetch them.`,
  ]
}

/** Notes are read from the working files, and an older branch's know nothing of later work. */
function checkoutWarnings({ project, layout }: BranchSurvey): string[] {
  if (!project || !layout?.refs.checkedOut) return []
  const { checkedOut, defaultHead } = layout.refs
  const owners = [...layout.holdings].filter(([, { isOwn }]) => isOwn(checkedOut)).map(([branch]) => branch)
  if (owners.length === 0 || owners.some(({ isDefault }) => isDefault)) return []
  return [
    `The notes are those of ${owners[0]!.name}, which is checked out, so later work is judged by its commits alone. Check out ${defaultHead.name} to have every note count.`,
  ]
}

/** Part of a fix is mostly left behind on purpose, so it is named and does not fail the run. */
function partWarnings({ rows }: Matrix): string[] {
  return rows
    .filter(({ kind }) => kind === 'fix' || kind === 'security')
    .flatMap((row) =>
      row.cells
        .filter(({ leftBehind }) => leftBehind.length > 0)
        .map(
          ({ branch, reason }) => `${branch.name} has only part of the fix ${referenceOf(row)}. ${reason}`,
        ),
    )
}
