import { findProject } from '@shared/catalog/find-project'
import { assess } from '@shared/coverage/assess/assess'
import { askAbout } from '@shared/coverage/question/question'
import { applyTriage } from '@shared/coverage/triage/apply-triage'
import { releaseNamed } from '@shared/lineage/find-release'
import type { Catalog, Project } from '@shared/model/catalog'
import type { Bounds } from '@shared/model/commit'
import { ROOT_ID } from '@shared/model/project-id'
import { readHistory } from '../coverage/read-history'
import { locateFolder } from '../folder/locate'
import { coverageData, describeCoverage } from './coverage-report'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { EXIT, printJson, printLines, printProblem } from './terminal'

interface CoverageOptions extends ReviewOptions, Bounds {
  readonly release: string
  readonly all?: boolean
  readonly json?: boolean
}

export const command = reviewCommand('coverage')
  .description('check a release’s notes against git; exit 1 while any work has no note')
  .requiredOption('--release <version>', 'a release, which need not have a heading or a tag yet')
  .option('--since <ref>', 'start after this commit (default: the previous stable release’s tag)')
  .option('--until <ref>', 'end with this commit (default: the release’s tag, else HEAD)')
  .option('--all', 'list the work that needs no look too, with the reasons')
  .option('--json', 'print all the work as JSON')
  .action(async (path: string, options: CoverageOptions) => {
    const review = await loadReview(path, options, { mayBeEmpty: true })
    const project = projectOf(review.catalog, options)
    const question = askAbout(review, project, options.release)
    const history = await readHistory({ folder: locateFolder(path).path }, question, options)
    const coverage = applyTriage(review, project, question.version, assess(question, history))
    for (const warning of coverage.warnings) printProblem(`warning: ${warning}`)
    if (options.json) printJson(coverageData(coverage))
    else printLines(describeCoverage(coverage, options.all ?? false))
    if (coverage.work.some(({ status }) => status === 'unnoted')) process.exitCode = EXIT.findings
  })

/** Unless one is named: the repository's own project, else the only one that has the release. */
function projectOf(catalog: Catalog, { project: name, release }: CoverageOptions): Project | null {
  const { projects } = catalog
  if (name !== undefined) return findProject(catalog, name)
  if (projects.length === 0) return null
  const having = projects.filter((project) => releaseNamed(project, release))
  const root = (having.length > 0 ? having : projects).find(({ id }) => id === ROOT_ID)
  return root ?? (having.length === 1 ? having[0]! : findProject(catalog))
}
