import { notesOf } from '@shared/notes/document/document'
import { decide } from '@shared/triage/decisions'
import { describe, expect, test } from 'vitest'
import { catalogOf } from '../../support/builders'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { BRANCHES } from './changelogs'
import { draftOf, textOf, wordsOf } from './drafted'

const plain = reviewOf(BRANCHES)
const review = edited(
  plain,
  decide(plain, [changeWith(plain, 'retry counts')], {
    wording: 'Dashboards can chart:\n\n- resends\n- drops',
  }),
)
const SCOPES = {
  'a release': '1.2.0',
  'a release with an advisory': '1.1.1',
  'an upgrade': [{ type: 'upgrade', project: 'relay', from: '1.1.1', to: '1.2.0' }],
  'a filter': [{ type: 'filter', query: 'kind:feature' }],
}
const essence = ({ text, refs, actionRequired }) =>
  JSON.stringify([wordsOf(text), refs.filter((ref) => ref.credited).map(({ id }) => id), actionRequired])
const idsIn = (catalog) => catalog.entries.map(({ id }) => id)

describe.each(Object.entries(SCOPES))('%s', (_name, scope) => {
  const document = draftOf(review, scope, { contributors: true })

  test.each(['markdown', 'kubernetes', 'keep-a-changelog'])(
    'reads back from %s to the same changes',
    async (format) => {
      const { entries, diagnostics } = catalogOf({ 'notes.md': await textOf(document, format) })
      expect(entries.map(essence).sort()).toEqual(notesOf(document).map(essence).sort())
      expect(diagnostics).toEqual([])
    },
  )

  test.each([
    ['markdown', 'relay-notes.md'],
    ['kubernetes', 'CHANGELOG.md'],
    ['keep-a-changelog', 'site/CHANGELOG.md'],
    ['text', 'announcement.txt'],
    ['krel-json', 'relay-1.2.0-notes.json'],
    ['json', 'release-notes.json'],
  ])('saved as %s in the folder, at %s, adds nothing to it', async (format, path) => {
    expect(idsIn(catalogOf({ ...BRANCHES, [path]: await textOf(document, format) }))).toEqual(
      idsIn(review.catalog),
    )
  })
})

describe('an export in the folder', async () => {
  const text = await textOf(draftOf(review, '1.2.0'))

  test('is passed over with a reason, even with Windows line ends, until the user includes it', () => {
    const files = { ...BRANCHES, 'notes.md': text.replaceAll('\n', '\r\n') }
    const reportOf = (settings) =>
      catalogOf(files, { settings }).files.find(({ path }) => path === 'notes.md')
    expect(reportOf([])).toMatchObject({
      status: 'skipped',
      reason: expect.stringContaining('Notesift wrote it'),
    })
    expect(reportOf([{ path: 'notes.md', included: true }]).status).toBe('read')
  })

  test('is read once it has replaced a release’s own changelog', () => {
    expect(
      catalogOf({ ...BRANCHES, 'CHANGELOG-1.2.md': text }).releases.map(({ version }) => version),
    ).toEqual(['1.1.0', '1.1.1', '1.2.0'])
  })

  test('does not hide a changelog that it is pasted on top of', () => {
    const files = {
      'relay-history.md': `${text}\n${release('1.0.0', 'Added queues.')}`,
      'other/CHANGELOG.md': release('3.0.0', 'Added topics.'),
    }
    expect(catalogOf(files).files.map(({ status }) => status)).toEqual(['read', 'read'])
  })
})

test('a note whose last word could open a credit keeps it, with a remark after it or without', async () => {
  const note = 'Assorted journal fixes (#7)'
  const document = draftOf(
    reviewOf({ 'CHANGELOG.md': release('1.1.0', note) + release('1.0.0', note) }),
    '1.1.0',
  )
  expect(notesOf(document)).toMatchObject([{ text: 'Assorted journal fixes', shippedIn: '1.0.0' }])
  expect(catalogOf({ 'notes.md': await textOf(document) }).entries[0].text).toBe('Assorted journal fixes')
})
