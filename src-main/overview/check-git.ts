import { resolveChoice } from '@shared/backports/branches/choice'
import { requestFor } from '@shared/backports/history/history'
import { layOut } from '@shared/backports/history/layout'
import { buildMatrix, surveyBranches } from '@shared/backports/matrix/build-matrix'
import { InputError } from '@shared/base/errors'
import { finish } from '@shared/base/steps'
import { assess } from '@shared/coverage/assess/assess'
import { askAbout } from '@shared/coverage/question/question'
import { applyTriage } from '@shared/coverage/triage/apply-triage'
import type { Review } from '@shared/model/review'
import { projectOfRange } from '@shared/notes/scope/range-project'
import type { GitAnswer, GitQuestion, HoleCount, Unanswered, WorkCount } from '@shared/overview/git-check'
import { readBranchHistory } from '../backports/read-branch-history'
import { readRefs } from '../backports/read-refs'
import { UntaggedError } from '../coverage/find-range'
import { readHistory } from '../coverage/read-history'
import type { GitPlace } from '../git/run-git'

/** Counts what Coverage and Backports would list. Where one of them has no answer, the other is still given. */
export async function checkGit(
  place: GitPlace,
  review: Review,
  { coming, branches }: GitQuestion,
): Promise<GitAnswer> {
  return {
    work: coming && (await countWork(place, review, coming).catch(unanswered)),
    backports: await countHoles(place, review, branches).catch(unanswered),
  }
}

function unanswered(error: unknown): Unanswered {
  if (error instanceof UntaggedError) return { problem: error.message, untagged: error.version }
  if (error instanceof InputError) return { problem: error.message }
  throw error
}

async function countWork(
  place: GitPlace,
  review: Review,
  { range, draft }: NonNullable<GitQuestion['coming']>,
): Promise<WorkCount> {
  const { project } = projectOfRange(review, range)
  const question = askAbout(review, project, range.version)
  const found = assess(question, await readHistory(place, question))
  const { work, since } = applyTriage(review, project, question.version, found, draft)
  return { total: work.length, unnoted: work.filter(({ status }) => status === 'unnoted').length, since }
}

async function countHoles(
  place: GitPlace,
  review: Review,
  choice: GitQuestion['branches'],
): Promise<HoleCount> {
  const { project, refs, known, branches } = resolveChoice(review, await readRefs(place), choice)
  const names = branches.map(({ name }) => name)
  if (branches.length < 2) return { holes: 0, branches: names }
  const layout =
    refs && finish(layOut(await readBranchHistory(place, requestFor(refs, branches)), refs, branches, known))
  const { rows } = buildMatrix(
    review,
    finish(surveyBranches(review.clustering, { project, branches, layout })),
  )
  return { holes: rows.filter(({ finding }) => finding === 'hole').length, branches: names }
}
