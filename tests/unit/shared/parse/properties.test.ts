import { parseFile } from '@shared/parse/parse-file'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { FIXTURE_FILES } from './fixtures'
import { unaccountedLines } from './unaccounted'

const word = fc.constantFrom(
  'spool',
  'retry',
  '`--flag`',
  'the',
  'peer',
  'TLS',
  'größe',
  'on',
  'a_b',
  '**all**',
)
const note = fc.record({
  words: fc.array(word, { minLength: 5, maxLength: 14 }),
  number: fc.integer({ min: 1, max: 9999 }),
  details: fc.array(fc.constantFrom('only on Linux', 'off by default'), { maxLength: 2 }),
})
const section = fc.tuple(
  fc.constantFrom('Added', 'Fixed', 'Removed'),
  fc.array(note, { minLength: 1, maxLength: 4 }),
)
const changelog = fc.array(fc.array(section, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 })
const layout = fc.record({
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  marker: fc.constantFrom('- ', '* ', '+ ', '  * ', '-   ', '1. '),
  wordsPerLine: fc.integer({ min: 2, max: 20 }),
  blankLines: fc.integer({ min: 0, max: 3 }),
  trailing: fc.constantFrom('', ' ', '\t'),
})
const PLAINEST = { lineEnd: '\n', marker: '- ', wordsPerLine: 99, blankLines: 1, trailing: '' }

const HEADINGS = {
  'CHANGELOG.md': (text, level) => [`${'#'.repeat(level + 1)} ${text}`],
  'CHANGES.rst': (text, level) => [text, (level === 1 ? '=' : '-').repeat(text.length)],
  NEWS: (text, level) => [level === 1 ? text : `** ${text}`],
}

function write(path, releases, { lineEnd, marker, wordsPerLine, blankLines, trailing }) {
  const indent = ' '.repeat(marker.length)
  const writeNote = ({ words, number, details }) => [
    ...[...words, `(#${number})`]
      .map((text, index) => (index === 0 ? marker : index % wordsPerLine === 0 ? `\n${indent}` : ' ') + text)
      .join('')
      .split('\n'),
    ...details.map((detail) => `${indent}- ${detail}`),
  ]
  const blocks = releases.flatMap((sections, index) => [
    HEADINGS[path](`1.${9 - index}.0 (2024-01-2${9 - index})`, 1),
    ...sections.flatMap(([name, notes]) => [HEADINGS[path](name, 2), ...notes.map(writeNote)]),
  ])
  const lines = blocks.flatMap((block) => [...block, ...Array(blankLines).fill('')])
  return lines.map((line) => line + trailing).join(lineEnd)
}

const meaningOf = ({ releases, diagnostics }) => ({
  diagnostics,
  releases: releases.map(({ version, date, entries }) => ({
    version,
    date,
    entries: entries.map(({ digest, text, kind, section, refs }) => ({ digest, text, kind, section, refs })),
  })),
})

describe.each(Object.keys(HEADINGS))('%s', (path) => {
  it('means the same whatever its line ends, list markers, wrapping and blank lines', () => {
    fc.assert(
      fc.property(changelog, layout, (releases, chosen) => {
        const expected = meaningOf(parseFile(path, write(path, releases, PLAINEST)))
        const credits = releases.map((sections) =>
          sections.flatMap(([, notes]) => notes.map(({ number }) => `${number}`)),
        )
        expect(expected.releases.map(({ entries }) => entries.map(({ refs }) => refs[0].id))).toEqual(credits)
        expect(meaningOf(parseFile(path, write(path, releases, chosen)))).toEqual(expected)
      }),
    )
  })
})

it('reads every syntax alike with a byte order mark and either other line end', () => {
  for (const [path, text] of FIXTURE_FILES) {
    for (const lineEnd of ['\r\n', '\r']) {
      expect(parseFile(path, `\uFEFF${text.replaceAll('\n', lineEnd)}`)).toEqual(parseFile(path, text))
    }
  }
})

describe('a jumble of lines from every convention', () => {
  const texts = FIXTURE_FILES.filter(([path]) => !path.endsWith('.json')).map(([, text]) => text)
  const line = fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...texts.flatMap((text) => text.split('\n'))) },
    { weight: 1, arbitrary: fc.string({ unit: fc.constantFrom(...'-*#>`[]()|=:. \t1a<!') }) },
  )
  const jumble = fc.array(line, { maxLength: 40, size: 'max' }).map((lines) => lines.join('\n'))
  const path = fc.constantFrom(
    'CHANGELOG.md',
    'CHANGES.rst',
    'CHANGELOG.adoc',
    'NEWS',
    'v1.0.0.md',
    'pasted.txt',
  )

  it('is never refused, and has every line accounted for', () => {
    fc.assert(
      fc.property(path, jumble, (name, text) => {
        expect(parseFile(name, text).status).not.toBe('refused')
        expect(unaccountedLines(name, text)).toEqual([])
      }),
      { numRuns: 1500 },
    )
  })

  it('gives entries that have text and never share a line', () => {
    fc.assert(
      fc.property(path, jumble, (name, text) => {
        const entries = parseFile(name, text).releases.flatMap((release) => release.entries)
        let above = 0
        for (const entry of entries.sort((a, b) => a.line - b.line)) {
          expect(entry.text).not.toBe('')
          expect(entry.line).toBeGreaterThan(above)
          above = entry.endLine
        }
      }),
      { numRuns: 1500 },
    )
  })
})

it.each([
  ['trailing spaces', (text) => text.replaceAll('\n', '  \n')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00A0')],
  ['colour codes', (text) => text.replace(/.+/g, '\u001B[1;32m$&\u001B[0m')],
])('reads every syntax alike with %s', (_, alter) => {
  for (const [path, text] of FIXTURE_FILES) {
    expect(meaningOf(parseFile(path, alter(text)))).toEqual(meaningOf(parseFile(path, text)))
  }
})
