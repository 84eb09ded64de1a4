import { compareVersions } from '@shared/model/version'
import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

const parsed = (path, lines) => parseFile(path, `${lines.join('\n')}\n`)

/** Each release as "version date: note | note", and then each warning. */
function read(path, ...lines) {
  const { releases, diagnostics } = parsed(path, lines)
  return [
    ...releases.map(
      ({ version, date, entries }) =>
        `${version}${date ? ` ${date}` : ''}: ${entries.map(({ text }) => text).join(' | ')}`,
    ),
    ...diagnostics.map(({ message }) => message),
  ]
}

const entriesOf = (...lines) => parsed('CHANGELOG.md', ['## 1.0.0', '', ...lines]).releases[0].entries
const textsOf = (...lines) => entriesOf(...lines).map(({ text }) => text)

describe('a log by dates', () => {
  const day = (number, ...notes) =>
    `2024-03-${number}  Dev One  <one@example.com>\n\n${notes.map((note) => `\t* ${note}\n`).join('')}`
  const marked = [
    day(19, 'configure.ac (AC_INIT): Release 0.3'),
    day(18, 'spool.c: Flush on exit.'),
    day(17, 'Released version 0.2.', 'log.c: Name the peers.'),
    day(16, 'Initial release (0.1, at last)'),
  ]

  it('has the releases that its bullets mark', () => {
    expect(read('ChangeLog', day(20, 'spool.c: Add a quota.'), ...marked)).toEqual([
      'Unreleased: spool.c: Add a quota.',
      '0.3 2024-03-19: spool.c: Flush on exit.',
      '0.2 2024-03-17: log.c: Name the peers.',
      '0.1 2024-03-16: Initial release (0.1, at last)',
    ])
  })

  it('keeps its days if it has long marked no release', () => {
    const later = [23, 22, 21, 20].map((number) => day(number, 'spool.c: Add a quota.'))
    expect(read('ChangeLog', ...later, ...marked)).toHaveLength(8)
  })
})

it('a dated sentence among dated releases is a release and its note', () => {
  const lines = [
    '- 2024-05-03: version 0.3\n  * Add a quota\n  * 2024-05-01: the keys were changed\n',
    '- 2024-04-13: version 0.2\n  * Name the peers\n',
    '- 2024-03-19: first release of version 0.1, with the spool',
    '- 2024-01-19: initial release with only the router',
  ]
  expect(read('NEWS', ...lines)).toEqual([
    '0.3 2024-05-03: Add a quota | 2024-05-01: the keys were changed',
    '0.2 2024-04-13: Name the peers',
    '0.1 2024-03-19: first release of version 0.1, with the spool',
    'null 2024-01-19: initial release with only the router',
  ])
})

describe('a minor series', () => {
  it('is a release if it has notes of its own', () => {
    const lines = [
      '# Relay 1.1.x',
      '## Added',
      '- Quota',
      '# Relay 1.0.x',
      '- Lock',
      '# Relay 1.0.0',
      '- Spool',
    ]
    expect(read('CHANGELOG.md', ...lines)).toEqual(['1.1.x: Quota', '1.0.x: Lock', '1.0.0: Spool'])
    expect(['1.1.0', '1.0.x', '1.0.0'].sort((a, b) => compareVersions(a, b))).toEqual([
      '1.0.0',
      '1.0.x',
      '1.1.0',
    ])
  })

  it('is no release above the releases of that series', () => {
    const lines = ['# 1.1.x', '## 1.1.0', '- Quota', '# 1.0.x', '## 1.0.0', '- Spool']
    expect(read('CHANGELOG.md', ...lines)).toEqual(['1.1.0: Quota', '1.0.0: Spool'])
  })
})

it('names above indented paragraphs are no part of the notes', () => {
  const signed = [1, 2, 3, 4].map((number) => `Dev One\n\n    Fix leak ${number}.\n`)
  const last =
    '2024-03-09\nDev One\n\n    ENH: Flush on exit.\n\n    This spares the disk.\n\n    BUG: Name the peers.\n'
  expect(
    read('CHANGES.rst', '1.0.0\n-----\n', ...signed, last, 'Dev Two and dev3\n\n    Add a quota.'),
  ).toEqual([
    '1.0.0: Fix leak 1. | Fix leak 2. | Fix leak 3. | Fix leak 4. | ENH: Flush on exit. This spares the disk. | BUG: Name the peers. | Add a quota.',
  ])
})

describe('the kind of a note', () => {
  it.each([
    ['Deprecated commands with no help no longer render a space', 'other'],
    ['Deprecated flags are now hidden', 'other'],
    ['Dropped connections are now retried', 'other'],
    ['Deprecated flags that are now useless', 'deprecation'],
    ['Deprecated flags will go in 2.0', 'deprecation'],
    ['Removed options no longer needed', 'removal'],
  ])('%j is %s', (text, kind) => {
    expect(entriesOf(`- ${text}`)[0].kind).toBe(kind)
  })

  it.each([
    ['Stable style', 'fix'],
    ['HTML-style attributes', 'fix'],
    ['Code style', 'maintenance'],
    ['🎨 Styling', 'maintenance'],
  ])('under %j is %s', (heading, kind) => {
    expect(entriesOf(`### ${heading}`, '- Fix a comma')[0].kind).toBe(kind)
  })
})

describe('an opening reference', () => {
  const creditsOf = ({ refs }) => refs.filter(({ credited }) => credited).map(({ id }) => id)

  it('is cut with its tag, and the summary that repeats it is passed over', () => {
    const summary = ['### Summary', '- Fix #7: Flush on exit', '- Enh #9: Add a quota']
    const details = ['### Details', '- Bugfix #7: Flush on exit', '', '  It did not. (#8)']
    expect(
      entriesOf(...summary, ...details).map((entry) => [entry.text, entry.kind, creditsOf(entry)]),
    ).toEqual([
      ['Enh #9: Add a quota', 'other', []],
      ['Flush on exit It did not.', 'fix', ['8', '7']],
    ])
  })

  it('stays after a verb', () => {
    expect(textsOf('- Fix #7: Crash on exit')).toEqual(['Fix #7: Crash on exit'])
  })

  it('is cut even if its link is not defined', () => {
    const [entry] = entriesOf('- [#7][]: Flush on exit')
    expect([entry.text, creditsOf(entry)]).toEqual(['Flush on exit', ['7']])
  })
})

it('a highlight is one note with the bullets that explain it', () => {
  const list = ['- Chained upgrades', '    - Peers may skip a version', '    - Hooks run at each step']
  expect(textsOf('### Highlights', ...list)).toEqual([
    'Chained upgrades Peers may skip a version Hooks run at each step',
  ])
  expect(textsOf(...list)).toHaveLength(2)
})

it('a title, its story and its address are one entry', () => {
  expect(
    textsOf(
      'Bugfix: Fix the spool',
      '',
      'We have fixed a leak in it.',
      '',
      'https://example.com/pull/7\nhttps://example.com/issues/6',
    ),
  ).toHaveLength(1)
})

it('lead-ins and examples are no notes, unless they warn', () => {
  const lines = [
    'This release includes the following, in order of merge:\n\nFeature updates:\n- Quota\n',
    'Updates to the repo & project which do not affect the running code in any way:\n- Lint\n',
    '### Old implementation\n```\nflush()\n```',
  ]
  expect(textsOf(...lines)).toEqual(['Quota', 'Lint'])
  const warning = 'Changes in behavior of note that are not guaranteed to be compatible across releases:'
  expect(textsOf(warning, '- Sort the help')).toEqual([warning, 'Sort the help'])
})
