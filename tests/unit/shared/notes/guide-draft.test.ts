import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { advisoriesPassed } from '@shared/compare/advisories'
import { filterGuide } from '@shared/compare/filter-guide'
import { GROUPINGS } from '@shared/compare/grouping'
import { buildGuide, linesIn } from '@shared/compare/guide'
import { entriesOfGuide } from '@shared/compare/guide-lines'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { guideRows } from '@shared/compare/outline'
import { findUpgrade } from '@shared/compare/upgrade'
import { KINDS } from '@shared/model/kind'
import { composeDraft } from '@shared/notes/compose/compose'
import { draftsOf } from '@shared/notes/document/drafts'
import { strictFilter } from '@shared/query/strict-filter'
import { decide } from '@shared/triage/decisions'
import { readTriageFile } from '@shared/triage/triage-file'
import { edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { comparisons } from '../compare/histories'
import { BRANCHES } from './changelogs'
import { draftOf, textOf } from './drafted'

/** The parts that a draft folds into its closing line. */
const FOLDED_AWAY = ['cancelled', 'placeholders']

const revisions = fc.array(
  fc.tuple(
    fc.nat(),
    fc.record(
      {
        kind: fc.constantFrom(...KINDS),
        actionRequired: fc.boolean(),
        groups: fc.subarray(['Spool', 'spool', 'Auth']),
        wording: fc.constant('Reworded for the queue.'),
      },
      { requiredKeys: [] },
    ),
  ),
  { maxLength: 3 },
)
const queries = fc.constantFrom(
  '',
  'go',
  '1.21.1',
  'queue',
  '-kind:fix',
  'kind:feature',
  'is:action-required',
  'revert',
)

/** Each heading of the window's list that has lines directly under it, with their changes. */
function onScreen(rows) {
  const sections = []
  let path = []
  for (const row of rows) {
    if (row.type === 'heading') path = [...path.slice(0, row.level - 1), row.title]
    if (row.type !== 'line') continue
    if (sections.at(-1)?.[0] !== path.join(': ')) sections.push([path.join(': '), []])
    sections.at(-1)[1].push(row.change.id)
  }
  return sections
}

/** Each heading of some Markdown, with the number of items directly under it. */
const headingsOf = (markdown) =>
  markdown
    .split(/^(?=##+ )/m)
    .slice(1)
    .map((block) => [block.split('\n')[0], block.match(/^- /gm)?.length ?? 0])

test('the window, a draft and the command line list the same changes under the same headings', () =>
  fc.assert(
    fc.asyncProperty(
      comparisons,
      revisions,
      fc.constantFrom(...GROUPINGS),
      queries,
      async ({ review: start, project, a, b }, edits, groupBy, query) => {
        const { changes } = start.clustering
        const review = edited(
          start,
          edits.flatMap(([at, patch]) => decide(start, [changes[at % changes.length]], patch)),
        )
        const upgrade = findUpgrade(review, project, a, b)
        const advisories = advisoriesPassed(review, upgrade)
        const { finds } = strictFilter(review, query, entriesOfGuide(review, upgrade, advisories))
        const guide = buildGuide(review, upgrade, advisories, groupBy)
        const range = { type: 'upgrade', project: project.id, from: a.version, to: b.version, query }
        const document = draftOf(review, [range], { groupBy })

        // The parts that fold away start closed, and so have no lines here.
        expect(
          document.sections.map(({ title, part, notes }) => [
            part ? `${part.title}: ${part.subtitle}` : title,
            notes.map(({ id }) => id),
          ]),
        ).toEqual(onScreen(guideRows(guide, [], finds, new Map())))

        const shown = filterGuide(guide, finds)
        const folded = shown.flatMap((part) =>
          linesIn(part).flatMap((line) =>
            FOLDED_AWAY.includes(part.id) ? [line, ...line.folded] : line.folded,
          ),
        )
        expect(document.omissions.map(({ note }) => note.id).sort()).toEqual(
          folded.map(({ change }) => change.id).sort(),
        )

        const printed = guideMarkdown(
          review,
          upgrade,
          shown.filter(({ id }) => !FOLDED_AWAY.includes(id)),
        )
        expect(headingsOf(await textOf(document))).toEqual(headingsOf(printed.join('\n')))
      },
    ),
  ))

const review = reviewOf(BRANCHES)
const upgrade = (fields = {}) => [
  { type: 'upgrade', project: 'relay', from: '1.1.1', to: '1.2.0', ...fields },
]

test('a filtered guide says so, and keeps only the dependencies that its words find', async () => {
  const document = draftOf(review, upgrade({ query: 'deadlock' }))
  expect(await textOf(document)).toContain('*Only the changes that match “deadlock” are listed.*')
  expect(document.sections.map(({ title }) => title)).toEqual(['Already had in 1.1.1'])
  expect(document.dependencies).toEqual([])
  expect(draftOf(review, upgrade({ query: 'example.com' })).dependencies).toHaveLength(1)
})

test('a filter narrows a release too, and one with a mistake is refused', () => {
  const release = (query) => [{ type: 'release', project: 'relay', version: '1.2.0', query }]
  expect(draftOf(review, release('deadlock')).account.total).toBe(1)
  expect(() => draftOf(review, release('kind:nonsense'))).toThrow('The filter has a mistake.')
})

test('what a downgrade gives up is never titled as news, even in a format without parts', async () => {
  const document = draftOf(review, upgrade({ from: '1.2.0', to: '1.1.0' }))
  expect(await textOf(document, 'keep-a-changelog')).toContain('### Not announced in 1.1.0: Features')
})

test('a stored guide opens with its filter and its grouping', () => {
  const text = readFileSync(new URL('../../../fixtures/stored/2/guide.jsonl', import.meta.url), 'utf8')
  const stored = reviewUnder(BRANCHES, readTriageFile(text))
  const [draft] = draftsOf(stored.triage)
  expect(draft.prereleases).toBe('auto')
  expect(composeDraft(stored, draft).sections).toMatchObject([{ title: '1.2.0', notes: { length: 4 } }])
})
