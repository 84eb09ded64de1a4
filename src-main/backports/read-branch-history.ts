import type { BranchHistory, HistoryRequest } from '@shared/backports/history/history'
import { findFits } from '@shared/backports/history/find-fits'
import { findTwins, type Twins } from '@shared/backports/history/twins'
import { formatNumber } from '@shared/base/count'
import { InputError } from '@shared/base/errors'
import type { Commit } from '@shared/model/commit'
import { readNotesAdded } from '../coverage/read-history'
import { readCommits } from '../git/commits'
import { GitError } from '../git/failures'
import { listFiles, readContents } from '../git/files'
import { readForks } from '../git/heads'
import { readHunks } from '../git/hunks'
import { readPatchIds } from '../git/patch-ids'
import { openRepository, type GitRepository } from '../git/repository'
import type { GitPlace } from '../git/run-git'

/** Several years of a very busy project. */
const MAX_COMMITS = 50_000

/** Reads the branches from where the first of them left the default one. It rejects with an `InputError`. */
export async function readBranchHistory(place: GitPlace, request: HistoryRequest): Promise<BranchHistory> {
  const { trunk, tips, tagged, files } = request
  const [repository, forks] = await Promise.all([openRepository(place), readForks(place, trunk, tips)])
  const strangers = forks.filter(({ fork }) => fork === null).map(({ tip }) => tip)
  const commits = await readCommits(repository, {
    tip: trunk,
    otherTips: [...tips, ...tagged].filter((tip) => !strangers.includes(tip)),
    base: forks[0]?.fork ?? trunk,
    limit: MAX_COMMITS + 1,
  })
  if (commits.length > MAX_COMMITS)
    throw new InputError(
      `These branches have over ${formatNumber(MAX_COMMITS)} commits between them. Leave out the oldest.`,
    )
  const [patches, { additions }] = await Promise.all([
    readDiffs(repository, commits, request),
    readNotesAdded(repository, { files }, commits),
  ])
  const remedy = repository.isShallow ? ' This is a shallow clone: run "git fetch --unshallow --tags".' : ''
  const cutOff = `Some branches share no history with the default one, so only their notes were read.${remedy}`
  return {
    commits,
    strangers,
    isShallow: repository.isShallow,
    additions,
    ...patches,
    warnings: [...(strangers.length > 0 ? [cutOff] : []), ...patches.warnings],
  }
}

async function readDiffs(
  repository: GitRepository,
  commits: readonly Commit[],
  request: HistoryRequest,
): Promise<Twins & Pick<BranchHistory, 'fits' | 'warnings'>> {
  try {
    const twins = await findTwins(commits, request, {
      patchIds: (hashes) => readPatchIds(repository, hashes),
      lines: (hashes) => readHunks(repository, hashes),
    })
    const fits = await findFits(commits, request, twins.patchIds, {
      hunks: (landed) =>
        readHunks(
          repository,
          landed.map(({ hash, parents }) => [hash, ...parents.slice(0, 1)].join(' ')),
          { context: 3 },
        ),
      files: (tip) => listFiles(repository, tip),
      contents: (hashes) => readContents(repository, hashes),
    })
    return { ...twins, fits, warnings: [] }
  } catch (error) {
    if (!(error instanceof GitError && error.lacks === 'objects')) throw error
    return {
      patchIds: {},
      rewrites: {},
      fits: {},
      warnings: [`${error.message} Until then, a backport that only its patch shows counts as missing.`],
    }
  }
}
