import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder, writeFiles } from '../../support/temporary-folder'
import { follow } from './follow'

const PATIENCE = { timeout: 20_000, interval: 10 }
const settings = (name) =>
  `[tool.towncrier]\ndirectory = "notes/next"\n[tool.towncrier.fragment.fix]\nname = "${name}"\n`
const entriesOf = (view) => () =>
  view
    .state()
    ?.files.flatMap(({ releases }) =>
      releases.flatMap(({ entries }) => entries.map(({ section, text }) => `${section}: ${text}`)),
    )

it('follows fragments and their settings, even in a folder that git ignores and that comes later', async () => {
  const folder = temporaryFolder({ '.gitignore': 'notes\n', 'pyproject.toml': settings('Fixes') })
  const entries = entriesOf(follow(folder))
  await expect.poll(entries, PATIENCE).toEqual([])
  writeFiles(folder, { 'notes/next/1.fix': 'Mend the lid.' })
  await expect.poll(entries, PATIENCE).toEqual(['Fixes: Mend the lid.'])
  writeFiles(folder, { 'notes/next/1.fix': 'Mend the lip.' })
  await expect.poll(entries, PATIENCE).toEqual(['Fixes: Mend the lip.'])
  writeFiles(folder, { 'pyproject.toml': settings('Mends') })
  await expect.poll(entries, PATIENCE).toEqual(['Mends: Mend the lip.'])
  rmSync(join(folder, 'notes/next/1.fix'))
  await expect.poll(entries, PATIENCE).toEqual([])
})

it('follows a switch to a branch with other fragments and settings, and back', async () => {
  const { folder, git, commit } = repositoryIn(temporaryFolder())
  commit('Start', { 'pyproject.toml': settings('Fixes'), 'notes/next/1.fix': 'Mend the lid.' })
  git('switch', '--quiet', '--create', 'other')
  commit('Go on', {
    'pyproject.toml': settings('Mends'),
    'notes/next/1.fix': null,
    'notes/next/2.fix': 'Mend the lip.',
  })
  const entries = entriesOf(follow(folder))
  await expect.poll(entries, PATIENCE).toEqual(['Mends: Mend the lip.'])
  git('switch', '--quiet', 'main')
  await expect.poll(entries, PATIENCE).toEqual(['Fixes: Mend the lid.'])
  git('switch', '--quiet', 'other')
  await expect.poll(entries, PATIENCE).toEqual(['Mends: Mend the lip.'])
})

it('takes no fragment from the cache once its settings have changed', async () => {
  const folder = temporaryFolder({ 'pyproject.toml': settings('Fixes'), 'notes/next/1.fix': 'Mend the lid.' })
  const cacheFolder = temporaryFolder()
  const first = follow(folder, { cacheFolder })
  await expect.poll(entriesOf(first), PATIENCE).toEqual(['Fixes: Mend the lid.'])
  await first.follower.close()
  writeFiles(folder, { 'pyproject.toml': settings('Mends') })
  await expect.poll(entriesOf(follow(folder, { cacheFolder })), PATIENCE).toEqual(['Mends: Mend the lid.'])
})
