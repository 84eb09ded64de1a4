import { EMPTY_TRIAGE } from '@shared/triage/records'
import { expect, it } from 'vitest'
import { checkGit } from '../../../../src-main/overview/check-git'
import { readReview } from '../../../../src-main/overview/read-review'
import { Cache } from '../../../../src-main/worker/cache'
import { repositoryIn } from '../../support/git-repository'
import { release } from '../../support/release-text'
import { temporaryFolder } from '../../support/temporary-folder'

/** Only `release-1.0` has a fix. */
function branched(files) {
  const repository = repositoryIn(temporaryFolder())
  const { git, commit } = repository
  commit('Start', { ...files, 'src/parser.js': '1\n' })
  git('switch', '--quiet', '--create', 'release-1.0')
  commit('Fix a crash in the parser')
  git('switch', '--quiet', 'main')
  commit('fix: close idle sockets (#22)')
  return repository
}

async function check(folder, names = null) {
  const review = await readReview(folder, EMPTY_TRIAGE, new Cache(temporaryFolder(), 'code'))
  const [project] = review.catalog.projects
  const coming = project ? { range: { type: 'release', project: project.id, version: 'Unreleased' } } : null
  return checkGit({ folder }, review, { triage: [], coming, branches: { project: null, names } })
}

it('counts the holes while a tag is missing, and the work once it is there', async () => {
  const { folder, git } = branched({ 'CHANGELOG.md': release('1.0.0', 'The first release.') })
  expect(await check(folder)).toEqual({
    work: { problem: expect.stringContaining('No tag was found for 1.0.0'), untagged: '1.0.0' },
    backports: { holes: 1, branches: ['release-1.0', 'main'] },
  })
  git('tag', 'v1.0.0', 'HEAD~')
  expect((await check(folder)).work).toEqual({ total: 1, unnoted: 1, since: 'v1.0.0' })
})

it('finds holes with no changelog, and passes over a chosen branch that is gone', async () => {
  const { folder } = branched({})
  expect(await check(folder, ['release-0.9'])).toEqual({
    work: null,
    backports: { holes: 1, branches: ['release-1.0', 'main'] },
  })
})
