import { expect, test } from 'vitest'
import { changelog, covered, FIRST, released } from './covered'

test('a note announces the work whose pull request, issue, commit or words it has', async () => {
  const { folder, commit, write } = released()
  commit('One (#1)')
  commit('Two\n\nFixes #2')
  const hash = commit('Three')
  commit('Close idle sockets on shutdown')
  commit('Follow up on #1')
  commit('Rotate the journal at midnight (#6)')
  const notes = ['A. (#1)', 'B. (#2)', `C. (${hash.slice(0, 9)})`, 'Idle sockets are closed at shutdown.']
  write({
    'CHANGELOG.md': changelog([
      ...notes,
      'Rotate the journal at midnight. ([#66](https://example.com/a/b/pull/66))',
    ]),
  })
  const { work, unmatched } = await covered(folder)
  expect(Object.fromEntries(work.map(({ subject, reason }) => [subject, reason]))).toEqual({
    One: 'A note cites #1.',
    Two: 'A note cites #2, which this work addresses.',
    Three: `A note cites the commit ${hash.slice(0, 7)}.`,
    'Close idle sockets on shutdown': 'A note has much the same words.',
    'Follow up on #1': 'No note was found for it.',
    'Rotate the journal at midnight': 'No note was found for it.',
  })
  expect(unmatched).toMatchObject([{ reason: 'No work in the range has #66.' }])
})

test('words that fit two pieces alike announce neither', async () => {
  const { folder, commit, write } = released()
  commit('Close idle sockets in the client')
  commit('Close idle sockets in the server')
  write({ 'CHANGELOG.md': changelog(['Close idle sockets.']) })
  expect(Object.values((await covered(folder)).statuses)).toEqual(['unnoted', 'unnoted'])
})

test('work that wrote its note is noted, and the commit that released it is not', async () => {
  const { folder, commit } = released()
  const notes = ['Downloads resume after a pause.']
  commit('Keep the offset', { 'src/a.js': '', 'CHANGELOG.md': changelog(notes, 'Unreleased') })
  commit('Release 1.1.0', { 'src/version.js': '', 'CHANGELOG.md': changelog([...notes, 'Thanks to all.']) })
  expect((await covered(folder)).statuses).toEqual({ 'Keep the offset': 'noted', 'Release 1.1.0': 'routine' })
})

test('a deleted fragment counts for its work while the note that it became stands', async () => {
  const { folder, commit, write } = released()
  const path = '.changeset/red fox.md'
  commit('Keep the offset', {
    'src/a.js': '',
    [path]: '---\n"app": minor\n---\n\nDownloads resume\nafter a pause.\n',
  })
  commit('Version Packages', { [path]: null, 'CHANGELOG.md': changelog(['Downloads resume after a pause.']) })
  expect((await covered(folder)).piece('Keep the offset').reason).toBe(
    `A note comes from ${path}, which this work added.`,
  )
  write({ 'CHANGELOG.md': changelog(['Something else.']) })
  expect((await covered(folder)).statuses['Keep the offset']).toBe('unnoted')
})

test('what a patch announced is shipped, unless this release notes it too', async () => {
  const { folder, commit, git, write } = released()
  git('switch', '--create', 'release-1.0')
  commit('Backports')
  git('tag', 'v1.0.1')
  git('switch', 'main')
  commit('Close sockets (#1)')
  commit('Cap the log (#2)')
  commit('Close more sockets\n\nFixes #3')
  const patch = changelog(['Sockets close. (#1)', 'A cap. (#2)', 'No leak. (#3)'], '1.0.1')
  write({ 'CHANGELOG.md': changelog(['A cap. (#2)'], '1.1.0', patch) })
  expect((await covered(folder)).statuses).toEqual({
    'Close sockets': 'shipped',
    'Cap the log': 'noted',
    'Close more sockets': 'unnoted',
  })
})

test('a change and its revert are routine, unless its note stands or it came back', async () => {
  const { folder, commit, git, write } = released()
  commit('Add retries (#1)')
  git('revert', '--no-edit', 'HEAD')
  expect(Object.values((await covered(folder)).statuses)).toEqual(['routine', 'routine'])

  write({ 'CHANGELOG.md': changelog(['Retries. (#1)']) })
  const { work, unmatched } = await covered(folder)
  expect(work[0]).toMatchObject({ status: 'unnoted', reason: 'It reverts #1, whose note still stands.' })
  expect(unmatched).toMatchObject([{ text: 'Retries.', reason: expect.stringContaining('was reverted') }])

  write({ 'CHANGELOG.md': FIRST })
  git('revert', '--no-edit', 'HEAD')
  expect((await covered(folder)).statuses['Add retries']).toBe('unnoted')
})
