import { LIMITS } from '@shared/model/limits'
import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

const STARTS = {
  'CHANGELOG.md': '## 1.0.0\n\n',
  'CHANGES.rst': '1.0.0\n=====\n\n',
  'CHANGELOG.adoc': '== 1.0.0\n\n',
  NEWS: 'Version 1.0.0\n\n',
  'debian/changelog': 'relay (1.0.0) unstable; urgency=low\n\n',
}
const nested = (depth) =>
  Array.from({ length: depth }, (_, level) => `${'  '.repeat(level)}- One more level.\n`).join('')

describe('a file that cannot be read', () => {
  it.each([
    ['draft.json', '{ "1": { "pr_number": 1, ', 'refused', 'not valid JSON'],
    ['CHANGELOG.md', ' \n', 'skipped', 'empty'],
    ['package.json', '{ "version": "1.0.0" }', 'skipped', 'no releases or notes'],
    ['changelog.yml', '- a: 1', 'skipped', 'not in a changelog format'],
    ['CHANGELOG.md', '# Changelog\n\nIt has moved to our website.', 'skipped', 'no releases or notes'],
  ])('%s holding %j is %s: %s', (path, text, status, cause) => {
    expect(parseFile(path, text)).toMatchObject({ status, reason: expect.stringContaining(cause) })
  })
})

it('reads on past bytes that were not UTF-8, naming the line and the cause', () => {
  const { releases, diagnostics } = parseFile('CHANGELOG.md', '## 1.0.0\n\n- Gr\uFFFDe\n')
  expect(releases[0].entries).toHaveLength(1)
  expect(diagnostics).toMatchObject([{ line: 3, message: expect.stringContaining('save it as UTF-8') }])
})

it('does not let an unclosed comment hide the releases below it', () => {
  expect(parseFile('CHANGELOG.md', '## 2.0.0\n\n<!-- check\n\n## 1.0.0\n\n- A note').releases).toHaveLength(2)
})

it('lists a hundred problems and counts the rest', () => {
  const { diagnostics } = parseFile('CHANGELOG.md', '## 1.0.0\n'.repeat(151))
  expect(diagnostics).toHaveLength(101)
  expect(diagnostics.at(-1).message).toContain('50 more')
})

describe('the limits', () => {
  it.each(['CHANGELOG.md', 'CHANGES.rst', 'NEWS'])('let %s nest a hundred levels and no more', (path) => {
    expect(parseFile(path, STARTS[path] + nested(LIMITS.nesting)).status).toBe('read')
    expect(parseFile(path, STARTS[path] + nested(LIMITS.nesting + 1)).reason).toContain('100 levels')
  })

  it.each(['>', '- '])('refuse a line of 100,000 times %j', (marker) => {
    expect(parseFile('CHANGELOG.md', `${marker.repeat(100_000)}a`).reason).toContain('100 levels')
  })

  it('refuse a file of more than a million entries', () => {
    expect(parseFile('CHANGELOG.md', '- a\n'.repeat(LIMITS.entries + 1)).reason).toContain(
      '1,000,000 entries',
    )
  })
})

// Work that grew with the square of these would outlast the test's time limit many times over.
describe.each(Object.entries(STARTS))('%s', (path, start) => {
  it.each(['[', '[a](', '(', '*', '_a ', '`', '<a ', '#1, ', '@a ', ' ', '1.', '([#1](a), [@a](b)) ', 'a\n'])(
    'reads a note of 100,000 times %j, and the note after it',
    (unit) => {
      const { releases } = parseFile(path, `${start}* Note ${unit.repeat(100_000)}x\n* Last note\n`)
      expect(releases[0].entries.at(-1).text).toBe('Last note')
    },
  )
})

it('reads 30,000 near-identical notes', () => {
  const notes = Array.from({ length: 30_000 }, (_, index) => `- Bump the spool to ${index} (#${index})\n`)
  expect(parseFile('CHANGELOG.md', `## 1.0.0\n${notes.join('')}`).releases[0].entries).toHaveLength(30_000)
})
