import { spellDate } from '@shared/notes/writing/style/dates'
import { describe, expect, test } from 'vitest'
import { receive } from './written'

const FIX = '### Fixed\n\n- Stop a leak. (#12)'
const BOTH = `### Added\n\n- Retry a send. (#11)\n\n${FIX}`

/** What is written above a file's releases. */
async function sectionFor(name, text, notes = FIX, version = '1.2.0') {
  const after = await receive(name, text, version, notes)
  expect(after.endsWith(text)).toBe(true)
  return after.slice(0, -text.length)
}

describe('a heading', () => {
  test.each([
    ['## v1.1.0 (January 5th, 2025)', '## v1.2.0 (March 4th, 2025)'],
    ['## 1.1.0 / 2025-01-05', '## 1.2.0 / 2025-03-04'],
    ['# Relay 1.1.0', '# Relay 1.2.0'],
    ['## [1.1.0] - 2025-01-05 [YANKED]', '## [1.2.0] - 2025-03-04'],
    ['<a name="1.1.0"></a>\n## 1.1.0', '<a name="1.2.0"></a>\n## 1.2.0'],
    ['## 1.1.0\n\nReleased on 25/01/2025.', '## 1.2.0\n\nReleased on 04/03/2025.'],
    ['1.1.0 (Feb 2025)\n----------------', '1.2.0 (Mar 2025)\n----------------'],
    [
      '## [1.1.0](https://example.com/a/b/compare/v1.0.0...v1.1.0) (2025-01-05)',
      '## [1.2.0](https://example.com/a/b/compare/v1.1.0...v1.2.0) (2025-03-04)',
    ],
  ])('follows %s', async (model, wanted) => {
    expect(await sectionFor('CHANGELOG.md', `${model}\n\n- Fix a crash. (#3)\n`)).toBe(
      `${wanted}\n\n- Stop a leak. (#12)\n\n`,
    )
  })

  test("does not take another release's name", async () => {
    const text =
      '## 1.1.0 (2025-01-05) "Brisk Otter"\n\n- Fix it.\n\n## 1.0.0 (2024-01-05) "Calm Heron"\n\n- Add it.\n'
    expect(await sectionFor('CHANGELOG.md', text)).toMatch(/^## 1.2.0 \(2025-03-04\)\n/)
  })

  test('follows the last minor version where patches are headed otherwise', async () => {
    const text = ['### 1.1.1', '## 1.1.0', '### 1.0.1']
      .map((heading) => `${heading}\n\n- Fix it.\n`)
      .join('\n')
    expect(await sectionFor('CHANGELOG.md', text)).toMatch(/^## 1.2.0\n/)
  })

  test.each([
    ['Sun, 05 Jan 2025', 'Tue, 04 Mar 2025'],
    ['5 January 2025', '4 March 2025'],
    ['01/25/2025', '03/04/2025'],
    ['25-Jan-2025', '4-Mar-2025'],
    ['2025年1月5日', '2025年3月4日'],
  ])('spells its date like %s', (text, wanted) => {
    const date = text.includes('25/') || text.startsWith('25') ? '2025-01-25' : '2025-01-05'
    expect(spellDate('2025-03-04', text, [{ text, date }])).toBe(wanted)
  })
})

describe('a section', () => {
  test("takes the file's names and order, and makes up a name in the same manner", async () => {
    const text = '## 1.1.0\n\nBUG FIXES:\n\n* Fix a crash [GH-3]\n\nFEATURES:\n\n* Add a queue [GH-2]\n'
    expect(await sectionFor('CHANGELOG.md', text, `${BOTH}\n\n### Security\n\n- Check the key.`)).toBe(
      '## 1.2.0\n\nBUG FIXES:\n\n* Stop a leak. [GH-12]\n\nFEATURES:\n\n* Retry a send. [GH-11]\n\nSECURITY:\n\n* Check the key.\n\n',
    )
  })

  test('has tags where the file has them in the place of sections', async () => {
    const text = '## 1.1.0\n\n* [BUGFIX] Fix a crash. #3\n* [FEATURE] Add a queue. #2\n'
    expect(await sectionFor('CHANGELOG.md', text, BOTH)).toBe(
      '## 1.2.0\n\n* [BUGFIX] Stop a leak. #12\n* [FEATURE] Retry a send. #11\n\n',
    )
  })

  test('credits authors and pull requests as the file does', async () => {
    const text = '## 1.1.0\n\n* Fix a crash by @dev-one in https://example.com/a/b/pull/3\n'
    expect(await sectionFor('CHANGELOG.md', text, '- Stop a leak (#12, @dev-two)')).toContain(
      '* Stop a leak by @dev-two in https://example.com/a/b/pull/12\n',
    )
  })

  test('says that a note breaks something where no section does', async () => {
    expect(
      await sectionFor(
        'CHANGELOG.md',
        '## 1.1.0\n\n- Fix it.\n',
        '### Breaking changes\n\n- Rename the key.',
      ),
    ).toContain('- **Breaking:** Rename the key.\n')
  })

  const RICH =
    '### Fixed\n\n- Keep `a b` in [the guide](https://example.com/g), as **all** do. (#12)\n\n  ```sh\n  relay send\n  ```'

  test('is written in reStructuredText', async () => {
    const text = 'Version 1.1\n===========\n\nBug fixes\n---------\n\n-   Fix a crash. :issue:`3`\n'
    expect(await sectionFor('CHANGES.rst', text, RICH, '1.10.0')).toBe(
      'Version 1.10.0\n==============\n\nBug fixes\n---------\n\n' +
        '-   Keep ``a b`` in `the guide <https://example.com/g>`__, as **all** do. :issue:`12`\n\n' +
        '    .. code:: sh\n\n        relay send\n\n',
    )
  })

  test('is written in AsciiDoc', async () => {
    const text = '== 1.1.0\n\nBug Fixes::\n\n* Fix a crash (#3)\n'
    expect(await sectionFor('CHANGELOG.adoc', text, RICH)).toBe(
      '== 1.2.0\n\nBug Fixes::\n\n* Keep `a b` in https://example.com/g[the guide], as *all* do. (#12)\n' +
        '+\n[source,sh]\n----\nrelay send\n----\n\n',
    )
  })

  test('is wrapped in plain text as the file is, and no line opens as a list would', async () => {
    const text =
      'Version 1.1.0\n\n  * Fix a crash that came of sending to a queue which had been\n    closed by another worker in the meantime.\n'
    const notes = '- Stop a leak of *memory* when a send fails for the reason 1. or for any other.'
    expect(await sectionFor('NEWS', text, notes)).toBe(
      'Version 1.2.0\n\n  * Stop a leak of memory when a send fails for the reason 1.\n    or for any other.\n\n',
    )
  })
})

describe('its place', () => {
  const file = (...versions) => versions.map((version) => `## ${version}\n\n- Stop a leak.\n`).join('\n')

  test.each([
    ['1.1.1', ['1.2.0', '1.1.0'], ['1.2.0', '1.1.1', '1.1.0']],
    ['0.9.0', ['1.2.0', '1.1.0'], ['1.2.0', '1.1.0', '0.9.0']],
    ['1.10.0', ['1.8.0', '1.9.0'], ['1.8.0', '1.9.0', '1.10.0']],
    ['1.8.1', ['1.8.0', '1.9.0'], ['1.8.0', '1.8.1', '1.9.0']],
  ])('puts %s in order among %j', async (version, before, after) => {
    expect(await receive('CHANGELOG.md', file(...before), version, '- Stop a leak.')).toBe(file(...after))
  })

  test.each([
    [
      'debian/changelog',
      'relay (1.1.0-1) unstable; urgency=low\n\n  * Fix it.\n\n -- Dev One <a@example.com>  Sun, 05 Jan 2025 10:00:00 +0000\n',
    ],
    ['changelog.json', '{}'],
    [
      'CHANGELOG.md',
      '| Version | Date | Changes |\n| --- | --- | --- |\n| 1.1.0 | 2025-01-05 | Fix it |\n| 1.0.0 | 2024-01-05 | Add it |\n',
    ],
  ])('refuses %s, whose format it cannot write', async (name, text) => {
    await expect(receive(name, text, '1.2.0', FIX)).rejects.toThrow('a format that Notesift cannot write')
  })

  test('refuses a file that is no changelog', async () => {
    await expect(receive('README.md', '# Relay\n\nIt sends.\n', '1.2.0', FIX)).rejects.toThrow(
      'has no releases',
    )
  })
})
