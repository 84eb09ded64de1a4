import { FORMATS } from '@shared/notes/formats/formats'
import { decide } from '@shared/triage/decisions'
import { describe, expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf } from '../../support/review-builder'
import { BRANCHES, credit, MONOREPO } from './changelogs'
import { draftOf, releaseRange, textOf } from './drafted'

const review = reviewOf(BRANCHES)
const document = draftOf(review, '1.2.0')
const bare = draftOf(review, '1.2.0', { credits: false, links: false, dependencies: false })
const draftOfNotes = (notes, fields = {}, path = 'CHANGELOG.md') =>
  draftOf(reviewOf({ [path]: release('1.0.0', ...notes) }), '1.0.0', fields)
const headingsOf = (text) => text.match(/^#.*/gm)

test('Markdown puts a credit after a fence on its own line, and says what it folded', async () => {
  const text = await textOf(
    draftOf(review, '1.2.0', { introduction: 'Faster *and* safer.', date: '2030-05-01', contributors: true }),
  )
  expect(text.replaceAll(/\]\(https:.*?\)/g, ']')).toBe(`# relay 1.2.0

Released on 2030-05-01.

Faster *and* safer.

## Action required

- tokens issued before 1.0 are refused, so issue new ones. ([#211], [@dev-one])

## Features

- Added batching to the HTTP sink. ([#201], [@dev-one])
- Added a \`--dry-run\` flag, as in:

  \`\`\`sh
  relay send --dry-run
  \`\`\`

  ([#202], [@dev-two])

- Relay is now built with Go 1.22.5. ([#206], [#205], [@dev-one])
- Exposed retry counts as a metric. ([#207], [@dev-one])

## Bug fixes

- Fixed a deadlock when the journal rotates during shutdown. — *Also in 1.1.1* ([#210], [#111], [@dev-one])

## Dependencies

### Changed

- example.com/queue: v1.0.0 → v1.1.0

## Contributors

*Thanks to [@dev-one] and [@dev-two].*

---

*Also merged, with nothing to announce: [#203], [#204], [#212].*

<!-- Written with Notesift -->
`)
})

test('the Kubernetes format has krel’s headings and SIGs', async () => {
  const text = await textOf(document, 'kubernetes')
  expect(headingsOf(text)).toEqual([
    '# v1.2.0',
    '## Changelog since v1.1.0',
    '## Urgent Upgrade Notes',
    '### (No, really, you MUST read this before you upgrade)',
    '## Changes by Kind',
    '### Feature',
    '### Bug or Regression',
    '## Dependencies',
    '### Changed',
  ])
  expect(text).toContain(`${credit(202, 'dev-two')} [SIG CLI and Sinks]\n`)
  expect(headingsOf(await textOf(draftOf(review, '1.1.1'), 'kubernetes')).slice(2, 4)).toEqual([
    '## Important Security Information',
    "### CVE-2030-1234: Crafted frames exhaust the broker's memory",
  ])
})

test('Keep a Changelog has its own headings, with the date beside the version', async () => {
  const text = await textOf(
    draftOf(review, '1.2.0', { date: '2030-05-01', dependencies: false }),
    'keep-a-changelog',
  )
  expect(headingsOf(text)).toEqual([
    '# Changelog',
    '## [1.2.0] - 2030-05-01',
    '### Action required',
    '### Added',
    '### Fixed',
  ])
})

test('plain text has no markup, and keeps examples and where links lead', async () => {
  const note = 'Added **`--out`**, see [the guide](https://example.com/a_b_c):\n\n  ```\n  relay *.md\n  ```'
  expect(await textOf(draftOfNotes([note]), 'text')).toContain(
    '- Added --out, see the guide (https://example.com/a_b_c):\n\n      relay *.md\n',
  )
})

test('a note names its packages, without the scope that all of them share', async () => {
  const text = await textOf(
    draftOf(reviewOf(MONOREPO), [releaseRange('2.0.0', '@acme/cli'), releaseRange('5.1.0', '@acme/core')]),
  )
  expect(text).toContain('*Covers @acme/cli 2.0.0 and @acme/core 5.1.0.*')
  expect(text).toContain('- Shipped as an ES module from now on — *cli, core* (a1b2c3d)\n')
})

describe.each(FORMATS.map(({ id }) => id).filter((id) => !['template', 'krel-maps'].includes(id)))(
  '%s',
  (format) => {
    test('keeps every pull request of the release, folded ones included', async () => {
      const text = await textOf(document, format)
      for (const number of [201, 202, 203, 204, 205, 206, 207, 210, 211, 212])
        expect(text).toContain(String(number))
    })

    // krel's records are data for its own renderer, and mark what is dropped instead.
    if (format === 'krel-json') return

    test('omits what is dropped, and the credits and links that the draft omits', async () => {
      const dropped = edited(review, decide(review, [changeWith(review, 'retry counts')], { status: 'drop' }))
      expect(await textOf(draftOf(dropped, '1.2.0'), format)).not.toMatch(/retry|207/)
      expect(await textOf(bare, format)).not.toMatch(/dev-one|#201|pull\/|example.com\/queue/)
    })
  },
)

describe('links', () => {
  const linked = async (target, fields = {}, closing = '') =>
    /\[guide\]\((.*?)\)/.exec(
      await textOf(
        draftOf(
          reviewOf({ 'docs/CHANGELOG.md': release('1.0.0', `See the [guide](${target}) now. ${closing}`) }),
          '1.0.0',
          fields,
        ),
      ),
    )[1]

  test.each([
    ['./up/grade.md#steps', 'docs/up/grade.md#steps'],
    ['../README.md', 'README.md'],
    ['../../outside.md', '../outside.md'],
    ['/src/', 'src/'],
    ['#older', 'docs/CHANGELOG.md#older'],
    ['https://example.com/a.md', 'https://example.com/a.md'],
    ['mailto:dev@example.com', 'mailto:dev@example.com'],
  ])('%s starts at the opened folder, as %s', async (target, expected) => {
    expect(await linked(target)).toBe(expected)
  })

  test('start at the link base, else at the repository that the notes cite, which the editor is told', async () => {
    expect(await linked('a.md', { linkBase: 'https://example.com/tree' })).toBe(
      'https://example.com/tree/docs/a.md',
    )
    expect(await linked('a.md', {}, credit(1))).toBe('https://github.com/acme/relay/blob/HEAD/docs/a.md')
    expect(draftOfNotes([`See [a](a.md). ${credit(1)}`]).warnings).toEqual([
      expect.stringContaining('acme/relay/blob/HEAD'),
    ])
  })

  test('in the reference style are written inline, and code is left alone', async () => {
    const files = {
      'docs/CHANGELOG.md': `${release('1.0.0', 'See the [guide][g], not `a[0](b)`.')}[g]: ./guide.md\n`,
    }
    const document = draftOf(reviewOf(files), '1.0.0')
    expect(await textOf(document)).toContain('[guide](docs/guide.md), not `a[0](b)`')
    expect(await textOf(document, 'html')).toContain('<a href="docs/guide.md">')
  })
})

describe('a note’s text stays text', () => {
  test('in HTML', async () => {
    const notes = [
      'Fixed <script>alert(1)</script> and <img src=x onerror=alert(1)>.',
      'See [one](javascript:alert(1)), [two](JaVaScRiPt&#58;alert(1)) and [three](data:text/html,x).',
      'Drew ![a](https://example.com/a.png).',
    ]
    const html = await textOf(
      draftOfNotes(notes, { title: '</title><script>', introduction: '<iframe src=x>' }),
      'html',
    )
    expect(html).not.toMatch(/<(?:script|img|iframe|link|a)\b/i)
    expect(html).toContain('&lt;script&gt;alert(1)')
  })

  test('in CSV', async () => {
    const csv = await textOf(
      draftOfNotes(['=SUM(A1) is "fine", now', '@cmd was added', 'Split a;=1 well']),
      'csv',
    )
    expect(csv).toContain(`,"'=SUM(A1) is ""fine"", now",`)
    expect(csv).toContain(",'@cmd was added,")
    expect(csv).toContain(',"Split a;=1 well",')
  })

  test('in a template', async () => {
    const template = '{{ sections[0].notes[0].text }}'
    expect(await textOf(draftOfNotes(['Added {{ title }} and {% if %}.'], { template }), 'template')).toBe(
      'Added {{ title }} and {% if %}.',
    )
  })
})

describe('a template', () => {
  const rendered = (template) => textOf(draftOf(review, '1.2.0', { template }), 'template')

  test('sees the JSON format’s fields, and ready-made Markdown', async () => {
    const source =
      '{{ title }} since {{ releases[0].previous }}{{ date }}\n{% assign note = sections[1].notes[0] %}{{ note.refs[0].label }} {{ note.item }}'
    expect(await rendered(source)).toBe(
      `relay 1.2.0 since 1.1.0\n#201 - Added batching to the HTTP sink. ${credit(201)}`,
    )
  })

  test.each([
    ['ok\n\n{% for note in sections %}', /line 3: .*not closed/],
    ['ok\n{{ titel }}', /line 2: undefined variable: titel/],
    ['{{ title | shout }}', /line 1: undefined filter: shout/],
    ['\n{% include "package.json" %}', /line 2: .*cannot read other files/],
    ['{% render "package.json" %}', /cannot read other files/],
    ['{% layout "package.json" %}', /cannot read other files/],
    ['{{ title.constructor }}', /undefined variable/],
    ['{% for i in (1..1000000000) %}x{% endfor %}', /limit/],
  ])('%j is refused', async (template, message) => {
    await expect(rendered(template)).rejects.toThrow(message)
  })
})
