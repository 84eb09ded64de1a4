import { parseFile } from '@shared/parse/parse-file'
import { loadReader } from '@shared/parse/readers'
import { describe, expect, it } from 'vitest'

const parse = (path: string, ...lines: string[]) => parseFile(path, `${lines.join('\n')}\n`)
const textsOf = (path: string, ...lines: string[]): string[] =>
  parse(path, ...lines).releases.flatMap(({ entries }) => entries.map(({ text }) => text))
/** The entries of one Markdown release, whose blocks are given. */
const entriesUnder = (...blocks: string[]) =>
  parse('CHANGES.md', ['## 1.2.0', ...blocks].join('\n\n')).releases[0]!.entries
const under = (...blocks: string[]): string[] => entriesUnder(...blocks).map(({ text }) => text)

describe('a sentence that leads to a list', () => {
  it.each([
    'Several improvements were made to the spool in this and the most recent releases',
    'The following calls of the spool are deprecated, and will go in a later release',
  ])('names the section of its notes: %s', (sentence) => {
    expect(entriesUnder(`${sentence}:`, '- Flush on exit')).toMatchObject([
      { text: 'Flush on exit', section: [sentence] },
    ])
  })

  it.each([
    'This release is built with Go 1.22, which brings two changes that matter to those who use TLS:',
    'The spool, which used to live in memory, is kept on disk by default on every platform, in two parts:',
    'Removed the following calls from the spool:',
  ])('is an entry if it tells of a change itself: %s', (sentence) => {
    expect(under(sentence, '- Flush on exit')).toEqual([sentence, 'Flush on exit'])
  })

  it('is passed over above a heading', () => {
    expect(under('Here is the list of what moved:', '### Spool', '- Flush on exit')).toEqual([
      'Flush on exit',
    ])
  })

  it('keeps a list of labelled addresses', () => {
    expect(
      under('The list moved to a new host (#3):', '- Mail: list@example.com\n- Web: https://example.com'),
    ).toHaveLength(1)
  })

  it('goes with the names that it thanks, though it names a version', () => {
    expect(under('- Add a quota', 'Thanks to contributors since v1.1.0:', '- Dev One\n- Dev Two')).toEqual([
      'Add a quota',
    ])
  })
})

describe('a remark', () => {
  it.each([
    'Couple of enhancements, couple of cleanups.',
    'After five years of development, we finally reach the 1.2.0 milestone!',
    "If you're upgrading from Relay 1.x, please see the migration guide.",
    'All of the merged PRs can be found in the milestone.',
    'Released YYYY-MM-DD.',
    '- TODO (or delete this section)',
  ])('is no entry at the top of a release: %s', (text) => {
    expect(under(text, '### Spool', '- Add a quota')).toEqual(['Add a quota'])
  })

  it('is a note below the others, where it does not sum them up', () => {
    expect(under('- Add a quota', '### Spool', 'Many small fixes.')).toHaveLength(2)
  })
})

it('keeps the examples under lower headings with their story', () => {
  const examples = ['#### In a browser', '```\nload()\n```', '#### On a server', '```\nimport()\n```']
  const entries = entriesUnder('### Modules', 'Relay loads as a module.', ...examples)
  expect(entries).toHaveLength(1)
  expect(entries[0]!.markdown).toContain('#### On a server')
})

describe('a bullet that groups notes', () => {
  it.each(['New functions', 'Other bugfixes and improvements', 'Changes to existing functions'])(
    'may be called %s',
    (name) => {
      expect(under(`- ${name}\n  - Flush on exit\n  - Keep the order`)).toEqual([
        'Flush on exit',
        'Keep the order',
      ])
    },
  )

  it('may hold further groups of one word', () => {
    expect(
      under('- Interface changes:\n  - spool:\n    - Flush on exit\n  - router:\n    - Keep the order'),
    ).toEqual(['Flush on exit', 'Keep the order'])
  })
})

describe('plain text', () => {
  it('has a note on each short line, if that is its habit', () => {
    const wrapped = [
      '  keep the order of messages even when a peer is slow to answer and its spool',
      '  overflows',
    ]
    const releases = [5, 4, 3, 2, 1].flatMap((minor) => [
      `1.${minor}.0 2024-03-0${minor}`,
      '  faster spool',
      ...wrapped,
      '',
    ])
    expect(textsOf('Changes', ...releases)).toHaveLength(10)
    expect(textsOf('Changes', ...releases.slice(0, 5))).toHaveLength(1)
  })

  it('has a note on each signed line below a label, and none for an empty label', () => {
    const lines = [
      '   - Documentation:',
      '',
      '   - Bug Fixes:',
      '  Flush on exit (Dev One),',
      '  Keep the order (Dev Two)',
    ]
    expect(textsOf('NEWS', '1.2.0: Mar 9 2024:', ...lines)).toEqual([
      'Flush on exit (Dev One)',
      'Keep the order (Dev Two)',
    ])
  })

  it('takes capitals in brackets for a section, above a list or text', () => {
    const lines = [
      '[THINGS THAT MAY BREAK YOUR CODE]',
      '* Drop the lock',
      '',
      '[ANNOUNCE]',
      'Relay has a new home.',
    ]
    expect(textsOf('Changes', '1.2.0  Sat Mar 9, about noon', ...lines)).toEqual([
      'Drop the lock',
      'Relay has a new home.',
    ])
  })

  it('keeps a sentence whole around an address', () => {
    const lines = [
      '[FIXES]',
      'Took the patch from here',
      '',
      'https://example.com/patch',
      '',
      'to mend the spool.',
    ]
    expect(textsOf('Changes', '1.2.0 2024-03-09', ...lines)).toHaveLength(1)
  })

  it('warns of a list whose notes it cannot tell apart', () => {
    const clear = ['Add a quota', 'Add a lock', 'Add a port', 'Add a key', 'Add a log'].map(
      (note) => `    ${note}`,
    )
    const unclear = [
      '        flush',
      '          on exit',
      '  x-1   keep',
      '          the order',
      '  x-2   drop',
    ]
    const { diagnostics } = parse('Changes', 'Release 1.2.0', ...clear, '', 'Release 1.1.0', ...unclear)
    expect(diagnostics).toMatchObject([{ line: 9, message: expect.stringMatching(/laid out as a list/) }])
  })
})

it.each([
  ['changelog/1.2.0_2024-03-09/issue-12', '1.2.0'],
  ['changelog/unreleased/issue-12', 'Unreleased'],
])('reads %s as one note', (path, version) => {
  const { releases } = parse(
    path,
    'Bugfix: Flush on exit',
    '',
    'Two were lost:',
    '',
    '- the first',
    '- the last',
  )
  expect(releases).toMatchObject([{ version, entries: [{ kind: 'fix', prose: false, endLine: 6 }] }])
})

it("reads a note of reno's that has only a prelude", async () => {
  const [path, text] = ['notes/spool-0123456789abcdef.yaml', 'prelude: >\n  The spool was rewritten.\n']
  const { releases, diagnostics } = parseFile(path, text, [], await loadReader(path, text))
  expect(releases[0]!.entries).toMatchObject([{ text: 'The spool was rewritten.' }])
  expect(diagnostics).toEqual([])
})

it('passes over a group that was left empty, if the file uses it elsewhere', () => {
  const lines = ['## 1.2.0', '* Performance', '* Fixes', '  * Flush on exit', '## 1.1.0', '* Performance']
  expect(textsOf('CHANGES.md', ...lines, '  * Start sooner')).toEqual(['Flush on exit', 'Start sooner'])
  expect(textsOf('CHANGES.md', ...lines.slice(0, 4))).toEqual(['Performance', 'Flush on exit'])
})

it('reads a list of early releases as releases without notes', () => {
  const lines = [
    '## 1.1.0',
    '- Add a lock',
    '## 1.0.0',
    '- Add a key',
    '## Earlier',
    '- 0.9.0 (2013-09-26)',
    '- 0.8.1 (2012-04-16)',
  ]
  expect(
    parse('CHANGES.md', ...lines).releases.map(({ version, entries }) => `${version} ${entries.length}`),
  ).toEqual(['1.1.0 1', '1.0.0 1', '0.9.0 0', '0.8.1 0'])
})

it('takes no release from a dated note about what is supported', () => {
  const { releases } = parse(
    'NEWS',
    'v1.2.0',
    'Fixed: Flush.',
    'Removed: Support for Python 2.6, which ended on 2013-10-29.',
  )
  expect(releases.map(({ version }) => version)).toEqual(['1.2.0'])
})

it('keeps an explanation with the paragraph that it explains', () => {
  expect(under('### Breaking changes', 'Times are cut.', 'This is more exact.', 'Keys are longer.')).toEqual([
    'Times are cut. This is more exact.',
    'Keys are longer.',
  ])
})

it('reads the bullets below a title in plain text as pending', () => {
  const { releases } = parse(
    'Changes',
    'Revision history for Relay',
    '',
    ' - use a newer lock',
    '',
    '1.1.0 - 2024-03-09',
    ' - add a key',
  )
  expect(releases.map(({ version }) => version)).toEqual(['Unreleased', '1.1.0'])
})

it.each([
  ['New Authors:', 'Dev One, @dev-two'],
  ['(The "copper kettle" release)'],
  ['Here is a list of what moved in the spool.', '- Add a lock'],
])('takes no entry from %j', (...blocks) => {
  expect(under('- Add a key', ...blocks).filter((text) => !text.startsWith('Add'))).toEqual([])
})

it('takes a release from a heading that names a Perl module', () => {
  const lines = [
    '=head2 Changes in Acme::Relay 1.2 - 9th Mar 2024',
    '',
    '  Fixed the lock.',
    '',
    '=head2 Changes in Acme::Relay 1.1',
    '',
    '  Added a key.',
  ]
  expect(parse('Changes', ...lines).releases.map(({ version }) => version)).toEqual(['1.2', '1.1'])
})

it.each([
  [
    'the clauses that end its sentence',
    ['`depth()` now returns one of two numbers:', '- `0` if it is empty\n- `1` if it is not'],
  ],
  [
    'an example that is folded away',
    ['- Add a key', '<details><summary>Example</summary>', '```\nkey()\n```'],
  ],
  ['a paragraph that says what it does', ['- Add a key', 'This will make starts quicker.']],
])('keeps with a note %s', (_, blocks) => {
  expect(under(...blocks)).toHaveLength(1)
})

it.each([
  ['3.0.0 (rc2)', '3.0.0-rc2'],
  ['3.0.0 (beta)', '3.0.0'],
  ['Version v1.4.7-v1.4.8', '1.4.8'],
])('reads the heading %s as %s', (heading, version) => {
  expect(parse('CHANGES.md', `## ${heading}`, '- Add a key').releases[0]!.version).toBe(version)
})

it.each(['- 1.2.0', '- v1.2.0', '- Please add here'])('takes no note from %j', (bullet) => {
  expect(under(`- Add a key\n${bullet}`)).toEqual(['Add a key'])
})

it('reads a release whose one note is on its own bullet, among bullets that are releases', () => {
  const lines = [
    '* 1.3.0',
    '  * Add a key',
    '* [1.2.0](https://example.com) mend the lock',
    '* 1.1.0',
    '  * Add a lock',
  ]
  expect(
    parse('CHANGES.md', ...lines).releases.map(({ version, entries }) => `${version} ${entries[0]!.text}`),
  ).toEqual(['1.3.0 Add a key', '1.2.0 mend the lock', '1.1.0 Add a lock'])
})
