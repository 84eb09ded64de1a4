import { closingRefs } from '@shared/notes/compose/note-of'
import { notesOf } from '@shared/notes/document/document'
import { importMaps } from '@shared/notes/krel/import-maps'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import { corpusPath, hasCorpus, NO_CORPUS } from '../../../corpus'
import { catalogOf } from '../../support/builders'
import { edited, reviewOf } from '../../support/review-builder'
import { draftOf, outputOf, textOf, wordsOf } from './drafted'

const filesIn = (folder, wanted = /./) =>
  readdirSync(folder)
    .filter((name) => wanted.test(name))
    .sort()
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }))

describe.skipIf(!hasCorpus)(hasCorpus ? 'Kubernetes’ changelogs' : NO_CORPUS, () => {
  let files, review
  beforeAll(() => {
    files = Object.fromEntries(
      filesIn(corpusPath('kubernetes'), /-1\.3\d\.md$/).map(({ name, text }) => [name, text]),
    )
    review = reviewOf(files)
  }, 60_000)

  test.each(['markdown', 'kubernetes', 'keep-a-changelog', 'html', 'text', 'csv', 'json', 'krel-json'])(
    '1.33.0 as %s keeps every pull request of its section',
    async (format) => {
      const section = files['CHANGELOG-1.33.md'].split(/^# /m).find((part) => part.startsWith('v1.33.0\n'))
      const numbers = new Set(Array.from(section.matchAll(/\(\[#(\d+)\]/g), ([, number]) => number))
      const text = await textOf(draftOf(review, '1.33.0'), format)
      expect(numbers.size).toBeGreaterThan(200)
      expect([...numbers].filter((number) => !text.includes(number))).toEqual([])
    },
  )

  test.each(['markdown', 'kubernetes', 'keep-a-changelog'])(
    'a release and an upgrade guide read back from %s to the same changes',
    async (format) => {
      const essence = ({ text, refs }) => `${wordsOf(text)} ${refs.map(({ id }) => id)}`
      for (const scope of ['1.33.0', [{ type: 'upgrade', project: 'relay', from: '1.31.4', to: '1.33.2' }]]) {
        const document = draftOf(review, scope)
        const { entries } = catalogOf({ 'notes.md': await textOf(document, format) })
        expect(entries.map((entry) => essence({ ...entry, refs: closingRefs(entry) })).sort()).toEqual(
          notesOf(document).map(essence).sort(),
        )
      }
    },
  )

  test('krel’s maps survive import and export', async () => {
    const maps = filesIn(corpusPath('krel', 'release-1.33', 'maps'))
    const { edits, problems } = importMaps(review, maps)
    const { files } = await outputOf(draftOf(edited(review, edits), '1.33.0'), 'krel-maps')
    const read = ({ name, text }) => [name, parse(text)]
    expect(problems).toEqual([])
    expect(files.map(read)).toEqual(maps.map(read))
  })
})
