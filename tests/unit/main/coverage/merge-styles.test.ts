import { expect, test } from 'vitest'
import { covered, released } from './covered'

const groups = ({ work }) => work.map(({ pull, subject, commits }) => [pull, subject, commits.length]).sort()

test.each([
  ['GitHub', 'Merge pull request #12 from dev-one/retry\n\nAdd retries', '12'],
  ['GitLab', "Merge branch 'retry' into 'main'\n\nAdd retries\n\nSee merge request acme/app!12", '12'],
  ['Gitea', "Merge pull request 'Add retries' (#12) from retry into main", '12'],
  ['Bitbucket', 'Merged in retry (pull request #12)\n\nAdd retries', '12'],
  ['a maintainer’s script', 'merge #12 into acme/app:main\n\ndev-one (2):\n  Add retries', '12'],
  ['Azure', 'Merged PR 12: Add retries', '12'],
  ['git itself', "Merge branch 'retry'", null],
])('a merge by %s is one piece with the commits that it brought', async (_, message, pull) => {
  const { folder, commit, merge } = released()
  merge('retry', message, () => ['Add retries', 'Address the review'].forEach((subject) => commit(subject)))
  const coverage = await covered(folder)
  expect(groups(coverage)).toEqual([[pull, 'Add retries', 3]])
  expect(coverage.work[0]).toMatchObject({ author: 'dev-one', files: ['src/part-1.js', 'src/part-2.js'] })
})

test('a squash is one piece, and rebased commits are one where they name their pull request', async () => {
  const { folder, commit } = released()
  commit('Add retries (#12)')
  commit('Split the queue\n\nPR-URL: https://example.com/acme/app/pull/13')
  commit('Drain the queue\n\nPR-URL: https://example.com/acme/app/pull/13')
  commit('Cap the log')
  expect(groups(await covered(folder))).toEqual([
    [null, 'Cap the log', 1],
    ['12', 'Add retries', 1],
    ['13', 'Split the queue', 2],
  ])
})

test('a commit belongs to the innermost pull request that brought it', async () => {
  const { folder, commit, merge } = released()
  merge('storage', 'Merge pull request #20 from acme/storage\n\nNew storage', () => {
    commit('Sketch the storage (#7)')
    merge('index', 'Merge pull request #21 from dev-one/index\n\nAdd an index', () => commit('Index'))
  })
  commit('Cap the log')
  const { work } = await covered(folder)
  expect(work.find(({ pull }) => pull === '21').commits).toHaveLength(2)
  expect(work.flatMap(({ commits }) => commits)).toHaveLength(5)
})

test('merging main into a pull request takes none of main’s work into it', async () => {
  const { folder, commit, git } = released()
  git('switch', '--create', 'retry')
  commit('Add retries')
  git('switch', 'main')
  commit('Cap the log')
  git('switch', 'retry')
  git('merge', '--no-edit', 'main')
  git('switch', 'main')
  git('merge', '--no-ff', '--message', 'Merge pull request #12 from dev-one/retry', 'retry')
  expect(groups(await covered(folder))).toEqual([
    [null, 'Cap the log', 1],
    ['12', 'Add retries', 3],
  ])
})

test('what a release branch brings back stays separate work, and the merge is routine', async () => {
  const { folder, commit, merge } = released()
  merge('release-1.0', "Merge branch 'release-1.0'", () =>
    ['Close sockets', 'Cap the log'].forEach((each) => commit(each)),
  )
  expect((await covered(folder)).statuses).toEqual({
    'Close sockets': 'unnoted',
    'Cap the log': 'unnoted',
    "Merge branch 'release-1.0'": 'routine',
  })
})

test('neither a routine first commit nor a release’s title hides what a branch brought', async () => {
  const { folder, commit, merge } = released()
  merge('leak', "Merge branch 'leak'", () => {
    commit('test: show the leak', { 'tests/leak.js': '' })
    commit('fix: close sockets')
  })
  merge('develop', 'Merge pull request #9 from acme/develop\n\nRelease 1.1.0', () => {
    commit('Add retries')
    commit('Bump version')
  })
  expect((await covered(folder)).statuses).toEqual({
    'fix: close sockets': 'unnoted',
    'Release 1.1.0': 'unnoted',
  })
})
