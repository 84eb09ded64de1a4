import { buildGuide } from '@shared/compare/guide'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { findUpgrade } from '@shared/compare/upgrade'
import { FORMATS } from '@shared/notes/formats/formats'
import { asMarkdownList } from '@shared/notes/formats/markdown-list'
import { findChanges } from '@shared/query/find-changes'
import { wholeRow } from '@shared/query/rows'
import { decide } from '@shared/triage/decisions'
import { readTriageFile } from '@shared/triage/triage-file'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { release } from '../../support/release-text'
import { edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { credit } from './changelogs'
import { draftOf, textOf } from './drafted'

const viewer = new MarkdownIt({ html: true })
/** What a browser shows of a page: no tags, and entities as their characters. */
const shown = (html) => viewer.utils.unescapeAll(html.replaceAll(/<[^>]*>/g, '').replaceAll('\\', '\\\\'))
const viewed = (markdown) => shown(viewer.render(markdown))

/** How each format's reader comes by the words. */
const READERS = {
  markdown: viewed,
  kubernetes: viewed,
  'keep-a-changelog': viewed,
  template: viewed,
  html: shown,
  text: (text) => text,
  csv: (text) => text,
  json: (text) => JSON.parse(text).sections[0].notes[0].text,
  'krel-json': (text) => JSON.parse(text)[1].text,
  'krel-maps': (text) => parse(text, { version: '1.1' }).releasenote.text,
}
const template = '{{ sections[0].notes[0].item }}'

const RAW_CONTROL = /[^\P{Cc}\t\n\r]|[\u2028\u2029]/u
const TAG_WORDS = [
  '<table>',
  '<details>',
  '<a>',
  '<img>',
  '<code>',
  '<p>',
  '<name>',
  'Vec<T>',
  '<div hidden>',
  '<version>2</version>',
  '<style>p{}</style>',
  '<!DOCTYPE html>',
  '<?xml ?>',
]
const word = fc.oneof(
  fc.stringMatching(/^[a-z]{3,8}$/),
  fc.constantFrom(...TAG_WORDS),
  fc.constantFrom('größe', '修复', '🙂', 'a&b', 'max_open_files', '--dry-run', 'x<y', '50%', 'C#'),
)
const dress = fc.constantFrom('$', '$', '$', '**$**', '`$`', '<b>$</b>', '[$](https://example.com/a)')
const gap = fc.constantFrom(
  ' ',
  ' ',
  ' ',
  '\u2028',
  '\u2029',
  '\u0085',
  '\f',
  ' \u009B ',
  ' \u0080 ',
  ' \u007F ',
)
const phrase = fc.array(fc.record({ word, dress, gap }), { minLength: 1, maxLength: 8 })

test('every word of a note reaches every format, and no control character does', async () => {
  await fc.assert(
    fc.asyncProperty(phrase, fc.boolean(), async (parts, isInFile) => {
      const note = `Fixed ${parts.map(({ word, dress, gap }) => dress.replace('$', () => word) + gap).join('')}at last.`
      const read = reviewOf({ 'CHANGELOG.md': release('1.0.0', `${isInFile ? note : 'Old.'} ${credit(1)}`) })
      // Only a note that was reworded has a map.
      const reworded = edited(read, decide(read, read.clustering.changes, { wording: `${note} Truly.` }))
      for (const { id } of FORMATS) {
        const review = isInFile && id !== 'krel-maps' ? read : reworded
        const text = await textOf(draftOf(review, '1.0.0', { template }), id)
        expect(text, id).not.toMatch(RAW_CONTROL)
        const words = READERS[id](text)
        let place = 0
        for (const each of ['Fixed', ...parts.map(({ word }) => word), 'at last']) {
          expect(words.slice(place), id).toContain(each)
          place = words.indexOf(each, place) + each.length
        }
      }
    }),
    { numRuns: 150 },
  )
})

test('JSON and krel maps give back a wording with controls exactly', async () => {
  const wording = 'Split\u2028here, \\\u009B there\u0085and\n\n  below\u2029 "all" that is said of it.'
  const read = reviewOf({ 'CHANGELOG.md': release('1.0.0', `Old. ${credit(1)}`) })
  const document = draftOf(edited(read, decide(read, read.clustering.changes, { wording })), '1.0.0')
  for (const id of ['krel-maps', 'krel-json']) expect(READERS[id](await textOf(document, id))).toBe(wording)
})

test('a line separator does not empty a bullet in plain text', async () => {
  const review = reviewOf({ 'CHANGELOG.md': release('1.0.0', 'Added one\u2028and two') })
  expect(await textOf(draftOf(review, '1.0.0'), 'text')).toMatch(/- Added one\s+and two/)
})

test('a krel map holds no raw C1 control, which YAML forbids', async () => {
  const read = reviewOf({ 'CHANGELOG.md': release('1.0.0', `Old. ${credit(1)}`) })
  const review = edited(read, decide(read, read.clustering.changes, { wording: 'One \u009B two.' }))
  expect(await textOf(draftOf(review, '1.0.0'), 'krel-maps')).not.toMatch(RAW_CONTROL)
})

test('a viewer shows such tags in an upgrade guide and in a copied list too', () => {
  const note = 'Fixed a <table> inside <details>'
  const review = reviewOf({ 'CHANGELOG.md': release('1.1.0', note) + release('1.0.0', 'Added a cup') })
  const [project] = review.catalog.projects
  const upgrade = findUpgrade(review, project, project.releases[0], project.releases[1])
  const guide = guideMarkdown(review, upgrade, buildGuide(review, upgrade, [], 'kind')).join('\n')
  for (const markdown of [guide, asMarkdownList(review, upgrade.gained.map(wholeRow))])
    expect(viewed(markdown)).toContain(note)
})

test('headings keep the tags that they talk about, and lose those that format them', () => {
  const { catalog } = reviewOf({
    'CHANGELOG.md': [
      '## 1.0.0',
      '### <a name="new"></a><b>Features</b>',
      '#### Add <img> tags',
      '#### <details> support',
      'It folds.',
      '### The <table> element',
      '- Fixed a cell',
      '### Fixes',
      '- The <summary> tag\n  - Fixed a marker',
      '- Sticky <thead> in <table> cells\n  - Also in print',
    ].join('\n\n'),
  })
  expect(catalog.entries.map(({ section, text }) => [...section, text])).toEqual([
    ['Features', 'Add <img> tags'],
    ['Features', '<details> support It folds.'],
    ['The <table> element', 'Fixed a cell'],
    ['Fixes', 'The <summary> tag', 'Fixed a marker'],
    ['Fixes', 'Sticky <thead> in <table> cells Also in print'],
  ])
})

test('a search finds a tag that a note talks about, and not one that formats it', () => {
  const review = reviewOf({
    'CHANGELOG.md': release('1.0.0', 'Fixed a <table> inside <details>', 'Made <strong>all</strong> faster'),
  })
  expect(['details', 'strong'].map((query) => findChanges(review, query).length)).toEqual([1, 0])
})

test('triage that version 0.1 stored for such notes still finds each of them', () => {
  const stored = (name) =>
    readFileSync(new URL(`../../../fixtures/stored/1-tag-words/${name}`, import.meta.url), 'utf8')
  const review = reviewUnder(
    { 'CHANGELOG.md': stored('CHANGELOG.md') },
    readTriageFile(stored('triage.jsonl')),
  )
  const comments = review.catalog.entries.map(
    (entry) => review.decisionOf(review.clustering.changeOf(entry)).comment,
  )
  expect(comments).toEqual(['note 0', 'note 1', 'note 2', 'note 3', 'note 4'])
})
