import { place } from '@shared/notes/compose/placements'
import { importMaps } from '@shared/notes/krel/import-maps'
import { decide } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { BRANCHES, credit } from './changelogs'
import { draftOf, noteWith, outputOf, textOf } from './drafted'

const review = reviewOf(BRANCHES)
const fileOf = (map) => ({ name: `pr-${map.pr}-map.yaml`, text: stringify(map) })
const imported = (...maps) => edited(review, importMaps(review, maps.map(fileOf)).edits)
const mapsOf = async (review) =>
  (await outputOf(draftOf(review, '1.2.0'), 'krel-maps')).files.map(({ text }) =>
    parse(text, { version: '1.1' }),
  )

const FULL = {
  pr: 201,
  releasenote: {
    text: 'The HTTP sink batches: "yes".',
    kinds: ['bug', 'api-change'],
    sigs: ['api-machinery', 'node'],
    areas: ['sinks'],
    author: 'dev-three',
    documentation: [{ url: 'https://example.com', type: 'KEP' }],
    feature: false,
    action_required: true,
  },
  pr_body: '',
}
const WITHHELD = { pr: 207, releasenote: { do_not_publish: true } }

test('maps become decisions', () => {
  const after = imported(FULL, WITHHELD)
  expect(after.decisionOf(changeWith(after, 'batching'))).toMatchObject({
    status: 'keep',
    wording: FULL.releasenote.text,
    kind: 'api',
    groups: ['API Machinery', 'Node'],
    actionRequired: true,
  })
  expect(after.decisionOf(changeWith(after, 'retry counts')).status).toBe('drop')
})

test('maps survive import and export with every field, and later edits win', async () => {
  const after = imported(FULL, WITHHELD)
  expect(await mapsOf(after)).toEqual([FULL, WITHHELD])
  const changed = edited(after, decide(after, after.decided, { kind: 'feature', status: 'keep' }))
  expect((await mapsOf(changed)).map(({ releasenote }) => releasenote)).toEqual([
    { ...FULL.releasenote, kinds: ['feature'] },
    { kinds: ['feature'], do_not_publish: false },
  ])
})

test('any wording comes out of a map as it went in', async () => {
  const tricky = fc.constantFrom(
    'no',
    ': ',
    '#',
    '\n',
    '"',
    "'",
    '---',
    ' ',
    '- ',
    '|',
    '1e3',
    '\t',
    '%',
    '&a',
    '\u2028',
  )
  const wording = fc
    .array(fc.oneof(tricky, fc.string()))
    .map((parts) => parts.join(''))
    .filter((text) => text.trim() !== '')
  await fc.assert(
    fc.asyncProperty(wording, async (text) => {
      const after = edited(review, decide(review, [changeWith(review, 'batching')], { wording: text }))
      expect(await mapsOf(after)).toEqual([{ pr: 201, releasenote: { text } }])
    }),
    { numRuns: 60 },
  )
})

test('a file may hold several maps, in the spelling of krel’s manual, and a bad file stops no other', () => {
  const { changes, problems } = importMaps(review, [
    {
      name: 'a.yaml',
      text: '---\r\npr: 201\r\nrelease-note:\r\n  do_not_publish: yes\r\n---\r\npr: 202\r\nreleasenote:\r\n  text: Hi.\r\n  kinds:\r\n---\r\n',
    },
    { name: 'b.yaml', text: 'pr: 1\nreleasenote:\n  text: a: b\n' },
    { name: 'c.yaml', text: 'pr: many\n' },
    fileOf({ pr: 999, releasenote: { text: 'Gone.' } }),
  ])
  expect(changes).toHaveLength(2)
  expect(problems).toEqual([
    expect.stringMatching(/^b.yaml is not valid YAML.*line 3/),
    expect.stringMatching(/^c.yaml is not a krel map: pr/),
    'pr-999-map.yaml: no note is credited to #999.',
  ])
})

test('of a pull request’s several notes, a map rewords the one that it reads like', () => {
  const two = reviewOf({
    'CHANGELOG.md': release(
      '1.0.0',
      `Added a status page. ${credit(5)}`,
      `Removed the legacy exporter. ${credit(5)}`,
    ),
  })
  const { changes } = importMaps(two, [
    fileOf({ pr: 5, releasenote: { text: 'The legacy exporter is removed.' } }),
  ])
  expect(changes).toEqual([changeWith(two, 'legacy')])
})

test('krel’s JSON is keyed by pull request, and withholds what is folded', async () => {
  const records = JSON.parse(await textOf(draftOf(review, '1.2.0'), 'krel-json'))
  expect(records[202]).toMatchObject({
    pr_number: 202,
    pr_url: 'https://github.com/acme/relay/pull/202',
    author: 'dev-two',
    author_url: 'https://github.com/dev-two',
    kinds: ['feature'],
    feature: true,
    sigs: ['cli', 'sinks'],
    duplicate: true,
  })
  expect(records[201].markdown).toBe(`Added batching to the HTTP sink. ${credit(201)} [SIG Sinks]`)
  expect(records[211].action_required).toBe(true)
  expect(Object.keys(records).filter((number) => records[number].do_not_publish)).toEqual([
    '203',
    '204',
    '205',
    '212',
  ])
})

test('the editor is told what krel will refuse, print anyway or lack', async () => {
  const after = edited(review, [
    ...decide(review, [changeWith(review, 'batching')], { wording: 'Batching' }),
    ...place(review, 'draft', noteWith(draftOf(review, '1.2.0'), 'retry'), { leftOut: true }),
    ...editsOf('note', { draft: 'draft', note: 'a' }, { markdown: 'By hand.' }),
  ])
  const { warnings } = await outputOf(draftOf(after, '1.2.0'), 'krel-maps')
  expect(warnings).toEqual(
    [/lacks 1 note/, /validator.*#201/, /do_not_publish.*#207/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  )
})
