import { buildMatrix } from '@shared/backports/matrix/build-matrix'
import { readSurvey } from '../../../../src-main/backports/read-survey'
import { loadReview } from '../../../../src-main/cli/load-review'
import { repositoryIn } from '../../support/git-repository'
import { release } from '../../support/release-text'
import { edited } from '../../support/review-builder'
import { temporaryFolder } from '../../support/temporary-folder'

/** A repository on `main`, with `release-1.0` and `release-1.1` cut and tagged. */
export function branched() {
  const repository = repositoryIn(temporaryFolder())
  const { git, commit } = repository
  commit('Start', { 'CHANGELOG.md': release('1.0.0', 'The first release.'), 'src/core.js': 'start\n' })
  for (const series of ['1.0', '1.1']) {
    if (series === '1.1') commit('Add colours to the report')
    git('branch', `release-${series}`)
    git('tag', `v${series}.0`)
  }
  /** Does something on a branch, and comes back. */
  const on = (branch, act) => {
    git('switch', '--quiet', branch)
    const result = act()
    git('switch', '--quiet', 'main')
    return result
  }
  const pick = (...args) => (git('cherry-pick', ...args), git('rev-parse', 'HEAD'))
  return { ...repository, on, pick }
}

export async function matrixOf(folder, names?, edits?) {
  const plain = await loadReview(folder, {}, { mayBeEmpty: true })
  const review = edits ? edited(plain, edits) : plain
  const project = review.catalog.projects[0] ?? null
  const survey = await readSurvey(folder, review, project, names)
  const matrix = buildMatrix(review, survey)
  /** The one row with these words. */
  const row = (words) => {
    const found = matrix.rows.filter(({ text }) => text.includes(words) && !text.includes('Revert'))
    if (found.length !== 1) throw new Error(`${found.length} rows hold "${words}"`)
    return found[0]
  }
  const states = (words) =>
    row(words)
      .cells.map(({ state }) => state)
      .join(' ')
  return { ...matrix, survey, review, project, row, states, warnings: survey.layout?.history.warnings }
}
