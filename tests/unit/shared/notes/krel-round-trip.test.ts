import { packFile, unpackFile } from '@shared/model/packed-file'
import { importMaps } from '@shared/notes/krel/import-maps'
import { parseFile } from '@shared/parse/parse-file'
import { decide } from '@shared/triage/decisions'
import { readTriageFile } from '@shared/triage/triage-file'
import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { describe, expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { catalogOf } from '../../support/builders'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { BRANCHES } from './changelogs'
import { draftOf, outputOf, releaseRange, textOf } from './drafted'
import { jsonOf, markdownOf, recordOf, RECORDS } from './krel-draft'

const JSON_PATH = 'release-1.33/release-notes-draft.json'
const MARKDOWN_PATH = 'release-1.33/release-notes-draft.md'

const wholeOf = (review) => [releaseRange('1.33', review.catalog.projects[0].id)]
const jsonFrom = (review, scope = wholeOf(review)) => textOf(draftOf(review, scope), 'krel-json')
const recordsFrom = async (review, scope?) => JSON.parse(await jsonFrom(review, scope))
const mapsFrom = async (review) =>
  (await outputOf(draftOf(review, wholeOf(review)), 'krel-maps')).files.map(({ text }) =>
    parse(text, { version: '1.1' }),
  )
const differing = (a, b) => Object.keys({ ...a, ...b }).filter((key) => !isDeepStrictEqual(a[key], b[key]))
const decided = (review, words, patch) => edited(review, decide(review, [changeWith(review, words)], patch))

function withMaps(review, maps) {
  const files = maps.map((map, index) => ({ name: `${index}.yaml`, text: stringify(map) }))
  const { edits, problems } = importMaps(review, files)
  expect(problems).toEqual([])
  return edited(review, edits)
}

const ALL_BUT_ONE = Object.fromEntries(Object.entries(RECORDS).filter(([number]) => number !== '109'))

describe.each([
  ['alone', {}],
  ['beside its Markdown', { [MARKDOWN_PATH]: markdownOf(RECORDS) }],
  [
    'beside Markdown that was edited since',
    { [MARKDOWN_PATH]: markdownOf(ALL_BUT_ONE).replace('Added bat', 'Adds bat') },
  ],
])('krel’s JSON, %s', (_name, beside) => {
  const review = reviewOf({ [JSON_PATH]: jsonOf(RECORDS), ...beside })

  test('comes back byte for byte, and needs no map', async () => {
    expect(await jsonFrom(review)).toBe(jsonOf(RECORDS))
    expect(await mapsFrom(review)).toEqual([])
    expect(
      await jsonFrom(edited(review, decide(review, review.clustering.changes, { status: 'keep' }))),
    ).toBe(jsonOf(RECORDS))
  })

  test('after one rewording differs in that record alone, and has that one map', async () => {
    const text = 'The HTTP sink batches.\nIt is on by default.'
    const after = decided(review, 'batching', { wording: text })
    expect(await recordsFrom(after)).toEqual({
      ...RECORDS,
      101: { ...RECORDS[101], text, markdown: recordOf(101, text).markdown, is_mapped: true },
    })
    expect(await mapsFrom(after)).toEqual([{ pr: 101, releasenote: { text } }])
  })

  test.each(['a.json', 'out/release-notes.json'])(
    'is not displaced by its export, saved as %s',
    async (name) => {
      const exported = await recordsFrom(decided(review, 'batching', { wording: 'It batches.' }))
      const files = {
        [`release-1.33/${name}`]: jsonOf({ ...exported, 110: recordOf(110, 'Added a probe.') }),
      }
      const reopened = reviewOf({ [JSON_PATH]: jsonOf(RECORDS), ...beside, ...files })
      expect(reopened.catalog.entries.map(({ text }) => text)).toEqual(
        review.catalog.entries.map(({ text }) => text),
      )
      expect(await jsonFrom(reopened)).toBe(jsonOf(RECORDS))
    },
  )

  test('takes a new kind, SIGs and urgency, with the fields that follow from them', async () => {
    const after = decided(review, 'legacy', { kind: 'deprecation', groups: ['CLI'], actionRequired: false })
    expect((await recordsFrom(after))[102]).toEqual({
      ...RECORDS[102],
      markdown: RECORDS[102].markdown.replace('API Machinery and Node', 'CLI'),
      kinds: ['deprecation'],
      sigs: ['cli'],
      is_mapped: true,
      ...{ feature: undefined, duplicate: undefined, duplicate_kind: undefined, action_required: undefined },
    })
  })

  test('withholds each record of a dropped change', async () => {
    const after = decided(review, 'leader election', { status: 'drop' })
    expect(differing(await recordsFrom(after), RECORDS)).toEqual(['106', '107'])
    expect(await mapsFrom(after)).toEqual(
      [106, 107].map((pr) => ({ pr, releasenote: { do_not_publish: true } })),
    )
  })

  test('is unaltered by maps that it already follows, which all come back', async () => {
    const maps = Object.values(RECORDS).map(({ pr_number, text, sigs, do_not_publish }) => ({
      pr: pr_number,
      releasenote: { text, sigs, ...(do_not_publish && { do_not_publish }), reviewer: 'dev-two' },
      datafields: { tracked: true },
    }))
    const mapped = withMaps(review, maps)
    expect(await jsonFrom(mapped)).toBe(jsonOf(RECORDS))
    expect(await mapsFrom(mapped)).toEqual(maps)

    const after = decided(mapped, 'batching', { wording: 'It batches.' })
    expect(differing(await recordsFrom(after), RECORDS)).toEqual(['101'])
    expect(await mapsFrom(after)).toEqual(
      maps.with(0, { ...maps[0], releasenote: { ...maps[0].releasenote, text: 'It batches.' } }),
    )
  })

  test('follows a map that publishes a withheld record under another author', async () => {
    const releasenote = { text: 'Added a probe.', author: 'dev-two', do_not_publish: false }
    const { markdown } = recordOf(103, releasenote.text)
    expect((await recordsFrom(withMaps(review, [{ pr: 103, releasenote }])))[103]).toEqual({
      ...RECORDS[103],
      ...releasenote,
      author_url: 'https://github.com/dev-two',
      markdown: markdown.replaceAll('dev-one', 'dev-two'),
      do_not_publish: undefined,
    })
  })

  test('gives a filter the records that it finds, and no others', async () => {
    expect(await recordsFrom(review, [{ type: 'filter', query: 'batching' }])).toEqual({ 101: RECORDS[101] })
  })
})

test('a value that JavaScript would round or respell survives in a reworded record', async () => {
  const odd = '"run": 12345678901234567890,\n    "tag": "\\u003cb\\u003e"'
  const json = jsonOf(RECORDS).replace('"commit": "c0ffee101"', odd)
  expect(await jsonFrom(decided(reviewOf({ [JSON_PATH]: json }), 'batching', { wording: 'Hi.' }))).toContain(
    odd,
  )
})

test('a file with Windows line ends, or on one line, comes back equal', async () => {
  for (const json of [`\uFEFF${jsonOf(RECORDS).replaceAll('\n', '\r\n')}`, JSON.stringify(RECORDS)])
    expect(await recordsFrom(reviewOf({ [JSON_PATH]: json }))).toEqual(RECORDS)
})

test('a record with no words, or that is no note at all, comes back and gets no map', async () => {
  const records = { ...RECORDS, 110: recordOf(110, ''), 111: { pr_number: 111 }, schema: 2 }
  const review = reviewOf({ [JSON_PATH]: jsonOf(records) })
  expect(await recordsFrom(review)).toEqual(records)
  expect(await mapsFrom(review)).toEqual([])
})

test('a note that only the Markdown has is named in a warning, and gets a record once it is kept', async () => {
  const review = reviewOf({ [JSON_PATH]: jsonOf(ALL_BUT_ONE), [MARKDOWN_PATH]: markdownOf(RECORDS) })
  expect(await outputOf(draftOf(review, wholeOf(review)), 'krel-json')).toEqual({
    text: jsonOf(ALL_BUT_ONE),
    warnings: [expect.stringContaining('no record of #109')],
  })
  const records = await recordsFrom(decided(review, 'timeout', { status: 'keep' }))
  expect(differing(records, ALL_BUT_ONE)).toEqual(['109'])
  expect(records[109].markdown).toBe(RECORDS[109].markdown)
})

test('each release keeps its own records, and those of the file named like its Markdown stand', async () => {
  const earlier = {
    51: recordOf(51, 'Added a status page.'),
    52: recordOf(52, 'No', { do_not_publish: true }),
  }
  const review = reviewOf({
    'release-1.32/release-notes-draft.json': jsonOf(earlier),
    'release-1.33/notes.json': jsonOf({ ...RECORDS, 101: recordOf(101, 'An older wording.') }),
    [JSON_PATH]: jsonOf(RECORDS),
    [MARKDOWN_PATH]: markdownOf(RECORDS),
  })
  expect(await recordsFrom(review)).toEqual(RECORDS)
  expect(await recordsFrom(review, [releaseRange('1.32', review.catalog.projects[0].id)])).toEqual(earlier)
})

test('records are held for krel’s JSON alone, survive the cache, and leave with an excluded file', () => {
  const file = parseFile(JSON_PATH, jsonOf(RECORDS))
  expect(file.diagnostics).toEqual([])
  expect(unpackFile(packFile(file)).krelJson).toBe(jsonOf(RECORDS))
  const files = { [JSON_PATH]: jsonOf(RECORDS), [MARKDOWN_PATH]: markdownOf(RECORDS) }
  const excluded = catalogOf(files, { settings: [{ path: JSON_PATH, included: false }] })
  expect(
    [...catalogOf(BRANCHES).releases, ...excluded.releases].filter((each) => 'krelJson' in each),
  ).toEqual([])
})

test('a stored map for a withheld record opens, and is written back', async () => {
  const text = readFileSync(new URL('../../../fixtures/stored/2/spare-maps.jsonl', import.meta.url), 'utf8')
  const review = reviewUnder({ [JSON_PATH]: jsonOf(RECORDS) }, readTriageFile(text))
  expect(await mapsFrom(review)).toEqual([{ pr: 103, releasenote: { do_not_publish: true }, pr_body: '' }])
})

test('any draft comes back, and any one rewording alters one record', async () => {
  const pieces = [
    'Fixed',
    'the sink',
    'NONE',
    '`--flag`',
    '`',
    '\n',
    '\n\n',
    '\n- item',
    '"12": {',
    '<b>',
    '#77',
    'é\u2028',
  ]
  const words = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(' '))
  const record = fc.record({
    text: words,
    more: fc.record(
      { do_not_publish: fc.boolean(), action_required: fc.boolean(), unknown: fc.jsonValue({ maxDepth: 2 }) },
      { requiredKeys: [] },
    ),
  })
  await fc.assert(
    fc.asyncProperty(
      fc.array(record, { maxLength: 6 }),
      fc.boolean(),
      fc.nat(),
      async (made, hasMarkdown, pick) => {
        const others = made.map(({ text, more }, index) => [200 + index, recordOf(200 + index, text, more)])
        const json = jsonOf({ 101: RECORDS[101], ...Object.fromEntries(others) })
        const records = JSON.parse(json)
        const review = reviewOf({
          [JSON_PATH]: json,
          ...(hasMarkdown && { [MARKDOWN_PATH]: markdownOf(records) }),
        })
        expect(await recordsFrom(review)).toEqual(records)
        expect(await mapsFrom(review)).toEqual([])

        const { changes } = review.clustering
        const after = edited(
          review,
          decide(review, [changes[pick % changes.length]], { wording: 'Reworded.' }),
        )
        const maps = await mapsFrom(after)
        expect(maps).toEqual([{ pr: expect.any(Number), releasenote: { text: 'Reworded.' } }])
        expect(differing(await recordsFrom(after), records)).toEqual([String(maps[0].pr)])
      },
    ),
    { numRuns: 60 },
  )
})

describe.skipIf(!hasCorpus)(hasCorpus ? 'krel’s draft of Kubernetes 1.33' : NO_CORPUS, () => {
  const read = (path) => readFileSync(corpusPath('krel', path), 'utf8')
  const mapPaths = () =>
    readdirSync(corpusPath('krel/release-1.33/maps'))
      .sort()
      .map((name) => `release-1.33/maps/${name}`)
  const open = (paths) => reviewOf(Object.fromEntries(paths.map((path) => [path, read(path)])))
  const text = 'Containers can restart sooner.'
  const reworded = (review) => decided(review, 'reduce both the initial delay', { wording: text })

  test.each([
    ['alone', () => [JSON_PATH]],
    ['beside its Markdown', () => [JSON_PATH, MARKDOWN_PATH]],
    ['beside its Markdown and maps', () => [JSON_PATH, MARKDOWN_PATH, ...mapPaths()]],
  ])('%s, it comes back whole, and one rewording alters one record', async (_name, paths) => {
    const review = open(paths())
    expect((await jsonFrom(review)).trimEnd()).toBe(read(JSON_PATH).trimEnd())
    const [before, after] = [JSON.parse(read(JSON_PATH)), await recordsFrom(reworded(review))]
    expect(differing(before, after)).toEqual(['130711'])
    expect(after[130711]).toEqual({
      ...before[130711],
      text,
      markdown: before[130711].markdown.replace(before[130711].text, text),
    })
    expect(await mapsFrom(reworded(review))).toEqual([{ pr: 130711, releasenote: { text } }])
  })

  test('imported maps alter only the records that they disagree with, and outlast a rewording', async () => {
    const [records, maps] = [JSON.parse(read(JSON_PATH)), mapPaths().map((path) => parse(read(path)))]
    const review = withMaps(open([JSON_PATH, MARKDOWN_PATH]), maps)
    expect(differing(await recordsFrom(review), records)).toEqual(
      maps.filter(({ pr, releasenote }) => releasenote.text !== records[pr].text).map(({ pr }) => String(pr)),
    )
    expect(await mapsFrom(reworded(review))).toEqual([...maps, { pr: 130711, releasenote: { text } }])
  })
})
