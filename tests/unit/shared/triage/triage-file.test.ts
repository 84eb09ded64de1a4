import { decide } from '@shared/triage/decisions'
import { NewerFormatError } from '@shared/triage/format'
import { allRecords, applyEdits, editsOf, EMPTY_TRIAGE, withRecords } from '@shared/triage/records'
import { readTriageFile, writeTriageFile } from '@shared/triage/triage-file'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { edited, reviewOf, signature } from '../../support/review-builder'

const keepAll = (review) => decide(review, review.clustering.changes, { status: 'keep' })
const review = reviewOf({ 'CHANGELOG.md': '## 1.0.0\n\n- Added a cache\n- Fixed a leak\n' }, keepAll)
const text = writeTriageFile(review.triage)
const lines = text.trimEnd().split('\n')

describe('a triage file', () => {
  test('gives back any text, one field a line', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), fc.string({ minLength: 1 }), (title, draft) => {
        const triage = applyEdits(review.triage, editsOf('draft', { draft }, { title }), signature())
        const written = writeTriageFile(triage)
        expect(written.trimEnd().split('\n')).toHaveLength(lines.length + 1)
        expect(readTriageFile(written)).toEqual(triage)
      }),
    )
  })

  test('has the same bytes in whatever order its triage was stored', () => {
    expect(writeTriageFile(withRecords(EMPTY_TRIAGE, allRecords(review.triage).reverse()))).toBe(text)
  })

  test('reads alike with a byte order mark, Windows line ends and blank lines', () => {
    expect(readTriageFile(`\uFEFF\r\n${lines.join('\r\n\r\n')}`)).toEqual(review.triage)
  })

  test('may hold the headers of two formats, as a git merge leaves them, but not of a newer one', () => {
    expect(readTriageFile(`{"notesift":"triage","format":1}\n${text}`)).toEqual(review.triage)
    expect(() => readTriageFile(`${text}{"notesift":"triage","format":99}`)).toThrow(NewerFormatError)
  })

  test('takes the later of two lines for one field, as a git merge may leave them', () => {
    const { triage } = edited(review, decide(review, review.clustering.changes, { status: 'drop' }))
    const later = writeTriageFile(triage).trimEnd().split('\n')
    expect(readTriageFile([...later.slice(0, -1), ...lines.slice(1)].join('\n'))).toEqual(triage)
  })
})

describe('a damaged triage file is refused, naming the place', () => {
  const withLine = (line) => lines.with(2, line).join('\n')
  const outside = applyEdits(
    EMPTY_TRIAGE,
    editsOf('file', { path: '../NEWS' }, { included: true }),
    signature(),
  )

  test.each([
    ['', /is empty/],
    ['# Changelog', /not a Notesift triage file: line 1/],
    [withLine(lines[2].slice(0, 40)), /line 3: it is not JSON/],
    [withLine(lines[2].replace('"keep"', '"maybe"')), /line 3: value/],
    [withLine(lines[2].replace('"status"', '"__proto__"')), /line 3: field/],
    [withLine(lines[2].replace('"occurrence":0', '"occurrence":-1')), /line 3: subject.anchor.occurrence/],
    [withLine('<<<<<<< HEAD'), /line 3: it is a git conflict mark/],
    [`<<<<<<< HEAD\n${text}`, /line 1: it is a git conflict mark/],
    [withLine(lines[1].replace('"keep"', '"drop"')), /line 3: it contradicts line 2/],
    [lines.slice(0, 2).join('\n'), /line 2: the file is cut short/],
    [writeTriageFile(outside), /line 2: subject.path: must be a path inside the folder/],
  ])('case %#', (damaged, message) => {
    expect(() => readTriageFile(damaged)).toThrow(message)
  })

  test('wherever it is cut', () => {
    for (let length = 0; length < text.trimEnd().length; length++) {
      expect(() => readTriageFile(text.slice(0, length))).toThrow(/triage file/)
    }
  })

  test('as is one in a newer format', () => {
    expect(() => readTriageFile(text.replace('"format":2', '"format":3'))).toThrow(NewerFormatError)
  })
})
