import { expect, test } from 'vitest'
import { InputError } from '@shared/base/errors'
import { findProject } from '@shared/catalog/find-project'
import { findRelease, searchReleases } from '@shared/lineage/find-release'
import { catalogOf } from '../../support/builders'

const changelog = (...versions) =>
  versions.map((version) => `## ${version}\n\n- Work for ${version}.\n\n`).join('')
const single = () =>
  catalogOf({
    'CHANGELOG.md': changelog('Unreleased', '2.0.0', '2.0.0-rc.1', '1.4.0', '1.3.0', '1.2.0', '1.1.0'),
  })
const monorepo = () =>
  catalogOf({
    'packages/cli/CHANGELOG.md': `# @acme/cli\n\n${changelog('3.1.0', '3.0.0')}`,
    'packages/core/CHANGELOG.md': `# @acme/core\n\n${changelog('1.1.0', '1.0.0')}`,
  })

test.each([
  ['1.4.0', '1.4.0'],
  ['v1.4.0', '1.4.0'],
  [' V1.4 ', '1.4.0'],
  ['2.0.0-RC.1', '2.0.0-rc.1'],
  ['unreleased', 'Unreleased'],
])('"%s" names %s', (typed, version) => {
  expect(findRelease(findProject(single()), typed).version).toBe(version)
})

test('an unknown version gets an error that lists the nearest stable ones', () => {
  const find = () => findRelease(findProject(single()), '1.4.7')
  expect(find).toThrow(InputError)
  expect(find).toThrow('has no version "1.4.7". The nearest: 1.2.0, 1.3.0, 1.4.0, 2.0.0, Unreleased.')
})

test('an unknown pre-release is offered pre-releases too', () => {
  expect(() => findRelease(findProject(single()), '2.0.0-rc.2')).toThrow('2.0.0-rc.1, 2.0.0')
})

test('among several projects one must be named, and its scope may be left off', () => {
  expect(() => findProject(monorepo())).toThrow('name one with --project: @acme/cli, @acme/core.')
  expect(() => findProject(monorepo(), 'web')).toThrow('There is no project "web"')
  expect(findProject(monorepo(), 'Core').name).toBe('@acme/core')
})

test.each([
  ['', false, ['2.1.3', '1.33.0', '1.3.10', '1.3.1']],
  ['v1.3', false, ['1.3.10', '1.3.1', '1.33.0', '2.1.3']],
  ['1.3.1', false, ['1.3.1', '1.3.10']],
  ['1.33', true, ['1.33.0', '1.33.0-rc.1']],
  ['RC', false, ['1.33.0-rc.1']],
])('a search for "%s" (pre-releases: %s) finds %j', (typed, prereleases, expected) => {
  const catalog = catalogOf({
    'CHANGELOG.md': changelog('2.1.3', '1.33.0', '1.33.0-rc.1', '1.3.10', '1.3.1'),
  })
  expect(searchReleases(findProject(catalog), typed, prereleases).map((each) => each.version)).toEqual(
    expected,
  )
})
