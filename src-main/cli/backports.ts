import { Option } from 'commander'
import { buildMatrix } from '@shared/backports/matrix/build-matrix'
import type { Matrix } from '@shared/backports/matrix/matrix'
import { cherryPickCommand } from '@shared/backports/output/cherry-pick'
import { matrixCsv } from '@shared/backports/output/csv'
import { matrixMarkdown } from '@shared/backports/output/markdown'
import { InputError } from '@shared/base/errors'
import { findProject } from '@shared/catalog/find-project'
import type { Catalog, Project } from '@shared/model/catalog'
import { ROOT_ID } from '@shared/model/project-id'
import { readSurvey } from '../backports/read-survey'
import { locateFolder } from '../folder/locate'
import { gateWarnings, refuseIfCutOff, surveyWarnings } from './backports-caveats'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { EXIT, print, printJson, printLines, printProblem } from './terminal'

interface BackportsOptions extends ReviewOptions {
  readonly branches?: readonly string[]
  readonly missing?: boolean
  readonly json?: boolean
  readonly csv?: boolean
}

export const command = reviewCommand('backports')
  .description('show which branches have each change, and which still lack a fix')
  .option(
    '--branches <names>',
    'branches or minor versions, between commas (default: those still in use)',
    addNames,
  )
  .option('--missing', 'list only what a branch lacks, and exit 1 if there is any')
  .option('--json', 'print JSON in place of Markdown')
  .addOption(new Option('--csv', 'print CSV in place of Markdown').conflicts('json'))
  .action(async (path: string, options: BackportsOptions) => {
    const review = await loadReview(path, options, { mayBeEmpty: true })
    const project = projectOf(review.catalog, options.project)
    const survey = await readSurvey(locateFolder(path).path, review, project, options.branches)
    for (const warning of surveyWarnings(survey)) printProblem(`warning: ${warning}`)
    if (options.missing) refuseIfCutOff(survey)
    const whole = buildMatrix(review, survey)
    if (options.missing)
      for (const warning of gateWarnings(survey, whole)) printProblem(`warning: ${warning}`)
    const matrix = options.missing
      ? { ...whole, rows: whole.rows.filter(({ finding }) => finding !== 'none') }
      : whole
    if (options.json) printJson(matrixData(matrix))
    else if (options.csv) print(matrixCsv(matrix))
    else printLines(matrixMarkdown(matrix))
    if (options.missing && matrix.rows.length > 0) process.exitCode = EXIT.findings
  })

function addNames(list: string, earlier: readonly string[] = []): string[] {
  const names = list.split(',').flatMap((name) => name.trim() || [])
  // An unset variable in a pipeline must not pass the gate.
  if (names.length === 0) throw new InputError('--branches names no branch. Give some, such as 1.2,1.3.')
  return [...earlier, ...names]
}

/** Unless one is named: the repository's own project, else the only one. */
function projectOf(catalog: Catalog, name: string | undefined): Project | null {
  if (name !== undefined) return findProject(catalog, name)
  return catalog.projects.length === 0
    ? null
    : (catalog.projects.find(({ id }) => id === ROOT_ID) ?? findProject(catalog))
}

function matrixData({ branches, rows }: Matrix): object {
  return {
    format: 1,
    branches: branches.map(({ name }) => name),
    rows: rows.map((row) => ({
      text: row.text,
      kind: row.kind,
      finding: row.finding,
      changes: row.trail.changes.map(({ id }) => id),
      cherryPick: row.finding === 'none' ? null : cherryPickCommand(row),
      cells: row.cells.map(({ branch, state, version, commits, leftBehind, reason, isHole }) => ({
        branch: branch.name,
        state,
        version,
        commits: commits.map(({ hash }) => hash),
        leftBehind: leftBehind.map(({ hash }) => hash),
        reason,
        hole: isHole,
      })),
    })),
  }
}
