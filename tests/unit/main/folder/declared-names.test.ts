import { join } from 'node:path'
import { findProject } from '@shared/catalog/find-project'
import { projectTitle } from '@shared/catalog/project-title'
import { expect, test } from 'vitest'
import { loadReview } from '../../../../src-main/cli/load-review'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder } from '../../support/temporary-folder'

const NOTES = '## 1.0.0\n\n- Flush on exit\n'
const CITING = `## 1.0.0\n\n${['Flush on exit', 'Add a quota', 'Log the queue'].map((text, at) => `- ${text} (https://github.com/acme/relay/pull/${at + 1})\n`).join('')}`

const clone = (files) => temporaryFolder({ 'CHANGELOG.md': NOTES, ...files }, 'checkout')

async function titleIn(path, project = undefined) {
  const { catalog } = await loadReview(path, {}, { needsTitles: true })
  return projectTitle(catalog, findProject(catalog, project))
}

test.each([
  ['package.json', '{ "name": "@acme/relay" }', '@acme/relay'],
  ['composer.json', '{ "name": "relay/relay" }', 'relay'],
  ['pyproject.toml', '[build-system]\nname = "other"\n\n[project]\nname = "relay"\n', 'relay'],
  ['pyproject.toml', '[tool.poetry]\nname = "relay"\n', 'relay'],
  ['Cargo.toml', '[package]\nname = "relay"\n\n[[bin]]\nname = "other"\n', 'relay'],
  ['go.mod', 'module github.com/acme/relay/v2\r\n\r\ngo 1.22\r\n', 'relay'],
  ['go.mod', 'module acme.dev/relay/exp\n', 'relay/exp'],
  ['DESCRIPTION', 'Type: Package\nPackage: relay\n', 'relay'],
  ['dist.ini', 'name = Acme-Relay\n\n[Plugin]\nname = other\n', 'Acme-Relay'],
  ['pubspec.yaml', 'name: relay\n', 'relay'],
  ['relay.gemspec', 'Gem::Specification.new\n', 'relay'],
  ['CHANGELOG.md', `# Relay Pro Changelog\n\n${NOTES}`, 'Relay Pro'],
  ['CHANGELOG.md', `Revision history for Acme::Relay\n\n${NOTES}`, 'Acme::Relay'],
  ['CHANGELOG.md', CITING, 'relay'],
])('a title takes the project’s name from %s', async (file, text, title) => {
  expect(await titleIn(clone({ [file]: text }))).toBe(title)
})

test.each([
  ['package.json', '{ "name": "root", "private": true }'],
  ['package.json', '{ "name": '],
  ['pyproject.toml', '[project]\nname = "relay-docs"\n\n[tool.uv]\npackage = false\n'],
  ['pyproject.toml', '[tool.poetry]\nname = "relay-docs"\npackage-mode = false\n'],
  ['Cargo.toml', '[workspace]\nmembers = ["cli"]\n'],
  ['CHANGELOG.md', `# Notable changes\n\n${NOTES}`],
  ['CHANGELOG.md', `# Version History\n\n${NOTES}`],
  ['CHANGELOG.md', `# Change Log\n\n${NOTES}`],
])('the folder’s name stands where %s holds %j', async (file, text) => {
  expect(await titleIn(clone({ [file]: text }))).toBe('checkout')
})

test('the remote names a repository, and a folder within it keeps its own name', async () => {
  const folder = clone({ 'plugins/spool/CHANGELOG.md': CITING })
  repositoryIn(folder).git('remote', 'add', 'origin', 'git@example.com:acme/relay.git')
  expect(await titleIn(folder, '.')).toBe('relay')
  expect(await titleIn(folder, 'spool')).toBe('spool')
  expect(await titleIn(join(folder, 'plugins/spool'))).toBe('spool')
})

test('the manifest is found from a single file, and from a folder of changelogs', async () => {
  const folder = temporaryFolder({ 'CHANGELOG/CHANGELOG-1.0.md': NOTES, 'go.mod': 'module acme.dev/relay\n' })
  expect(await titleIn(join(folder, 'CHANGELOG'))).toBe('relay')
  expect(await titleIn(join(folder, 'CHANGELOG/CHANGELOG-1.0.md'))).toBe('relay')
})

test('the id that triage stores, and the name that scripts pass, stay as they were', async () => {
  const { catalog } = await loadReview(
    clone({ 'go.mod': 'module acme.dev/relay\n' }),
    {},
    { needsTitles: true },
  )
  expect(catalog.projects).toMatchObject([{ id: '.', name: 'checkout' }])
})
