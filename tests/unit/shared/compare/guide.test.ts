import { describe, expect, test } from 'vitest'
import { advisoriesPassed } from '@shared/compare/advisories'
import { buildGuide } from '@shared/compare/guide'
import { guideMarkdown } from '@shared/compare/guide-markdown'
import { history, note, release, upgradeOf } from './histories'

const LEAK = 'Fixed a leak of sockets after a failed handshake.'
const STALL = 'Fixed a stall when the spool directory is read-only.'
const advisory = (id, affected, fixed) => [
  '## Important Security Information',
  '',
  `### ${id}: Queue names can escape the spool`,
  '',
  'A crafted name writes outside it.',
  '',
  '**Affected Versions**:',
  ...affected.map((each) => `  - relay ${each}`),
  '',
  '**Fixed Versions**:',
  ...fixed.map((each) => `  - relay ${each}`),
  '',
  '## Changes by Kind',
  '',
]
const OLD = advisory('CVE-2030-1001', ['v1.0.0 to v1.0.1'], ['1.0.2'])
const OPEN = advisory('CVE-2030-1002', ['v1.0.0 to v1.0.2', 'v1.1.0'], ['1.0.3', '1.1.1'])

const review = history(
  release('1.0.0', null, note('First release.', 1)),
  release(
    '1.0.1',
    '1.0.0',
    '### Bug or Regression',
    '',
    note(LEAK, 11),
    note(STALL, 12),
    note('Relay is now built with Go 1.21.5', 13),
  ),
  release('1.0.2', '1.0.1', ...OLD),
  release('1.0.3', '1.0.2', ...OPEN),
  release(
    '1.1.0',
    '1.0.0',
    '### Deprecation',
    '',
    note('Deprecated the `--spool` flag.', 20),
    '',
    '### Feature',
    '',
    `${note('Added a dark theme.', 21)} [SIG UI]`,
    note('ACTION REQUIRED: rename `peers` to `members`.', 22),
    note('Relay is now built with Go 1.22.1', 23),
    note('Relay is now built with Go 1.22.2', 24),
    '',
    '### Bug or Regression',
    '',
    note(LEAK, 10),
    note('NONE', 25),
  ),
  release('1.1.1', '1.1.0', ...OPEN, '### Bug or Regression', '', note(STALL, 30)),
)

function guideOf(from, to, grouping = 'kind', own = review) {
  const upgrade = upgradeOf(own, from, to)
  const parts = buildGuide(own, upgrade, advisoriesPassed(own, upgrade), grouping)
  const sections = (id) => parts.find((part) => part.id === id)?.sections ?? []
  const lines = (id) => sections(id).flatMap((section) => section.lines)
  return { parts, sections, lines, markdown: guideMarkdown(own, upgrade, parts).join('\n') }
}

test('what needs action comes first, and what is folded away last', () => {
  expect(guideOf('1.0.1', '1.1.0').parts.map((part) => part.id)).toEqual([
    'action',
    'retired',
    'gained',
    'shared',
    'missing',
    'advisories',
    'placeholders',
  ])
})

test('a downgrade leads with what is given up', () => {
  expect(guideOf('1.1.0', '1.0.1').parts[0].title).toBe('Not announced in 1.0.1')
})

test('a backport says since when it was had, and an unannounced change what became of it', () => {
  const { lines } = guideOf('1.0.1', '1.1.0')
  expect(lines('shared').map((line) => line.remark)).toEqual(['Had since 1.0.1'])
  expect(lines('missing').map((line) => line.remark)).toEqual([
    'First appears in 1.1.1',
    'Superseded in 1.1.0',
  ])
})

test.each([
  ['kind', ['Features', 'Bug fixes']],
  ['release', ['1.1.0', '1.1.1']],
  ['group', ['UI', 'Other changes']],
])('what is gained can be grouped by %s', (grouping, titles) => {
  expect(
    guideOf('1.0.0', '1.1.1', grouping)
      .sections('gained')
      .map((section) => section.title),
  ).toEqual(titles)
})

describe('advisories of the branches passed', () => {
  const remarks = (from, to) =>
    guideOf(from, to)
      .lines('advisories')
      .map((line) => `${line.advisory.id}: ${line.remark}`)

  test('are listed, those that the target has yet to fix first', () => {
    expect(remarks('1.0.1', '1.1.0')).toEqual([
      'CVE-2030-1002: Not fixed until 1.1.1',
      'CVE-2030-1001: 1.1 is not listed as affected',
    ])
  })

  test('are not counted among the losses of one who had the fix', () => {
    const { lines } = guideOf('1.0.2', '1.1.1')
    expect(lines('missing').filter((line) => line.change.kind === 'security')).toEqual([])
    expect(lines('advisories')).toMatchObject([{ advisory: { id: 'CVE-2030-1001' }, warning: false }])
  })

  test('are gained instead where the target announces them', () => {
    expect(guideOf('1.0.1', '1.1.1').lines('security')).toHaveLength(1)
    expect(remarks('1.0.1', '1.1.1')).toHaveLength(1)
  })

  test('are none within a branch', () => {
    expect(remarks('1.0.0', '1.0.2')).toEqual([])
  })
})

describe('as Markdown', () => {
  test('a folded bump keeps its reference, and an advisory its versions', () => {
    const { markdown } = guideOf('1.0.1', '1.1.0')
    expect(markdown).toContain(
      '\n  - Folded: Relay is now built with Go 1.22.1 [#23](https://github.com/acme/relay/pull/23)\n',
    )
    expect(markdown).toContain('\n  - Affected: relay v1.0.0 to v1.0.1\n  - Fixed: relay 1.0.2\n')
  })

  test("the user's wording and flags apply, and a dropped change is only counted", () => {
    const decisions = new Map([
      ['Added a dark theme.', { wording: 'Added a *night* theme.', actionRequired: true }],
      [LEAK, { status: 'drop' }],
    ])
    const decisionOf = (change) => ({ ...review.decisionOf(change), ...decisions.get(change.lead.text) })
    const { markdown } = guideOf('1.0.0', '1.1.0', 'kind', { ...review, decisionOf })
    expect(markdown).toContain('## Action required\n\n- Added a *night* theme.')
    expect(markdown).not.toContain(LEAK)
    expect(markdown).toContain('Not shown: 1 dropped change.')
  })
})

test('an unannounced change says so when it may be a duplicate of a gained one', () => {
  const own = history(
    release('1.0.0', null, note('First release.', 1)),
    release('1.0.1', '1.0.0', note(STALL, 2)),
    release('1.1.0', '1.0.0', note(LEAK, 3)),
  )
  const remarkWith = (suggestions) =>
    guideOf('1.0.1', '1.1.0', 'kind', { ...own, clustering: { ...own.clustering, suggestions } }).lines(
      'missing',
    )[0].remark
  expect(remarkWith([])).toBeNull()
  expect(remarkWith([{ changes: own.clustering.changes.slice(1) }])).toBe(
    'May be a duplicate of a note in 1.1.0',
  )
})
