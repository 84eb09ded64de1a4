import { parseFile } from '@shared/parse/parse-file'
import { describe, expect, it } from 'vitest'

const releaseOf = (body, path = 'CHANGELOG.md') =>
  parseFile(path, `${path === 'NEWS' ? 'Version' : '#'} 1.0.0\n\n${body}\n`).releases[0]
const entriesOf = (body, path?) => releaseOf(body, path).entries
const textsOf = (body, path?) => entriesOf(body, path).map((entry) => entry.text)

describe.each(['NEWS', 'CHANGELOG.md'])('in %s', (path) => {
  it.each(['o', 'o     ', '.', '●'])('%j is a bullet, even before lower case', (mark) => {
    expect(textsOf(`Fixed:\n${mark} flush on exit\n${mark} keep the lock`, path)).toEqual([
      'flush on exit',
      'keep the lock',
    ])
  })

  it('a wrapped line may start with the word "o"', () => {
    expect(
      textsOf('La cola admite ahora un límite para cada nodo de la red\no bien uno para todos.', path),
    ).toHaveLength(1)
  })

  it.each([
    'Commands, Options & Output',
    'Fixes since v0.9',
    'Changes to the spool',
    'This release includes the following bugfixes:',
  ])('%j above a list is a section', (line) =>
    expect(textsOf(`${line}\n\n- A note`, path)).toEqual(['A note']),
  )

  it('a sentence above a list stays an entry', () => {
    expect(textsOf('This release has a new spool\n\n- A note', path)).toHaveLength(2)
  })

  it('each paragraph below "Improvements" is an entry', () => {
    expect(entriesOf('Improvements:\n\nIt starts sooner.\n\nIt logs less.', path)).toMatchObject([
      { text: 'It starts sooner.', kind: 'change' },
      { text: 'It logs less.' },
    ])
  })
})

it('takes each indented paragraph of plain text for a note, with its example', () => {
  const body =
    '** Spool\n\n  It has a quota:\n\n    relay quota 5\n\n  It has a lock.\n\n[1] = https://example.com/1'
  expect(entriesOf(body, 'NEWS')).toMatchObject([
    { text: 'It has a quota: relay quota 5', prose: false },
    { text: 'It has a lock.', prose: false },
  ])
})

it.each([
  '- No changes.',
  '* _No user-facing changes since 0.9._',
  '- None',
  '- No changes (version bump only)',
  '_Nothing has changed._',
])('takes no note from %j', (line) => expect(textsOf(line)).toEqual([]))

it.each(['- No changes are lost on exit', '- No changes to the spool, but it is faster', '- NONE (#12)'])(
  'keeps the note %j',
  (line) => expect(textsOf(line)).toHaveLength(1),
)

describe('a table of commits', () => {
  const table = '| Commit | Type | Subject |\n| - | - | - |\n| a1b2c3d | fix | flush on exit |'

  it.each(['Breaking Changes', 'Deprecations'])('is not part of the "%s" above it', (heading) => {
    const [, commit] = entriesOf(
      `## ${heading}\n\n### core\n\n- The old spool is going.\n\n### cli\n\n${table}`,
    )
    expect(commit).toMatchObject({ kind: 'fix', actionRequired: false, section: ['cli'] })
  })

  it('belongs to a section that has nothing else', () => {
    const entries = entriesOf(`## Breaking Changes\n\n### core\n\n${table}\n\n### cli\n\n${table}`)
    expect(entries.map((entry) => entry.actionRequired)).toEqual([true, true])
  })
})

it.each([
  ['**Breaking** Peers need a name', true],
  ['spool: _Breaking change_ peers need a name', true],
  ['Peers need a name **breaking**', true],
  ['**Backwards incompatible** Peers need a name', true],
  ['💥 Peers need a name', true],
  ['Peers need a name. This is a breaking change.', true],
  ['Stop **breaking** long lines', false],
  ['**Non-breaking** Peers may have a name', false],
  ['Breaking out of a loop no longer leaks', false],
])('takes %j to require action: %s', (note, required) => {
  expect(entriesOf(`- ${note}`)[0].actionRequired).toBe(required)
})

it.each([
  ['Notable changes', '(CVE-2024-12345) check the length', 'security'],
  ['Fixed', 'Check the length (GHSA-abcd-efgh-ijkl).', 'security'],
  ['Fixed', 'spool: CVE-2024-12345: check the length', 'security'],
  ['Fixed', 'Undo a slowdown that the fix for CVE-2024-12345 brought', 'fix'],
  ['Known issues', 'The spool is open to CVE-2024-12345', 'known-issue'],
  ['Removal of deprecated options', 'The old spool', 'removal'],
  ['Deprecated for removal', 'The old spool', 'deprecation'],
  ['Deprecations (removal in the next major release)', 'The old spool', 'deprecation'],
  ['Deprecated, pending removal', 'The old spool', 'deprecation'],
  ['Deprecated functions now removed', 'The old spool', 'removal'],
  ['Deprecations and removals', 'Removed the old spool', 'removal'],
  ['Changed', 'Removed the deprecated spool', 'removal'],
  ['Changed', 'The deprecated spool has been removed', 'removal'],
  ['Changed', 'Remove uses of a deprecated call', 'change'],
  ['Deprecated', 'The spool is deprecated and will be removed', 'deprecation'],
])('under "%s", files %j as %s', (heading, note, kind) => {
  expect(entriesOf(`## ${heading}\n\n- ${note}`)[0].kind).toBe(kind)
})

it('reads a dependency in code spans or bold, and once if it is listed twice', () => {
  const lines = ['`example.com/q`: `v1.0.0` → `v1.1.0`', '**example.com/q**: v1.0.0 → v1.1.0']
  expect(releaseOf(`## Dependencies\n\n- ${lines.join('\n- ')}`)).toMatchObject({
    entries: [],
    dependencies: [{ name: 'example.com/q', from: 'v1.0.0', to: 'v1.1.0' }],
  })
})

it('decodes character references, except in code and where they name nothing', () => {
  expect(textsOf('- &Eacute;t&#xE9; &rarr; `&rarr;` &nosuch;')).toEqual(['Été → &rarr; &nosuch;'])
})

it('parts paragraphs that each open with the verb of a change', () => {
  expect(textsOf('Fixed a leak.\n\nAdded a quota.\n\nIt is off by default.')).toEqual([
    'Fixed a leak.',
    'Added a quota. It is off by default.',
  ])
})

it('takes a heading that is worded as a change for the start of its note', () => {
  expect(textsOf('## Allow one quota for each peer\n\nIt is off.')).toEqual([
    'Allow one quota for each peer It is off.',
  ])
})
