import { findLinks } from '@shared/duplicates/find-links'
import { moveNote, place } from '@shared/notes/compose/placements'
import { notesOf } from '@shared/notes/document/document'
import { deleteDraft, draftsOf, editDraft, findDraft, freeName } from '@shared/notes/document/drafts'
import { newestRange } from '@shared/notes/scope/ranges'
import { releasedTogether } from '@shared/notes/scope/release-scope'
import { decide } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import { updateReview } from '@shared/triage/review'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { BRANCHES, MONOREPO } from './changelogs'
import { draftOf, noteWith, outlineOf, releaseRange } from './drafted'

const review = reviewOf(BRANCHES)
const decided = (words, patch) => edited(review, decide(review, [changeWith(review, words)], patch))
const placed = (words, patch, start = review) =>
  edited(start, place(start, 'draft', noteWith(draftOf(start, '1.2.0'), words), patch))
const idsOf = (refs) => refs.map(({ id }) => id)

describe('a release', () => {
  const document = draftOf(review, '1.2.0')

  test('leads with what needs action, in its stable wording, and ends a section with what only a pre-release says', () => {
    expect(outlineOf(document)).toEqual([
      ['Action required', ['ACTION REQUIRED: tokens issued before 1.0 are refused, so issue new ones.']],
      [
        'Features',
        [
          'Added batching to the HTTP sink.',
          'Added a --dry-run flag, as in: relay send --dry-run',
          'Relay is now built with Go 1.22.5.',
          'Exposed retry counts as a metric.',
        ],
      ],
      ['Bug fixes', ['Fixed a deadlock when the journal rotates during shutdown.']],
    ])
  })

  test('keeps the references of backports and of all that it folds', () => {
    expect(idsOf(noteWith(document, 'deadlock').refs)).toEqual(['210', '111'])
    expect(idsOf(noteWith(document, '1.22.5').refs)).toEqual(['206', '205'])
    expect(idsOf(document.unannounced)).toEqual(['203', '204', '212'])
    expect(document.account).toMatchObject({ total: 10, included: 6, folded: 4 })
  })

  test('marks what an earlier patch shipped, and hides it when asked, unless it is to be shown anyway', () => {
    expect(noteWith(document, 'deadlock').shippedIn).toBe('1.1.1')
    expect(draftOf(review, '1.2.0', { shipped: 'hide' }).account).toMatchObject({ included: 5, hidden: 1 })
    expect(
      draftOf(placed('deadlock', { alwaysShown: true }), '1.2.0', { shipped: 'hide' }).account.hidden,
    ).toBe(0)
  })

  test('can hide what only a pre-release says, but only once the stable section is written', () => {
    const { omissions } = draftOf(review, '1.2.0', { prereleases: false, fold: false })
    expect(omissions.map(({ note, reason }) => [note.text, reason])).toEqual([
      ['Exposed retry counts as a metric.', 'Only in a pre-release'],
    ])
    expect(draftOf(review, '1.2.0-beta.1', { prereleases: false }).omissions).toEqual([])
  })

  test('does not call a fix shipped because an older branch got it too', () => {
    const fix = 'Fixed a crash when the journal is empty at startup. (#7)'
    const files = {
      'CHANGELOG-1.1.md': release('1.1.1', fix) + release('1.1.0', 'Added queues.'),
      'CHANGELOG-1.2.md': release('1.2.1', fix) + release('1.2.0', 'Added topics.'),
    }
    expect(noteWith(draftOf(reviewOf(files), '1.2.1'), 'crash').shippedIn).toBeNull()
  })

  test('can be drafted before it has a heading, and that is what a new draft offers', () => {
    const early = reviewOf({
      'CHANGELOG.md': release('2.0.0-rc.1', 'Added topics.') + release('1.0.0', 'Added queues.'),
    })
    const document = draftOf(early, [newestRange('release', early.catalog.projects[0])])
    expect([document.title, notesOf(document).map(({ text }) => text)]).toEqual([
      'relay 2.0.0',
      ['Added topics.'],
    ])
  })

  test('that nothing leads to is refused, with the nearest versions', () => {
    expect(() => draftOf(review, '1.7.0')).toThrow(/no version "1.7.0".*1\.2\.0/)
  })

  test('does not bring back an older bump when the last is dropped', () => {
    const texts = notesOf(draftOf(decided('1.22.5', { status: 'drop' }), '1.2.0')).map(({ text }) => text)
    expect(texts.filter((text) => text.includes('Go 1.22'))).toEqual([])
  })

  test('groups a change of several groups once, under its first', () => {
    const titles = draftOf(review, '1.2.0', { groupBy: 'group' }).sections.map(({ title, notes }) => [
      title,
      notes.length,
    ])
    expect(titles).toEqual([
      ['Action required', 1],
      ['CLI', 1],
      ['Sinks', 1],
      ['Other changes', 3],
    ])
  })

  test('keeps action-required notes first whatever the order of sections', () => {
    const { sections } = draftOf(review, '1.2.0', { sectionOrder: ['kind:fix', 'urgent', 'kind:feature'] })
    expect(sections.map(({ key }) => key)).toEqual(['urgent', 'kind:fix', 'kind:feature'])
  })
})

test('an upgrade sets apart what its target does not announce, and the advisories passed on the way', () => {
  const document = draftOf(review, [{ type: 'upgrade', project: 'relay', from: '1.1.1', to: '1.2.0' }])
  expect(document.title).toBe('Upgrading relay from 1.1.1 to 1.2.0')
  const sectionOf = (words) =>
    document.sections.find(({ notes }) => notes.includes(noteWith(document, words))).key
  expect([sectionOf('Windows service'), sectionOf('Crafted frames')]).toEqual(['missing', 'advisories'])
  expect(noteWith(document, 'deadlock').shippedIn).toBe('1.1.1')
})

test('a filter follows decisions, and one with a mistake is refused', () => {
  const scope = [{ type: 'filter', query: 'status:keep' }]
  expect(draftOf(review, scope).account.total).toBe(0)
  const triage = decided('dashboard', { status: 'keep' }).triage
  expect(outlineOf(draftOf(updateReview(review, findLinks(review.catalog), triage), scope))).toEqual([
    ['Features', ['Added the first dashboard.']],
  ])
  expect(() => draftOf(review, [{ type: 'filter', query: 'knd:fix' }])).toThrow(/mistake/)
})

test('an announcement finds the packages released together, and says a shared change once', () => {
  const monorepo = reviewOf(MONOREPO)
  const range = releaseRange('2.0.0', '@acme/cli')
  const siblings = releasedTogether(monorepo, range)
  expect(siblings).toEqual([releaseRange('5.1.0', './packages/core')])
  expect(outlineOf(draftOf(monorepo, [range, ...siblings], { groupBy: 'package' }))).toEqual([
    ['Several packages', ['Shipped as an ES module from now on']],
    ['@acme/cli', ['Added a watch mode']],
    ['@acme/core', ['Exported the scheduler, see its guide']],
  ])
})

describe('edits', () => {
  test('leaving out is for one draft alone', () => {
    const after = placed('batching', { leftOut: true })
    expect(
      [draftOf(after, '1.2.0'), draftOf(after, '1.2.0', { id: 'other' })].map(
        ({ account }) => account.leftOut,
      ),
    ).toEqual([1, 0])
  })

  test('outlive a growing file, whose new changes arrive unreviewed and after the ordered ones', () => {
    const alpha = release(
      '2.0.0-alpha.1',
      'Added queues with priorities. (#1)',
      'Added topics with wildcards. (#2)',
      'Added a web console. (#3)',
    )
    let early = reviewOf({ 'CHANGELOG.md': alpha })
    const { notes } = draftOf(early, '2.0.0').sections[0]
    early = edited(early, [
      ...moveNote(early, 'draft', notes, notes[1], 0),
      ...place(early, 'draft', notes[2], { highlight: true }),
      ...decide(early, early.clustering.changes, { status: 'keep' }),
      ...editsOf('note', { draft: 'draft', note: 'a' }, { markdown: 'Thanks for testing.' }),
    ])
    const stable = release(
      '2.0.0',
      'Added audit logs. (#4)',
      'Added queues with priorities. (#1)',
      'Added topics with wildcards. (#2)',
    )
    const document = draftOf(reviewUnder({ 'CHANGELOG.md': stable + alpha }, early.triage), '2.0.0')
    expect(outlineOf(document)).toEqual([
      ['Highlights', ['Added a web console.']],
      ['Features', ['Added topics with wildcards.', 'Added audit logs.', 'Added queues with priorities.']],
      ['Other changes', ['Thanks for testing.']],
    ])
    expect(document.account).toMatchObject({ total: 4, reviewed: 3, byHand: 1 })
  })

  test('any run of moves gives the order that moving them in a list does', () => {
    const index = fc.nat(3)
    fc.assert(
      fc.property(fc.array(fc.tuple(index, index), { maxLength: 8 }), (moves) => {
        let current = review
        const features = () => draftOf(current, '1.2.0').sections[1].notes
        const expected = features().map(({ id }) => id)
        for (const [from, to] of moves) {
          current = edited(current, moveNote(current, 'draft', features(), features()[from], to))
          expected.splice(to, 0, ...expected.splice(from, 1))
        }
        expect(features().map(({ id }) => id)).toEqual(expected)
      }),
      { numRuns: 40 },
    )
  })

  test('whatever they are, every change in scope is in exactly one place, and the account adds up', () => {
    const all = draftOf(review, '1.2.0', { fold: false })
    const edit = fc.tuple(
      fc.constantFrom(...notesOf(all)),
      fc.constantFrom('drop', 'leftOut', 'highlight', 'alwaysShown'),
    )
    const fields = fc.record({
      fold: fc.boolean(),
      shipped: fc.constantFrom('mark', 'hide'),
      groupBy: fc.constantFrom('kind', 'group', 'package'),
    })
    fc.assert(
      fc.property(fc.array(edit), fields, (edits, fields) => {
        const after = edited(
          review,
          edits.flatMap(([note, what]) =>
            what === 'drop'
              ? decide(review, [note.origin.change], { status: 'drop' })
              : place(review, 'draft', note, { [what]: true }),
          ),
        )
        const document = draftOf(after, '1.2.0', fields)
        const ids = [...notesOf(document), ...document.omissions.map(({ note }) => note)].map(({ id }) => id)
        expect(ids.sort()).toEqual(idsOf(notesOf(all)).sort())
        const { included, dropped, leftOut, folded, hidden } = document.account
        expect(included + dropped + leftOut + folded + hidden).toBe(10)
      }),
      { numRuns: 50 },
    )
  })
})

test('stored drafts are found by name, kept apart, and deleted with their placements', () => {
  const stored = edited(
    placed('batching', { leftOut: true }),
    editDraft('draft', { name: 'Spring', fold: false }),
  )
  expect(findDraft(stored.triage, 'spring')).toMatchObject({ id: 'draft', fold: false, credits: true })
  expect(() => findDraft(stored.triage, 'Autumn')).toThrow('Choose from: "Spring"')
  expect(freeName(stored.triage, 'Spring')).toBe('Spring (2)')
  const deleted = edited(stored, deleteDraft(stored.triage, 'draft'))
  expect([draftsOf(deleted.triage), draftOf(deleted, '1.2.0').account.leftOut]).toEqual([[], 0])
})

test('the paragraphs that open a release lead its draft, and no draft of several releases', () => {
  const opened = reviewOf({
    'CHANGELOG.md':
      '## 1.1.0\n\nThis release is about speed.\n\n### Added\n\n- Added a cache.\n\n## 1.0.0\n\n- Added queues.\n',
  })
  const project = opened.catalog.projects[0].name
  expect(outlineOf(draftOf(opened, [releaseRange('1.1.0', project)]))).toEqual([
    ['Overview', ['This release is about speed.']],
    ['Features', ['Added a cache.']],
  ])
  const upgrade = draftOf(opened, [{ type: 'upgrade', project, from: '1.0.0', to: '1.1.0' }])
  expect(upgrade.sections.map(({ title }) => title)).toEqual(['Features', 'Other changes'])
})

test('an advisory that the target still has comes before the others passed on the way', () => {
  const advisory = (id, fixed) =>
    `## Important Security Information\n\n### ${id}: A flaw\n\nIt is serious.\n\n**Fixed Versions**:\n  - relay v${fixed}\n`
  const branches = reviewOf({
    'CHANGELOG-1.1.md': `# v1.1.2\n\n${advisory('CVE-2031-1002', '1.2.1')}\n# v1.1.1\n\n${advisory('CVE-2031-1001', '1.1.1')}\n# v1.1.0\n\n- Added queues.\n`,
    'CHANGELOG-1.2.md': '# v1.2.0\n\n- Added topics.\n',
  })
  const project = branches.catalog.projects[0].name
  const { sections } = draftOf(branches, [{ type: 'upgrade', project, from: '1.1.0', to: '1.2.0' }])
  expect(sections.at(-1).notes.map(({ aside }) => aside.remark)).toEqual([
    'Not fixed until 1.2.1',
    expect.any(String),
  ])
})
