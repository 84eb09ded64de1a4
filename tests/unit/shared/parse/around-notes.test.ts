import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

const parse = (path, ...lines) => parseFile(path, `${lines.join('\n')}\n`)
const entriesOf = (path, ...lines) => parse(path, ...lines).releases.flatMap(({ entries }) => entries)
const textsOf = (path, ...lines) => entriesOf(path, ...lines).map(({ text }) => text)
/** The entries of one Markdown release. */
const under = (...lines) => textsOf('CHANGES.md', '## 1.0.0', '', ...lines)

describe('a paragraph beside the notes', () => {
  it.each([
    'Many thanks to dev-one, who kept the project going.',
    'Also thanks to @dev-one for the manual.',
    'We would like to thank everyone who tested this.',
    'All the credit for this release goes to dev-one!',
    'Welcome @dev-one to the team!',
    'Special thanks to:\n\n@dev-one and @dev-two',
    'Older changes may be found in the archive.',
    'For the whole list, see the milestone.',
    'The complete history is available in the manual.',
    'No release notes were kept.',
    'Take a look at the upgrade guide.',
    'Legend: feat marks a feature',
    '**Contributors**: @dev-one, @dev-two',
    'Migration guide: https://example.com/guide',
    'Please thank @dev-one for this release.',
    'This release would not have been possible without friends like these:\n\nDev One, Dev Two',
    'For more information see the manual.',
    'Changes in versions 0.9 and below can be found in the archive.',
    'This changelog was started after 0.3.1.',
    'The Relay team is happy to announce the immediate availability of Relay v1.0.0.',
  ])('is no entry if it is %j', (text) => {
    expect(under('- Quota', '', text)).toEqual(['Quota'])
  })

  it.each([
    'Users of older versions will see a warning.',
    'For large spools, check the quota before you upgrade.',
    'Thanks to dev-one, the spool is now twice as fast.',
    'This breaks old spools. See the chapter on upgrading from older versions.',
  ])('stays if it is %j', (text) => {
    expect(under('- Quota', '', text)).toEqual(['Quota', text])
  })

  it('joins the credit that stands alone below it', () => {
    const lines = ['## 1.0.0', '', 'The spool lost messages (#7).', '', '(#12) by @dev-one']
    expect(entriesOf('CHANGES.md', ...lines)).toMatchObject([{ line: 3, endLine: 5, authors: ['dev-one'] }])
  })
})

it('passes over a bullet that only points to the notes', () => {
  const pointer = '- See the [release notes](https://example.com/1.0.0).'
  expect(under(pointer)).toEqual([])
  expect(under(pointer, '- Quota')).toEqual(['Quota'])
})

describe('a line above a list', () => {
  it('is a section within the one above, if it only leads in', () => {
    const lines = [
      '## 1.0.0',
      '',
      'Bug fixes:',
      '',
      '- Leak',
      '',
      'Two more came in with version 0.9:',
      '',
      '- Lock',
    ]
    expect(entriesOf('CHANGES.md', ...lines).at(-1)).toMatchObject({
      kind: 'fix',
      section: ['Bug fixes', 'Two more came in with version 0.9'],
    })
  })

  it('stays an entry if it is worded as a change', () => {
    expect(under('Removed the flags that were unused:', '', '- The fast flag')).toHaveLength(2)
  })

  it('loses its frame', () => {
    const lines = ['1.0 2024-05-03', '  == New features ==', '', '  ~ Quota']
    expect(entriesOf('Changes', ...lines)).toMatchObject([{ text: 'Quota', section: ['New features'] }])
  })
})

describe('the foot of a file', () => {
  const releases = (...end) =>
    ['1.2', '1.1', '1.0'].flatMap((version) => [`${version} 2024-05-03`, '  - Quota', '', ...end])

  it.each([
    [['~~~~~~~~~~~~', '', '  How to port old code']],
    [['--', '  [bug] marks a fix']],
    [['Relay was once a part of Acme.']],
  ])('is no entry: %j', (foot) => {
    expect(textsOf('Changes', ...releases(), ...foot)).toEqual(['Quota', 'Quota', 'Quota'])
  })

  it('belongs to the last release, where the others end alike', () => {
    expect(textsOf('Changes', ...releases('Restart the service.', ''))).toHaveLength(6)
  })
})

it('reads no bullets in a box of stars', () => {
  const box = [
    '****************',
    '* Two projects *',
    '*              *',
    '* were merged. *',
    '****************',
  ]
  expect(textsOf('Changes', ...box, '', '1.0 2024-05-03', '  - Quota')).toEqual(['Quota'])
})

it('leaves out the title and legend of a plain history below Markdown', () => {
  const plain = ['1.2', '1.1', '1.0'].flatMap((version) => [`${version}, released 2024-05-03`, '- Spool', ''])
  const banner = ['NEWS       Relay', '||||||||||||||||', '', '    ! Feature', '    - Bugfix', '']
  const texts = textsOf('NEWS', '## 2.0.0', '', '- Quota', '', ...banner, ...plain)
  expect(texts).toEqual(['Quota', 'Spool', 'Spool', 'Spool'])
})

it('does not take the title "Change history for…" for a note', () => {
  const lines = ['# Change history for relay', '', 'Newest first.', '', '## 1.0.0', '', '- Quota']
  expect(textsOf('CHANGES.md', ...lines)).toEqual(['Quota'])
})

it('does not warn of a page that only includes the changelog', () => {
  const include = ['```{include} ../CHANGELOG.md', ':start-after: a', ':end-before: b', '```', '']
  expect(parse('docs/changelog.md', ...include, ...include, ...include).diagnostics).toEqual([])
})

describe('notes without bullets', () => {
  it('are each a paragraph that opens with its pull request', () => {
    const note = (number, words) => [`https://github.com/acme/relay/pull/${number}`, words, '']
    const entries = entriesOf(
      'Changes',
      '1.0 2024-05-03',
      '',
      ...note(1, 'Allow a quota'),
      ...note(2, 'Spool: flush'),
    )
    expect(entries.map(({ text, prose }) => [text, prose])).toEqual([
      ['Allow a quota', false],
      ['Spool: flush', false],
    ])
  })

  it('are each a line that is worded as a change', () => {
    expect(under('Fixed a leak', 'Added a quota', 'Faster start')).toHaveLength(3)
  })

  it('are not the lines of a wrapped sentence', () => {
    expect(under('Fixed a leak in', 'Update and in', 'Remove.')).toHaveLength(1)
  })

  it('start where the words of numbered notes do', () => {
    const lines = [
      '    #12  Flush on',
      '           Exit',
      '         Keep the order',
      '    #14  Add a quota',
      '    #15  Lock',
    ]
    expect(textsOf('Changes', 'Release 1.0 Fri May 3 2024', ...lines)).toHaveLength(4)
  })
})

describe('a bullet', () => {
  it.each([
    ['Changes', 'a)', 'b)'],
    ['Changes', '(a)', '(b)'],
    ['Changes', '(1)', '(2)'],
    ['Changes.md', 'a.', 'b.'],
  ])('in %s may be %s', (path, first, second) => {
    const heading = path.endsWith('.md') ? '## 1.0' : '1.0 2024-05-03'
    expect(textsOf(path, heading, '', `${first} Quota`, `${second} Spool`)).toEqual(['Quota', 'Spool'])
  })

  it('may be two stars below the one of its release', () => {
    const lines = ['* Version 1.0 (2024-05-03)', ' ** Quota.', ' ** New calls:', '  - flush;', '  - drop.']
    expect(textsOf('NEWS', ...lines)).toEqual(['Quota.', 'New calls: flush; drop.'])
  })

  it('keeps the letters of a list inside it', () => {
    expect(textsOf('Changes', '1.0 2024-05-03', '- Either', '  a) flush, or', '  b) drop')).toEqual([
      'Either a) flush, or b) drop',
    ])
  })

  it('may lack its space before a verb, but not before an option', () => {
    expect(under('- Quota', '-Fixed the build with', '-Wall and more')).toEqual([
      'Quota',
      'Fixed the build with -Wall and more',
    ])
  })

  it('is not a year that was wrapped to the start of a line', () => {
    expect(under('1. Dropped what ended in', '2021.', '2. Quota')).toHaveLength(2)
  })

  it('starts a release if it is a dated version above indented notes', () => {
    const lines = [
      '- 6/30/2025 version 1.1',
      '  A small one.',
      '  * Quota',
      '',
      '- 3/9/24: version 1.0',
      '  * Spool',
    ]
    expect(parse('NEWS', ...lines).releases).toMatchObject([
      { version: '1.1', date: '2025-06-30' },
      { version: '1.0', date: null },
    ])
  })
})

it.each(['08.11.2024 - 10.11.2024', 'Nov 10, 2024: Read tar 1.17 --sparse files'])(
  'starts no release at %j',
  (line) => {
    const { releases } = parse(
      'NEWS',
      '2.0 2025-01-09',
      '',
      line,
      '',
      '- Quota',
      '',
      '1.0 2024-01-09',
      '',
      '- Spool',
    )
    expect(releases.map(({ version }) => version)).toEqual(['2.0', '1.0'])
  },
)

it('reads the notes of an announcement that was pasted as a literal block', () => {
  const lines = ['1.0.0', '=====', '', '::', '', '    * Quota', '    * Spool']
  expect(textsOf('CHANGES.rst', ...lines)).toEqual(['Quota', 'Spool'])
})

it('takes a few words straight above a plain list for its name', () => {
  expect(entriesOf('Changes', '2.0 2024-05-03', '  [Relay::Spool] 2.04', '  - Quota')).toMatchObject([
    { text: 'Quota', section: ['[Relay::Spool] 2.04'] },
  ])
})

it('takes capitals in brackets above plain text for a section', () => {
  expect(entriesOf('Changes', '2.0 2024-05-03', '', '[FIXED]', 'The spool is kept.')).toMatchObject([
    { text: 'The spool is kept.', kind: 'fix' },
  ])
})

it('keeps in a note the bullet that only names the issue that it closes', () => {
  expect(under('- Keep the order (#12)', '  - Fixes (#7)')).toHaveLength(1)
})

it("reads Sphinx's roles in Markdown, but no role in code that ends in braces", () => {
  const lines = ['## 1.0.0', '- Add {class}`~relay.Spool`. {pr}`12`', '- Expand `to {name}` and `b`']
  expect(entriesOf('CHANGES.md', ...lines)).toMatchObject([
    { markdown: 'Add `relay.Spool`.', refs: [{ type: 'pull', id: '12', credited: true }] },
    { markdown: 'Expand `to {name}` and `b`' },
  ])
})

it('takes bold words after a picture for a section', () => {
  expect(under('👌 **Static analysis improvements**', '', '- Quota')).toEqual(['Quota'])
})
