import { posix } from 'node:path'
import { distinct } from '@shared/base/collections'
import type { History } from '@shared/coverage/assess/assess'
import { homeOf, isPackage } from '@shared/coverage/question/package-folder'
import type { Question } from '@shared/coverage/question/question'
import { tagsOfProject } from '@shared/coverage/question/tags'
import { isFragmentPath } from '@shared/coverage/work/file-roles'
import type { Bounds, Commit } from '@shared/model/commit'
import { readAdditions } from '../git/hunks'
import { readCommits } from '../git/commits'
import { GitError } from '../git/failures'
import { readTags } from '../git/refs'
import { openRepository, type GitRepository } from '../git/repository'
import type { GitPlace } from '../git/run-git'
import { findRange, shallowClone } from './find-range'

/** A few releases of a busy project: enough to show its habits, and recent enough that they still hold. */
const EARLIER_COMMITS = 1500

/** Reads what git knows of a release. It rejects with an `InputError` that gives the remedy. */
export async function readHistory(
  place: GitPlace,
  question: Question,
  bounds: Bounds = {},
): Promise<History> {
  const [repository, allTags] = await Promise.all([openRepository(place), readTags(place)])
  const home = homeOf(question, repository.prefix)
  const { tags, areNamed } = tagsOfProject(question, allTags, home)
  const { since, until } = await findRange(repository, question, tags, bounds)
  const [commits, earlier] = await Promise.all([
    readCommits(repository, { tip: until.commit, base: since?.commit }),
    since ? readCommits(repository, { tip: since.commit, limit: EARLIER_COMMITS }) : [],
  ])
  if (repository.isShallow && commits.some(({ parents }) => parents.length === 0)) throw shallowClone()
  return {
    since: since?.name ?? null,
    until: until.name,
    commits,
    earlier,
    prefix: repository.prefix,
    packageFolder: isPackage(question, home, areNamed) ? `${home}/` : '',
    ...(await readNotesAdded(repository, question, commits)),
  }
}

/** What these commits added to the project's changelogs and to fragments. */
export async function readNotesAdded(
  repository: GitRepository,
  question: Pick<Question, 'files'>,
  commits: readonly Commit[],
): Promise<Pick<History, 'additions' | 'warnings'>> {
  const changelogs = new Set(question.files.map((file) => repository.prefix + file))
  const writing = commits.flatMap(({ hash, files }) =>
    files.flatMap(({ path, status }) => {
      if (status === 'deleted') return []
      if (isFragmentPath(path)) return { hash, path: posix.dirname(path) }
      return changelogs.has(path) ? { hash, path } : []
    }),
  )
  try {
    const [hashes, paths] = [writing.map(({ hash }) => hash), writing.map(({ path }) => path)]
    return { additions: await readAdditions(repository, distinct(hashes), distinct(paths)), warnings: [] }
  } catch (error) {
    // A clone without old contents still has every commit, so only one kind of evidence is lost.
    if (!(error instanceof GitError && error.lacks === 'objects')) throw error
    return {
      additions: [],
      warnings: [`${error.message} Until then, work that wrote its own note may count as unnoted.`],
    }
  }
}
