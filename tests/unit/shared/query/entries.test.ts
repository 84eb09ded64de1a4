import { buildGuide } from '@shared/compare/guide'
import { entriesOfGuide } from '@shared/compare/guide-lines'
import { findUpgrade } from '@shared/compare/upgrade'
import { composeDraft } from '@shared/notes/compose/compose'
import { notesOf } from '@shared/notes/document/document'
import { unsavedDraft } from '@shared/notes/document/drafts'
import { countFacet } from '@shared/query/facet-counts'
import { findChanges } from '@shared/query/find-changes'
import { listRows } from '@shared/query/listing'
import { parseQuery } from '@shared/query/parse-query'
import { chartReleases } from '@shared/query/release-chart'
import { search } from '@shared/query/search'
import { sortRows } from '@shared/query/sort'
import { decide } from '@shared/triage/decisions'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, reviewOf } from '../../support/review-builder'

const HEADINGS = { feature: 'Feature', fix: 'Bug or Regression', deprecation: 'Deprecation' }
const note = (text, pull, author, groups) =>
  `- ${text} ([#${pull}](https://example.com/relay/pull/${pull}), [@${author}](https://example.com/${author}))` +
  (groups.length > 0 ? ` [SIG ${groups.join(' and ')}]` : '')
const composed = (review, query) => notesOf(composeDraft(review, unsavedDraft([{ type: 'filter', query }])))

describe('a change that two releases file differently', () => {
  const review = reviewOf({
    'CHANGELOG-1.29.md': `# v1.29.0 - 2023-12-13
### Feature
${note('Added a retry to the probe of volumes', 7, 'dev-one', ['Node'])}
${note('Brought in quotas', 8, 'dev-one', ['Node'])}
`,
    'CHANGELOG-1.30.md': `# v1.30.0 - 2024-04-17
### Bug or Regression
${note('Mended paging', 9, 'dev-two', ['Scheduling'])}
${note('The probe of volumes now has a retry', 7, 'dev-two', ['Storage'])}
`,
  })
  const texts = (query, within = review) =>
    findChanges(within, query).map(({ lead }) => lead.text.split(' ')[0])

  test.each([
    ['kind:fix version:1.30', ['The', 'Mended']],
    ['kind:feature version:1.30', []],
    ['group:storage version:1.29', []],
    ['author:dev-two kind:feature', []],
    ['probe kind:fix,feature', ['Added']],
    ['probe -kind:feature', ['The']],
    ['-kind:feature -version:1.30', []],
    ['probe file:changelog-1.30.md', ['The']],
    ['probe since:2024 kind:fix', ['The']],
    ['since:2024 until:2023', []],
    ['"added a retry" version:1.30', ['The']],
  ])('%s shows %j', (query, found) => expect(texts(query)).toEqual(found))

  test('is found by the kind that a person chose, in every release', () => {
    const chosen = edited(review, decide(review, [changeWith(review, 'probe')], { kind: 'feature' }))
    expect(texts('probe kind:fix', chosen)).toEqual([])
    expect(texts('kind:feature version:1.30', chosen)).toEqual(['The'])
  })

  test('is drafted and charted as the entry that matched', () => {
    expect(composed(review, 'probe version:1.30')).toMatchObject([
      { text: 'The probe of volumes now has a retry', kind: 'fix', groups: ['Storage'] },
    ])
    expect(chartReleases(search(review, parseQuery('probe')))).toMatchObject([
      { version: '1.29.0', kinds: [{ kind: 'feature', count: 1 }] },
      { version: '1.30.0', kinds: [{ kind: 'fix', count: 1 }] },
    ])
  })

  test.each(['note', 'groups', 'kind', 'authors', 'date'] as const)(
    'is sorted by the %s of the entry that matched',
    (id) => {
      const result = search(review, parseQuery('version:1.30'))
      const listing = listRows(result, sortRows(result, [{ id, desc: false }]), new Set())
      expect([0, 1].map((index) => listing.lineAt(index).row.lead.text.split(' ')[0])).toEqual([
        'Mended',
        'The',
      ])
    },
  )
})

test('an entry that its file does not classify has the kind of its change', () => {
  const leak = note('Closed a leak of watches', 7, 'dev-one', [])
  const review = reviewOf({ 'CHANGELOG.md': `# v1.1.0\n### Fixed\n${leak}\n# v1.0.1\n### Other\n${leak}\n` })
  expect(review.catalog.entries.map(({ kind }) => kind)).toEqual(['fix', 'other'])
  expect(composed(review, 'kind:fix version:1.0.1')).toMatchObject([{ kind: 'fix' }])
  expect(findChanges(review, 'kind:other')).toEqual([])
})

test('a comparison files and counts a change as the release that brings it does', () => {
  const probe = note('The probe of volumes has a retry', 7, 'dev-one', [])
  const review = reviewOf({
    'CHANGELOG.md': `# v1.1.0\n### Feature\n${probe}\n# v1.0.1\n### Fixed\n${probe}\n# v1.0.0\n- Began\n`,
  })
  const [project] = review.catalog.projects
  const upgrade = findUpgrade(review, project, project.releases[0], project.releases[1])
  expect(buildGuide(review, upgrade, [], 'kind')).toMatchObject([{ sections: [{ title: 'Bug fixes' }] }])
  const result = search(review, parseQuery(''), { within: entriesOfGuide(review, upgrade, []) })
  expect(countFacet(result, 'kind')).toMatchObject([{ value: 'fix', count: 1 }])
})

describe('against a plain filter over entries', () => {
  const RELEASES = [
    { version: '1.1.0', branch: '1.1', date: '2023-05-01' },
    { version: '1.1.1', branch: '1.1', date: '2024-03-09' },
    { version: '1.2.0', branch: '1.2', date: '2024-03-01' },
    { version: '1.3.0', branch: '1.3', date: null },
  ]
  const TEXTS = ['Kettles whistle', 'Doors open inwards', 'Maps show north', 'Clocks strike twelve']
  const VALUES = {
    kind: Object.keys(HEADINGS),
    group: ['Apps', 'Node'],
    author: ['dev-one', 'dev-two'],
    version: ['1.1', '1.2', '1.3'],
    file: ['CHANGELOG-1.1.md', 'CHANGELOG-1.2.md'],
    since: ['2023-05-02', '2024-03-09'],
    until: ['2024-03-01', '2025-01-01'],
    status: ['keep', 'unreviewed'],
  }
  const anyEntry = fc.record({
    pull: fc.nat(TEXTS.length - 1),
    release: fc.constantFrom(...RELEASES),
    kind: fc.constantFrom(...VALUES.kind),
    groups: fc.subarray(VALUES.group),
    author: fc.constantFrom(...VALUES.author),
  })
  const anyEntries = fc.uniqueArray(anyEntry, {
    minLength: 5,
    selector: ({ pull, release }) => `${pull} ${release.version}`,
  })
  const anyPatch = fc.record(
    { kind: fc.constantFrom('fix'), groups: fc.constant(['Node']), status: fc.constant('keep') },
    { requiredKeys: [] },
  )
  const anyTerm = fc.constantFrom(...Object.keys(VALUES)).chain((field) =>
    fc.record({
      field: fc.constant(field),
      value: fc.constantFrom(...VALUES[field]),
      negated: fc.boolean(),
    }),
  )

  /** The first pull request carries the patch. */
  function reviewWith(entries, patch) {
    const files = {}
    for (const release of RELEASES.toReversed()) {
      const notes = entries
        .filter((entry) => entry.release === release)
        .map(
          ({ kind, pull, author, groups }) =>
            `### ${HEADINGS[kind]}\n${note(TEXTS[pull], 10 + pull, author, groups)}\n`,
        )
      const path = `CHANGELOG-${release.branch}.md`
      files[path] = `${files[path] ?? ''}# v${release.version} ${release.date ?? ''}\n${notes.join('')}`
    }
    return reviewOf(files, (review) =>
      decide(
        review,
        review.clustering.changes.filter(({ lead }) => lead.text === TEXTS[0]),
        patch,
      ),
    )
  }

  function holds(entry, { field, value }) {
    const { branch, date } = entry.release
    if (field === 'since') return date !== null && date >= value
    if (field === 'until') return date !== null && date <= value
    if (field === 'group') return entry.groups.includes(value)
    return { ...entry, version: branch, file: `CHANGELOG-${branch}.md` }[field] === value
  }

  const plainFilter = (entries, terms) =>
    entries.filter((entry) =>
      terms.every((term) => {
        if (term.negated) return !holds(entry, term)
        if (term.field === 'since' || term.field === 'until') return holds(entry, term)
        return terms.some((other) => other.field === term.field && !other.negated && holds(entry, other))
      }),
    )

  test('rows, counts and drafts are those of the entries that match', () => {
    fc.assert(
      fc.property(anyEntries, anyPatch, fc.array(anyTerm, { maxLength: 4 }), (written, patch, terms) => {
        const review = reviewWith(written, patch)
        const entries = written.map((entry) => ({
          ...entry,
          status: 'unreviewed',
          ...(entry.pull === 0 && patch),
        }))
        const source = terms
          .map(({ field, value, negated }) => `${negated ? '-' : ''}${field}:${value}`)
          .join(' ')
        const matches = plainFilter(entries, terms)
        const expected = matches.map(({ pull, release }) => `${TEXTS[pull]} ${release.version}`).sort()
        const keyOf = ({ text, release }) => `${text} ${release.version}`

        for (const unit of ['change', 'entry'] as const) {
          const total = (some) =>
            unit === 'entry' ? some.length : new Set(some.map(({ pull }) => pull)).size
          const result = search(review, parseQuery(source), { unit })
          const listing = listRows(result, sortRows(result, [{ id: 'date', desc: false }]), new Set())
          const rows = Array.from({ length: listing.size }, (_, index) => listing.lineAt(index).row)
          expect(rows).toHaveLength(total(matches))
          expect(rows.flatMap((row) => row.entries.map(keyOf)).sort()).toEqual(expected)
          for (const row of rows) expect(row.entries).toContain(row.lead)
          const dates = rows.map(
            (row) => [row.lead, ...row.entries].find(({ release }) => release.date)?.release.date,
          )
          expect(dates).toEqual(dates.toSorted())

          for (const field of ['kind', 'group', 'author', 'version', 'status'] as const) {
            const others = terms.filter((term) => term.field !== field)
            const counted = countFacet(result, field)
            for (const value of VALUES[field]) {
              const count = counted.find((each) => each.value === value)?.count ?? 0
              expect(count, `${field}:${value}`).toBe(
                total(plainFilter(entries, [...others, { field, value }])),
              )
            }
          }
        }

        const notes = composed(review, source)
        expect(notes.flatMap(({ origin }) => origin.entries.map(keyOf)).sort()).toEqual(expected)
        for (const { text, kind } of notes)
          expect(matches.some((entry) => TEXTS[entry.pull] === text && entry.kind === kind)).toBe(true)
      }),
      { numRuns: 80 },
    )
  })
})
