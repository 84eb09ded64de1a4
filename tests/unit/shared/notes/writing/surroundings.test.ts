import { nextReleases } from '@shared/fragments/next/next-releases'
import { describe, expect, test } from 'vitest'
import { reviewOf } from '../../../support/review-builder'
import { receive, release } from './written'

const COMPARE = 'https://example.com/acme/relay/compare'
const OLD = '## 1.1.0 (2025-01-05)\n\n- Fix a crash. (#3)\n\n## 1.0.0 (2024-06-01)\n\n- Begin. (#1)\n'
const NEW = '## 1.2.0 (2025-03-04)'
const NOTE = '- Stop a leak. (#12)'
const file = (...parts) => `${['# Changelog', ...parts].join('\n\n')}\n\n${OLD}`
const proposed = (text) => nextReleases(reviewOf({ 'CHANGELOG.md': text })).map(({ version }) => version)

describe('the heading of the pending notes', () => {
  test.each(['## main / unreleased', '## next - unreleased', '## Cooking', '## [x.y.z] - aaaa-bb-cc'])(
    'stays above the release where it is %j',
    async (heading) => {
      expect(await release(file(heading, '### Fixed', NOTE), '1.2.0')).toBe(
        file(heading, NEW, '### Fixed', NOTE),
      )
    },
  )

  test('is not that of a chapter above the changelog', () => {
    expect(proposed(`# Upgrading\n\n- Remove the old cache. (#7)\n\n# Change Log 1.x\n\n${OLD}`)).toEqual([])
  })
})

describe('what stands among the pending notes', () => {
  test.each([
    ['a link definition', ['- Stop a leak. [#12]', '[#12]: https://example.com/pull/12']],
    ['a pointer to a guide', ['### Fixed', 'See the upgrade guide for details.', NOTE]],
    ['a lead-in', ['### Added', '- Add a queue.', '### Fixed', 'Mind the following:', NOTE]],
    ['a folded part', ['### Fixed', '<details>', NOTE, '</details>']],
  ])('goes with them, in its place, if it is %s', async (_name, parts) => {
    expect(await release(file('## Unreleased', ...parts), '1.2.0')).toBe(file('## Unreleased', NEW, ...parts))
  })

  test('stays under its own heading if it is a comment or a placeholder', async () => {
    const [comment, todo] = ['<!-- New things. -->', '- TODO ([#XXX](https://example.com/issues/XXX))']
    const before = file(
      '## Unreleased',
      '### Added',
      comment,
      '- Add a queue.',
      '### Fixed',
      `${NOTE}\n${todo}`,
    )
    expect(await release(before, '1.2.0')).toBe(
      file(
        '## Unreleased',
        '### Added',
        comment,
        '### Fixed',
        todo,
        NEW,
        '### Added',
        '- Add a queue.',
        '### Fixed',
        NOTE,
      ),
    )
  })

  test('is no release if it only says that the notes are not written', () => {
    expect(proposed(file('## Unreleased', 'Release notes have not yet been written.'))).toEqual([])
    expect(proposed(file('## main / unreleased', '* [FEATURE]\n* [BUGFIX]'))).toEqual([])
  })

  test('closes both sections if it is a rule or a link to their commits', async () => {
    const link = (range) => `[View commits](${COMPARE}/${range})`
    expect(await release(file('## Unreleased', NOTE, link('v1.1.0...main'), '---'), '1.2.0')).toBe(
      file('## Unreleased', link('v1.2.0...main'), '---', NEW, NOTE, link('v1.1.0...v1.2.0'), '---'),
    )
  })
})

describe('a release that waits for its date', () => {
  test.each([
    '1.2.0.dev0 (Next Release)',
    '1.2.0-SNAPSHOT (unreleased)',
    '1.2.0 (not released yet)',
    '1.2.0 (pending)',
    '1.2.0-dev',
  ])('is proposed and written as 1.2.0 where it is headed %j', async (title) => {
    const before = file(`## ${title}`, NOTE)
    expect(proposed(before)).toEqual(['1.2.0'])
    expect(await release(before, '1.2.0')).toBe(file(NEW, NOTE))
  })

  test.each(['1.1.1', '2.0.0'])('takes another number in place of %s', async (version) => {
    expect(await release(file(`## ${version} (TBD)`, NOTE), '1.2.0')).toBe(file(NEW, NOTE))
  })

  test('keeps its name', async () => {
    expect(await release(file('## 1.2.0 "Otter" (TBD)', NOTE), '1.2.0')).toBe(
      file('## 1.2.0 "Otter" (2025-03-04)', NOTE),
    )
  })

  test('has its link end at its tag', async () => {
    const linked = (date, end) => `${file(`## 1.2.0 (${date})`, NOTE)}\n[1.2.0]: ${COMPARE}/v1.1.0...${end}\n`
    expect(await release(linked('TBD', 'HEAD'), '1.2.0')).toBe(linked('2025-03-04', 'v1.2.0'))
  })
})

describe('a link in the heading', () => {
  const headed = (first, second) =>
    OLD.replace('1.1.0', `[1.1.0](https://example.com/${first})`).replace(
      '1.0.0',
      `[1.0.0](https://example.com/${second})`,
    )

  test("is left out where it is the earlier release's own", async () => {
    const old = headed('milestone/45', 'milestone/44')
    expect(await receive('CHANGELOG.md', old, '1.2.0', NOTE)).toBe(`${NEW}\n\n${NOTE}\n\n${old}`)
  })

  test('leads to the branch of the new series', async () => {
    const text = await receive('CHANGELOG.md', headed('release-1.1', 'release-1.0'), '1.2.0', NOTE)
    expect(text).toMatch(/^## \[1\.2\.0\]\(https:\/\/example\.com\/release-1\.2\) /)
  })
})

test('a tag in bold is not given a second one, and is the model for a note without any', async () => {
  const old = '## 1.1.0 (2025-01-05)\n\n- **added:** A queue.\n- **fixed:** A crash.\n'
  const notes = '- **added:** A dry\n  run.\n- **fixed:** A leak.\n'
  expect(await release(`## Unreleased\n\n${notes}\n${old}`, '1.2.0')).toBe(
    `## Unreleased\n\n${NEW}\n\n${notes}\n${old}`,
  )
  expect(await receive('CHANGELOG.md', old, '1.2.0', '### Fixed\n\n- A leak.')).toContain(
    '- **fixed:** A leak.\n',
  )
})

test("Markdown with Sphinx's roles is written, and keeps them", async () => {
  const note = '- Mend {func}`send`. {pr}`12`'
  expect(await release(file('## Unreleased', note), '1.2.0')).toBe(file('## Unreleased', NEW, note))
})

test('a pre-release does not repeat the one before it', async () => {
  const first = '## 1.2.0-rc.1 (2025-02-01)\n\n- Add a queue. (#10)'
  expect(await release(file('## Unreleased', NOTE, first), '1.2.0-rc.2')).toBe(
    file('## Unreleased', '## 1.2.0-rc.2 (2025-03-04)', NOTE, first),
  )
})

test('a new heading stands apart from the line that its notes stood below', async () => {
  expect(await release(`# Changelog\n${NOTE}\n\n${OLD}`, '1.2.0')).toBe(file(NEW, NOTE))
})

test.each([
  ['has a link in it', ['### [Queues](https://example.com/queues) at last', '- Add a queue.']],
  ['is named within another', ['### Fixes', '#### General fixes', NOTE, '#### Client fixes', '- Mend it.']],
])('a heading that %s goes with its notes, once', async (_name, parts) => {
  expect(await release(file('## Unreleased', ...parts), '1.2.0')).toBe(file('## Unreleased', NEW, ...parts))
})

test('a paragraph below the heading TBD is not doubled', async () => {
  const old = '1.1.0 (2025-01-05)\n==================\nThis release mends a crash.\n\n* Fix a crash.\n'
  const words = 'This release fixes a number of bugs.\n\n* Stop a leak.\n'
  const text = await release(`TBD\n===\n${words}\n${old}`, '1.2.0')
  expect(text.match(/a number of bugs/g)).toHaveLength(1)
  expect(text).toMatch(/^TBD\n=+\n\n1\.2\.0/)
})

test('a heading in bold is closed, without the name of the release before', async () => {
  const old =
    '**2025-01-05 - Relay 1.1.0 - "Otter"**\n\n- Fix a crash.\n\n**2024-06-01 - Relay 1.0.0 - "Heron"**\n\n- Begin.\n'
  expect(await receive('NEWS.md', old, '1.2.0', NOTE)).toMatch(/^\*\*2025-03-04 - Relay 1\.2\.0\*\*\n/)
})

test('the notes that open the page of a release are not pending', () => {
  const review = reviewOf({ 'releases/1.2.0.md': `### Fixed\n\n${NOTE}\n\n${OLD}` })
  expect(review.catalog.projects[0].releases.map(({ version }) => version)).toEqual([
    '1.0.0',
    '1.1.0',
    '1.2.0',
  ])
})
