import { join } from 'node:path'
import { expect, it } from 'vitest'
import { catalogOf } from '../builders'
import { FIXTURE_NAMES, FIXTURES, inputOf } from './fixtures'

const line = (...parts) => parts.filter(Boolean).join(' | ')

function describeEntry(entry) {
  const refs = entry.refs.map((ref) => `${ref.credited ? '' : 'mentions '}${ref.type} ${ref.id}`)
  return [
    line(
      `  ${entry.line}-${entry.endLine} ${entry.kind}`,
      entry.prose && 'prose',
      entry.actionRequired && 'action required',
      entry.section.join(' > '),
      refs.join(', '),
      entry.authors.map((author) => `@${author}`).join(' '),
      entry.groups.length > 0 && `in ${entry.groups.join(', ')}`,
      entry.advisory && JSON.stringify(entry.advisory),
    ),
    `      ${JSON.stringify(entry.markdown)}`,
  ]
}

function describeRelease(release) {
  return [
    line(
      `${release.project} ${release.version}`,
      release.date,
      release.prerelease && 'pre-release',
      release.withdrawn && 'withdrawn',
      release.previous && `after ${release.previous.version}`,
    ),
    ...release.entries.flatMap(describeEntry),
    ...release.dependencies.map(({ name, from, to }) => `  ${name}: ${from} to ${to}`),
  ]
}

it.each(FIXTURE_NAMES)('reads the %s case as its expected.txt says', async (name) => {
  const { releases, files, diagnostics } = catalogOf(inputOf(name))
  const report = [
    ...releases.flatMap(describeRelease),
    ...files.filter((file) => file.reason).map((file) => `${file.path} ${file.status}: ${file.reason}`),
    ...diagnostics.map(({ file, line, message }) => `${file}:${line} ${message}`),
  ]
  await expect(`${report.join('\n')}\n`).toMatchFileSnapshot(join(FIXTURES, name, 'expected.txt'))
})
