import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

/** Each release as "version date: note | note", and then each warning. */
function read(path, ...lines) {
  const { releases, diagnostics } = parseFile(path, `${lines.join('\n')}\n`)
  return [
    ...releases.map(({ version, date, entries }) =>
      `${version}${date ? ` ${date}` : ''}: ${entries.map(({ text }) => text).join(' | ')}`.trim(),
    ),
    ...diagnostics.map(({ line, message }) => `line ${line}: ${message}`),
  ]
}

describe('a release', () => {
  it('may name an edition, if it has a date or says that it has none yet', () => {
    const lines = [
      '## Relay for Java 1.1 - not released yet',
      '- Quota',
      '## Support for Java 1.8',
      '- Lock',
      '## Relay for Java 1.0 - 2024-05-03',
      '- Spool',
    ]
    expect(read('CHANGES.md', ...lines).slice(0, 2)).toEqual(['1.1: Quota | Lock', '1.0 2024-05-03: Spool'])
  })

  it.each(['Unreleased yet', '(bugfix release, release date to be announced)'])(
    'has no note in %j',
    (line) => {
      expect(read('CHANGES.md', '## 1.0.0', line, '', '- Spool')).toEqual(['1.0.0: Spool'])
    },
  )

  it('goes by a date whose signer spells out an address', () => {
    const day = (date) => `${date}  dev-one  <one AT example DOT com>\n\n  * a.c: Fix.\n`
    expect(read('ChangeLog', day('2024-05-03'), day('2024-01-09'))).toHaveLength(2)
  })

  it("may have Composer's flag for its stage", () => {
    expect(read('CHANGES.md', '## 2.0.0', '- Quota', '## 2.0.0@beta-1', '- Spool')).toEqual([
      '2.0.0: Quota',
      '2.0.0-beta-1: Spool',
    ])
  })

  it('does not take in the log by dates that came before versions', () => {
    const releases = ['1.2', '1.1', '1.0'].flatMap((version) => [`## ${version}`, '- Quota', ''])
    const days = [4, 3, 2, 1].flatMap((day) => [`2020-01-0${day}`, '', `- Step ${day}`, ''])
    expect(read('CHANGES.md', ...releases, ...days).slice(2)).toEqual([
      '1.0: Quota',
      'null: Step 4 | Step 3 | Step 2 | Step 1',
    ])
  })

  it('does not start at a note that ends in its version', () => {
    expect(
      read(
        'Changes',
        '2.0 2024-05-03',
        '',
        '* first public release of Version 1.9',
        '',
        '1.0 2024-01-09',
        '* Spool',
      ),
    ).toHaveLength(2)
  })

  it('has a note for each bullet under a tally of several kinds', () => {
    expect(
      read('CHANGES.md', '## 1.0', '- 1 minor fix, 1 major enhancement', '  - Lock it', '  - Add one'),
    ).toEqual(['1.0: Lock it | Add one'])
  })

  it('starts below a title such as "Current release"', () => {
    const lines = [
      '# Current release',
      "## What's new in relay 1.1",
      '- Quota',
      "# What's new in relay 1.0",
      '- Spool',
    ]
    expect(read('NEWS.md', ...lines)).toEqual(['1.1: Quota', '1.0: Spool'])
  })

  it('starts at a version whose date is unknown', () => {
    expect(read('Changes', '0.3  2024-05-03', '  - Quota', '', '0.2  Unknown', '  - Spool')).toEqual([
      '0.3 2024-05-03: Quota',
      '0.2: Spool',
    ])
  })

  it('is one for each of the packages that its heading names', () => {
    const lines = [
      '## relay 2.0.0, core 0.3.0, Go 1.22',
      '- Quota',
      '## core 0.2.0',
      '- Lock',
      '## relay 1.0.0',
      '- Spool',
    ]
    expect(read('CHANGES.md', ...lines)).toEqual([
      '2.0.0: Quota',
      '0.3.0: Quota',
      '0.2.0: Lock',
      '1.0.0: Spool',
    ])
  })

  it.each([
    'Snapshot Build @build.version@ (@build.date@)',
    'TBD',
    'Changelog next version',
    'Next - TBD',
    'relay (development version)',
  ])('is pending under %j', (heading) => {
    expect(read('CHANGES.md', `## ${heading}`, '- Quota', '## 1.0.0', '- Spool')).toEqual([
      'Unreleased: Quota',
      '1.0.0: Spool',
    ])
  })

  it('is not pending under a section called "Development"', () => {
    expect(read('CHANGES.md', '## 1.0.0', '- Spool', '### Development', '- Lint')).toEqual([
      '1.0.0: Spool | Lint',
    ])
  })

  it.each(['XXX XXXXXX XX XXXX', 'xx-xxx-2025', '2025/XX/XX'])('may have %j for its date', (date) => {
    expect(
      read('Changes', `Release 1.1 ${date}`, '  - Quota', '', 'Release 1.0 Fri May 3 2024', '  - Spool'),
    ).toEqual(['1.1: Quota', '1.0 2024-05-03: Spool'])
  })

  it.each(['_2024-05-03_ [Diff](https://example.com/diff)', '_2024-05-03_ (Planned for April 9, 2024)'])(
    'is dated by %j',
    (line) => {
      expect(read('CHANGES.md', '## 1.0.0', line, '', '- Spool')).toEqual(['1.0.0 2024-05-03: Spool'])
    },
  )

  it('is dated by the signed line above it', () => {
    const day = (date, version, note) =>
      `${date}  dev-one <one@example.com>\n\n  Release ${version}\n\n  - ${note}\n`
    expect(read('Changes', day('2024-05-03', '1.1', 'Quota'), day('2024-01-09', '1.0', 'Spool'))).toEqual([
      '1.1 2024-05-03: Quota',
      '1.0 2024-01-09: Spool',
    ])
  })

  it('does not start at a sentence about the span of an archive', () => {
    expect(
      read(
        'CHANGES',
        'Holds notes for versions 1.0 (2024-01-09) through 1.1 (2024-05-03).',
        '',
        'Release 1.1',
        '  * Quota',
      ),
    ).toEqual(['1.1: Quota'])
  })

  it('may be a bare version or revision straight above a note on each line', () => {
    expect(
      read(
        'NEWS',
        'v1.0.0',
        'cli  : new quota',
        'lib  : less memory',
        'doc  : a manual',
        '',
        'r12:',
        'hotfix',
      ),
    ).toEqual(['1.0.0: cli : new quota | lib : less memory | doc : a manual', 'r12: hotfix'])
  })

  it('may be a line of plain text below the Markdown that a generator put on top', () => {
    expect(
      read('NEWS', '## 1.1.0', '', '* Quota', '', '1.0.0, released 2024-05-03', '! Spool', '! Lock'),
    ).toEqual(['1.1.0: Quota', '1.0.0 2024-05-03: Spool | Lock'])
  })

  it('may be a starred line straight above its introduction', () => {
    expect(
      read('NEWS', '* Version 1.1', ' A calmer spool.', '', ' - Quota', '', '* Version 1.0', ' - Spool'),
    ).toEqual(['1.1: A calmer spool. | Quota', '1.0: Spool'])
  })

  it('is withdrawn if it says only "(yanked)"', () => {
    expect(parseFile('CHANGES.md', '# 1.0.0\n\n(yanked)\n').releases).toMatchObject([
      { withdrawn: true, entries: [] },
    ])
  })

  it('has all the sections of its own file, whichever versions they name', () => {
    const top = ['Released on 2024-05-03.', '## Relay-configs 31.2', '- Profile']
    expect(
      read('notes-1.2.md', ...top, '## Relay 1.2 features', '- Quota', '## Relay 1.2 bugfixes', '- Lock'),
    ).toEqual(['1.2 2024-05-03: Profile | Quota | Lock'])
    expect(read('notes-1.2.md', ...top, '## Relay 1.2', '- Quota')).toEqual([
      '1.2 2024-05-03: Profile | Quota',
    ])
  })
})

describe('notes', () => {
  const notesOf = (...lines) => read('CHANGES', 'Version 1.0', '', ...lines)

  it.each([
    '2 bug fixes:',
    '2 major (breaking) changes:',
    'Changes in the Relay API:',
    'Removals and API Changes',
  ])('are each read below the bullet %j', (label) => {
    expect(notesOf(`* ${label}`, '', '  * Flush on exit', '  * Keep the lock')).toEqual([
      '1.0: Flush on exit | Keep the lock',
    ])
  })

  it('may have "*)" for a bullet', () => {
    expect(notesOf('  *) Flush on exit', '  *) Keep the lock')).toEqual([
      '1.0: Flush on exit | Keep the lock',
    ])
  })

  it("may have a ticket's number for a bullet, unless it is indented below one", () => {
    expect(notesOf('#12: Flush on', ' exit', '- Undo', '  #9: too slow', '#14: Keep the lock')).toEqual([
      '1.0: Flush on exit | Undo #9: too slow | Keep the lock',
    ])
  })

  it('may each have a line, below a date, although one of them runs on', () => {
    const lines = ['a', 'b', 'c', 'd', 'e', 'f'].map((name) => `Fixed: ${name}`)
    expect(
      read('CHANGES', 'Current (1.1)', 'New: g', '', '1.0', '2024/05/03', ...lines, 'and so on'),
    ).toEqual(['Unreleased: New: g', `1.0 2024-05-03: ${lines.join(' | ')} and so on`])
  })

  it('keep the lines that hang below them, and a name in brackets', () => {
    const lines = [
      'Fixed a leak:',
      '  Each peer kept a spool.',
      'Added a quota.',
      '(Dev One)',
      'Added a lock.',
    ]
    expect(notesOf(...lines)).toEqual([
      '1.0: Fixed a leak: Each peer kept a spool. | Added a quota. (Dev One) | Added a lock.',
    ])
  })

  it("do not include a description that is only the release's tag", () => {
    expect(read('changes.md', '## 1.0', 'v1.0', '', '- Spool')).toEqual(['1.0: Spool'])
  })

  it("do not include a shouted section line, or an editor's settings", () => {
    expect(notesOf('[!!! BREAKING CHANGES !!!]', '', '- Spool', '', 'vim:filetype=text')).toEqual([
      '1.0: Spool',
    ])
  })

  it.each(['based on commit a1b2c3d', 'This release was made possible by our contributors: dev-one'])(
    'do not include %j',
    (line) => {
      expect(notesOf(line, '', '- Spool')).toEqual(['1.0: Spool'])
    },
  )

  it('do not include sponsors', () => {
    expect(read('CHANGES.md', '## 1.0', '- Spool', '### Sponsors :heart:', '- Acme')).toEqual(['1.0: Spool'])
  })

  it('stand below a section line that has a remark in brackets', () => {
    expect(notesOf('Bug fixes (spool, router):', '- Flush on exit')).toEqual(['1.0: Flush on exit'])
  })

  it.each(['Flush on exit (GitHub #12)', 'https://example.com/pull/12 -- Flush on exit'])(
    'lose the credit of %j',
    (note) => {
      expect(notesOf(`- ${note}`)).toEqual(['1.0: Flush on exit'])
    },
  )

  it.each(['TBD', 'Your fix goes here (#number)', '[Short description of the change.]'])(
    'do not include the placeholder %j',
    (note) => {
      expect(notesOf(`- ${note}`)).toEqual(['1.0:'])
    },
  )

  it('do not include a list of names, but do include what those people did', () => {
    const lead = 'The following people contributed to this release:'
    expect(notesOf('- Spool', '', lead, '', '- Dev One', '- dev-two', '', 'Thank you.')).toEqual([
      '1.0: Spool',
    ])
    expect(notesOf(lead, '', '- Dev One wrote the spool')[0]).toContain('wrote the spool')
  })
})

it.each([
  [
    'a placeholder',
    `This file is just a placeholder.\n${'\nThe notes are kept on another branch.\n'.repeat(9)}`,
  ],
  ['a pointer', 'The history has moved:\n\n- https://example.com/changelog/\n'],
  ['a script', `#!/bin/sh\n${'\necho notes\n'.repeat(9)}`],
])('leaves %s without a warning', (_, text) => {
  expect(parseFile('RELEASE-NOTES', text)).toMatchObject({ status: 'skipped', diagnostics: [] })
})

describe("R's documentation format", () => {
  it('warns of a brace that is never closed, and keeps the notes', () => {
    expect(read('NEWS.Rd', '\\section{Version 1.0}{', '\\itemize{\\item Spool}')).toEqual([
      '1.0: Spool',
      'line 1: A brace that opens here is never closed.',
    ])
  })

  it('does not let macros multiply one another', () => {
    const use = `${'\\twice{'.repeat(40)}a${'}'.repeat(40)}`
    expect(read('NEWS.Rd', '\\newcommand{\\twice}{#1#1\\twice{}}', `\\section{Version 1.0}{${use}}`)).toEqual(
      ['1.0: aa'],
    )
  })
})

it('reads a plain-text history below generated Markdown', () => {
  const top = ['# [2.0.0](https://example.com/diff) (2024-05-03)', '', '### Features', '', '* Quota', '']
  const old = (minor) => [
    `1.${minor}.0, released 2020-0${minor}-01`,
    '# Drop the old spool',
    '  for good',
    '! Add a door',
    '',
  ]
  expect(read('NEWS', ...top, ...[3, 2, 1].flatMap(old)).map((text) => text.replace('\n', ' '))).toEqual([
    '2.0.0 2024-05-03: Quota',
    ...[3, 2, 1].map((minor) => `1.${minor}.0 2020-0${minor}-01: Drop the old spool for good | Add a door`),
  ])
})

it.each(['[ADDED (since 0.9)]', 'Fixes for spools, slow peers, and queues:'])(
  'takes %j for a section',
  (line) => {
    expect(read('Changes', '1.0 2024-05-03', '', `  ${line}`, '', '  - Spool')).toEqual([
      '1.0 2024-05-03: Spool',
    ])
  },
)

it('keeps numbered notes apart where one has bullets of its own', () => {
  const text = [
    'Release 1.0 Fri May 3 2024',
    '      #11  Add a spool',
    '  #12 #13  Add two quotas:',
    '             - Soft',
    '             - Hard',
    '      #14  Flush the queue',
    '      #15  Keep the order',
  ].join('\n')
  const { entries } = parseFile('Changes', text).releases[0]
  expect(entries.map(({ line, endLine }) => `${line}-${endLine}`)).toEqual(['2-2', '3-5', '6-6', '7-7'])
})
