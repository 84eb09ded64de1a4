import { readFileSync } from 'node:fs'
import { excuse, pair, reopen, writeNote } from '@shared/coverage/triage/work-edits'
import { composeDraft } from '@shared/notes/compose/compose'
import { notesOf } from '@shared/notes/document/document'
import { deleteDraft, editDraft, findDraft, unsavedDraft } from '@shared/notes/document/drafts'
import { revise } from '@shared/notes/document/revise'
import { writeDocument } from '@shared/notes/formats/formats'
import { allRecords } from '@shared/triage/records'
import { readTriageFile, writeTriageFile } from '@shared/triage/triage-file'
import { expect, test } from 'vitest'
import { repositoryIn } from '../../support/git-repository'
import { temporaryFolder } from '../../support/temporary-folder'
import { changelog, covered, released } from './covered'

const range = { type: 'release', project: '.', version: '1.1.0' }
const draft = editDraft('d', { name: 'Next', scope: [{ ...range, mayBeEmpty: true }] })
const noteFor = (piece) => [
  ...draft,
  ...writeNote('.', piece, { draft: 'd', note: 'n' }, 'https://example.com/acme/app'),
]

test.each([
  ['a changelog', released],
  ['no changelog', () => repositoryIn(temporaryFolder())],
])(
  'with %s, a note written for work is exported with its credit, and counts while it stands',
  async (_, make) => {
    const { folder, commit } = make()
    commit(
      'fix(queue): drain on *all* signals (#12)',
      undefined,
      '--author=Dev One <1+dev-one@users.noreply.github.com>',
    )
    const edits = noteFor((await covered(folder)).work[0])
    const { work, review } = await covered(folder, '1.1.0', { edits })
    expect(work[0]).toMatchObject({ status: 'noted', note: 'n' })
    expect(readTriageFile(writeTriageFile(review.triage))).toEqual(review.triage)

    const saved = composeDraft(review, findDraft(review.triage, 'Next'))
    for (const document of [saved, composeDraft(review, unsavedDraft([range]))]) {
      expect(notesOf(document)).toMatchObject([{ kind: 'fix', text: 'queue: Drain on *all* signals' }])
      expect((await writeDocument(document)).text).toMatch(
        /\[#12\]\(https:\/\/example.com\/acme\/app\/pull\/12\).*@dev-one/,
      )
    }
    for (const undoing of [
      revise(review, 'd', notesOf(saved)[0], { status: 'drop' }),
      deleteDraft(review.triage, 'd'),
    ])
      expect((await covered(folder, '1.1.0', { edits: [...edits, ...undoing] })).work[0].status).toBe(
        'unnoted',
      )
    expect((await covered(folder, '2.0.0', { edits })).work[0].status).toBe('unnoted')
  },
)

test('a note that has reached the changelog is not in the draft twice', async () => {
  const { folder, commit, write } = released()
  commit('Rework it (#12)\n\n```release-note\nDownloads resume.\n```')
  const edits = noteFor((await covered(folder)).work[0])
  write({ 'CHANGELOG.md': changelog(['Downloads resume. (#12)']) })
  const { review } = await covered(folder, '1.1.0', { edits })
  expect(notesOf(composeDraft(review, findDraft(review.triage, 'Next')))).toMatchObject([
    { origin: {}, text: 'Downloads resume.' },
  ])
})

test('linking work to a note settles both, until it is taken back', async () => {
  const { folder, commit, write } = released()
  commit('Keep the offset (#12)')
  write({ 'CHANGELOG.md': changelog(['Downloads resume. (#21)']) })
  const before = await covered(folder)
  const edits = pair('.', before.work[0], before.review.catalog.entries[0])
  const after = await covered(folder, '1.1.0', { edits })
  expect(after).toMatchObject({
    work: [{ status: 'noted', changes: [before.unmatched[0].change] }],
    unmatched: [],
  })
  const reopened = await covered(folder, '1.1.0', { edits: [...edits, ...reopen(after.work[0])] })
  expect(reopened).toMatchObject({ work: [{ status: 'unnoted' }], unmatched: [{}] })
})

test('an excuse survives a rebase and a squash, and does not pass to a later release', async () => {
  const { folder, commit, git, write } = released()
  commit('Rework the pool (#12)')
  commit('Reorder the fields')
  const edits = (await covered(folder)).work.flatMap((piece) => excuse('.', piece, 'Internal'))
  const statuses = async (version = '1.1.0') => (await covered(folder, version, { edits })).statuses

  git('rebase', '--force-rebase', 'v1.0.0')
  expect(await statuses()).toEqual({ 'Rework the pool': 'excused', 'Reorder the fields': 'excused' })
  git('reset', '--hard', 'v1.0.0')
  commit('A new pool (#12)')
  commit('Shrink the records (#13)\n\n* Reorder the fields\n\n* Address the review')
  expect(await statuses()).toEqual({ 'A new pool': 'excused', 'Shrink the records': 'excused' })

  git('tag', 'v1.1.0')
  commit('Reorder the fields')
  write({ 'CHANGELOG.md': changelog(['Smaller.']) })
  expect(await statuses('1.2.0')).toEqual({ 'Reorder the fields': 'unnoted' })
})

test('what format 2 stored about work opens whole, and still applies', async () => {
  const text = readFileSync(new URL('../../../fixtures/stored/2/work.jsonl', import.meta.url), 'utf8')
  const triage = readTriageFile(text)
  expect(allRecords(triage)).toHaveLength(text.trim().split('\n').length - 2)
  const { folder, commit, write } = released()
  for (const subject of ['Add retries (#11)', 'Keep the offset (#12)', 'Rework the pool (#13)'])
    commit(subject)
  write({ 'CHANGELOG.md': changelog(['Downloads resume.']) })
  const { statuses, piece, review } = await covered(folder, '1.1.0', { edits: allRecords(triage) })
  expect(statuses).toEqual({
    'Add retries': 'noted',
    'Keep the offset': 'noted',
    'Rework the pool': 'excused',
  })
  expect(piece('Rework the pool').reason).toBe('It was excused by dev-one: Internal')
  expect(notesOf(composeDraft(review, findDraft(review.triage, 'Next')))[0].refs).toMatchObject([
    { id: '11' },
  ])
})
