import { assess } from '@shared/coverage/assess/assess'
import { askAbout } from '@shared/coverage/question/question'
import { applyTriage } from '@shared/coverage/triage/apply-triage'
import { loadReview } from '../../../../src-main/cli/load-review'
import { readHistory } from '../../../../src-main/coverage/read-history'
import { repositoryIn } from '../../support/git-repository'
import { edited } from '../../support/review-builder'
import { temporaryFolder } from '../../support/temporary-folder'

export const FIRST = '## 1.0.0\n\n- The first release.\n'

/** The changelog with these notes under a new heading. */
export const changelog = (notes, version = '1.1.0', rest = FIRST) =>
  `## ${version}\n\n${notes.map((note) => `- ${note}\n`).join('')}\n${rest}`

/** A repository that has released 1.0.0. */
export function released(tag = 'v1.0.0') {
  const repository = repositoryIn(temporaryFolder())
  repository.commit('Start', { 'CHANGELOG.md': FIRST, 'src/main.js': '' })
  repository.git('tag', '--annotate', '--message', 'First', tag)
  return repository
}

export async function covered(folder, version = '1.1.0', { project: name = '', edits = [], ...bounds } = {}) {
  const review = edited(await loadReview(folder, {}, { mayBeEmpty: true }), edits)
  const project = review.catalog.projects.find((each) => !name || each.name === name) ?? null
  const question = askAbout(review, project, version)
  const history = await readHistory({ folder }, question, bounds)
  const coverage = applyTriage(review, project, question.version, assess(question, history))
  return {
    ...coverage,
    review,
    piece: (subject) => coverage.work.find((piece) => piece.subject === subject),
    statuses: Object.fromEntries(coverage.work.map(({ subject, status }) => [subject, status])),
  }
}
