import { describe, expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

const entriesOf = (body) => catalogOf({ 'CHANGELOG.md': `## 1.0.0\n\n${body}\n` }).entries
const noteOf = (text) => entriesOf(`- ${text}`)[0]
const pull = (number) => `[#${number}](https://github.com/acme/relay/pull/${number})`
const commit = (label) => `[${label}](https://github.com/acme/relay/commit/a1b2c3d)`
const signed = (number) => `(${pull(number)}, [@dev-one](https://github.com/dev-one))`

describe('a credit', () => {
  it.each([
    ['Flush on exit (#12)', 'Flush on exit', ['12'], []],
    ['Flush on exit, #12.', 'Flush on exit.', ['12'], []],
    ['#12, #13: Flush on exit', 'Flush on exit', ['12', '13'], []],
    ['Flush on exit (#12) - (a1b2c3d)', 'Flush on exit', ['12', 'a1b2c3d'], []],
    ['Flush on exit (#12), closes #7, #8', 'Flush on exit', ['12'], ['7', '8']],
    ['Flush on exit (!12)', 'Flush on exit', ['12'], []],
    ['Flush on exit (bug #12)', 'Flush on exit', ['12'], []],
    ['Flush on exit - (a1b2c3d) - Dev One', 'Flush on exit', ['a1b2c3d'], []],
    [`${commit('`a1b2c3d`')} Flush on exit (#12) (Dev One)`, 'Flush on exit', ['a1b2c3d', '12'], []],
    [`${commit('`a1b2c3d`')} Flush on exit (on Linux)`, 'Flush on exit (on Linux)', ['a1b2c3d'], []],
    [`Flush &nbsp;-&nbsp; by @dev-one ${commit('<samp>(a1b2c)</samp>')}`, 'Flush', ['a1b2c3d'], []],
    ['Undo the change in #7', 'Undo the change in #7', [], ['7']],
    ['Flush (as asked in #7)', 'Flush (as asked in #7)', [], ['7']],
    [`Revert ${pull(7)} for now ${signed(12)}`, 'Revert #7 for now', ['12'], ['7']],
    [`Flush ${signed(12)} on exit`, 'Flush on exit', ['12'], []],
    ['Use the colour `#123`', 'Use the colour #123', [], []],
    ['Patch CVE-2024-12345', 'Patch CVE-2024-12345', [], ['CVE-2024-12345']],
    ['(#12)', '(#12)', ['12'], []],
  ])('is told from a mention in %j', (note, text, credited, mentioned) => {
    const entry = noteOf(note)
    const ids = (wanted) => entry.refs.filter((ref) => ref.credited === wanted).map((ref) => ref.id)
    expect([entry.text, ids(true), ids(false)]).toEqual([text, credited, mentioned])
  })

  it('names who is thanked, and not a decorator or a package', () => {
    expect(noteOf('Allow @retry in @acme/wire. Thanks to @dev-one for the idea.').authors).toEqual([
      'dev-one',
    ])
  })

  it('gets an address in the repository that the file links to', () => {
    const [, bare] = entriesOf(`- Add a quota (${pull(11)})\n- Flush on exit (#12)`)
    expect(bare.refs[0].url).toBe('https://github.com/acme/relay/issues/12')
  })

  it('leads to a merge request on GitLab', () => {
    const [, bare] = entriesOf(
      '- Add a quota (https://gitlab.com/acme/relay/-/issues/3)\n- Flush on exit (!12)',
    )
    expect(bare.refs[0].url).toBe('https://gitlab.com/acme/relay/-/merge_requests/12')
  })

  it('gets no address from the links of a dependency', () => {
    const bump = '- example.com/q: [v1 → v2](https://github.com/other/q/compare/v1...v2)'
    expect(entriesOf(`- Flush on exit (#12)\n${bump}`)[0].refs[0].url).toBeNull()
  })
})

it('reads Chinese numbering as a list, and its tags as kinds', () => {
  expect(entriesOf('1、【新增】配额\n2、【修复】退出时丢失数据').map((entry) => entry.kind)).toEqual([
    'feature',
    'fix',
  ])
})

it('takes no note from a pointer to older changelogs', () => {
  const pointer = 'For older releases, see the archive:\n\n- [v0.9 and earlier](https://example.com/old)'
  expect(entriesOf(`- Add a quota\n\n## Previous releases\n\n${pointer}`)).toHaveLength(1)
})

it('keeps a label of several packages out of the one note below it', () => {
  const [entry] = entriesOf(`- \`relay-core\`, \`relay-cli\`\n  - ${pull(12)} Flush on exit`)
  expect(entry.text).toBe('Flush on exit')
})

describe('plain text', () => {
  const textsOf = (body) => catalogOf({ NEWS: `Version 1.0\n\n${body}\n` }).entries.map((entry) => entry.text)

  it('may use the letter o for a bullet', () => {
    expect(textsOf('o Add a quota\no Flush on exit')).toEqual(['Add a quota', 'Flush on exit'])
  })

  it('keeps a wrapped paragraph whole, though its lines start with capitals', () => {
    expect(
      textsOf('The spool has a quota now, which was asked for and first tried by\nDev One.'),
    ).toHaveLength(1)
  })

  it('keeps sentences on lines of their own together where notes have bullets', () => {
    expect(textsOf('- Add a quota\n- Add a lock\n\nThe spool is new.\nBack it up first.')).toHaveLength(3)
  })
})

describe('nested bullets', () => {
  it.each([
    ['stay with a note', '- Add retries\n  - with a limit\n  - with jitter', 1],
    ['stay with a list of values', '- New flags:\n  - `--a`\n  - `--b`', 1],
    ['stay with a note whose credit comes last', `- relayd:\n  - is faster\n  - is smaller ${signed(1)}`, 1],
    ['leave a label', '- relayd:\n  - is faster\n  - is smaller', 2],
    [
      'leave a note when each has a credit',
      '- Rework the spool (#1)\n  - Add a quota (#2)\n  - Add a lock (#3)',
      3,
    ],
  ])('%s', (_, body, total) => {
    expect(entriesOf(body)).toHaveLength(total)
  })
})

it.each([
  ['[action required] Rename the key', true],
  ['Renamed the key. Action is required of plugin authors.', true],
  ['feat(api)!: rename the key', true],
  ['[**breaking**] Rename the key', true],
  ['**BACKWARDS INCOMPATIBLE:** Rename the key', true],
  ['Renamed the key. No user action required.', false],
  ['Stop breaking long lines', false],
])('takes %j to require action: %s', (note, required) => {
  expect(noteOf(note).actionRequired).toBe(required)
})

it.each([
  ['Security fixes', 'security'],
  ['Deprecations and removals', 'deprecation'],
  ['API Change', 'api'],
  ['🚀 Features', 'feature'],
  ['Performance Improvements', 'change'],
  ['Bugs fixed', 'fix'],
  ['Improved Documentation', 'documentation'],
  ['Other (Bug, Cleanup or Flake)', 'maintenance'],
  ['Known issues', 'known-issue'],
  ["What's New", 'other'],
])('files a note under "%s" as %s, and keeps the heading', (heading, kind) => {
  expect(entriesOf(`### ${heading}\n\n- A note`)).toMatchObject([{ kind, section: [heading] }])
})

it('keeps a change that stands among the supported versions', () => {
  const entries = entriesOf('### Supported versions\n\n- Brokers: 3.1 to 3.6\n- Drop brokers before 3.1')
  expect(entries.map((entry) => entry.text)).toEqual(['Drop brokers before 3.1'])
})

it('gives a note the same digest whatever its spacing, case and markup', () => {
  expect(noteOf('Flush  the `spool`,\n  then exit').digest).toBe(
    noteOf('flush the **spool**,then exit').digest,
  )
  expect(noteOf('Flush the spool').digest).not.toBe(noteOf('Flush the pool').digest)
})
