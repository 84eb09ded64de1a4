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
