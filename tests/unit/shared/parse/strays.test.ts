import { parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import { describe, expect, it } from 'vitest'

const releasesOf = (path: string, ...lines: string[]) => parseFile(path, `${lines.join('\n')}\n`).releases
/** Each release as `version: note | note`. */
const read = (path: string, ...lines: string[]): string[] =>
  releasesOf(path, ...lines).map(
    ({ version, entries }) => `${version}: ${entries.map(({ text }) => text).join(' | ')}`,
  )
/** The entries of one Markdown release. */
const under = (...lines: string[]): string[] =>
  releasesOf('CHANGES.md', '## 1.2.0', '', ...lines)[0]!.entries.map(({ text }) => text)

describe('a remark on a release', () => {
  it.each([
    'This is a small maintenance release with a handful of bug fixes.',
    'The Relay team is pleased to announce Relay 1.2.0. This is the forty-first public release.',
    'This release has no breaking changes.',
    'Nothing new beyond 1.2.0b1.',
    'More details about these changes can be found on our website.',
    'If you are upgrading from version 1.0.3 or before, please also read the notes of 1.1.0.',
    'Released on 9 March 2024 ([diff](https://example.com/diff)).',
    'A bugfix release. Many thanks to dev-one!',
    'The “copper kettle” release.',
    'Dev One, 9 March 2024',
    'Published to npm: 2024-03-09 03:59 UTC by @dev-one',
    'NOTES',
    'Additions',
    'Entries below this line come from an older file.',
    'Full list of changes: <https://example.com/list>',
  ])('is no entry if it is %j', (text) => {
    expect(under(text, '', '### Spool', '', '- Quota')).toEqual(['Quota'])
  })

  it.each([
    'This is a bugfix release for a leak in the spool.',
    'This is a security release.',
    'This release has breaking changes.',
    'This is the last 1.2 release.',
    'This release includes the fixes from 1.1.4.',
    'This release includes Go 1.22.',
    'This release fixes `flush`.',
    'This version was not released.',
    'Many small fixes to the spool.',
    'Check your quota before you upgrade.',
    'Read the notes on CVE-2024-0001.',
    'Read the guide, because the lock moved.',
    'This is a minor release. It needs a restart.',
  ])('stays if it is %j', (text) => {
    expect(under(text, '', '### Spool', '', '- Quota')).toHaveLength(2)
  })

  it('stays if it sums up a release that has nothing else, or a draft', () => {
    expect(under('A bugfix release.')).toEqual(['A bugfix release.'])
    expect(read('CHANGES.md', '## Unreleased', 'A bugfix release.', '', '- Quota')).toEqual([
      'Unreleased: A bugfix release. | Quota',
    ])
  })

  it('stays whole as the opening of a longer text', () => {
    expect(under('This is a minor release.', '', 'The spool moved.')).toEqual([
      'This is a minor release. The spool moved.',
    ])
  })
})

describe('a paragraph that release after release repeats', () => {
  const entriesWith = (text: string, versionAt: (at: number) => string): number[] =>
    releasesOf(
      'CHANGES.md',
      ...[8, 7, 6, 5, 4, 3, 2, 1].flatMap((at) => [`## ${versionAt(at)}`, text, '', `- Quota ${at}`]),
    ).map(({ entries }) => entries.length)

  it('is no entry', () => {
    expect(entriesWith('Wheels are signed by Dev One.', (at) => `1.${at}.0`)).toEqual(Array(8).fill(1))
  })

  it('stays within one series, or if it warns', () => {
    expect(entriesWith('Spools lose their order.', (at) => `1.0.${at}`)).toEqual(Array(8).fill(2))
    expect(entriesWith('The spool is vulnerable.', (at) => `1.${at}.0`)).toEqual(Array(8).fill(2))
  })
})

describe('an unindented paragraph below a bullet', () => {
  it('belongs to a credited bullet that it explains', () => {
    const [release] = releasesOf('CHANGES.md', '## 1.2.0', '- Add quotas (#12)', '', 'Each peer gets quotas.')
    expect(release!.entries).toMatchObject([
      { text: 'Add quotas Each peer gets quotas.', prose: false, refs: [{ id: '12' }], line: 2, endLine: 4 },
    ])
  })

  it('belongs to it between two bullets if it refers back', () => {
    expect(under('- Lock', '- Quota', '', 'This is off by default.', '', '- Spool')).toEqual([
      'Lock',
      'Quota This is off by default.',
      'Spool',
    ])
  })

  it('belongs to it in plain text, where a title has its story at the margin', () => {
    const news = ['Version 1.2', '', '* Peers get quotas', '', 'The default quotas are generous.']
    expect(read('NEWS', ...news)).toEqual(['1.2: Peers get quotas The default quotas are generous.'])
  })

  it('gives it a credit that stands alone', () => {
    const [release] = releasesOf('CHANGES.md', '## 1.2.0', '- Lock', '- Quota', '', '(#12, @dev-one)')
    expect(release!.entries.at(-1)).toMatchObject({ text: 'Quota', authors: ['dev-one'] })
  })

  it.each([
    ['is about something else', ['- Add quotas (#12)', '', 'Windows needs a restart.']],
    ['is a notice', ['- Add quotas (#12)', '', 'This release turns quotas on.']],
    ['may speak of the whole list', ['- Lock (#11)', '- Quota (#12)', '', 'These need a restart.']],
  ])('stays an entry if it %s', (_, lines) => {
    expect(under(...lines).at(-1)).toBe(lines.at(-1))
  })
})

describe('a line above a list', () => {
  it('takes a list of names or addresses as the end of its sentence', () => {
    expect(under('Removed the flags that nobody used:', '', '- `--fast`', '- `--slow`')).toEqual([
      'Removed the flags that nobody used: --fast --slow',
    ])
  })

  it.each(['These still work, but will warn when a spool is opened with them, and go in time:', '1.2.0b1'])(
    'is a section if it is %j',
    (line) => {
      expect(under('### Changed', '', line, '', '- Old quotas')).toEqual(['Old quotas'])
    },
  )

  it('does not end a section of thanks', () => {
    expect(under('- Quota', '### Thanks', 'These friends paid for it:', '', '- Acme of Leeds')).toEqual([
      'Quota',
    ])
  })

  it('is a section if it is a rubric', () => {
    const [release] = releasesOf('CHANGES.rst', '1.2.0', '=====', '', '.. rubric:: Removed', '', '* Lock')
    expect(release!.entries).toMatchObject([{ text: 'Lock', kind: 'removal' }])
  })
})

describe('releases', () => {
  const lines = ['- 1.2 (Mar 9, 2024) adds quotas', '- 1.1: Fix a leak', '- 1.0 - First release']

  it('may have a line each, in a chapter that ends with the next', () => {
    expect(read('README.md', '# Relay', '## Changelog', ...lines, '## Licence', 'MIT, as ever.')).toEqual([
      '1.2: adds quotas',
      '1.1: Fix a leak',
      '1.0: First release',
    ])
  })

  it('may have a line each that opens with its date', () => {
    const dated = ['1.2', '1.1', '1.0'].map((version) => `* **2024-03-09 (v${version})** : Quota`)
    expect(read('README.md', '## Changelog', ...dated)).toEqual(['1.2: Quota', '1.1: Quota', '1.0: Quota'])
    expect(releasesOf('README.md', '## Changelog', ...dated)[0]!.date).toBe('2024-03-09')
  })

  it("may be the days of a log that is signed with users' names", () => {
    const log = ['2024-03-09 23:07  dev1', '', '\t* Quota', '', '2024-03-01 10:00  dev1', '', '\t* Lock']
    expect(read('ChangeLog', ...log)).toEqual(['2024-03-09: Quota', '2024-03-01: Lock'])
  })

  it('may be set deeper than the sections above them, if they follow in order', () => {
    const lines = ['## 3.1.0', '### Fixes', '- Quota', '#### 9.0.0', '- Lock', '#### 3.0.0', '- Spool']
    expect(read('CHANGES.md', ...lines)).toEqual(['3.1.0: Quota | Lock', '3.0.0: Spool'])
  })

  it('may have a date before a link', () => {
    const lines = ['## 1.2.0', '2024-03-09 • [history](https://example.com)', '', '- Quota']
    expect(releasesOf('CHANGES.md', ...lines)).toMatchObject([
      { date: '2024-03-09', entries: [{ text: 'Quota' }] },
    ])
  })

  it('may have a note under each signed day', () => {
    const lines = [
      'Version 1.2',
      '-----------',
      '03/09/24: dev1',
      '    Quota.',
      '',
      '03/01/24: dev1',
      '    Lock.',
    ]
    expect(read('CHANGES', ...lines)).toEqual(['1.2: 03/09/24: dev1 Quota. | 03/01/24: dev1 Lock.'])
  })

  it('are not the lines of another chapter, or numbered clauses', () => {
    expect(
      read('README.md', '## Changelog', 'See the site.', '## Needs', ...lines.slice(1), '- 0.9: Go 1.20'),
    ).toEqual([])
    const clauses = ['- 1.1 Terms', '- 1.2 Rights', '- 1.3 Duties']
    expect(read('README.md', '## History', ...clauses)).toEqual([])
  })

  it('may be pasted as code under their title', () => {
    const history = ['20240309  Quota', '', '20240101  Lock', '', '20230101  Spool']
    const releases = releasesOf('RELEASES.md', '# Release history', '', '~~~', ...history, '~~~')
    expect(releases.map(({ version, line }) => `${version} ${line}`)).toEqual([
      '20240309 4',
      '20240101 6',
      '20230101 8',
    ])
    const indented = ['1.2', '1.1', '1.0'].flatMap((version) => [`    ${version}`, '        - Quota', ''])
    expect(read('README.md', '## History', '', ...indented)).toEqual([
      '1.2: Quota',
      '1.1: Quota',
      '1.0: Quota',
    ])
  })

  it('may have a title of a date and a summary, above labels and a note on each line', () => {
    const [release] = releasesOf(
      'CHANGES',
      'Saturday, March 9, 2024 / The Relay Group',
      '  Summary for 1.2.0 relay release',
      '    Spool:',
      '      Keep the order of messages that',
      '        arrive together.',
      '      flush on exit.',
      '    Building:',
      '      Need a newer compiler.',
    )
    expect(release).toMatchObject({ version: '1.2.0', date: '2024-03-09' })
    expect(release!.entries.map(({ section, text }) => `${section.join()}: ${text}`)).toEqual([
      'Spool: Keep the order of messages that arrive together.',
      'Spool: flush on exit.',
      'Building: Need a newer compiler.',
    ])
  })

  it('may be the whole numbers that end a range', () => {
    const news = (from: number): string[] => [
      `\tMajor changes between "relay" versions ${from} and ${from + 9}`,
      '',
      '* Quota',
      '',
    ]
    expect(read('NEWS', ...news(581), ...news(572))).toEqual(['590: Quota', '581: Quota'])
  })

  it('end at a rule, even if the last has no notes', () => {
    const news = ['1.2', '- Quota', '', '1.1', '- Lock', '', '1.0', '', '--', '[bug: a bug fix]']
    expect(read('NEWS', ...news)).toEqual(['1.2: Quota', '1.1: Lock', '1.0: '])
  })

  it('may have spaces in their date', () => {
    expect(releasesOf('CHANGES.md', '## v1.2.0 - 2024 03 09', '- Quota')[0]!.date).toBe('2024-03-09')
  })

  it('may close a signed date', () => {
    const log = [
      '2024-03-09 Dev One <one@example.com> (1.2)',
      '* Quota',
      '',
      '2024-01-02 Dev One, friends (1.1)',
      '* Lock',
    ]
    expect(releasesOf('Changes', ...log)).toMatchObject([
      { version: '1.2', date: '2024-03-09' },
      { version: '1.1', date: '2024-01-02' },
    ])
  })

  it('may stand between dashes above the days of a log', () => {
    const day = (date: string, note: string): string[] => [
      '',
      `${date}  Dev One  <one@example.com>`,
      '',
      `\t* ${note}`,
      '',
    ]
    const log = ['\t--- version 1.2 ---', ...day('2024-03-09', 'Quota'), ...day('2024-03-01', 'Lock')]
    expect(read('ChangeLog', ...log, '--- version 1.1 ---', ...day('2024-01-02', 'Spool'))).toEqual([
      '1.2: Quota | Lock',
      '1.1: Spool',
    ])
  })
})

it('keeps the name that a sentence needs', () => {
  const [release] = releasesOf('CHANGES.md', '## 1.2.0', '- Quota. This fix was submitted by @dev-one.')
  expect(release!.entries).toMatchObject([
    { text: 'Quota. This fix was submitted by @dev-one.', authors: ['dev-one'] },
  ])
})

it('takes short lines of plain text for a note each, and wrapped ones for a paragraph', () => {
  const ragged = [
    'fixed a leak in the spool',
    'faster on large queues',
    'added quotas for',
    'each peer',
    'new manual',
  ]
  expect(read('NEWS', 'Version 1.2', '', ...ragged)).toEqual([
    '1.2: fixed a leak in the spool | faster on large queues | added quotas for each peer | new manual',
  ])
  const wrapped = [
    'Fixed a leak in the spool, which grew whenever a slow peer dropped its',
    'connection while a message was being written, and so could fill a disk',
    'within hours.',
  ]
  expect(read('NEWS', 'Version 1.2', '', ...wrapped)).toEqual([`1.2: ${wrapped.join(' ')}`])
})

it("requires action under Changesets' major changes, but not under a project's", () => {
  const isRequired = (title: string): boolean =>
    releasesOf('CHANGES.md', '## 1.2.0', `### ${title}`, '- Quota')[0]!.entries[0]!.actionRequired
  expect([isRequired('Major Changes'), isRequired('Major changes')]).toEqual([true, false])
})

it.each([
  '09/03/24',
  'Release 1.2.0',
  'thanks to Dev One for the PR',
  'Thanks to our dear contributors: @dev-one, @dev-two',
  '...',
])('takes the bullet %j for no note', (text) => {
  expect(under(`- ${text}`, '- Quota')).toEqual(['Quota'])
})

it('reads only the part of a page that has the main role', async () => {
  const page =
    '<div role="main"><h2>1.2.0</h2><ul><li>Quota</ul></div><aside><ul><li>Other pages</ul></aside>'
  const { releases } = parseFile('news.html', page, [], await loadReader('news.html', page))
  expect(releases).toMatchObject([{ entries: [{ text: 'Quota' }] }])
})

it('keeps a note whole whose column of numbers runs over several lines', () => {
  const notes = [
    '    #11  Lock',
    '    #12  Fix the spool on Linux',
    '    #13    and macOS',
    '#14 #15 ..',
    '    #16  Quota',
    '    #17  Flush',
  ]
  const [release] = releasesOf('Changes', 'Release 1.2.0', ...notes.map((note) => `  ${note}`))
  expect(release!.entries.map(({ line, endLine }) => `${line}-${endLine}`)).toEqual([
    '2-2',
    '3-4',
    '5-6',
    '7-7',
  ])
})

it.each(['Thanks to dev-one, quotas work on Windows', 'Thanks to dev-one for faster quotas'])(
  'keeps the bullet %j',
  (text) => {
    expect(under(`- ${text}`, '- Lock')).toEqual([text, 'Lock'])
  },
)

it('takes a label with nothing under it for no note', () => {
  expect(under('- relayctl:', '    - (none)', '- Quota')).toEqual(['Quota'])
})

it('takes capitals in brackets for a section of plain text', () => {
  const [release] = releasesOf(
    'Changes',
    '1.2  2024-03-09',
    '',
    '[THINGS THAT MAY BREAK YOUR CODE]',
    'The lock moved.',
  )
  expect(release!.entries).toMatchObject([
    { text: 'The lock moved.', section: ['THINGS THAT MAY BREAK YOUR CODE'] },
  ])
})
