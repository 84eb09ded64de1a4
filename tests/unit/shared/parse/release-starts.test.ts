import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

/** Each release's version with the texts of its entries, in file order. */
const notesIn = (text, path = 'CHANGELOG.md') =>
  parseFile(path, text).releases.map(({ version, entries }) => [
    version,
    ...entries.map((entry) => entry.text),
  ])
const versionsIn = (text, path?) => notesIn(text, path).map(([version]) => version)
const under = (...headings) => headings.map((heading) => `${heading}\n\n- A note\n`).join('\n')

describe('a version on a line of its own, among headings', () => {
  it.each(['v1.1.0', '**1.1.0**', 'Version 1.1.0:', '1.1.0\n\n### Fixed'])(
    'starts a release as %j',
    (line) => {
      expect(versionsIn(under('## 1.2.0\n\n### Added', line, '## 1.0.0'))).toEqual([
        '1.2.0',
        '1.1.0',
        '1.0.0',
      ])
    },
  )

  it('may be a bullet with its notes nested below it', () => {
    expect(notesIn(`${under('## 1.2.0', '## 1.1.0')}\n* 1.0.0\n  * Start`).at(-1)).toEqual(['1.0.0', 'Start'])
  })

  it('may stand straight below a banner', () => {
    expect(versionsIn(under('Relay\n||||||||||\n1.1.0', '1.0.0'))).toEqual(['1.1.0', '1.0.0'])
    expect(versionsIn('Relay\nBy Acme\n1.1.0\n - A note\n\n1.0.0\n - A note', 'NEWS')).toEqual([
      '1.1.0',
      '1.0.0',
    ])
  })

  it('may stand above the first heading, or in a file that runs from old to new', () => {
    expect(versionsIn(under('1.2.0', '## 1.1.0', '## 1.0.0'))).toEqual(['1.2.0', '1.1.0', '1.0.0'])
    expect(versionsIn(under('## 1.0.0', '## 1.1.0', '1.2.0'))).toEqual(['1.0.0', '1.1.0', '1.2.0'])
  })

  it.each(['3.12', 'Go 1.1.5', '### Fixed\n\n1.2.0b1'])('is no release as %j', (line) => {
    expect(versionsIn(under('## 1.2.0', line, '## 1.0.0'))).toEqual(['1.2.0', '1.0.0'])
  })
})

it.each([
  'Relay NEWS\n/////////////\n1.2.0',
  'Relay NEWS\n1.2.0',
  '-=-=-=-=-=-=-\n1.2.0 (2025-xx-xx)',
  'XX Mar 2025, Relay 1.2.0',
])('finds the first heading in %j', (top) =>
  expect(notesIn(under(top, '1.1.0'), 'NEWS')).toEqual([
    ['1.2.0', 'A note'],
    ['1.1.0', 'A note'],
  ]),
)

describe('a table of versions', () => {
  const table = (head, ...rows) => [head, head.replace(/[^|]+/g, '-'), ...rows, ''].join('\n')

  it('gives a release for each row, with its date and credit', () => {
    const text = table(
      '| Date | Version | PR | Subject |',
      '| 2024-03-09 | v1.1 | 12 | Add a quota |',
      '| | | 11 | Add a lock |',
      '| 2024-01-02 | v1.0 | - | Start |',
    )
    expect(parseFile('CHANGELOG.md', text).releases).toMatchObject([
      {
        version: '1.1',
        date: '2024-03-09',
        entries: [{ text: 'Add a quota', refs: [{ id: '12' }] }, { text: 'Add a lock' }],
      },
      { version: '1.0', entries: [{ text: 'Start', line: 5 }] },
    ])
  })

  it('may list several notes in a cell', () => {
    expect(notesIn(table('Version | Changes', '1.1 | - Add a quota<br>- Add a lock'))).toEqual([
      ['1.1', 'Add a quota', 'Add a lock'],
    ])
  })

  it.each([
    ['an index', table('| Version | Notes |', '| 1.0.0 | First |') + '\n## 1.0.0'],
    ['what is supported', table('| Version | End of life | Notes |', '| 0.9 | 2024 | Old |') + '\n## 1.0.0'],
    ['a dependency', '## 1.0.0\n\n' + table('| Version | Notes |', '| 3.12 | Works now |')],
  ])('gives none if it is %s', (_, text) => expect(versionsIn(text)).toEqual(['1.0.0']))
})

describe('a title between releases', () => {
  it.each([
    ['# Changelog\n\nOur changes.\n\n', 'Our changes.'],
    ['# Relay\n\n', '# Relay\n\nOur changes.'],
    ['', '# Change Log\n\nOur changes.'],
  ])('is no note, below %j', (top, repeat) => {
    expect(notesIn(`${top}${under('## 1.1.0')}\n${repeat}\n\n${under('## 1.0.0')}`)[0]).toEqual([
      '1.1.0',
      'A note',
    ])
  })

  it("is not a release's own Changelog section", () => {
    expect(notesIn('## 1.1.0\n\n## Changelog\n\nIt is faster.')).toEqual([['1.1.0', 'It is faster.']])
  })
})

it.each([
  '# Relay 1.4 release notes',
  '## Relay 1.4 release notes',
  '# Relay 1.4\n\n- LOW: no hurry',
  '## 1.4 series',
])('takes %j for the title of a series', (title) => {
  const releases = under('## Relay Free Server Edition 1.4.1 (2024-03-09)', '## Relay 1.4.0 (2024-01-02)')
  expect(versionsIn(`${title}\n\n${releases}`)).toEqual(['1.4.1', '1.4.0'])
})

describe('the first line of a file without release headings', () => {
  it.each([
    'relay and librelay 1.2.0',
    'Relay 1.2.0 is out!',
    'Release notes\n=============\n\nWelcome to Relay 1.2.0',
    'Acme Relay\nVersion 1.2.0\nRelease Notes',
  ])('names its release in %j', (top) =>
    expect(notesIn(under(top), 'RELEASE-NOTES')).toEqual([['1.2.0', 'A note']]),
  )

  it.each(['What is different since 1.1.0', 'Under the Acme License, Version 2.0'])(
    'names none in %j',
    (top) => expect(versionsIn(under(top), 'RELEASE-NOTES')).toEqual([null]),
  )
})

describe('bullets above the first release', () => {
  it.each([
    '- Peers have names',
    '# Changelog\n\n- Peers have names',
    'Our changes.\n\n* Peers have names\n\n  *Dev One*',
    'Our changes.\n\n### Features\n\n- Peers have names',
  ])('are unreleased in %j', (top) => {
    const { releases, diagnostics } = parseFile('CHANGELOG.md', `${top}\n\n${under('## 1.0.0')}`)
    expect(releases[0]).toMatchObject({ version: 'Unreleased', entries: [{ text: 'Peers have names' }] })
    expect(diagnostics).toEqual([])
  })

  it.each([
    'We use:\n\n- Added for new features\n- Fixed for bugs',
    '- This project follows semantic versioning',
    '- [Older releases](old.md)',
    '## Legend\n\n- A star marks a fix',
  ])('are an introduction in %j', (top) =>
    expect(versionsIn(`${top}\n\n${under('## 1.0.0')}`)).toEqual(['1.0.0']),
  )

  it('are unreleased in a file that points elsewhere for earlier changes', () => {
    expect(notesIn('* Add a quota\n\nPlease check [1-4-stable](old.md) for previous changes.')).toEqual([
      ['Unreleased', 'Add a quota'],
    ])
  })
})

it("takes no release from a dependency's version in the file of one release", () => {
  const text = '- Add a quota\n- example.com/q: v0.0.1-2020.1.4\n'
  expect(versionsIn(text, 'CHANGELOG/v1.7.0.md')).toEqual(['1.7.0'])
})

it('takes the placeholder of a Perl release tool for Unreleased', () => {
  expect(versionsIn('{{$NEXT}}\n  - Add a quota\n\n1.02\n  - Start', 'Changes')).toEqual([
    'Unreleased',
    '1.02',
  ])
})

it('takes no release from nested contents', () => {
  const contents =
    '- [v1.2.0](#v120)\n  - [Fixes](#fixes)\n- [v1.1.0](#v110)\n  - [Fixes](#fixes)\n- [v1.0.0](#v100)\n  - [Fixes](#fixes-1)\n'
  expect(
    parseFile('CHANGELOG.md', `${contents}\n${under('## v1.2.0', '## v1.1.0', '## v1.0.0')}`).diagnostics,
  ).toEqual([])
})
