import { assess } from '@shared/coverage/assess/assess'
import { askAbout } from '@shared/coverage/question/question'
import { groupCommits } from '@shared/coverage/work/group-commits'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { reviewOf } from '../../support/review-builder'

let made = 0
const commit = (message, paths = ['src/a.js'], author = 'dev-one') => {
  const [subject, body = ''] = message.split('\n\n')
  const files = paths.map((path) => ({ path, status: 'modified' }))
  return {
    hash: `c${++made}`,
    parents: [],
    author,
    authorEmail: '',
    committerEmail: '',
    authored: made,
    subject,
    body,
    files,
  }
}

function assessed(commits, earlier = [], earlierNotes = ['The first release.']) {
  const review = reviewOf({
    'CHANGELOG.md': `## 1.0.0\n\n${earlierNotes.map((note) => `- ${note}\n`).join('')}`,
  })
  const history = {
    since: 'v1.0.0',
    until: 'HEAD',
    warnings: [],
    additions: [],
    prefix: '',
    packageFolder: '',
  }
  return assess(askAbout(review, review.catalog.projects[0], '1.1.0'), { ...history, commits, earlier }).work
}

test.each([
  ['Cover the queue', ['tests/queue.js', 'src/queue_test.go'], 'It changes only tests.'],
  ['Explain retries', ['docs/retries.md', '.github/workflows/docs.yml'], 'It changes only CI and docs.'],
  ['Bump yaml from 2.1 to 2.2', ['package.json', 'package-lock.json'], 'It updates dependencies.'],
  ['Reword a note', ['CHANGELOG.md'], 'It changes only the release notes.'],
  ['chore(queue): sort imports', ['src/a.js'], 'Its subject is labelled “chore”.'],
  ['Fix a typo', ['src/a.js'], 'Its subject speaks of upkeep: “typo”.'],
  ['Rework the pool\n\n```release-note\nNONE\n```', ['src/a.js'], 'Its message says that it needs no note.'],
  ...[
    '1.1.0',
    'Release v1.1.0-rc.1',
    'chore(release): 1.1.0',
    'Prepare for release 1.1',
    'Version Packages',
  ].map((subject) => [subject, ['src/version.js'], 'It is part of making a release.']),
])('“%s” is routine', (message, paths, reason) => {
  expect(assessed([commit(message, paths)])).toMatchObject([{ status: 'routine', reason }])
})

test.each([
  ['Fix the queue and add tests', ['src/a.js', 'tests/a.js']],
  ['Export the parser', ['package.json']],
  ['Drop Node 18', ['package.json', '.github/workflows/ci.yml']],
  ['Bump the minimum Python to 3.10', ['pyproject.toml']],
  ['Release the lock after 1.5 seconds', ['src/a.js']],
  ['Update to Unicode 15.1', ['src/a.js']],
  ['Update version check for old servers', ['src/a.js']],
  ['Show the latest news', ['src/news/feed.js']],
  ['refactor!: drop the old API', ['src/a.js']],
  ['Bump yaml to fix CVE-2025-1234', ['go.mod']],
  ['chore: tune the pool\n\n```release-note\nThe pool is smaller.\n```', ['src/a.js']],
])('“%s” needs a look', (message, paths) => {
  expect(assessed([commit(message, paths)])).toMatchObject([{ status: 'unnoted' }])
})

test('the work that is likeliest to matter comes first', () => {
  const subjects = ['Shuffle things', 'Fix a leak', 'feat!: drop the old API']
  expect(assessed(subjects.map((each) => commit(each))).map(({ subject }) => subject)).toEqual(
    subjects.toReversed(),
  )
})

test('earlier releases show what the project leaves out, and what it announces', () => {
  const pieces = (first, total, path) =>
    Array.from({ length: total }, (_, at) => commit(`Work (#${first + at})`, [path]))
  const [core, docs] = [pieces(100, 30, 'src/core/a.js'), pieces(200, 6, 'docs/a.md')]
  const notes = [...core, ...docs].map(({ subject }, at) => `Note ${at} ${subject.slice(5)}`)
  const earlier = [...core, ...docs, ...pieces(300, 12, 'src/admin/a.js'), ...pieces(400, 3, 'src/rare/a.js')]
  const paths = ['src/admin/b.js', 'src/rare/b.js', 'docs/b.md']
  const work = assessed(
    paths.map((path) => commit(path, [path])),
    earlier,
    notes,
  )
  expect(
    Object.fromEntries(work.map(({ subject, status, reason }) => [subject, `${status}: ${reason}`])),
  ).toEqual({
    'src/admin/b.js': 'routine: Earlier releases noted 0 of 12 pieces of work in src/admin.',
    'src/rare/b.js': 'unnoted: No note was found for it.',
    'docs/b.md': 'unnoted: It changes only docs. But earlier releases noted 6 of 6 such pieces of work.',
  })
})

test('every commit of any history is in exactly one piece of work', () => {
  const subjects = [
    'Work',
    'Work (#1)',
    'Work (#2)',
    'Merge pull request #3 from a/b',
    "Merge branch 'main'",
    "Merge branch 'b'",
  ]
  const shape = fc.record({
    subject: fc.constantFrom(...subjects),
    back: fc.uniqueArray(fc.integer({ min: 1, max: 6 }), { maxLength: 3 }),
  })
  fc.assert(
    fc.property(fc.array(shape, { maxLength: 40 }), (shapes) => {
      const commits = shapes.map(({ subject, back }, at) => ({
        ...commit(subject),
        hash: `${at}`,
        parents: back.map((by) => `${at + by}`),
      }))
      const placed = groupCommits(commits).flatMap((work) => work.commits.map(({ hash }) => hash))
      expect(placed.sort()).toEqual(commits.map(({ hash }) => hash).sort())
    }),
  )
})
