import { moveNote, place } from '@shared/notes/compose/placements'
import { notesOf } from '@shared/notes/document/document'
import { nextDraftOf } from '@shared/notes/scope/next-draft'
import { decide } from '@shared/triage/decisions'
import { unmatchedIn } from '@shared/triage/doubts'
import { editsOf } from '@shared/triage/records'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, reviewOf, reviewUnder } from '../../../support/review-builder'
import { draftOf, noteWith } from '../drafted'
import { release, write } from './written'

const RANGE = [{ type: 'release', project: '.', version: '1.2.0' }]
const COMPARE = 'https://example.com/acme/relay/compare'
const PUBLISHED = `## [1.1.0] - 2025-01-05

### Added

- Add a queue. (#2)

### Fixed

- Fix a crash. (#3)
`
const changelog = (pending, released = '') => `# Changelog

## [Unreleased]
${pending}
${released && `## [1.2.0] - 2025-03-04\n${released}\n`}${PUBLISHED}
[Unreleased]: ${COMPARE}/v1.${released ? 2 : 1}.0...HEAD
${released && `[1.2.0]: ${COMPARE}/v1.1.0...v1.2.0\n`}[1.1.0]: ${COMPARE}/v1.0.0...v1.1.0
`
const NOTES = `
### Added

- Retry a send
  that  has failed. (#11)
- Add a dry run.

### Fixed

- Stop a leak. (#12)
`
const on = (words, patch) => (review) => decide(review, [changeWith(review, words)], patch)

describe('what was under Unreleased', () => {
  test('moves as it was typed, and the links move on', async () => {
    expect(await release(changelog(NOTES), '1.2.0')).toBe(changelog('', NOTES))
  })

  test('is reworded with its credit, and a section that is all dropped goes', async () => {
    const edits = (review) => [
      ...on('Retry', { wording: 'Try again.' })(review),
      ...on('leak', { status: 'drop' })(review),
    ]
    expect(await release(changelog(NOTES), '1.2.0', edits)).toBe(
      changelog('', '\n### Added\n\n- Try again. (#11)\n- Add a dry run.\n'),
    )
  })

  test('changes section with its kind, and place with its order', async () => {
    const refiled = await release(changelog(NOTES), '1.2.0', on('dry run', { kind: 'removal' }))
    expect(refiled).toContain('(#11)\n\n### Removed\n\n- Add a dry run.\n\n### Fixed')
    const moved = await release(changelog(NOTES), '1.2.0', (review) => {
      const { notes } = draftOf(review, RANGE).sections[0]
      return moveNote(review, 'draft', notes, notes[1], 0)
    })
    expect(moved).toContain('- Add a dry run.\n- Retry a send\n')
  })

  test('stays, under its heading, if the draft leaves it out, as do comments and empty sections', async () => {
    const comment = '\n<!-- Add yours below. -->\n'
    const leaveOut = (review) =>
      place(review, 'draft', noteWith(draftOf(review, RANGE), 'leak'), { leftOut: true })
    expect(await release(changelog(`${comment}${NOTES}\n### Security\n`), '1.2.0', leaveOut)).toBe(
      changelog(
        `${comment}\n### Fixed\n\n- Stop a leak. (#12)\n\n### Security\n`,
        NOTES.slice(0, NOTES.indexOf('\n### Fixed')),
      ),
    )
  })

  test('stays if it was added to the file after the draft was made', async () => {
    const review = reviewOf({ 'CHANGELOG.md': changelog(NOTES) })
    const files = await write({ 'CHANGELOG.md': changelog(`${NOTES}- Fix a race.\n`) }, '1.2.0', { review })
    expect(files['CHANGELOG.md']).toBe(changelog('\n### Fixed\n\n- Fix a race.\n', NOTES))
  })

  test('gets its heading where it had none', async () => {
    const older = '## 1.1.0\n\n- Fix a crash. (#3)\n'
    expect(await release(`# Changelog\n\n- Stop a leak. (#12)\n\n${older}`, '1.2.0')).toBe(
      `# Changelog\n\n## 1.2.0\n\n- Stop a leak. (#12)\n\n${older}`,
    )
    expect(await release('# Changelog\n\n- Stop a leak. (#12)\n', '1.2.0')).toBe(
      '# Changelog\n\n## 1.2.0 - 2025-03-04\n\n- Stop a leak. (#12)\n',
    )
  })

  test('gets its date where it had its number already, and keeps its roles when reworded', async () => {
    const file = (date, words) =>
      `Version 1.2.0\n-------------\n\n${date}\n\n- ${words} :func:\`send\`. :pr:\`12\`\n\nVersion 1.1.0\n-------------\n\nReleased 2025-01-05\n\n- Fix a crash.\n`
    const reword = on('Mend', { wording: 'Repair `send`.' })
    expect(await release(file('Unreleased', 'Mend'), '1.2.0', reword, 'CHANGES.rst')).toBe(
      file('Released 2025-03-04', 'Repair'),
    )
  })

  test.each(['## 1.2.0 (TBD)', '## 1.2.0\n\nUnreleased'])(
    'is proposed under the number that %j gives it',
    (heading) => {
      const review = reviewOf({ 'CHANGELOG.md': `${heading}\n\n- Stop a leak.\n\n${PUBLISHED}` })
      expect(nextDraftOf(review, '2025-03-04')).toMatchObject({ isStored: false, draft: { scope: RANGE } })
    },
  )

  test('takes its link definition with it, in a file that keeps each with its release', async () => {
    const section = (version, notes, range) =>
      `## [${version}]\n\n${notes}[${version}]: ${COMPARE}/${range}\n`
    const older = section('1.1.0', '- Fix a crash.\n\n', 'v1.0.0...v1.1.0')
    const oldest = '## 1.0.0\n\n- Begin.\n'
    const before = [section('Unreleased', '- Stop a leak.\n\n', 'v1.1.0...HEAD'), older, oldest]
    const released = [
      section('Unreleased', '', 'v1.2.0...HEAD'),
      section('1.2.0', '- Stop a leak.\n\n', 'v1.1.0...v1.2.0'),
    ]
    expect(await release(before.join('\n'), '1.2.0')).toBe([...released, older, oldest].join('\n'))
  })

  test('is refused where it stands in two places, since one would be doubled', async () => {
    const text = `## Unreleased\n\n- Stop a leak.\n\n${PUBLISHED}\n## Unreleased\n\n- Fix a race.\n`
    await expect(release(text, '1.2.0')).rejects.toThrow('pending notes in two places')
  })

  test('becomes a first release', async () => {
    expect(await release('# Changelog\n\n## [Unreleased]\n\n- Add it.\n', '0.1.0')).toBe(
      '# Changelog\n\n## [Unreleased]\n\n## [0.1.0] - 2025-03-04\n\n- Add it.\n',
    )
  })

  test('goes above Unreleased in a file that has the oldest first', async () => {
    const older = '## 1.0.0\n\n- Add it.\n\n## 1.1.0\n\n- Fix it.\n\n'
    expect(await release(`${older}## Unreleased\n\n- Stop a leak.`, '1.2.0')).toBe(
      `${older}## 1.2.0\n\n- Stop a leak.\n\n## Unreleased`,
    )
  })
})

describe('once it is written', () => {
  test('its triage still holds, and writing again changes nothing', async () => {
    const files = { 'CHANGELOG.md': changelog(NOTES) }
    const review = [
      on('dry run', {
        wording: 'Show what would happen, and do nothing.',
        status: 'keep',
        comment: 'Asked for often',
      }),
      on('Retry', { wording: 'Try again.' }),
      on('leak', { status: 'drop' }),
      () => editsOf('note', { draft: 'draft', note: 'a' }, { markdown: 'Mend the *manual*.', kind: 'fix' }),
    ].reduce((each, edits) => edited(each, edits), reviewOf(files))
    const introduction = 'A small release.'
    const written = await write(files, '1.2.0', { review, introduction })
    const later = reviewUnder(written, review.triage)

    expect(unmatchedIn(later)).toEqual([])
    expect(later.decided.map((change) => later.decisionOf(change))).toMatchObject([
      { comment: 'Asked for often', outdatedWording: null, reviewedText: null },
      { wording: 'Try again.', outdatedWording: null, reviewedText: null },
    ])
    expect(notesOf(draftOf(later, RANGE)).filter(({ text }) => text === 'Mend the manual.')).toHaveLength(1)
    expect(await write(written, '1.2.0', { review: later, introduction })).toEqual(written)
    expect(await write(written, '1.2.0', { review, introduction })).toEqual(written)
  })

  test('a dropped note that someone published in other words is still reported', () => {
    const { triage } = reviewOf({ 'CHANGELOG.md': changelog(NOTES) }, on('dry run', { status: 'drop' }))
    const later = reviewUnder(
      { 'CHANGELOG.md': changelog('', '\n- Add a dry run to every command.\n') },
      triage,
    )
    expect(unmatchedIn(later)).toMatchObject([{ text: 'Add a dry run.' }])
  })

  test('other notes for the same version stop the write', async () => {
    await expect(release(changelog('\n- Fix a race.\n', NOTES), '1.2.0')).rejects.toThrow(
      /already has 1.2.0, at line 7, with other notes. It lacks 1 note, such as “Fix a race.”/,
    )
    await expect(release(changelog('', NOTES), '1.2.0', on('leak', { status: 'drop' }))).rejects.toThrow(
      'It has 1 note that the draft does not',
    )
  })
})

test('a new series gets a file of its own, and its notes leave the file that they waited in', async () => {
  const older = '# v1.1.0\n\n## Bug fixes\n\n* Fix a crash. (#3)\n'
  const files = { 'CHANGELOG-1.1.md': `# Unreleased\n\n## Bug fixes\n\n* Stop a leak. (#12)\n\n${older}` }
  expect(await write(files, '1.2.0')).toEqual({
    'CHANGELOG-1.1.md': `# Unreleased\n\n${older}`,
    'CHANGELOG-1.2.md': '# v1.2.0\n\n## Bug fixes\n\n* Stop a leak. (#12)\n',
  })
})

test('a version that has no notes at all is taken for a slip', async () => {
  await expect(release(changelog(''), '1.2.0')).rejects.toThrow('has no notes for 1.2.0')
})

test('1.03 is proposed after 1.02', () => {
  const review = reviewOf({ Changes: 'Unreleased\n  - Fix a leak\n\n1.02  2024-01-05\n  - Add it\n' })
  expect(nextDraftOf(review, '2025-03-04').proposals).toMatchObject([{ version: '1.03' }])
})

test('a stable release repeats the notes of its pre-releases as they were typed', async () => {
  const files = {
    'CHANGELOG-1.1.md': '# v1.1.0\n\n## Bug fixes\n\n* Fix a crash. (#3)\n',
    'CHANGELOG-1.2.md': '# v1.2.0-rc.1\n\n## Bug fixes\n\n* Stop a  leak. (#12)\n',
  }
  expect(await write(files, '1.2.0')).toEqual({
    ...files,
    'CHANGELOG-1.2.md': `# v1.2.0\n\n## Bug fixes\n\n* Stop a  leak. (#12)\n\n${files['CHANGELOG-1.2.md']}`,
  })
})

const SYNTAXES = [
  { name: 'CHANGELOG.md', release: (title) => `## ${title}`, section: (name) => `### ${name}` },
  {
    name: 'CHANGES.rst',
    release: (title) => `${title}\n${'='.repeat(title.length)}`,
    section: (name) => `${name}\n${'-'.repeat(name.length)}`,
  },
  { name: 'CHANGELOG.adoc', release: (title) => `== ${title}`, section: (name) => `=== ${name}` },
  { name: 'NEWS', release: (title) => title, section: (name) => `${name}:` },
]
const WORDS = [
  'queue',
  '`send`',
  'naïve',
  '修正',
  'worker',
  '2.',
  '-',
  'a_b',
  'retry',
  '#',
  'the',
  '(twice)',
  'x=1',
]
const sentence = fc
  .array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 30 })
  .map((words) => `Let ${words.join(' ')} go.`)
const pendingNote = fc.record({
  words: sentence,
  section: fc.constantFrom('Added', 'Fixed'),
  isCredited: fc.boolean(),
  fate: fc.oneof(
    fc.constant({}),
    fc.constant({ status: 'drop' }),
    sentence.map((words) => ({ wording: `Now ${words}` })),
  ),
})
const manner = fc.record({
  syntax: fc.constantFrom(...SYNTAXES),
  bullet: fc.constantFrom('- ', '* '),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\uFEFF'),
  isOpen: fc.boolean(),
  isWrapped: fc.boolean(),
})

test('what is written reads back as the same notes, with the rest of the file untouched', async () => {
  const holds = async ({ syntax, bullet, lineEnd, mark, isOpen, isWrapped }, drawn) => {
    const notes = drawn.map((note, at) => ({
      ...note,
      words: `Note${at}x: ${note.words}`,
      ref: note.isCredited ? [`${100 + at}`] : [],
    }))
    const sections = ['Added', 'Fixed'].flatMap((name) => {
      const items = notes
        .filter(({ section }) => section === name)
        .map(({ words, ref }) => bullet + words + ref.map((id) => ` (#${id})`))
      return items.length > 0 ? `\n${syntax.section(name)}\n\n${items.join('\n')}\n` : []
    })
    const long = `Fix a crash that came of sending to a queue which had been${isWrapped ? '\n  ' : ' '}closed by a caf\uDCE9 in the meantime. (#3)`
    const [top, middle, bottom] = [
      `${mark}${syntax.release('Unreleased')}\n`,
      sections.join(''),
      `\n${syntax.release('Version 1.1.0 (2025-01-05)')}\n\n${syntax.section('Fixed')}\n\n${bullet}${long}${isOpen ? '' : '\n'}`,
    ].map((text) => text.replaceAll('\n', lineEnd))
    const files = { [syntax.name]: top + middle + bottom }
    const fates = notes.map(({ fate }, at) =>
      fate.wording ? { wording: `Other${at}x: ${fate.wording}` } : fate,
    )
    const review = reviewOf(files, (each) => fates.flatMap((fate, at) => on(`Note${at}x`, fate)(each)))
    const said = (note) => `${note.kind} ${note.text} ${note.refs.map(({ id }) => id)}`
    const wanted = notesOf(draftOf(review, RANGE)).map(said)

    const written = await write(files, '1.2.0', { review })
    const text = written[syntax.name]
    expect([text.slice(0, top.length), text.slice(-bottom.length)]).toEqual([top, bottom])
    expect(text.replaceAll(lineEnd, '')).not.toMatch(/[\r\n]/)
    const later = reviewUnder(written, review.triage)
    const inVersion = (version) => later.catalog.entries.filter(({ release }) => release.version === version)
    expect(inVersion('1.2.0').map(said).sort()).toEqual(wanted.sort())
    expect(inVersion('Unreleased')).toEqual([])
    expect(await write(written, '1.2.0', { review: later })).toEqual(written)
  }
  await fc.assert(fc.asyncProperty(manner, fc.array(pendingNote, { minLength: 1, maxLength: 6 }), holds), {
    numRuns: 60,
  })
})

test('a pre-release takes the pending notes, though an old numbering left a higher version in the file', async () => {
  const below =
    '## 3.0.0-rc.1\n\n- Add drains.\n\n## 2.9.0\n\n- Add pools.\n\n## 3.0.3\n\n- Fix the old tool.\n'
  expect(await release(`## Unreleased\n\n- Fix the dial.\n\n${below}`, '3.0.0-rc.2')).toContain(
    '## 3.0.0-rc.2\n\n- Fix the dial.\n\n## 3.0.0-rc.1',
  )
})

test('tells the readers of a pre-release that a later one reverts what they have', async () => {
  const pending = '- Revert "Add drains to the pool" (#12)\n'
  const below = '## 3.0.0-rc.1\n\n- Add drains to the pool (#10)\n\n## 2.9.0\n\n- Add pools.\n'
  expect(await release(`## Unreleased\n\n${pending}\n${below}`, '3.0.0-rc.2')).toBe(
    `## Unreleased\n\n## 3.0.0-rc.2\n\n${pending}\n${below}`,
  )
})

test('writes after the newest release, in a file that opens with the higher numbers of an older scheme', async () => {
  const history = ['7.0.0', '0.1.0', '0.2.0', '0.3.0', '0.4.0']
    .map((each) => `## ${each}\n\n- Ship ${each}.\n\n`)
    .join('')
  expect(await release(`${history}## Unreleased\n\n- Fix the dial.\n`, '0.4.1')).toContain(
    '- Ship 0.4.0.\n\n## 0.4.1\n\n- Fix the dial.\n',
  )
})
