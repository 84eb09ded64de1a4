import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder } from '../../support/temporary-folder'
import { changelog, covered, FIRST, released } from './covered'

function cloneOf({ folder, git }, ...options) {
  const clone = temporaryFolder()
  git('config', 'uploadpack.allowFilter', 'true')
  git('clone', ...options, pathToFileURL(folder).href, clone)
  return clone
}

test.each([
  'v1.0.0',
  '1.0',
  'project@1.0.0',
  'project/v1.0.0',
  'release-1.0.0',
  'rel_1_0_0',
  'other-name-1.0.0',
])('the tag %s starts the range', async (tag) => {
  const { folder, commit } = released(tag)
  commit('Add retries')
  expect(await covered(folder)).toMatchObject({
    since: tag,
    until: 'HEAD',
    statuses: { 'Add retries': 'unnoted' },
  })
})

test('a tagged release ends at its tag, and starts before its pre-releases', async () => {
  const { folder, commit, git, write } = released()
  commit('Add retries (#1)')
  git('tag', 'v1.1.0-rc.1')
  commit('Cap the log (#2)')
  git('tag', 'v1.1.0')
  commit('Later work')
  write({ 'CHANGELOG.md': changelog(['Capped. (#2)'], '1.1.0', changelog(['Retries. (#1)'], '1.1.0-rc.1')) })
  const { since, until, statuses } = await covered(folder)
  expect([since, until, statuses]).toEqual([
    'v1.0.0',
    'v1.1.0',
    { 'Add retries': 'noted', 'Cap the log': 'noted' },
  ])
  expect((await covered(folder, '1.1.0', { since: 'v1.1.0', until: 'main' })).statuses).toEqual({
    'Later work': 'unnoted',
  })
})

test('with no changelog, the range starts at the last tag, or with the first commit', async () => {
  const { folder, commit, git } = repositoryIn(temporaryFolder())
  await expect(covered(folder)).rejects.toThrow('no commits yet')
  commit('Start')
  expect(await covered(folder, 'Unreleased')).toMatchObject({ since: null, statuses: { Start: 'unnoted' } })
  git('tag', 'v0.1.0')
  commit('Add retries')
  expect((await covered(folder, 'Unreleased')).statuses).toEqual({ 'Add retries': 'unnoted' })
})

test('a package has its own tags and paths, opened from the top or from its own folder', async () => {
  const { folder, commit, git } = repositoryIn(temporaryFolder())
  commit('Start', {
    'packages/cli/CHANGELOG.md': `# @acme/cli\n\n${FIRST}`,
    'packages/core/CHANGELOG.md': `# @acme/core\n\n${FIRST}`,
  })
  git('tag', '@acme/cli@1.0.0')
  commit('Add a flag', { 'packages/cli/main.js': '' })
  git('tag', '@acme/core@1.0.0')
  commit('Add retries', { 'packages/core/main.js': '' })
  for (const opened of [folder, join(folder, 'packages/cli')]) {
    const { since, statuses } = await covered(opened, '1.1.0', { project: '@acme/cli' })
    expect([since, statuses]).toEqual([
      '@acme/cli@1.0.0',
      { 'Add a flag': 'unnoted', 'Add retries': 'routine' },
    ])
  }
})

test.each(['docs', 'meta'])('a lone changelog in %s speaks for the whole repository', async (subfolder) => {
  const { folder, commit, git } = repositoryIn(temporaryFolder())
  const path = `${subfolder}/CHANGELOG.md`
  commit('Start', { [path]: FIRST })
  git('tag', 'v1.0.0')
  commit('Add retries')
  commit('Rework it', { 'src/log.js': '', [path]: changelog(['The log has a cap.']) })
  expect((await covered(join(folder, subfolder))).statuses).toEqual({
    'Add retries': 'unnoted',
    'Rework it': 'noted',
  })
})

test('a worktree and a submodule each have their own history', async () => {
  const inner = released()
  inner.commit('Add retries')
  const worktree = join(temporaryFolder(), 'tree')
  inner.git('worktree', 'add', '--detach', worktree)
  const outer = released()
  outer.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.folder, 'vendor/inner')
  inner.commit('Only on main')
  for (const folder of [worktree, join(outer.folder, 'vendor/inner')])
    expect((await covered(folder)).statuses).toEqual({ 'Add retries': 'unnoted' })
})

test('a folder outside a repository, a missing tag and an unknown revision each name the remedy', async () => {
  await expect(covered(temporaryFolder({ 'CHANGELOG.md': FIRST }))).rejects.toThrow('Use a clone')
  const { folder, git, write } = released()
  await expect(covered(folder, '1.1.0', { since: 'v9' })).rejects.toThrow('no commit, branch or tag "v9"')
  write({ 'CHANGELOG.md': changelog(['Later.'], '1.2.0', changelog(['Retries.'])) })
  await expect(covered(folder)).rejects.toThrow(/No tag was found for 1\.1\.0.*--until/)
  git('tag', '--delete', 'v1.0.0')
  await expect(covered(folder, '1.2.0')).rejects.toThrow(
    /No tag was found for 1\.1\.0.*git fetch --tags.*--since/,
  )
})

test('a shallow clone is refused unless it has the whole range', async () => {
  const repository = released()
  for (const subject of ['Add retries', 'Cap the log', 'Close sockets']) repository.commit(subject)
  const shallow = cloneOf(repository, '--depth=2')
  await expect(covered(shallow)).rejects.toThrow('git fetch --unshallow')
  repositoryIn(shallow, { create: false }).git('fetch', '--depth=1', 'origin', 'tag', 'v1.0.0')
  await expect(covered(shallow)).rejects.toThrow('git fetch --unshallow')
  expect((await covered(cloneOf(repository, '--depth=4'))).work).toHaveLength(3)
})

test('a clone without old contents gives all the work with a warning, and one without trees is refused', async () => {
  const repository = released()
  repository.commit('Add retries', { 'src/a.js': '', 'CHANGELOG.md': changelog(['Tries again.']) })
  const { work, warnings } = await covered(cloneOf(repository, '--filter=blob:none'))
  expect([work.length, warnings]).toEqual([1, [expect.stringContaining('partial clone')]])
  await expect(covered(cloneOf(repository, '--filter=tree:0'))).rejects.toThrow('git fetch --refetch')
})
