import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

const read = (text, path = 'CHANGELOG.md') => parseFile(path, text)
const versionsIn = (text, path?) => read(text, path).releases.map((release) => release.version)
const under = (...headings) => headings.map((heading) => `${heading}\n\n- A note\n`).join('\n')

describe('a release heading', () => {
  it.each([
    ['## [1.2.0](https://example.com) - 2024-03-09', '1.2.0'],
    ['##v1.2.0', '1.2.0'],
    ['<h2>1.2.0</h2>', '1.2.0'],
    ['## :tada: Version 1.2.0 ##', '1.2.0'],
    ['# @acme/relay@1.2.0-next.3', '1.2.0-next.3'],
    ['# relay-core-v1.2.0', '1.2.0'],
    ['# Release notes for v1.2.0', '1.2.0'],
    ["# What's new in Relay 1.2 beta 2?", '1.2-beta.2'],
    ['## 1.2.0 (Unreleased)', '1.2.0'],
    ['## Unreleased (2.0.0)', 'Unreleased'],
    ['## master', 'Unreleased'],
    ['## Release 42', '42'],
    ['## 2024.03.1', '2024.03.1'],
    ['## 2024-03-09', '2024-03-09'],
    ['## 20240309', '20240309'],
    ['## 43.beta', '43.beta'],
    ['## １．２．０', '1.2.0'],
    ['## Changes in relay from 1.1 to 1.2', '1.2'],
    ['<details><summary>1.2.0</summary>', '1.2.0'],
    ['**1.2.0**', '1.2.0'],
    ['v1.2.0 - March 9, 2024', '1.2.0'],
  ])('%s names version %s', (heading, version) => {
    expect(versionsIn(under(heading))).toEqual([version])
  })

  it.each([
    '## Changelog since v1.9.0',
    '## Upgrading to 2.0',
    '## Python 3.12 support',
    '### Go 1.22',
    '# Relay 2.0 Release Notes',
    '### v8: faster start-up',
    '### Engines\n\n##### 1.10.3',
  ])('%j is only a section of 2.0.0', (heading) => {
    expect(versionsIn(under('## 2.0.0', heading))).toEqual(['2.0.0'])
  })

  it('may be a bullet with its notes nested below it', () => {
    expect(versionsIn('- 1.1.0\n  - Add a quota\n- 1.0.0\n  - Add a spool\n')).toEqual(['1.1.0', '1.0.0'])
  })

  it('may be a name and one number where such headings count down from the top', () => {
    expect(versionsIn(under('## relay 31', '## relay 30', '## relay 0.29'))).toEqual(['31', '30', '0.29'])
    expect(versionsIn(under('## Step 1', '## Step 2', '## 1.0.0'))).toEqual(['1.0.0'])
    expect(versionsIn(under('## 1.0.0', '### Python 3', '### Python 2'))).toEqual(['1.0.0'])
  })

  it.each([
    ['CHANGELOG.md', '## '],
    ['NEWS', ''],
  ])('in %s may name only the release before it', (path, mark) => {
    const text = under(...['1.2', '1.1', '1.0'].map((version) => `${mark}Changes since ${version}`))
    expect(read(text, path).releases).toMatchObject([
      { version: 'Unreleased', follows: '1.2' },
      { version: '1.2', follows: '1.1' },
      { version: '1.1', follows: '1.0' },
    ])
  })

  it('is not held to the version that an archive stops before', () => {
    expect(versionsIn(under('## relay 3.9', '## relay 3.8'), 'CHANGELOG-pre-4.0.md')).toEqual(['3.9', '3.8'])
  })

  it('may be centred in plain text', () => {
    const centred = (...lines) => lines.map((line) => ' '.repeat(16) + line).join('\n')
    const text = under(
      centred('Relay', 'Version 1.1', 'Release Notes'),
      centred('Release notes for version 1.0'),
    )
    expect(versionsIn(text, 'RELEASE-NOTES.txt')).toEqual(['1.1', '1.0'])
  })

  it('may be a date and a name above indented notes', () => {
    const text = '9 March 2024: Dev\n\t- Add a quota\n\n2024-03-01 Dev One\n\n\t* Add a spool\n'
    expect(versionsIn(text, 'ChangeLog')).toEqual(['2024-03-09', '2024-03-01'])
  })

  it('is not a sentence that opens with a version', () => {
    expect(versionsIn(under('2.0.0', 'Relay 1.9 and later need a new spool'), 'NEWS')).toEqual(['2.0.0'])
  })

  it('of an unknown form costs a warning when many notes stand below it', () => {
    const { diagnostics } = read(`## Spring\n\n${'- A note\n'.repeat(20)}\n${under('## 1.0.0')}`)
    expect(diagnostics).toMatchObject([{ line: 3, message: expect.stringContaining('20 list items') }])
  })

  it('is not the title of a series', () => {
    expect(versionsIn(`# Relay 1.4\n\n${under('## 1.4.1', '## 1.4.0')}`)).toEqual(['1.4.1', '1.4.0'])
  })

  it('keeps notes under a bare date or series out of the release above', () => {
    expect(versionsIn(under('## 1.1.0', '## 1.0.0', '## 2019-04-01', '## 0.x'))).toEqual([
      '1.1.0',
      '1.0.0',
      null,
    ])
  })

  it('is not needed for credited notes on top, which are unreleased', () => {
    expect(versionsIn(`- Add a quota (#4)\n\n${under('## 1.0.0')}`)).toEqual(['Unreleased', '1.0.0'])
  })

  it('is not a numbered chapter of a manual', () => {
    expect(read(under('## 1.1 Installing', '## 1.2 Running'), 'manual.md').status).toBe('skipped')
  })

  it('given twice makes one release and a warning', () => {
    const { releases, diagnostics } = read(under('## 1.0.0', '## v1.0.0'))
    expect(releases.map((release) => release.entries.length)).toEqual([2])
    expect(diagnostics).toMatchObject([{ line: 5, message: expect.stringContaining('line 1') }])
  })
})

describe('a date', () => {
  it.each([
    '2024-03-29',
    '2024/3/29',
    '2024.03.29',
    '29.03.2024',
    '29/03/2024',
    '3/29/2024',
    'March 29th, 2024',
    'mar. 29 2024',
    '29 Mar 2024',
    '29-Mar-2024',
    'Fri Mar 29 10:00:00 UTC 2024',
    '2024-03-29T23:00:00-08:00',
    '2024年3月29日',
    '20240329',
    '2024‑03‑29',
    'Fri Mar 29 10:00:00 CEST 2024',
  ])('may be written %s', (date) => {
    expect(read(under(`## 1.0.0 (${date})`)).releases).toMatchObject([
      { version: '1.0.0', date: '2024-03-29' },
    ])
  })

  it.each([
    ['CHANGELOG.md', '## 1.0.0\n\n发布时间：2024-03-29'],
    ['CHANGELOG.md', '## 1.0.0\n\nThis release was made on 2024-03-29.'],
    ['CHANGELOG.md', '## 1.0.0\nDev One <dev@example.com>\nFri, 29 Mar 2024'],
    ['CHANGES.rst', '1.0.0\n=====\n:release-date: 2024-03-29 6:00 P.M UTC\n:release-by: Dev One'],
    ['NEWS', 'version: 1.0.0\ndate: Fri 29 Mar 2024 11:00:00 AM CEST\nchanges:'],
    ['NEWS', '1.0.0: Dev One\n29 March 2024'],
  ])('in %s may stand below the heading, and is no note: %j', (path, top) => {
    expect(read(under(top), path).releases).toMatchObject([
      { version: '1.0.0', date: '2024-03-29', entries: [{ text: 'A note' }] },
    ])
  })

  it('takes the order of day and month from the other dates in its file', () => {
    const dateBeside = (other) => read(under('## 1.1.0 (03/04/2024)', `## 1.0.0 (${other})`)).releases[0].date
    expect([dateBeside('25/01/2024'), dateBeside('01/25/2024')]).toEqual(['2024-04-03', '2024-03-04'])
  })

  it.each([
    ['03/04/2024', 'may be 2024-04-03 or 2024-03-04'],
    ['2024-02-30', 'not a day in the calendar'],
  ])('is not guessed from %s', (date, cause) => {
    const { releases, diagnostics } = read(under(`## 1.0.0 (${date})`))
    expect(releases[0].date).toBeNull()
    expect(diagnostics[0].message).toContain(cause)
  })
})
