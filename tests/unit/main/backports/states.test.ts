import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { exempt, unexempt } from '@shared/backports/matrix/exemptions'
import { cherryPickCommand } from '@shared/backports/output/cherry-pick'
import { allRecords } from '@shared/triage/records'
import { readTriageFile, writeTriageFile } from '@shared/triage/triage-file'
import { expect, test } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { release } from '../../support/release-text'
import { edited } from '../../support/review-builder'
import { temporaryFolder } from '../../support/temporary-folder'
import { branched, matrixOf } from './branched'

const FIX = 'Fix a crash in the parser'

test('a fix is missing, merged, released and inherited as the repository moves on', async () => {
  const { folder, commit, on, pick, git } = branched()
  const original = commit(FIX)
  expect((await matrixOf(folder)).states(FIX)).toBe('missing missing merged')
  on('release-1.0', () => pick('-x', original))
  on(
    'release-1.1',
    () => (pick('-x', original), git('tag', 'v1.1.1-rc.1'), commit('Tidy'), git('tag', 'v1.1.1')),
  )
  git('branch', 'release-1.2')
  const { row, states } = await matrixOf(folder)
  expect(states(FIX)).toBe('merged released inherited merged')
  expect(row(FIX).cells[1].version).toBe('1.1.1')
})

test('holes come first, then security fixes, and a feature or upkeep is not missing', async () => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => [
    commit('Fix the old queue'),
    commit('Acme 1.0.1'),
    commit('fix(deps): bump yaml to 2.2.1', { 'package.json': '{}' }),
    commit('Use a newer runner', { '.github/ci.yml': '' }),
  ])
  commit('Escape the title (CVE-2025-1234)')
  commit(FIX)
  commit('Add retries')
  const { rows, states } = await matrixOf(folder)
  expect(rows.flatMap(({ finding, text }) => (finding === 'none' ? [] : `${finding}: ${text}`))).toEqual([
    'hole: Fix the old queue',
    'security: Escape the title (CVE-2025-1234)',
    `fix: ${FIX}`,
  ])
  expect(states('retries')).toBe('not-applicable not-applicable merged')
})

test('a fix is not missing from a branch that had ended, or that never had its files', async () => {
  const { folder, commit, git } = branched()
  commit('Add a pool', { 'src/pool.js': 'a\n' })
  commit('Fix a leak in the pool', { 'src/pool.js': 'b\n' })
  expect((await matrixOf(folder)).row('leak').cells[0].reason).toContain('never had')

  const later = repositoryIn(folder, { create: false, start: Date.UTC(2026, 0, 1) })
  later.commit('Add tabs', { 'src/tabs.js': '' })
  git('branch', 'release-1.2')
  later.commit(FIX, { 'src/core.js': 'mended\n' })
  expect((await matrixOf(folder)).branches.map(({ name }) => name)).toEqual(['release-1.2', 'main'])
  const [ended, live] = (await matrixOf(folder, ['1.0', '1.2'])).row(FIX).cells
  expect([ended.reason, live.state]).toEqual(['The branch had ended by then.', 'missing'])
})

test('a branch that was left when the next came out lacks only security fixes', async () => {
  const { folder } = branched()
  const { commit } = repositoryIn(folder, { create: false, start: Date.UTC(2025, 2, 1) })
  commit('Write the notes', { 'CHANGELOG.md': release('1.1.0 (2025-02-01)', 'Colours.') })
  commit(FIX, { 'src/core.js': 'a\n' })
  commit('Escape the title (CVE-2025-1234)', { 'src/core.js': 'b\n' })
  const { states } = await matrixOf(folder)
  expect([states(FIX), states('CVE')]).toEqual(['not-applicable missing merged', 'missing missing merged'])
})

test('a branch that is merged back keeps its own work', async () => {
  const { folder, commit, on, git } = branched()
  on('release-1.0', () => (commit(FIX), git('tag', 'v1.0.1')))
  git('merge', '--quiet', '--no-edit', 'release-1.0')
  expect((await matrixOf(folder)).states(FIX)).toBe('released missing merged')
})

test('a release is missing from no other branch, whatever the pull request that merges it back is titled', async () => {
  const { folder, commit, on, pick, merge } = branched()
  const release = on('release-1.1', () => commit('Prepare 1.1.1', { 'src/version.js': '1.1.1\n' }))
  merge('back', 'Merge pull request #12 from dev-one/back\n\nBring the branch back', () => pick(release))
  expect((await matrixOf(folder)).states('Bring the branch')).toBe('not-applicable merged merged')
})

test('a clone knows remote branches by any name, and its default one while HEAD is detached', async () => {
  const { folder, commit, git } = branched()
  commit(FIX)
  git('branch', '--move', 'unstable')
  const clone = temporaryFolder()
  git('clone', '--quiet', folder, clone)
  repositoryIn(clone, { create: false }).git('switch', '--quiet', '--detach', 'v1.0.0')
  const { branches, states } = await matrixOf(clone, ['1.0', 'origin/release-1.1'])
  expect(branches.map(({ name }) => name)).toEqual(['1.0', 'origin/release-1.1', 'unstable'])
  expect(states(FIX)).toBe('missing missing merged')
  await expect(matrixOf(clone, ['--all'])).rejects.toThrow(
    'no branch or minor version "--all". Some that there are: release-1.1',
  )
})

test('a shallow clone says what it lacks, and finds nothing missing for that', async () => {
  const { folder, commit, git } = branched()
  commit(FIX)
  const clone = temporaryFolder()
  git('clone', '--quiet', '--depth=1', '--no-single-branch', `file://${folder}`, clone)
  const { rows, warnings } = await matrixOf(clone)
  expect(warnings.join()).toContain('--unshallow')
  expect(rows.filter(({ finding }) => finding !== 'none')).toEqual([])
})

test.each([
  ['a merge', ({ merge }, make) => merge('fix', `Merge pull request #12 from dev-one/fix\n\n${FIX}`, make)],
  ['several rebased commits', (_, make) => make()],
])('the command for %s brings all of it', async (_, land) => {
  const repository = branched()
  const { folder, commit, on, git } = repository
  const trailer = '\n\nPR-URL: https://example.com/acme/app/pull/12'
  land(repository, () => [
    commit(FIX + trailer, { 'src/core.js': 'a\n' }),
    commit(`Go on${trailer}`, { 'src/core.js': 'b\n' }),
  ])
  const [, ...args] = cherryPickCommand((await matrixOf(folder)).row(FIX)).split(' ')
  expect(on('release-1.0', () => (git(...args), readFileSync(join(folder, 'src/core.js'), 'utf8')))).toBe(
    'b\n',
  )
  expect((await matrixOf(folder)).states(FIX)).toBe('merged missing merged')
})

test('a cell that is marked not applicable stays so under another name of its branch, until that is taken back', async () => {
  const { folder, commit } = branched()
  commit(FIX)
  const { review, project, row, branches } = await matrixOf(folder)
  const place = { project, trail: row(FIX).trail, branch: branches[0] }
  const edits = exempt(review, place, { notApplicable: true, comment: 'No parser there' })
  const marked = await matrixOf(folder, ['1.0', '1.1'], edits)
  expect(marked.states(FIX)).toBe('not-applicable missing merged')
  expect(marked.row(FIX).cells[0].reason).toBe('Marked not applicable by dev-one: No parser there')
  expect(
    (await matrixOf(folder, undefined, [...edits, ...unexempt(edited(review, edits), place)])).states(FIX),
  ).toBe('missing missing merged')
})

test('stored marks open whole', () => {
  const text = readFileSync(new URL('../../../fixtures/stored/2/exemptions.jsonl', import.meta.url), 'utf8')
  const triage = readTriageFile(text)
  expect(allRecords(triage).map(({ type }) => type)).toEqual(Array(3).fill('exemption'))
  expect(readTriageFile(writeTriageFile(triage))).toEqual(triage)
})

test.each([
  ['VERSION: back to development', { VERSION: '1.0.1+dev\n' }],
  ['Bump patch version.', { 'lib/acme/version.rb': '1.0.1\n' }],
  ['Prepare point release.', { 'src/core.js': '1.0.1\n' }],
  ['Run the slow suite too', { 'test.sh': 'all\n', 'functional/scripts/agent.sh': 'all\n' }],
  ['Move to the newer yaml', { 'go.mod': 'yaml\n', 'vendor/yaml/read.go': 'yaml\n' }],
])('"%s" on an older branch is no hole', async (subject, files) => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => commit(subject, files))
  expect((await matrixOf(folder)).states(subject)).toBe('merged not-applicable not-applicable')
})

test('a fix to the code that reads versions is a hole', async () => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => commit('version: fix the order of candidates', { 'src/version.js': 'order\n' }))
  expect((await matrixOf(folder)).row('candidates').finding).toBe('hole')
})

test('a security bump is no hole once a pull request of several bumps has passed it', async () => {
  const { folder, commit, on, merge } = branched()
  on('release-1.1', () => commit('[1.1] Bump yaml to 2.2.1 for CVE-2025-1234', { 'src/core.js': '2.2.1\n' }))
  merge('weekly', 'Merge pull request #12 from dev-one/weekly\n\nThis week’s updates', () => [
    commit('dependency: bump toml from 1.0 to 1.1'),
    commit('dependency: bump yaml from 2.2.0 to 2.3.0'),
  ])
  expect((await matrixOf(folder)).row('CVE').cells[2].reason).toContain('2.3.0')
})

test.each([
  ['removed', {}, 'not-applicable'],
  ['moved', { 'src/engine.js': 'start\n' }, 'missing'],
])('a fix to a file that the default branch has %s', async (_, added, state) => {
  const { folder, commit, on } = branched()
  commit('Rework the core', { 'src/core.js': null, ...added })
  on('release-1.1', () => commit(FIX, { 'src/core.js': 'mended\n' }))
  expect((await matrixOf(folder)).row(FIX).cells[2].state).toBe(state)
})

test('a revert that names only a title is no hole', async () => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => [commit(FIX), commit(`Revert "${FIX}"`)])
  expect((await matrixOf(folder)).rows.filter(({ finding }) => finding !== 'none')).toEqual([])
})

test('a chore on every old branch does not put them before those that release', async () => {
  const { folder, commit, on, git } = branched()
  for (const series of ['1.2', '1.3', '1.4']) {
    commit(`Add part ${series}`)
    git('branch', `release-${series}`)
    git('tag', `v${series}.0`)
  }
  on('release-1.0', () => commit('Add a version picker', { 'docs/picker.md': '' }))
  expect((await matrixOf(folder)).branches.map(({ series }) => series)).toEqual([
    '1.1',
    '1.2',
    '1.3',
    '1.4',
    null,
  ])
})

test('a version whose notes say that it is not out is no branch, and has released nothing', async () => {
  const folder = temporaryFolder()
  repositoryIn(folder, { create: false }).write({
    'CHANGELOG.md': release('1.1.0 (Unreleased)', FIX) + release('1.0.0 (2025-01-01)', 'The first.'),
  })
  const { branches, states } = await matrixOf(folder)
  expect(branches.map(({ name }) => name)).toEqual(['1.0', 'default'])
  expect(states(FIX)).toBe('not-applicable merged')
})

test('a row of work that brought two notes names the change that it is worded from', async () => {
  const { folder, commit } = branched()
  const pending =
    '## Unreleased\n\n### Changed\n\n- The cache is keyed on a hash. (#7)\n\n### Fixed\n\n- Stale modules are not used. (#7)\n\n'
  commit('Key the cache on a hash (#7)', {
    'CHANGELOG.md': `${pending}## 1.0.0\n\n- The first release.\n`,
    'src/cache.js': '1\n',
  })
  const row = (await matrixOf(folder)).row('Stale modules')
  expect(row.trail.changes).toHaveLength(2)
  expect(row.change?.lead.text).toBe(row.text)
})

test('a note with no commit is no hole between branches that git has', async () => {
  const { folder, commit } = branched()
  const notes = release('1.1.0 (2025-01-01)', 'Add colours.') + release('1.0.1 (2025-03-01)', FIX)
  commit('Update the changelog', { 'CHANGELOG.md': release('1.1.1 (2025-04-01)', 'Mend a link.') + notes })
  expect((await matrixOf(folder)).row(FIX).cells[1]).toMatchObject({
    state: 'not-applicable',
    reason: expect.stringContaining('No commit is known'),
  })
})

test('work that changes only tests is no hole, though a note of a fix cites it', async () => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => commit('Cover the parser (#7)', { 'tests/parser.js': 'cover\n' }))
  commit('Update the changelog', { 'CHANGELOG.md': `## 1.0.1\n\n### Fixed\n\n- ${FIX} (#7)\n` })
  expect((await matrixOf(folder)).states(FIX)).toBe('merged not-applicable not-applicable')
})

test('a commit to the changelog that speaks of a backport is not its original', async () => {
  const { folder, commit, on } = branched()
  on('release-1.0', () => commit(`${FIX} (#7)`))
  commit('Update the changelog (#9)\n\nThis covers the backport of #7.', {
    'CHANGELOG.md': release('1.0.0', 'First.'),
  })
  expect((await matrixOf(folder)).states(FIX)).toBe('merged missing missing')
})
