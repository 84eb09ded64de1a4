import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { writeNote } from '@shared/coverage/triage/work-edits'
import { editDraft, findDraft } from '@shared/notes/document/drafts'
import { planWrite } from '@shared/notes/writing/plan-write'
import { expect, test } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { edited } from '../../support/review-builder'
import { temporaryFolder } from '../../support/temporary-folder'
import { changelog, covered, FIRST, released } from './covered'

test('a note announces the work whose pull request, issue, commit or words it has', async () => {
  const { folder, commit, write } = released()
  commit('One (#1)')
  commit('Two\n\nFixes #2')
  const hash = commit('Three')
  commit('Fix CORE-4')
  commit('Detect a byte order mark before UTF-8')
  commit('Close idle sockets on shutdown')
  commit('Follow up on #1')
  commit('Rotate the journal at midnight (#6)')
  const notes = [
    'D, in UTF-8. See CORE-4.',
    'A. (#1)',
    'B. (#2)',
    `C. (${hash.slice(0, 9)})`,
    'Idle sockets are closed at shutdown.',
  ]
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
    'Fix CORE-4': 'A note cites CORE-4, which this work addresses.',
    'Detect a byte order mark before UTF-8': 'No note was found for it.',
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

test('a pending fragment counts for the work that added it, in the package that it names', async () => {
  const { folder, commit, git } = repositoryIn(temporaryFolder())
  const packageOf = (name) => ({
    [`packages/${name}/package.json`]: JSON.stringify({ name, version: '1.0.0' }),
    [`packages/${name}/CHANGELOG.md`]: `# ${name}\n\n${FIRST}`,
  })
  commit('Start', {
    'package.json': '{"workspaces":["packages/*"]}',
    '.changeset/config.json': '{}',
    ...packageOf('cli'),
    ...packageOf('core'),
  })
  for (const name of ['cli', 'core']) git('tag', `${name}@1.0.0`)
  const fragment = '---\n"cli": minor\n---\n\nDownloads resume.\n'
  commit('Keep the offset', {
    'packages/cli/a.js': '',
    'packages/core/a.js': '',
    '.changeset/red-fox.md': fragment,
  })
  expect((await covered(folder, '1.1.0', { project: 'cli' })).work).toMatchObject([
    { status: 'noted', reason: 'A note comes from .changeset/red-fox.md, which this work added.' },
  ])
  const core = await covered(folder, '1.1.0', { project: 'core' })
  expect(core.work).toMatchObject([{ status: 'unnoted' }])

  // A note that is written for one package's work goes into that package's changelog.
  const scope = ['cli', 'core'].map((name) => ({
    type: 'release',
    project: `./packages/${name}`,
    version: '1.1.0',
    mayBeEmpty: true,
  }))
  const edits = [
    ...editDraft('d', { name: 'Next', scope }),
    ...writeNote('./packages/core', core.work[0], { draft: 'd', note: 'n' }, null),
  ]
  const review = edited(core.review, edits)
  const read = (path) => readFile(join(folder, path), 'utf8').catch(() => null)
  const plan = await planWrite(review, findDraft(review.triage, 'Next'), { read, today: '2025-02-01' })
  expect(plan.edits.filter(({ after }) => after?.includes('Keep the offset'))).toMatchObject([
    { path: 'packages/core/CHANGELOG.md' },
  ])
})
