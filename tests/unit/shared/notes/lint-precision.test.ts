import { lintDraft, lintRelease } from '@shared/notes/lint/lint'
import { enabledRules, RULES } from '@shared/notes/lint/rules'
import { editsOf, EMPTY_TRIAGE } from '@shared/triage/records'
import { describe, expect, test } from 'vitest'
import { reviewOf } from '../../support/review-builder'
import { draftOf } from './drafted'

const only = (id) => RULES.filter((rule) => rule.id === id)
const list = (...notes) => notes.map((note) => `- ${note}\n`).join('')

/** The texts of the notes that one rule finds in a changelog. */
function found(id, changelog) {
  const review = reviewOf({ 'CHANGELOG.md': changelog })
  return review.catalog.releases
    .flatMap((release) => lintRelease(review, release, only(id)))
    .map(({ note }) => note.text)
}

describe('repeated', () => {
  const QUEUES = 'Dropped the old queue format.'

  test.each([7, 8])('finds the same words twice in one list, the second credited to #%i', (second) => {
    expect(
      found(
        'repeated',
        `## 1.0.0\n\n${list(`${QUEUES} (#7)`, 'Fixed paths. (#9)', `${QUEUES} (#${second})`)}`,
      ),
    ).toEqual([QUEUES])
  })

  test.each(['Highlights', 'BREAKING CHANGES', 'SIG Storage'])(
    'spares a note that also stands under "%s"',
    (title) => {
      const note = list(`${QUEUES} (#7)`)
      expect(found('repeated', `## 1.0.0\n\n### ${title}\n\n${note}\n### Changed\n\n${note}`)).toEqual([])
    },
  )

  test('spares a candidate that lists its changes since the last candidate, and again since the last release', () => {
    const lists = `### Fixes\n\n${list('Fixed paths. (#9)')}\n### Others\n\n${list(`${QUEUES} (#7)`)}\n`
    expect(found('repeated', `## 1.0.0-rc.2\n\n${lists}${lists}`)).toEqual([])
  })

  test('spares two issues with one title, in a list of all that were closed', () => {
    expect(
      found('repeated', `## 1.0.0\n\n### Closed issues\n\n${list(`${QUEUES} (#7)`, `${QUEUES} (#8)`)}`),
    ).toEqual([])
  })

  test('spares a log that goes back to the same work on another day', () => {
    expect(found('repeated', `## 1.0.0\n\n22.09.2011\n${list(QUEUES)}\n18.09.2011\n${list(QUEUES)}`)).toEqual(
      [],
    )
    expect(found('repeated', `## 1.0.0\n\n${list(QUEUES)}\n${list(QUEUES)}`)).toEqual([QUEUES])
  })

  test('spares words that the project uses for other work in other releases too', () => {
    const words = 'Regenerated the lock file from the manifests'
    const twice = `## 3.0.0\n\n${list(`${words} (#31)`, `${words} (#32)`)}\n`
    const earlier = `## 2.0.0\n\n${list(`${words} (#21)`)}\n## 1.0.0\n\n${list(`${words} (#11)`)}`
    expect(found('repeated', twice)).toEqual([words])
    expect(found('repeated', twice + earlier)).toEqual([])
  })

  test('spares a stock phrase, and the same words with another link', () => {
    const under = (words, ...credits) =>
      `## 1.0.0\n\n${list(...credits.map((credit) => `${words} (${credit})`))}`
    expect(found('repeated', under('Tidied the tests of the queue', '#1', '#2', '#3'))).toEqual([])
    expect(found('repeated', under('Fix the formatting of the sources', 'a1b2c3d', 'e4f5a6b'))).toEqual([])
    expect(found('repeated', under('deps: update all minor dependencies', '#1', '#2'))).toEqual([])
    expect(found('repeated', under('`deps` Bump the cloud group with 2 updates', '#1', '#2'))).toEqual([])
    expect(found('repeated', under('deps: update the yaml parser to 2.1', '#1', '#2'))).toHaveLength(1)
    expect(
      found(
        'repeated',
        `## 2008-02-14\n\n${list('configure: Rebuilt from its sources.', 'configure: Rebuilt from its sources.')}`,
      ),
    ).toEqual([])
    expect(found('repeated', under('Doc fix', '#1', '#2'))).toEqual([])
    const guides = ['a', 'b'].map((page) => `Added [a guide](https://example.com/${page}).`)
    expect(found('repeated', `## 1.0.0\n\n${list(...guides)}`)).toEqual([])
  })
})

describe('prerelease-only', () => {
  const KEPT = ['Added a dark theme. (#1)', 'Queue names may contain dots. (#2)']
  const LOST = 'Exposed retry counts as metrics.'
  const changelog = (before, after = [], heading = '') =>
    `## 2.0.0\n\n${heading}${list(...KEPT, ...after)}\n## 2.0.0-rc.1\n\n${heading}${list(...KEPT, ...before)}\n`.replaceAll(
      /\((#\d+)\)/g,
      '($1, @dev-one)',
    )

  test('finds a note that the stable section lost, in its file and in its draft', () => {
    expect(found('prerelease-only', changelog([`${LOST} (#3)`]))).toEqual([LOST])
    const review = reviewOf({ 'CHANGELOG.md': changelog([`${LOST} (#3)`]) })
    expect(lintDraft(review, draftOf(review, '2.0.0'), only('prerelease-only'))).toHaveLength(1)
  })

  test.each([
    ['retold without its credit', 'Retry counts are exposed as metrics now.'],
    [
      'told by later work',
      'The sinks expose metrics of retry counts, errors and latency, each labelled by tenant. (#4)',
    ],
  ])('spares a note that is %s', (_how, after) => {
    expect(found('prerelease-only', changelog([`${LOST} (#3)`], [after]))).toEqual([])
  })

  test('spares a bump, a revert, and a changeset that was deleted', () => {
    expect(
      found('prerelease-only', changelog(['deps: Bump yaml (#3)', 'Reverts an optimisation. (#4)'])),
    ).toEqual([])
    expect(found('prerelease-only', changelog([`${LOST} (#3)`], [], '### Minor Changes\n\n'))).toEqual([])
  })

  test('is silent where the stable section tells only what is new, however few notes it lacks', () => {
    const text = `## 2.0.0\n\n${list(KEPT[0])}\n## 2.0.0-rc.1\n\n${list(`${LOST} (#3)`)}`
    expect(found('prerelease-only', text)).toEqual([])
  })

  test('is silent where the stable section was mostly written by hand', () => {
    const byHand = ['Sinks', 'Queues', 'Tokens', 'Clocks', 'Logs', 'Probes'].map(
      (part) => `${part} were overhauled.`,
    )
    expect(found('prerelease-only', changelog([`${LOST} (#3)`], byHand))).toEqual([])
  })

  test('is silent where the stable section names no authors, as when people sum up their betas', () => {
    expect(found('prerelease-only', changelog([`${LOST} (#3)`]).replaceAll(', @dev-one', ''))).toEqual([])
  })

  test('spares a note on a pre-release’s own fault', () => {
    expect(found('prerelease-only', changelog(['Fixed a crash of v2.0.0-beta.1 on exit. (#3)']))).toEqual([])
  })

  test('spares an alpha that was counted from before the last release', () => {
    const late = 'Sped up the start of the broker. (#8)'
    const before = `## 1.0.0\n\n${list(late)}`
    expect(found('prerelease-only', changelog([`${LOST} (#3)`]) + before)).toEqual([LOST])
    expect(found('prerelease-only', changelog([`${LOST} (#3)`, late]) + before)).toEqual([])
  })

  test('holds a note against its own version, though the next alpha repeats it', () => {
    const next = changelog([`${LOST} (#3)`])
      .replaceAll('2.0.0', '2.1.0')
      .replace('rc.1', 'alpha.1')
    expect(found('prerelease-only', next + changelog([`${LOST} (#3)`]))).toEqual([LOST])
  })
})

test.each([
  ['unclosed-code', "Fixed an undefined method `include?' for nil.", 0],
  ['unclosed-code', 'Use a backtick (`) for code.', 0],
  ['unclosed-code', "Fixed `../' in `partial()` calls.", 1],
  ['unclosed-code', "Renamed the `cache flag, which wasn't used.", 1],
  ['template-text', 'A comment with all dashes (<!----->) is no error.', 0],
  ['template-text', 'Added queues <!-- Keep it short -->', 1],
  ['placeholder', '.. (#4)', 0],
  ['placeholder', 'NONE (#4)', 1],
  ['placeholder', 'empty', 0],
  ['placeholder', '“--” -> “—” (#4)', 0],
  ['placeholder', 'TODO.md: fix a typo', 0],
  ['placeholder', 'TODO: describe it', 1],
])('%s on %j has %i findings', (id, note, total) => {
  expect(found(id, `## 1.0.0\n\n${list('Added a dark theme.', note)}`)).toHaveLength(total)
})

test('a backtick in a file of plain text opens no code', () => {
  const totalIn = (path) => {
    const review = reviewOf({ [path]: '1.0.0\n=====\n\n- Added the `cache flag.\n' })
    return lintRelease(review, review.catalog.releases[0], only('unclosed-code')).length
  }
  expect(['NEWS.md', 'NEWS'].map(totalIn)).toEqual([1, 0])
})

test('a stored choice for a rule that no longer exists does no harm', () => {
  const { triage } = reviewOf({}, editsOf('rule', { rule: 'retired' }, { enabled: true }))
  expect(enabledRules(triage)).toEqual(enabledRules(EMPTY_TRIAGE))
})
