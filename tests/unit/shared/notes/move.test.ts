import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { nextReleases } from '@shared/fragments/next/next-releases'
import { composeDraft } from '@shared/notes/compose/compose'
import { place } from '@shared/notes/compose/placements'
import { notesOf } from '@shared/notes/document/document'
import { draftsOf } from '@shared/notes/document/drafts'
import { canJoin, chooseKind, fieldsToJoin, moveToSection } from '@shared/notes/compose/move'
import { deleteNote, revise } from '@shared/notes/document/revise'
import { proposedRange } from '@shared/notes/scope/ranges'
import { planWrite } from '@shared/notes/writing/plan-write'
import { editsOf } from '@shared/triage/records'
import { readTriageFile } from '@shared/triage/triage-file'
import { edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { reviewOfFolder } from '../../support/pending'
import { temporaryFolder } from '../../support/temporary-folder'
import { change, CHANGIE_CONFIG } from '../../support/fragment-text'
import { BRANCHES } from './changelogs'
import { draftOf, noteWith, outlineOf, releaseRange } from './drafted'
import { write } from './writing/written'

const OLD = `## 1.0.0 - 2025-01-02

### CLI changes

- The first command. (#1)

### Fixed

- A typo. (#2)
`
const CHANGELOG = `# Changelog

## 1.1.0 - Unreleased

This release is about replays.

### CLI changes

- Added a dry run. (#21)
- Added shell completion. (#22)

### SDK

#### Traces

- Spans name their queue. (#23)

### Fixed

- A deadlock on rotation. (#24)
- A leak of sockets. (#25)

${OLD}`
const FILES = { 'CHANGELOG.md': CHANGELOG }
const SCOPE = [releaseRange('1.1.0', '.')]

const shown = (review, fields = {}) => draftOf(review, SCOPE, fields)
const titled = (document, title) => document.sections.find((section) => section.title === title)
const homeOf = (document, words) =>
  document.sections.find(({ notes }) => notes.includes(noteWith(document, words)))

function moved(review, words, title, document = shown(review)) {
  const [note, from, to] = [noteWith(document, words), homeOf(document, words), titled(document, title)]
  expect(canJoin(note, from, to), `${words} can join ${title}`).toBe(true)
  return edited(review, moveToSection(review, 'draft', note, from, to, 0))
}

const added = (review, markdown, title) =>
  edited(
    review,
    editsOf(
      'note',
      { draft: 'draft', note: 'own' },
      { markdown, ...fieldsToJoin(titled(shown(review), title)) },
    ),
  )

describe('in the outline', () => {
  const start = reviewOf(FILES)

  test('a note moves under a heading of the changelog, and neither its kind nor the order of sections changes', () => {
    const review = moved(moved(start, 'deadlock', 'CLI changes'), 'dry run', 'SDK: Traces')
    expect(outlineOf(shown(review))).toEqual([
      ['Overview', ['This release is about replays.']],
      ['CLI changes', ['A deadlock on rotation.', 'Added shell completion.']],
      ['SDK: Traces', ['Added a dry run.', 'Spans name their queue.']],
      ['Bug fixes', ['A leak of sockets.']],
    ])
    expect(homeOf(shown(review, { format: 'json' }), 'deadlock').key).toBe('kind:fix')
    expect(homeOf(shown(review, { id: 'another' }), 'deadlock').title).toBe('Bug fixes')
  })

  test('any two moves leave a note, or one added by hand, in the second section', () => {
    let review = added(added(start, 'Redrew the logo.', 'Bug fixes'), 'Redrew the logo.', 'SDK: Traces')
    review = edited(review, revise(review, 'draft', noteWith(shown(review), 'completion'), { kind: 'api' }))
    for (const [note, field] of [
      ['Upgrade first.', 'actionRequired'],
      ['Replays.', 'highlight'],
    ])
      review = edited(review, editsOf('note', { draft: 'draft', note }, { markdown: note, [field]: true }))
    const titles = shown(review).sections.map(({ title }) => title)
    expect(titles).toHaveLength(7)
    for (const words of ['deadlock', 'logo'])
      for (const first of titles)
        for (const second of titles) {
          const after = moved(moved(review, words, first), words, second)
          expect(homeOf(shown(after), words).title, `${words} by way of ${first}`).toBe(second)
        }
  })

  test('a note goes back under its own heading after its kind took it away', () => {
    const review = moved(moved(start, 'dry run', 'Bug fixes'), 'dry run', 'CLI changes')
    expect(homeOf(shown(review), 'dry run').title).toBe('CLI changes')
  })

  test('a pin takes a moved note away for as long as it lasts, and a kind for good', () => {
    const review = moved(moved(start, 'deadlock', 'CLI changes'), 'leak', 'Overview')
    const note = noteWith(shown(review), 'deadlock')
    const pinned = edited(review, place(review, 'draft', note, { highlight: true }))
    expect(homeOf(shown(pinned), 'deadlock').title).toBe('Highlights')
    const unpinned = edited(pinned, place(pinned, 'draft', note, { highlight: null }))
    expect(homeOf(shown(unpinned), 'deadlock').title).toBe('CLI changes')
    const refiled = edited(review, chooseKind(review, 'draft', note, 'feature'))
    expect(homeOf(shown(refiled), 'deadlock').title).toBe('Features')
  })

  test('an added note has the kind of its neighbours, and nothing of it is left once it is deleted', () => {
    const review = added(start, 'A quiet mode.', 'CLI changes')
    expect(homeOf(shown(review), 'quiet').title).toBe('CLI changes')
    expect(homeOf(shown(review, { format: 'json' }), 'quiet').key).toBe('kind:feature')
    expect(shown(edited(review, deleteNote('draft', 'own'))).account.byHand).toBe(0)
  })

  test('a section holds when its own notes are dropped', () => {
    let review = moved(start, 'deadlock', 'SDK: Traces')
    review = edited(review, revise(review, 'draft', noteWith(shown(review), 'Spans'), { status: 'drop' }))
    expect(outlineOf(shown(review))).toContainEqual(['SDK: Traces', ['A deadlock on rotation.']])
  })

  test('once the changelog loses a heading, its guests stand where they would have', () => {
    const { triage } = added(moved(start, 'deadlock', 'CLI changes'), 'A quiet mode.', 'CLI changes')
    const document = shown(
      reviewUnder({ 'CHANGELOG.md': CHANGELOG.replace('CLI changes', 'relayctl') }, triage),
    )
    expect(homeOf(document, 'deadlock').title).toBe('Bug fixes')
    expect(homeOf(document, 'quiet').title).toBe('Features')
  })

  test('a note moves to another group, but a change does not move to another release', () => {
    const review = reviewOf(BRANCHES)
    const byGroup = (each) => draftOf(each, '1.2.0', { groupBy: 'group' })
    expect(homeOf(byGroup(moved(review, 'deadlock', 'Sinks', byGroup(review))), 'deadlock').title).toBe(
      'Sinks',
    )
    const document = draftOf(review, [releaseRange('1.2.0'), releaseRange('1.1.0')], { groupBy: 'release' })
    const [note, from] = [noteWith(document, 'dashboard'), homeOf(document, 'dashboard')]
    expect(canJoin(note, from, titled(document, '1.2.0'))).toBe(false)
  })

  test('a stored draft opens with its notes in their sections', () => {
    const text = readFileSync(new URL('../../../fixtures/stored/2/sections.jsonl', import.meta.url), 'utf8')
    const review = reviewUnder(FILES, readTriageFile(text))
    expect(outlineOf(composeDraft(review, draftsOf(review.triage)[0])).slice(1, 3)).toEqual([
      ['CLI changes', ['A deadlock on rotation.', 'Added a dry run.', 'Added shell completion.']],
      ['SDK: Traces', ['Spans name their queue.', 'Spans have a size.']],
    ])
  })

  test('a stored note opens in the package that was chosen for it', () => {
    const text = readFileSync(new URL('../../../fixtures/stored/2/packages.jsonl', import.meta.url), 'utf8')
    const files = {
      'core/CHANGELOG.md': '## 1.1.0\n\n- Added pools.\n',
      'tools/CHANGELOG.md': '## 1.1.0\n\n- Added a wrapper.\n',
    }
    const review = reviewUnder(files, readTriageFile(text))
    const byHand = notesOf(composeDraft(review, draftsOf(review.triage)[0])).filter(({ origin }) => !origin)
    expect(byHand).toMatchObject([{ markdown: 'The wrapper keeps its exit code.', packages: ['tools'] }])
  })
})

describe('in the changelog', () => {
  const written = async (review, files = FILES, fields = {}) =>
    (await write(files, '1.1.0', { review, ...fields }))['CHANGELOG.md']

  test('moved and added notes are written under their headings, whatever the format', async () => {
    const review = added(
      moved(reviewOf(FILES), 'deadlock', 'CLI changes'),
      'Spans have a size.',
      'SDK: Traces',
    )
    expect(await written(review, FILES, { format: 'json' })).toMatch(
      /deadlock[^]*### SDK[^]*size[^]*### Fixed/,
    )
    expect(await written(review)).toBe(`# Changelog

## 1.1.0 - 2025-03-04

This release is about replays.

### CLI changes

- A deadlock on rotation. (#24)
- Added a dry run. (#21)
- Added shell completion. (#22)

### SDK

#### Traces

- Spans name their queue. (#23)
- Spans have a size.

### Fixed

- A leak of sockets. (#25)

${OLD}`)
  })

  test('a heading goes with its last note, and stays for a guest', async () => {
    const start = reviewOf(FILES)
    expect(await written(moved(start, 'Spans', 'CLI changes'))).not.toMatch(/SDK|Traces/)
    const traded = moved(moved(start, 'leak', 'SDK: Traces'), 'Spans', 'CLI changes')
    expect(await written(traded)).toContain(
      '### SDK\n\n#### Traces\n\n- A leak of sockets. (#25)\n\n### Fixed',
    )
  })

  test('a note that went to a kind and back is written where it was', async () => {
    const review = moved(moved(reviewOf(FILES), 'dry run', 'Bug fixes'), 'dry run', 'CLI changes')
    expect(await written(review)).toBe(await written(reviewOf(FILES)))
  })

  test('a note in the overview is written above the sections', async () => {
    expect(await written(moved(reviewOf(FILES), 'leak', 'Overview'))).toContain(
      '04\n\n- A leak of sockets. (#25)\n\nThis release is about replays.',
    )
  })

  const TOWNCRIER = {
    'towncrier.toml': `[tool.towncrier]\nname = "Relay"\ndirectory = "changes"\nfilename = "CHANGELOG.md"
[[tool.towncrier.section]]\nname = "Core"\npath = "core"\n[[tool.towncrier.section]]\nname = "Web"\npath = "web"`,
    'changes/core/1.bugfix.md': 'A leak of sockets.',
    'changes/web/2.feature.md': 'Dark pages.',
  }
  const CHANGIE = {
    '.changie.yaml':
      `${CHANGIE_CONFIG}components: [Core, Web]\ncomponentFormat: '### {{.Component}}'\n`.replace(
        '### {{.Kind',
        '#### {{.Kind',
      ),
    '.changes/unreleased/a.yaml': change('fix', 'A leak of sockets.', 1, 'component: Core\n'),
    '.changes/unreleased/b.yaml': change('Added', 'Dark pages.', 2, 'component: Web\n'),
  }

  test.each([
    ['towncrier', TOWNCRIER],
    ['Changie', CHANGIE],
  ])('a fragment of %s takes the component and the type that it was moved under', async (_, files) => {
    const start = await reviewOfFolder(temporaryFolder(files, 'relay'))
    const document = draftOf(start, nextReleases(start).map(proposedRange))
    const review = moved(start, 'leak', homeOf(document, 'Dark').title, document)
    const read = async (path) => files[path] ?? null
    const { edits } = await planWrite(review, document.draft, { read, today: '2025-03-04' })
    const { after } = edits.find(({ path }) => path === 'CHANGELOG.md')
    expect(after).toMatch(/## Web\n+#+ (?:Features|Added)\n+. A leak of sockets.*\n. Dark pages/)
    expect(after).not.toContain('Core')
  })

  test('notes from another file go under the heading that the changelog has had', async () => {
    const review = moved(reviewOf({ 'notes/CHANGELOG.md': CHANGELOG }), 'leak', 'CLI changes')
    const text = await written(review, { 'CHANGELOG.md': OLD }, { into: 'CHANGELOG.md' })
    expect(/### CLI changes\n\n([^]*?)\n\n/.exec(text)[1]).toContain('A leak of sockets.')
  })
})
