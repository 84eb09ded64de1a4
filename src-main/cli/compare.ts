import { Option } from 'commander'
import { advisoriesPassed } from '@shared/compare/advisories'
import { doubtsOn } from '@shared/compare/doubts'
import { findRelease } from '@shared/lineage/find-release'
import { findProject } from '@shared/catalog/find-project'
import { buildGuide, type Grouping, GROUPINGS } from '@shared/compare/guide'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { warningsOf } from '@shared/compare/remarks'
import { findUpgrade } from '@shared/compare/upgrade'
import { describeDoubt } from '@shared/triage/doubts'
import { compareReport } from './compare-report'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { printJson, printLines, printProblem } from './terminal'

interface CompareOptions extends ReviewOptions {
  readonly json?: boolean
  readonly groupBy: Grouping
}

export const command = reviewCommand('compare')
  .description('show what an upgrade gains, already had and lacks')
  .argument('<from>', 'the version that you have')
  .argument('<to>', 'the version that you are moving to')
  .addOption(
    new Option('--group-by <field>', 'how to group what is gained').choices(GROUPINGS).default('kind'),
  )
  .option('--json', 'print every change, folded and dropped ones too, in place of Markdown')
  .action(async (path: string, from: string, to: string, options: CompareOptions) => {
    const review = await loadReview(path, options)
    const project = findProject(review.catalog, options.project)
    const upgrade = findUpgrade(review, project, findRelease(project, from), findRelease(project, to))
    const advisories = advisoriesPassed(review, upgrade)
    for (const warning of warningsOf(upgrade)) printProblem(`warning: ${warning}`)
    for (const doubt of doubtsOn(review, upgrade)) printProblem(`warning: ${describeDoubt(doubt)}`)
    if (options.json) printJson(compareReport(review, upgrade, advisories))
    else printLines(guideMarkdown(review, upgrade, buildGuide(review, upgrade, advisories, options.groupBy)))
  })
