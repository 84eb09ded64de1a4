import { findProject } from '@shared/catalog/find-project'
import { dateOption } from './date-option'
import { loadReview } from './load-review'
import { reviewCommand, type ReviewOptions } from './review-command'
import { scanReport, scanSummary } from './scan-report'
import { printJson, printLines } from './terminal'

export const command = reviewCommand('scan')
  .description('read changelogs and find duplicates; print a summary')
  .option('--json', 'print every release, entry, dependency, suggestion and diagnostic')
  .addOption(dateOption('the day of the next release, which a calendar version needs'))
  .action(async (path: string, options: ReviewOptions & { json?: boolean; date?: string }) => {
    const review = await loadReview(path, options)
    const { catalog } = review
    const projects =
      options.project === undefined ? catalog.projects : [findProject(catalog, options.project)]
    if (options.json) printJson(scanReport(review, projects, options.date ?? null))
    else printLines(scanSummary(review, projects, options.date ?? null))
  })
