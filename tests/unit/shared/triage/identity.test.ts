import { composeDraft } from '@shared/notes/compose/compose'
import { place } from '@shared/notes/compose/placements'
import { notesOf } from '@shared/notes/document/document'
import { editDraft, findDraft } from '@shared/notes/document/drafts'
import { orderToStore } from '@shared/notes/document/section-order'
import { newestRange } from '@shared/notes/scope/ranges'
import { queryFromStore, queryToStore } from '@shared/query/stored-query'
import { decide } from '@shared/triage/decisions'
import { recordsBefore, undoStep } from '@shared/triage/history'
import { mergedRecords, planMerge } from '@shared/triage/merge-triage'
import { editsOf, signEdits, withRecords } from '@shared/triage/records'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { merge } from '@shared/triage/verdicts'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, signature } from '../../support/review-builder'
import { draftOf, noteWith } from '../notes/drafted'
import { clone, deciding, inFormat1, monorepo, projectOf } from './clones'

const [ROOT, CLI] = ['CHANGELOG.md', 'packages/cli/CHANGELOG.md']
/** Its own name, CI's, one of its packages', and two that say nothing. */
const NAMES = ['acme', 'src', 'cli', 'docs', 'debian']
const PAIRS = NAMES.flatMap((first) => NAMES.map((second) => [first, second]))

const published = (review, name) =>
  notesOf(composeDraft(review, findDraft(review.triage, name))).map(({ text }) => text)
const statusOf = (review, words) => review.decisionOf(changeWith(review, words)).status
const drafting = (name, file) => (review) =>
  editDraft(name, { name, scope: [{ ...newestRange('release', projectOf(review, file)), version: '1.1.0' }] })

test.each(NAMES)('projects have the same ids, and a name each, in a clone named %s', (name) => {
  const files = {
    ...monorepo(),
    'client-CHANGELOG.md': '## 7.0.0\n\n- Connected sooner\n',
    'debian/changelog.md': '## 1.0.0\n\n- Packaged it\n',
    'tools/CHANGELOG.md': ['src 2.0.0', 'lint 2.0.0', 'src 1.0.0']
      .map((each) => `## ${each}\n\n- Ran\n`)
      .join('\n'),
  }
  const { projects } = clone(name, files).catalog
  expect(projects.map(({ id }) => id).sort()).toEqual([
    '.',
    '.#client',
    '.#debian',
    './packages/cli',
    'name:lint',
    'name:src',
  ])
  expect(new Set(projects.map((project) => project.name)).size).toBe(projects.length)
})

describe.each([
  ['triage', (edits) => edits],
  ['triage of format 1', inFormat1],
])('%s', (_, stored) => {
  test.each(PAIRS)('made in a clone named %s decides the released notes of one named %s', (made, used) => {
    const edits = (review) => [
      ...deciding('secret', { status: 'drop' })(review),
      ...deciding('faster', { status: 'drop' })(review),
      ...drafting('root', ROOT)(review),
      ...drafting('package', CLI)(review),
    ]
    const { triage } = edited(clone(made, monorepo()), stored(edits))
    const later = clone(used, monorepo('1.1.0'), triage)
    expect(published(later, 'root')).toEqual(['Added a cache', 'Fixed typos'])
    expect(published(later, 'package')).toEqual(['Added a quiet flag to every command'])
    expect(unmatchedTriage(later.catalog, triage)).toEqual([])
  })

  test('keeps its verdicts and placements, even on the shortest notes', () => {
    const edits = (review) => {
      const document = draftOf(review, [newestRange('release', projectOf(review, ROOT))])
      return [
        ...drafting('draft', ROOT)(review),
        ...merge(review, [changeWith(review, 'secret'), changeWith(review, 'cache')]),
        ...place(review, 'draft', noteWith(document, 'typos'), { leftOut: true }),
      ]
    }
    const { triage } = edited(clone('acme', monorepo()), stored(edits))
    expect(published(clone('src', monorepo('1.1.0'), triage), 'draft')).toHaveLength(1)
  })

  test.each(['src', 'cli'])('keeps a file with the root project in a clone named %s', (name) => {
    const files = { ...monorepo(), 'attic/HISTORY.md': '## 0.9.0\n\n- A prototype\n' }
    const edits = (review) => [
      ...editsOf('file', { path: 'attic/HISTORY.md' }, { project: projectOf(review, ROOT).id }),
      ...deciding('typos', { status: 'drop' })(review),
    ]
    const later = clone(name, files, edited(clone('acme', files), stored(edits)).triage)
    expect(projectOf(later, 'attic/HISTORY.md')).toBe(projectOf(later, ROOT))
    expect(statusOf(later, 'typos')).toBe('drop')
  })

  test('of a package that is gone does not pass to the root', () => {
    const files = {
      ...monorepo(),
      'old/CHANGELOG.md': '## Unreleased\n\n- Fixed typos\n\n## 0.3.0\n\n- Began\n',
    }
    const typos = (review) => [
      review.clustering.changeOf(projectOf(review, 'old/CHANGELOG.md').releases[1].entries[0]),
    ]
    const dropping = (review) => decide(review, typos(review), { status: 'drop' })
    const { triage } = edited(clone('acme', files), stored(dropping))
    expect(statusOf(clone('acme', monorepo(), triage), 'typos')).toBe('unreviewed')
  })

  test('follows a package to another folder, and applies to that folder alone', () => {
    const { triage } = edited(clone('acme', monorepo()), stored(deciding('faster', { status: 'drop' })))
    const { [ROOT]: root, [CLI]: cli } = monorepo()
    expect(statusOf(clone('src', { [ROOT]: root, 'apps/cli/CHANGELOG.md': cli }, triage), 'faster')).toBe(
      'drop',
    )
    expect(statusOf(clone('acme/packages/cli', { [ROOT]: cli }, triage), 'faster')).toBe('drop')
  })
})

test.each(['acme (CN)', '.#cn'])(
  'triage of the translation %s, once unread, does not pass to the original',
  (project) => {
    const anchor = { project, version: '1.0.0', refs: ['7'], text: '修复了内存泄漏', occurrence: 0 }
    const files = { [ROOT]: '## 1.0.0\n\n- Fixed a leak (#7)\n' }
    const review = edited(clone('acme', files), editsOf('decision', { anchor }, { wording: '修复了泄漏' }))
    expect(unmatchedTriage(review.catalog, review.triage)).toHaveLength(1)
  },
)

test('a project that the user renames keeps its triage and its drafts', () => {
  const review = edited(clone('acme', monorepo('1.1.0')), (review) => [
    ...deciding('typos', { status: 'drop' })(review),
    ...drafting('root', ROOT)(review),
    ...editsOf('file', { path: ROOT }, { project: 'name:core' }),
  ])
  const later = clone('src', monorepo('1.1.0'), review.triage)
  expect(projectOf(later, ROOT).name).toBe('core')
  expect(published(later, 'root')).toEqual(['Added a secret mode for the staff', 'Added a cache'])
})

test('a draft of format 1 says which project it took, where its name leaves doubt', () => {
  const { triage } = edited(clone('acme', monorepo()), inFormat1(drafting('root', ROOT)))
  const warningsIn = (name) =>
    composeDraft(clone(name, monorepo(), triage), findDraft(triage, 'root')).warnings
  expect(warningsIn('acme')).toEqual([])
  expect(warningsIn('src')).toEqual([expect.stringMatching(/“acme”.* of CHANGELOG.md/)])
})

describe('a stored filter', () => {
  const query = queryToStore(clone('acme', monorepo()).catalog, 'a  project:Acme -project:cli "a b"')

  test.each([
    ['src', 'a  project:src -project:cli "a b"'],
    ['cli', 'a  project:cli -project:packages/cli "a b"'],
  ])('names the same projects in a clone named %s', (name, shown) => {
    expect(queryFromStore(clone(name, monorepo()), query)).toBe(shown)
  })

  test('of format 1 finds the root project under the name of another clone', () => {
    const review = clone('src', monorepo())
    expect(notesOf(draftOf(review, [{ type: 'filter', query: 'project:acme cache' }]))).toHaveLength(1)
  })

  test('with a slip in a name finds nothing, in one project or several', () => {
    for (const files of [monorepo(), { [ROOT]: monorepo()[ROOT] }]) {
      const review = clone('acme', files)
      expect(queryFromStore(review, queryToStore(review.catalog, 'project:acne'))).toBe('project:acne')
    }
  })
})

test('the order of package sections outlives a clone', () => {
  const { catalog } = clone('acme', monorepo('1.1.0'))
  const scope = catalog.projects.map((project) => newestRange('release', project))
  for (const sectionOrder of [orderToStore(catalog, ['package:acme']), ['package:acme']]) {
    const document = draftOf(clone('src', monorepo('1.1.0')), scope, { groupBy: 'package', sectionOrder })
    expect(document.sections.map(({ title }) => title)).toEqual(['src', 'cli'])
  }
})

describe('an edit over triage of format 1, made in another clone', () => {
  const old = edited(clone('acme', monorepo()), inFormat1(deciding('typos', { status: 'drop' }))).triage
  const after = signEdits(
    old,
    deciding('typos', { status: 'keep' })(clone('src', monorepo(), old)),
    signature(),
  )
  const current = withRecords(old, after)
  const decisionUnder = (triage) => {
    const review = clone('docs', monorepo(), triage)
    return review.decisionOf(changeWith(review, 'typos'))
  }
  const merged = (mine, theirs) =>
    withRecords(mine, mergedRecords(planMerge(mine, theirs), new Set(), signature()))

  test('stands when the old file and the new one are merged, either way', () => {
    for (const triage of [merged(old, current), merged(current, old)])
      expect(decisionUnder(triage)).toMatchObject({ status: 'keep', conflicts: [] })
  })

  test('can be undone', () => {
    const step = { before: recordsBefore(old, after), after, imported: false }
    const { records } = undoStep(current, step, signature())
    expect(decisionUnder(withRecords(current, records))).toMatchObject({ status: 'drop', conflicts: [] })
  })

  test('is a conflict where its author had not seen the old one', () => {
    const unaware = edited(clone('src', monorepo()), deciding('typos', { status: 'keep' })).triage
    expect(decisionUnder(merged(unaware, old)).conflicts).toHaveLength(1)
  })
})
