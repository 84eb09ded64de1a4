import { describe, expect, test } from 'vitest'
import { composeDraft } from '@shared/notes/compose/compose'
import { notesOf } from '@shared/notes/document/document'
import { draftsOf, editDraft, startDraft } from '@shared/notes/document/drafts'
import { anchorOf } from '@shared/triage/anchors'
import { decide } from '@shared/triage/decisions'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { BRANCHES, credit } from './changelogs'
import { draftOf, noteWith, releaseRange, textOf } from './drafted'

const reviewWith = (...lines) => reviewOf({ 'CHANGELOG.md': ['## 1.0.0', '', ...lines, ''].join('\n') })

/** What stands between the title and the signature. */
async function exported(lines, format = 'markdown', fields = {}) {
  const text = await textOf(draftOf(reviewWith(...lines), '1.0.0', { format, ...fields }), format)
  return text
    .split('\n')
    .filter(Boolean)
    .slice(format === 'markdown' ? 1 : 2, -1)
}

describe('a tag', () => {
  test.each([
    ['[FEATURE] Spool: Add a quota.', '## Features', '- Spool: Add a quota.'],
    ['[BUGFIX] Flush on exit.', '## Bug fixes', '- Flush on exit.'],
    ['**[Fixed]** Flush on exit.', '## Bug fixes', '- Flush on exit.'],
    ['fix(spool): flush on exit', '## Bug fixes', '- **spool:** flush on exit'],
    ['New: A quota for the spool.', '## Features', '- A quota for the spool.'],
    ['`Fix(Spool)` 退出时写入。', '## Bug fixes', '- **Spool:** 退出时写入。'],
    ['【修复】退出时写入。', '## Bug fixes', '- 退出时写入。'],
    ['feat(api)!: rename the key', '## Action required', '- **api:** rename the key'],
    ['*Breaking:* rename the key', '## Action required', '- Rename the key'],
    ['ACTION REQUIRED: Rename the key.', '## Action required', '- Rename the key.'],
  ])('goes where the heading says the same: %s', async (note, ...expected) => {
    expect(await exported([`- ${note}`])).toEqual(expected)
  })

  test.each([
    'refactor: split the spool',
    'revert!: add a quota',
    'remove!: the old spool',
    'relayctl!: rename the key',
    '[Fix](https://example.com/fix) the spool',
    'Fix the spool: it leaked',
    'Spool: fix a leak',
  ])('stays where it says more, or is no tag: %s', async (note) => {
    expect((await exported([`- ${note}`]))[1]).toBe(`- ${note}`)
  })

  test('stays under a heading that does not give the kind', async () => {
    expect(await exported(['- [BUGFIX] Spool: Flush on exit.'], 'markdown', { groupBy: 'group' })).toEqual([
      '## Spool',
      '- [BUGFIX] Spool: Flush on exit.',
    ])
  })

  test('stays under a package whose name only holds its word', async () => {
    const review = reviewOf({
      'CHANGELOG.md': '# lint-security\n\n## 1.0.0\n\n- [SECURITY] Check tokens.\n',
    })
    const document = draftOf(review, '1.0.0', { groupBy: 'package' })
    const sections = [{ ...document.sections[0], title: 'lint-security' }]
    expect(await textOf({ ...document, sections })).toContain('- [SECURITY] Check tokens.')
  })

  test.each([
    [['Fixed: mismatched quotes in the help'], 'Mismatched quotes in the help'],
    [['fix: remove a stray file', 'Fix the dial', 'Fix the queue names'], 'Remove a stray file'],
    [['fix: remove a stray file', 'fix: flush on exit'], 'remove a stray file'],
    [['Fixed: npm hangs on exit'], 'npm hangs on exit'],
  ])('leaves a capital where the notes have one, unless a name may follow: %j', async (notes, expected) => {
    expect((await exported(notes.map((note) => `- ${note}`)))[1]).toBe(`- ${expected}`)
  })

  const TAGGED = ['- [PERF] Flush less.', '- [CHANGE] Rename the key.', '- [ENHANCEMENT] Log the queue.']

  test('that tells one change from another becomes a heading', async () => {
    expect(await exported(TAGGED)).toEqual([
      '## Changes',
      '- Rename the key.',
      '### Enhancements',
      '- Log the queue.',
      '### Performance',
      '- Flush less.',
    ])
  })

  test.each(['text', 'html', 'keep-a-changelog', 'kubernetes'])('goes in %s too', async (format) => {
    const text = (await exported(['- [FEATURE] Add a quota.', '- [BUGFIX] Flush on exit.'], format)).join()
    expect(text).toContain('Flush on exit.')
    expect(text).not.toMatch(/FEATURE|BUGFIX/)
  })

  test('stays in the data that scripts read', async () => {
    const data = JSON.parse(await textOf(draftOf(reviewWith('- [BUGFIX] Flush.'), '1.0.0'), 'json'))
    expect(data.sections[0].notes[0].markdown).toBe('[BUGFIX] Flush.')
  })
})

describe('what the source’s headings said', () => {
  const under = (sections) =>
    Object.entries(sections).flatMap(([title, note]) => [title, '', ...(note ? [`- ${note}`, ''] : [])])
  const FILED = under({
    '### 🚧 Experimental Features': 'Add a quota',
    '### BUG FIXES:': 'Flush on exit',
    '### Command line': 'Remove a stray space from the help',
    '### SDK': '',
    '#### Traces': 'Fix the order of spans',
    '### Others': 'Drop an unused helper',
  })
  const titlesOf = (document) => document.sections.map(({ title }) => title)

  test.each(['markdown', 'html', 'text'])('stands, in the source’s order, in %s', (format) => {
    expect(titlesOf(draftOf(reviewWith(...FILED), '1.0.0', { format }))).toEqual([
      'Experimental Features',
      'Bug fixes',
      'Command line',
      'SDK: Traces',
      'Others',
    ])
  })

  test.each([{ groupBy: 'kind' }, { format: 'json' }, { format: 'keep-a-changelog' }])(
    'gives way to kinds with %j',
    (fields) => {
      expect(titlesOf(draftOf(reviewWith(...FILED), '1.0.0', fields))).toEqual([
        'Removals',
        'Features',
        'Bug fixes',
      ])
    },
  )

  test('gives way to kinds in a draft that was stored before it stood', () => {
    const fields = { name: 'One', scope: [releaseRange('1.0.0')] }
    const [old, fresh] = [editDraft, startDraft].map((store) => {
      const review = edited(reviewWith(...FILED), store('draft', fields))
      return titlesOf(composeDraft(review, draftsOf(review.triage)[0]))
    })
    expect(old).not.toContain('Command line')
    expect(fresh).toContain('Command line')
  })

  test('gives way to a kind or a call to act that the editor chooses', () => {
    const review = reviewWith(...FILED)
    const decided = edited(review, [
      ...decide(review, [changeWith(review, 'quota')], { kind: 'documentation' }),
      ...decide(review, [changeWith(review, 'spans')], { actionRequired: true }),
    ])
    expect(titlesOf(draftOf(decided, '1.0.0'))).toEqual([
      'Action required',
      'Bug fixes',
      'Command line',
      'Others',
      'Documentation',
    ])
  })

  test.each(["What's Changed", 'Other notable changes', 'Changes since 0.9.0', 'Merged pull requests'])(
    'of the only list, "%s", says nothing',
    (heading) => {
      const review = reviewWith(`### ${heading}`, '', '- Add a quota', '- Fix the dial')
      expect(titlesOf(draftOf(review, '1.0.0'))).toEqual(['Features', 'Bug fixes'])
    },
  )

  test('of a note’s subject is put before it among kinds, unless its words say that', async () => {
    expect(
      await exported(
        ['### relayctl', '', '- Fix a crash on exit', '- Fix the help of relayctl'],
        'markdown',
        { groupBy: 'kind' },
      ),
    ).toEqual(['## Bug fixes', '- **relayctl:** Fix a crash on exit', '- Fix the help of relayctl'])
  })

  test('is no subject where it only introduces the notes', async () => {
    expect((await exported(["### What's new", '', '- Queue names may hold dots']))[1]).toBe(
      '- Queue names may hold dots',
    )
  })

  test('of highlights holds, until the note is given a kind', () => {
    const review = reviewWith('### Highlights', '', '- Add a quota', '', '### Fixed', '', '- Flush on exit')
    const titles = (own) => draftOf(own, '1.0.0').sections.map(({ title }) => title)
    expect(titles(review)).toEqual(['Highlights', 'Bug fixes'])
    const moved = edited(review, decide(review, [changeWith(review, 'quota')], { kind: 'feature' }))
    expect(titles(moved)).toEqual(['Features', 'Bug fixes'])
  })

  test('leaves an opening as paragraphs, with the links that it lists', async () => {
    const opening = ['We have moved. Read more here:\n- https://example.com/moving', 'The old site stays up.']
    const review = reviewOf({
      'CHANGELOG.md': `## 1.0.0\n\n${opening.join('\n\n')}\n\n## 1.0.0-rc.1\n\n### Fixed\n\n- Flush on exit\n`,
    })
    expect(await textOf(draftOf(review, '1.0.0'))).toContain(
      ['## Overview', ...opening, '## Bug fixes'].join('\n\n'),
    )
  })

  test('never makes the only section "Other changes"', async () => {
    expect((await exported(['- Queue names may hold dots']))[0]).toBe('## Changes')
  })
})

describe('a stable section that repeats its pre-releases', () => {
  const KEPT = '- a1b2c3d: Shipped as an ES module\n- b2c3d4e: Watches the spool for new files\n'
  const PRERELEASE = `## 2.0.0-next.0\n\n### Patch Changes\n\n${KEPT}- c3d4e5f: Needs at least version 18 of the runtime\n- Updated dependencies [c3d4e5f]\n  - logger@1.0.0-next.0\n`
  const review = reviewOf({
    'CHANGELOG.md': `## 2.0.0\n\n### Patch Changes\n\n${KEPT}- Updated dependencies [a1b2c3d]\n  - core@3.0.0\n\n${PRERELEASE}`,
  })

  test('is the last word, and the editor is told what that hides', () => {
    const { account, warnings } = draftOf(review, '2.0.0')
    expect(account).toMatchObject({ included: 2, hidden: 1 })
    expect(warnings).toEqual([expect.stringContaining('Hidden: 1 pre-release note')])
  })

  test('also decides the dependencies, which were updated and not added', async () => {
    const text = await textOf(draftOf(review, '2.0.0'))
    expect(text).toContain('## Dependencies\n\n### Changed\n\n- core: 3.0.0\n\n<!--')
  })

  test('does not hide a note that was kept, or anything from krel', () => {
    const kept = edited(review, decide(review, [changeWith(review, 'version 18')], { status: 'keep' }))
    expect(draftOf(kept, '2.0.0').account.hidden).toBe(0)
    expect(draftOf(review, '2.0.0', { format: 'krel-maps' }).account.hidden).toBe(0)
  })

  test.each([{ kind: 'removal' }, { actionRequired: true }, { wording: 'Needs version 18' }])(
    'does not hide a note that was given %j',
    (decision) => {
      const decided = edited(review, decide(review, [changeWith(review, 'version 18')], decision))
      expect(draftOf(decided, '2.0.0').account.hidden).toBe(0)
    },
  )

  test('hides nothing in a draft that was stored before this was the default', () => {
    const fields = { name: 'Two', scope: [releaseRange('2.0.0')] }
    const hiddenIn = (edits) => {
      const own = edited(review, edits)
      return composeDraft(own, draftsOf(own.triage)[0]).account.hidden
    }
    expect(hiddenIn(editDraft('old', fields))).toBe(0)
    expect(hiddenIn(startDraft('new', fields))).toBe(1)
  })

  test('is told from one that only continues them', () => {
    const continued = reviewOf({ 'CHANGELOG.md': `## 2.0.0\n\n- d4e5f6a: Fixed a typo\n\n${PRERELEASE}` })
    expect(draftOf(continued, '2.0.0').account).toMatchObject({ included: 4, hidden: 0 })
  })
})

describe('a stable section that repeats most of its pre-releases, and lacks a note', () => {
  const PARTS =
    'dial lever spool queue token clock probe sink journal broker topic tenant quota cache index'.split(' ')
  const notesOn = (parts) => parts.map((part) => `Repaired the ${part}. (#${100 + PARTS.indexOf(part)})`)
  const draftFrom = (sections, fields = {}) => {
    const text = Object.entries(sections).map(([version, notes]) => release(version, ...notes))
    return draftOf(reviewOf({ 'CHANGELOG.md': text.join('') }), '2.0.0', fields)
  }
  const textsOf = (document) => notesOf(document).map(({ text }) => text)
  const KEPT = notesOn(PARTS.slice(0, 9))
  const LOST = 'Exposed retry counts as metrics.'

  test('does not hide it where nothing else tells it, though it hides the word on the candidate itself', () => {
    const document = draftFrom({
      '2.0.0': KEPT,
      '2.0.0-rc.1': ['Only for testing.', ...KEPT, `${LOST} (#3)`],
    })
    expect(textsOf(document)).toContain(LOST)
    expect(document.omissions.map(({ note }) => note.text)).toEqual(['Only for testing.'])
  })

  test('hides it where the version before announced it', () => {
    const lost = `${LOST} (#3)`
    expect(
      textsOf(draftFrom({ '2.0.0': KEPT, '2.0.0-alpha.1': [...KEPT, lost], '1.0.0': [lost] })),
    ).not.toContain(LOST)
  })

  test('hides it where the section retells it without a credit', () => {
    const retold = 'Exposed the retry counts as new metrics.'
    const document = draftFrom({ '2.0.0': [...KEPT, retold], '2.0.0-rc.1': [...KEPT, `${LOST} (#3)`] })
    expect(textsOf(document).filter((text) => text.includes('retry'))).toEqual([retold])
  })

  test('does not hide it where other work has words like its own', () => {
    const other = 'The sinks expose metrics of retry counts, errors and latency. (#4)'
    const document = draftFrom({ '2.0.0': [...KEPT, other], '2.0.0-rc.1': [...KEPT, `${LOST} (#3)`] })
    expect(textsOf(document)).toContain(LOST)
  })

  test('does not hide it for want of a credit, where it requires action or the section lacks many credits too', () => {
    const urgent = 'ACTION REQUIRED: Empty the spool first.'
    expect(textsOf(draftFrom({ '2.0.0': KEPT, '2.0.0-rc.1': [...KEPT, urgent] }))).toContain(urgent)
    const mixed = [...KEPT, 'Sped up the start.', 'Reworded the help.']
    expect(textsOf(draftFrom({ '2.0.0': mixed, '2.0.0-rc.1': [...mixed, LOST] }))).toContain(LOST)
  })

  test('hides none, however many it lacks', () => {
    const document = draftFrom({ '2.0.0': KEPT, '2.0.0-rc.1': KEPT, '2.0.0-beta.1': notesOn(PARTS.slice(9)) })
    expect(document.account).toMatchObject({ included: 15, hidden: 0 })
  })

  test.each(['auto', false])(
    'never hides a bump that stands for its own, with pre-releases %s',
    (prereleases) => {
      const [first, last] = ['Bump yaml from 1.0.0 to 1.1.0 (#1)', 'Bump yaml from 1.1.0 to 1.2.0 (#2)']
      const sections = { '2.0.0': [...KEPT, first], '2.0.0-rc.2': [last], '2.0.0-rc.1': [...KEPT, first] }
      expect(textsOf(draftFrom(sections, { prereleases }))).toContain('Bump yaml from 1.1.0 to 1.2.0')
    },
  )
})

test('"Minor Changes" beside other headings does not make a stable section the last word', () => {
  const minor = '### Minor Changes\n\n- Added a dark theme.\n'
  const stable = `## 2.0.0\n\n${minor}\n### Bugfixes\n\n- Flush on exit.\n`
  const candidate = `## 2.0.0-rc.1\n\n${minor}- Queue names may hold dots.\n- Exposed retry counts.\n`
  expect(draftOf(reviewOf({ 'CHANGELOG.md': `${stable}\n${candidate}` }), '2.0.0').account.hidden).toBe(0)
})

test.each(['abcdefa: Flush on exit', 'a1b2c3d: b2c3d4e: Flush on exit', 'a1b2c3d:\n\n  Flush on exit'])(
  'a changeset’s hash does not open its note: %j',
  async (note) => {
    expect((await exported(['### Patch Changes', '', `- ${note}`]))[1]).toMatch(/^- Flush on exit/)
  },
)

describe('an advisory', () => {
  const TITLE = "CVE-2030-1234: Crafted frames exhaust the broker's memory"
  const review = reviewOf(BRANCHES)
  const change = changeWith(review, 'CVE-2030-1234')

  test('has its title set off from its body, on one line and in plain text', async () => {
    expect(noteWith(draftOf(review, '1.1.1'), TITLE).text).toContain(`${TITLE} — A client can send`)
    expect(await textOf(draftOf(review, '1.1.1'), 'text')).toContain(
      `\n\n${TITLE}\n${'~'.repeat(TITLE.length)}\n\nA client`,
    )
  })

  test('keeps the text by which stored triage knows it', () => {
    expect(anchorOf(change.lead).text).toContain(`${TITLE} A client can send`)
  })
})

describe('nested bullets', () => {
  test('keep their own credits', async () => {
    const note = [
      '- Reworked the spool in several ways',
      `  - Flushes sooner ${credit(11, 'dev-two')}`,
      '  - Writes smaller files',
      `  - Renames safely ${credit(12, 'dev-three')}`,
    ]
    expect((await exported(note)).slice(1)).toEqual(note)
    expect(notesOf(draftOf(reviewWith(...note), '1.0.0'))[0].refs.map(({ id }) => id)).toEqual(['11', '12'])
  })

  test('do not give the last one’s credit to all', async () => {
    const note = [
      '- Reworked the spool in several ways',
      '  - Flushes sooner (#11)',
      '  - Writes smaller files',
      '  - Renames safely (#12)',
    ]
    expect((await exported(note)).slice(1)).toEqual(note)
    expect((await exported(note, 'text')).slice(2)).toEqual(note)
  })

  test('do not take their parent’s', async () => {
    const note = [
      '- Reworked the spool in several ways (#10)',
      '  - Flushes sooner',
      '  - Writes smaller files',
    ]
    expect((await exported(note)).slice(1)).toEqual(note)
  })
})

describe('the credit of a long note', () => {
  const EXAMPLE = ['  ```sh', '  relay drain', '  ```']

  test.each([
    [['- Drain a queue (#10)', '', '  It empties the queue first. Then it stops.']],
    [['- A queue can be drained. (#10)', '', ...EXAMPLE]],
  ])('stays on its title, or above its example: %j', async (note) => {
    expect((await exported(note)).slice(1)).toEqual(note.filter(Boolean))
  })

  test('does not come between an example and the words that lead into it', async () => {
    const note = ['- Drain a queue like this:', '', ...EXAMPLE, '', '  (#10)']
    expect((await exported(note)).slice(1)).toEqual(note.filter(Boolean))
  })
})

test.each([
  ['No significant changes since 1.0.0rc1.'],
  ['### Breaking changes', '', 'This release has no breaking changes.'],
  ['### Deprecations', '', 'No features were deprecated in this release.'],
])('a line that only says that there is nothing is left out: %s', async (...lines) => {
  const candidate = ['', '## 1.0.0rc1', '', '- Fix the dial']
  expect(await exported([...lines, ...candidate])).toEqual(['## Bug fixes', '- Fix the dial'])
})

describe('a bare reference', () => {
  const bare = Array.from({ length: 8 }, (_, at) => `- Change number ${'ABCDEFGH'[at]} (#${20 + at})`)
  const urlsOf = (document) => notesOf(document).map(({ refs }) => refs[0].url)

  test('is not linked into another project that the file happens to cite', () => {
    const review = reviewWith('- Compress the log ([#6](https://github.com/other/store/pull/6))', ...bare)
    const document = draftOf(review, '1.0.0')
    expect(urlsOf(document).filter(Boolean)).toEqual(['https://github.com/other/store/pull/6'])
    expect(document.title).toBe('relay 1.0.0')
  })

  test('is not linked into another project where it is written as a role either', () => {
    const notes = [...'ABCDEFGH'].map((letter, at) => `- Change number ${letter} (:issue:\`${20 + at}\`)`)
    const cited = '- Follow `the stubs <https://github.com/other/store/pull/6>`_ again'
    const review = reviewOf({ 'CHANGELOG.rst': ['1.0.0\n=====\n', cited, ...notes].join('\n') })
    expect(urlsOf(draftOf(review, '1.0.0')).filter(Boolean)).toEqual([
      'https://github.com/other/store/pull/6',
    ])
  })

  test('is linked into the project’s own repository, which its other files cite', () => {
    const review = reviewOf({ ...BRANCHES, 'CHANGELOG-1.3.md': '# v1.3.0\n\n- Flush on exit (#300)\n' })
    expect(urlsOf(draftOf(review, '1.3.0'))).toEqual(['https://github.com/acme/relay/issues/300'])
  })

  test('is not repeated after words that link to it', async () => {
    const note = '- [Flush on exit](https://github.com/acme/relay/pull/12)'
    expect((await exported([note]))[1]).toBe(note)
  })
})

test.each(['markdown', 'text'])(
  'many packages are counted above the notes and named below them, in %s',
  async (format) => {
    const names = [...'abcdefghijk'].map((letter) => `relay-${letter}`)
    const review = reviewOf(
      Object.fromEntries(
        names.map((name) => [`packages/${name}/CHANGELOG.md`, '## 1.0.0\n\n- a1b2c3d: Flush on exit\n']),
      ),
    )
    const [above, below] = (
      await textOf(
        draftOf(
          review,
          names.map((name) => releaseRange('1.0.0', name)),
        ),
        format,
      )
    ).split('Flush on exit')
    expect(above).toContain('Covers 11 releases, listed at the end.')
    expect(below).toContain('relay-j 1.0.0 and relay-k 1.0.0.')
  },
)

test('changes that are sorted by how far they move the version are not called features and fixes', async () => {
  const lines = [
    '### Minor Changes',
    '',
    '- a1b2c3d: Read only the new format',
    '',
    '### Patch Changes',
    '',
    '- b2c3d4e: Use a smaller parser',
  ]
  expect((await exported(lines)).filter((line) => line.startsWith('#'))).toEqual([
    '## Minor changes',
    '## Patch changes',
  ])
})

test('a breaking mark in bold brackets is left out among the notes that need action, and its scope stays', async () => {
  const notes = '- *(args)* [**breaking**] Rename the flag\n- [**breaking**] Drop the old socket'
  const review = reviewOf({ 'CHANGELOG.md': `## 1.0.0\n\n### Features\n\n${notes}\n` })
  expect(await textOf(draftOf(review, '1.0.0'))).toContain(
    '## Action required\n\n- *(args)* Rename the flag\n- Drop the old socket\n',
  )
})
