import { anchorOf, findEntry } from '@shared/triage/anchors'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { catalogOf } from '../../support/builders'

const pull = (number) => `([#${number}](https://example.com/relay/pull/${number}))`
const log = (text) => ({ 'CHANGELOG.md': text })

/** Anchors the entry that holds `words`, and answers what that anchor finds in the later files. */
function follow(words, before, after, laterOptions?) {
  const entry = catalogOf(before).entries.find(({ text }) => text.includes(words))
  const found = findEntry(catalogOf(after, laterOptions), anchorOf(entry))
  return found && `${found.release.version} ${found.text}`
}

describe('an anchor finds its entry', () => {
  const before = log('## 1.0.0\n\n- Added retries to the `upload` command\n- Fixed a leak\n')

  test.each([
    ['a release is added on top', log(`## 1.1.0\n\n- Fixed a leak\n\n${before['CHANGELOG.md']}`)],
    [
      'the note is reflowed',
      log('## 1.0.0\n\n* Fixed a leak\n* Added retries\n  to the upload\n  command\n'),
    ],
    ['the file is renamed', { 'HISTORY.md': before['CHANGELOG.md'] }],
  ])('after %s', (_, after) => {
    expect(follow('retries', before, after)).toBe('1.0.0 Added retries to the upload command')
    expect(follow('leak', before, after)).toBe('1.0.0 Fixed a leak')
  })

  test('after the folder, and so the project, is renamed', () => {
    expect(follow('leak', before, before, { folder: '/elsewhere/fork' })).toBe('1.0.0 Fixed a leak')
  })

  test('after its file is regrouped into another project', () => {
    const files = { ...before, 'agent/CHANGELOG.md': '## 4.0.0\n\n- Ran faster\n' }
    const settings = [{ path: 'CHANGELOG.md', project: 'core' }]
    expect(follow('retries', files, files, { settings })).toBe('1.0.0 Added retries to the upload command')
  })

  test('by its pull request, however it was rewritten', () => {
    const found = follow(
      'NONE',
      log(`## 1.0.0\n\n- NONE ${pull(7)}\n`),
      log(`## 1.0.0\n\n- Added a cache ${pull(7)}\n`),
    )
    expect(found).toBe('1.0.0 Added a cache')
  })

  test('after its pull request number is corrected', () => {
    const credited = (number) => log(`## 1.0.0\n\n- Removed the two port flags ${pull(number)}\n`)
    expect(follow('port', credited(1), credited(2))).toBe('1.0.0 Removed the two port flags')
  })

  test('after a light edit, with no reference to go by', () => {
    const after = log('## 1.0.0\n\n- Added more retries to the `upload` command\n- Fixed a leak\n')
    expect(follow('retries', before, after)).toBe('1.0.0 Added more retries to the upload command')
  })

  test('in the first release after Unreleased, not in a later or an earlier repeat', () => {
    const old = '## 1.0.0\n\n- Updated translations\n'
    const note = '\n\n- Updated translations\n\n'
    const after = log(`## Unreleased${note}## 1.2.0${note}## 1.1.0${note}${old}`)
    expect(follow('translations', log(`## Unreleased${note}${old}`), after)).toBe(
      '1.1.0 Updated translations',
    )
  })

  test('in the stable release, once the section of its pre-release is deleted', () => {
    const found = follow(
      'cache',
      log('## 2.0.0-rc.1\n\n- Added a cache\n'),
      log('## 2.0.0\n\n- Added a cache\n'),
    )
    expect(found).toBe('2.0.0 Added a cache')
  })

  test('among equal notes, by its pull request when another is put above it', () => {
    const [, second] = catalogOf(log(`## 1.0.0\n\n- NONE ${pull(1)}\n- NONE ${pull(2)}\n`)).entries
    const later = catalogOf(log(`## 1.0.0\n\n- NONE ${pull(3)}\n- NONE ${pull(1)}\n- NONE ${pull(2)}\n`))
    expect(findEntry(later, anchorOf(second)).refs[0].id).toBe('2')
  })

  test('exactly, in the catalog that it was made from', () => {
    const note = fc.tuple(
      fc.constantFrom('Fixed a leak', 'fixed a leak.', 'NONE', 'Added a cache'),
      fc.nat(3),
    )
    const notes = fc
      .array(note)
      .map((all) => all.map(([text, id]) => `- ${text} ${id ? pull(id) : ''}\n`).join(''))
    fc.assert(
      fc.property(notes, notes, (unreleased, released) => {
        const catalog = catalogOf(log(`## Unreleased\n\n${unreleased}\n## 1.0.0\n\n${released}`))
        for (const entry of catalog.entries)
          expect(findEntry(catalog, anchorOf(entry))?.index).toBe(entry.index)
      }),
    )
  })
})

describe('an anchor whose entry is gone does not take', () => {
  test('another note of the same pull request', () => {
    const probe = `- Added a readiness probe ${pull(5)}\n`
    expect(
      follow(
        'flag',
        log(`## 1.0.0\n\n- Removed the old flag ${pull(5)}\n${probe}`),
        log(`## 1.0.0\n\n${probe}`),
      ),
    ).toBeNull()
  })

  test('a like note of the same pull request', () => {
    const other = `- Removed the old --port flag ${pull(5)}\n`
    const before = log(`## 1.0.0\n\n- Removed the old --host flag ${pull(5)}\n${other}`)
    expect(follow('host', before, log(`## 1.0.0\n\n${other}`))).toBeNull()
  })

  test('a commonplace under another pull request', () => {
    expect(
      follow('NONE', log(`## 1.0.0\n\n- NONE ${pull(1)}\n`), log(`## 1.0.0\n\n- NONE ${pull(2)}\n`)),
    ).toBeNull()
  })

  test('a similar note that stood beside it all along', () => {
    const other = '- Bumped the version of the bundled zlib library to 1.3\n'
    const before = log(`## 1.0.0\n\n- Bumped the version of the bundled zstd library to 1.3\n${other}`)
    expect(follow('zstd', before, log(`## 1.0.0\n\n${other}`))).toBeNull()
  })

  test('the same words in another release', () => {
    const old = '## 1.0.0\n\n- Updated translations\n'
    expect(follow('translations', log(`## 1.1.0\n\n- Updated translations\n\n${old}`), log(old))).toBeNull()
  })

  test("another project's commonplace", () => {
    const first = '## 1.0.0\n\n- Initial release\n'
    const rest = { 'b/CHANGELOG.md': first, 'c/CHANGELOG.md': first }
    expect(follow('Initial', { 'a/CHANGELOG.md': first, ...rest }, rest)).toBeNull()
  })
})
