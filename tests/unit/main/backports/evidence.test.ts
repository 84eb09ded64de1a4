import { cellLabel } from '@shared/backports/matrix/matrix'
import { expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { branched, matrixOf } from './branched'

const FIX = 'Fix a crash in the parser'

test.each([
  ['a trailer', (hash) => `Mend it\n\n(cherry picked from commit ${hash})`, 'trailer'],
  ['a pull request in its subject', () => '[1.1] Backport of #12', 'names #12'],
  ['a pull request in a list', () => 'Mend it\n\nBackports #9, #12 and #14.', 'names #12'],
  ['a pull request after its branch', () => 'backport 1.1: #12 mend it', 'names #12'],
  ['the end of an address', () => 'Backport of pull/12 to release-1.1', 'names #12'],
  ['a bot’s title', (hash) => `[PR #12/${hash.slice(0, 8)} backport][1.1] Mend it`, 'names #12'],
  ['the number that a squash keeps', () => 'Mend it (#12) (#15)', 'names #12'],
  ['a commit in its body', (hash) => `Mend it\n\ncommit ${hash} upstream.`, 'names #12'],
  ['an equal subject', () => `[1.1] ${FIX} (#15)`, 'same subject'],
])('a backport is known by %s', async (_, message, reason) => {
  const { folder, commit, on } = branched()
  const original = commit(`${FIX} (#12)`)
  const copy = on('release-1.1', () => commit(message(original)))
  const { row, states } = await matrixOf(folder)
  expect(states(FIX)).toBe('missing merged merged')
  expect(row(FIX).cells[1]).toMatchObject({
    commits: [{ hash: copy }],
    reason: expect.stringContaining(reason),
  })
})

test('a backport is known by its patch, and the strongest evidence is the reason', async () => {
  const { folder, commit, on, pick } = branched()
  const original = commit(FIX, { 'src/core.js': 'mended\n' })
  on('release-1.0', () => commit('Mend it', { 'src/core.js': 'mended\n' }))
  on('release-1.1', () => pick('-x', original))
  const reasons = (await matrixOf(folder)).row(FIX).cells.map(({ reason }) => reason)
  expect(reasons).toEqual(
    ['same patch id', 'trailer', 'is the original'].map((words) => expect.stringContaining(words)),
  )
})

test('a backport is known by the notes of both branches', async () => {
  const { folder, commit, on, git } = branched()
  commit('Guard the tokenizer (#12)')
  on('release-1.0', () => (commit('Check the length first (#15)'), git('tag', 'v1.0.1')))
  const note = 'Fixed a crash when the parser reads an empty configuration file.'
  commit('Write the notes', {
    'CHANGELOG.md':
      release('1.2.0 (2025-03-02)', `${note} (#12)`) +
      release('1.0.1 (2025-03-01)', `${note} (#15)`) +
      release('1.1.0 (2025-02-01)', 'Colours.') +
      release('1.0.0 (2025-01-01)', 'The first.'),
  })
  const { row } = await matrixOf(folder)
  expect(row(note).cells[0]).toMatchObject({
    version: '1.0.1',
    reason: expect.stringContaining('as one change'),
  })
  expect(row(note)).toMatchObject({ finding: 'hole', cells: [{}, { isHole: true }, { state: 'merged' }] })
})

test('a generic subject joins nothing, and nor does an equal one from long before', async () => {
  const { folder, commit, on } = branched()
  commit('Update dependencies')
  commit(FIX, undefined, '--date=2020-01-01T00:00:00Z')
  on('release-1.1', () => [commit('Update dependencies'), commit(FIX)])
  const { rows } = await matrixOf(folder)
  expect(rows.filter(({ text }) => [FIX, 'Update dependencies'].includes(text))).toHaveLength(4)
})

test('a backport of two fixes counts for both, and a pick of half of it for one', async () => {
  const { folder, commit, on, pick, merge } = branched()
  const [first, second] = [commit(FIX), commit('Fix a leak in the pool')]
  let half
  const head = on('release-1.1', () =>
    merge(
      'both',
      'Merge pull request #20 from dev-one/both',
      () => ((half = pick('-x', first)), pick('-x', second)),
    ),
  )
  on('release-1.0', () => pick('-x', half))
  const { row, states } = await matrixOf(folder)
  expect([states(FIX), states('leak')]).toEqual(['merged merged merged', 'missing merged merged'])
  expect(row('leak').cells[1].commits.map(({ hash }) => hash)).toContain(head)
})

test('a reverted backport is not there, until it is picked again', async () => {
  const { folder, commit, on, pick, git } = branched()
  const original = commit(FIX)
  on('release-1.1', () => git('revert', '--no-edit', pick('-x', original)))
  const reverted = await matrixOf(folder)
  expect(reverted.row(FIX).cells[1]).toMatchObject({
    state: 'missing',
    reason: expect.stringContaining('reverted'),
  })
  expect(reverted.rows.filter(({ finding }) => finding === 'hole')).toEqual([])
  on('release-1.1', () => pick('-x', original))
  expect((await matrixOf(folder)).states(FIX)).toBe('missing merged merged')
})

test('one fix of a backport can be reverted alone', async () => {
  const { folder, commit, on, pick, merge, git } = branched()
  const [first, second] = [commit(FIX), commit('Fix a leak in the pool')]
  on('release-1.1', () => {
    let last
    merge(
      'both',
      'Merge pull request #20 from dev-one/both',
      () => (pick('-x', first), (last = pick('-x', second))),
    )
    git('revert', '--no-edit', last)
  })
  const { states } = await matrixOf(folder)
  expect([states(FIX), states('leak')]).toEqual(['missing merged merged', 'missing missing merged'])
})

test('a backport that picked only some commits of a pull request says which it left, until they follow', async () => {
  const { folder, commit, on, pick, merge } = branched()
  let first, second
  const whole = merge('fix', `Merge pull request #12 from dev-one/fix\n\n${FIX}`, () => {
    first = commit('Check the length', { 'src/length.js': 'a\n' })
    second = commit('Check the depth', { 'src/depth.js': 'a\n' })
    commit('Test both', { 'tests/parser.js': 'a\n' })
  })
  on('release-1.0', () => pick('-x', first))
  on('release-1.1', () => pick('-x', '-m', '1', whole))
  const { cells } = (await matrixOf(folder)).row(FIX)
  expect(cells.map(cellLabel)).toEqual(['Merged, in part', 'Merged', 'Merged'])
  expect(cells[0].reason).toContain(`no copy of ${second.slice(0, 7)}.`)
  on('release-1.0', () => pick(second))
  expect(cellLabel((await matrixOf(folder)).row(FIX).cells[0])).toBe('Merged')
})

test('a backport that was merged back is no rival to its original’s subject', async () => {
  const { folder, commit, on, pick, git } = branched()
  git('branch', 'hotfix')
  const original = commit(FIX, { 'src/core.js': 'mended\n' })
  on('hotfix', () => (commit('Tidy'), pick(original)))
  git('merge', '--quiet', '-m', "Merge branch 'release-0.9'", 'hotfix')
  on('release-1.0', () => commit(FIX, { 'src/core.js': 'mended otherwise\n' }))
  expect((await matrixOf(folder)).states(FIX)).toBe('merged missing merged')
})

test('a known copy has its original’s note, though other work on its branch has the same words', async () => {
  const { folder, commit, on } = branched()
  const note = 'Fixed a crash when the tokenizer reads an empty configuration file.'
  commit('Guard the length (#12)', { 'src/core.js': 'mended\n' })
  on('release-1.0', () => [
    commit('Mend it', { 'src/core.js': 'mended\n' }),
    commit('Fix another crash when the tokenizer reads an empty configuration file'),
  ])
  commit('Write the notes', { 'CHANGELOG.md': release('1.0.1', `${note} (#12)`) })
  const { row } = await matrixOf(folder)
  expect(row(note).cells[0].commits.map(({ subject }) => subject)).toEqual(['Mend it'])
  expect(row('another crash').finding).toBe('hole')
})

const GUARD = ['if (text === null) return []', 'const tokens = split(text)', 'return tokens.filter(isWord)']
const source = (...lines) => `${lines.join('\n')}\n`

test('a backport that was made by hand is known by its lines, though its file has moved', async () => {
  const { folder, commit, on } = branched()
  commit(FIX, { 'src/parse/words.js': source(...GUARD) })
  on('release-1.0', () => commit('Mend it', { 'src/words.js': source('var legacy = true', ...GUARD) }))
  const { row, states } = await matrixOf(folder)
  expect(states(FIX)).toBe('merged missing merged')
  expect(row(FIX).cells[0].reason).toContain('same lines')
})

test('a large change that holds the lines of a small fix is not its original', async () => {
  const { folder, commit, on } = branched()
  const rest = Array.from({ length: 10 }, (_, at) => `export const limit${at} = ${at}`)
  commit('Split the parser', { 'src/words.js': source(...GUARD, ...rest) })
  on('release-1.0', () => commit(FIX, { 'src/words.js': source(...GUARD) }))
  expect((await matrixOf(folder)).row(FIX).finding).toBe('hole')
})

test('a commit that puts back lines which its branch once had is no backport of them', async () => {
  const { folder, commit, on, git } = branched()
  commit('Add words', { 'src/words.js': source(...GUARD) })
  commit('Simplify', { 'src/words.js': '' })
  git('branch', 'release-1.2')
  on('release-1.2', () => commit(FIX, { 'src/words.js': source(...GUARD, '}') }))
  expect((await matrixOf(folder)).row(FIX).finding).toBe('hole')
})

test.each([
  ['a commit that makes the release', 'Bump patch version.', { 'src/version.js': '1.0.1\n' }],
  ['a commit that only writes notes', FIX, {}],
])('%s is not taken for the work that a note announces', async (_, subject, files) => {
  const { folder, commit } = branched()
  const fix = commit(`${FIX} on empty input`)
  const notes = release('Unreleased', `${FIX} (#12)`) + release('1.0.0', 'The first release.')
  commit(`${subject} (#12)`, { 'CHANGELOG.md': notes, ...files })
  const { rows } = await matrixOf(folder)
  const noted = rows.filter(({ text, trail }) => text.includes(FIX) && trail.changes.length > 0)
  expect(noted.map(({ id }) => id)).toEqual([fix])
})
