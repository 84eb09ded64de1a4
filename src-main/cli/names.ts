import { InputError } from '@shared/base/errors'
import { findProject } from '@shared/catalog/find-project'
import { findName, looseSpelling } from '@shared/names/history/find-name'
import { allTimelines } from '@shared/names/history/build-timelines'
import type { Timeline } from '@shared/names/history/timeline'
import { loadReview } from './load-review'
import { namesOverview, nameReport, timelineLines } from './names-report'
import { reviewCommand, type ReviewOptions } from './review-command'
import { printJson, printLines } from './terminal'

const MAX_SUGGESTED = 5

export const command = reviewCommand('names')
  .description('list the flags, gates, metrics and other names in the notes, or show the life of one')
  .argument('[name]', 'show this name, each step with its note')
  .option('--json', 'print every event of each name')
  // A flag's name looks like an option. A second unknown one is still refused, as an argument too many.
  .allowUnknownOption()
  .action(async (path: string, name: string | undefined, options: ReviewOptions & { json?: boolean }) => {
    const review = await loadReview(path, options)
    const project = options.project === undefined ? null : findProject(review.catalog, options.project).name
    const all = allTimelines(review.clustering).filter((each) => project === null || each.project === project)
    const shown = name === undefined ? all : findName(all, name)
    if (options.json) printJson({ format: 1, names: shown.map(nameReport) })
    else if (name === undefined) printLines(namesOverview(shown))
    else if (shown.length === 0) throw unknownName(all, name)
    else printLines(shown.flatMap((timeline) => timelineLines(review, timeline)))
  })

function unknownName(timelines: readonly Timeline[], typed: string): InputError {
  const wanted = looseSpelling(typed)
  const alike = timelines.filter(({ name }) => looseSpelling(name).includes(wanted)).slice(0, MAX_SUGGESTED)
  const advice = alike.length > 0 ? ` Did you mean ${alike.map(({ name }) => name).join(', ')}?` : ''
  return new InputError(`No note names ${typed}.${advice}`)
}
