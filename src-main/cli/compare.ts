import { Option } from 'commander'
import { finish } from '@shared/base/steps'
import { findProject } from '@shared/catalog/find-project'
import { advisoriesPassed } from '@shared/compare/advisories'
import { doubtsOn } from '@shared/compare/doubts'
import { changesInGuide, describeFilter, filterDependencies, filterGuide } from '@shared/compare/filter-guide'
import { type Grouping, GROUPINGS } from '@shared/compare/grouping'
import { buildGuide } from '@shared/compare/guide'
import { entriesOfGuide } from '@shared/compare/guide-lines'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { namesAcross } from '@shared/compare/names'
import { warningsOf } from '@shared/compare/remarks'
import { findUpgrade } from '@shared/compare/upgrade'
import { describeSearch, isRemovedInUse, withUsesFirst } from '@shared/compare/uses'
import { findRelease } from '@shared/lineage/find-release'
import { asMarkdownLine } from '@shared/notes/document/markdown-text'
import { strictFilter } from '@shared/query/strict-filter'
import { describeDoubt } from '@shared/triage/doubts'
import { findUses, namesReport } from './compare-names'
import { compareReport } from './compare-report'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { EXIT, printJson, printLines, printProblem } from './terminal'

interface CompareOptions extends ReviewOptions {
  readonly json?: boolean
  readonly groupBy: Grouping
  readonly filter?: string
  readonly uses?: string
}

export const command = reviewCommand('compare')
  .description('show what an upgrade gains, already had and lacks')
  .argument('<from>', 'the version that you have')
  .argument('<to>', 'the version that you are moving to')
  .addOption(
    new Option('--group-by <field>', 'how to group what is gained').choices(GROUPINGS).default('kind'),
  )
  .option('--filter <query>', 'list only the changes that a query finds, such as "kind:security"')
  .option('--uses <path>', 'put first the changes to names in these files of yours; exit 1 if one is removed')
  .option('--json', 'print every change, folded and dropped ones too, in place of Markdown')
  .action(async (path: string, from: string, to: string, options: CompareOptions) => {
    const review = await loadReview(path, options, { needsTitles: !options.json })
    const project = findProject(review.catalog, options.project)
    const upgrade = findUpgrade(review, project, findRelease(project, from), findRelease(project, to))
    const advisories = advisoriesPassed(review, upgrade)
    const filter = options.filter?.trim()
      ? strictFilter(review, options.filter, entriesOfGuide(review, upgrade, advisories))
      : null
    for (const warning of warningsOf(upgrade)) printProblem(`warning: ${warning}`)
    for (const doubt of doubtsOn(review, upgrade)) printProblem(`warning: ${describeDoubt(doubt)}`)
    const names = options.json || options.uses !== undefined ? finish(namesAcross(review, upgrade)) : []
    const search = options.uses === undefined ? null : findUses(options.uses, names, path, review.catalog)
    if (search && names.some((name) => isRemovedInUse(name, search))) process.exitCode = EXIT.findings
    const whole = buildGuide(review, upgrade, advisories, options.groupBy)
    const guide = filter ? filterGuide(whole, filter.finds) : whole
    const shown = filter
      ? { ...upgrade, dependencies: filterDependencies(upgrade.dependencies, filter.query) }
      : upgrade
    if (options.json) {
      const report = compareReport(review, shown, advisories, changesInGuide(guide))
      printJson({ ...report, ...namesReport(upgrade, names, search) })
      return
    }
    const remarks = [
      ...(filter ? [asMarkdownLine(describeFilter(filter.source))] : []),
      ...(search ? [describeSearch(upgrade, names, search)] : []),
    ]
    printLines(guideMarkdown(review, shown, search ? withUsesFirst(guide, names, search) : guide, remarks))
  })
