import { readFileSync } from 'node:fs'
import { notesOf } from '@shared/notes/document/document'
import { styleOffers, styleRepairs, withRepairs } from '@shared/notes/lint/fix-style'
import { lintDraft, lintRelease } from '@shared/notes/lint/lint'
import { accept, editsOfOffers, offerOf, skip, toggle, UNDECIDED } from '@shared/notes/lint/offers'
import { repairWith } from '@shared/notes/lint/repairs'
import { enabledRules } from '@shared/notes/lint/rules'
import { STYLE_RULES } from '@shared/notes/lint/rules/style-rules'
import { decide } from '@shared/triage/decisions'
import { editsOf } from '@shared/triage/records'
import { readTriageFile } from '@shared/triage/triage-file'
import { merge } from '@shared/triage/verdicts'
import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { describe, expect, test } from 'vitest'
import { release } from '../../support/release-text'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'
import { draftOf } from './drafted'
import { history, MIXED, POLISHED, TERSE } from './house-style'

const projectWith = (earlier, ...notes) => reviewOf({ 'CHANGELOG.md': release('2.0.0', ...notes) + earlier })
const repairsOf = (review) => styleRepairs(review, draftOf(review, '2.0.0'))
const fixedNotes = (review) =>
  notesOf(draftOf(withRepairs(review, repairsOf(review)), '2.0.0')).map(({ markdown }) => markdown)
const turned = (review, enabled, ids = STYLE_RULES.map(({ id }) => id)) =>
  edited(
    review,
    ids.flatMap((rule) => editsOf('rule', { rule }, { enabled })),
  )

/** Gives the function that fixes any words as a note of the next release. */
function fixerAfter(earlier, prepare = (review) => review) {
  const review = prepare(projectWith(earlier, 'Something entirely different'))
  const document = draftOf(review, '2.0.0')
  const [section] = document.sections
  const [note] = section.notes
  return (wording) => {
    const origin = { ...note.origin, decision: { ...note.origin.decision, wording } }
    const sections = [{ ...section, notes: [{ ...note, origin }] }]
    return styleRepairs(review, { ...document, sections })[0]?.after ?? wording
  }
}

const polish = fixerAfter(POLISHED)
const shorten = fixerAfter(TERSE)
const SAME = null

test.each([
  ['add --out', 'Added `--out`.'],
  ['Add the --now flag', 'Added the `--now` flag.'],
  ['cli: Fixes a crash', 'cli: fixed a crash.'],
  ['[BUGFIX] simplify the setup', '[BUGFIX] Simplified the setup.'],
  ['Fix a crash: Add a lock.', 'Fixed a crash: Add a lock.'],
  ['Drop Node 18 (at last!)', 'Dropped Node 18 (at last!)'],
  ['Added "--out" and --level=debug.', 'Added `--out` and `--level=debug`.'],
  [
    'Sped up retry_delay, retry_delay and SlowDiskWriter.',
    'Sped up `retry_delay`, `retry_delay` and `SlowDiskWriter`.',
  ],
  [
    'Sped up brokerd and relay topic list --all for a topic.',
    'Sped up `brokerd` and `relay topic list --all` for a topic.',
  ],
  ['Sped up GitHub, macOS, X.509, v1.2.3 and the non-zero option.', SAME],
  ['Add a flag and remove another.', SAME],
  ['Update your clients first.', SAME],
  ['Ensure that the journal is empty.', SAME],
  ['Support for IPv6 is stable.', SAME],
  ['Support IPv6.', SAME],
  ['Changes to the file are seen.', SAME],
  ['Update events are now batched.', SAME],
  ['Update checks run hourly.', SAME],
  ['Change detection works again.', SAME],
  ['Restore does not fail on empty files.', SAME],
  ['Upgrade fails less often.', SAME],
  ['Upgrade recommended.', SAME],
  ['Enable `--all` to get the old order.', SAME],
  ['Fix the runs of a queue.', 'Fixed the runs of a queue.'],
  ['npm is faster.', SAME],
  ['Added these:', SAME],
  ['<!-- a --> max_size', SAME],
  ['-  <div> max_size', SAME],
  ['Added queues.\n\n-- by @dev-one', SAME],
  ['Added:\n- queues\n- topics', SAME],
  ['See https://example.com/a_b/--c', SAME],
  ['See [the max_size option](docs/max_size.md) and [min_size][a_b].', SAME],
  ['Closed acme/my_repo#12, by @dev_one.', SAME],
  ['Silenced "no such queue_name here".', SAME],
  ['Kept <code> max_size </code> and ` of min_size.', SAME],
  ['Ran:\n\n    relay --all max_size', SAME],
  ['Ran:\n\n```sh\nrelay --all max_size\n```', SAME],
  ['修复 Log', SAME],
])('where notes are polished, %j becomes %j', (wording, expected) => {
  expect(polish(wording)).toBe(expected ?? wording)
})

test.each([
  ['Added the --out flag.', 'add the --out flag'],
  ['Kept `--out`.', 'Kept `--out`'],
  ['Fixed size buffers are now reused', SAME],
  ['Deprecated options removed', SAME],
  ['Deprecated `send()` removed in favour of `post()`', SAME],
  ['Renamed files keep their history', SAME],
  ['Ignored files can be listed', SAME],
  ['added or modified a file', SAME],
  ['fix it. It was slow.', SAME],
  ['add queues, topics, etc.', SAME],
  ['Removed the token that you stored', 'removed the token that you stored'],
])('where notes are terse, %j becomes %j', (wording, expected) => {
  expect(shorten(wording)).toBe(expected ?? wording)
})

describe('habits', () => {
  const NOTES = ['add the --out flag', 'Removed max_size.']

  test.each([
    ['has no clear habit', MIXED],
    ['has too few notes', release('1.0.0', 'Added `--all`.', 'Fixed `a_b`.')],
    ['has no earlier release', ''],
  ])('a project that %s gets no fix', (_, earlier) => {
    expect(repairsOf(projectWith(earlier, ...NOTES))).toEqual([])
  })

  test('are not learned from the release itself, from its pre-releases or from later releases', () => {
    const others = [POLISHED.replace('1.0.0', '3.0.0'), POLISHED.replace('1.0.0', '2.0.0-rc.1')].join('')
    expect(repairsOf(projectWith(others, ...NOTES))).toEqual([])
  })

  test('are those of the feature releases where unedited patches blur them', () => {
    const patches = TERSE.replace('1.0.0', '1.0.1')
    expect(fixedNotes(projectWith(patches + POLISHED, 'add a mode'))).toEqual(['Added a mode.'])
  })

  test('leave plain a name that the project writes plain, whatever its spelling', () => {
    const fix = fixerAfter(history('Added `Fast^Reader` and `%_size` to NextGenBroker.'))
    expect(fix('Added SlowDiskWriter to NextGenBroker.')).toBe('Added `SlowDiskWriter` to NextGenBroker.')
  })

  test('take no phrase for a command unless its first word has several', () => {
    const fix = fixerAfter(history('Added `%_size` to the `short summary`.'))
    expect(fix('Added a short summary.')).toBe('Added a short summary.')
  })

  test('belong to each project of a folder', () => {
    const review = reviewOf({
      'packages/a/CHANGELOG.md': `# a\n\n${release('2.0.0', 'Fixes the dial')}${POLISHED}`,
      'packages/b/CHANGELOG.md': `# b\n\n${release('2.0.0', 'Adds a big lever.')}${TERSE}`,
    })
    const scope = review.catalog.projects.map(({ id }) => ({
      type: 'release',
      project: id,
      version: '2.0.0',
    }))
    const repairs = styleRepairs(review, draftOf(review, scope))
    expect(repairs.map(({ after }) => after).sort()).toEqual(['Fixed the dial.', 'add a big lever'])
  })
})

describe('a workspace’s choice of rules', () => {
  test('a rule that is turned on asks for the convention, whatever the habit, and is linted', () => {
    const review = projectWith(TERSE, 'add --out to max_size')
    const linted = (each) => lintDraft(each, draftOf(each, '2.0.0'), enabledRules(each.triage))
    expect(linted(review)).toEqual([])
    const strict = turned(review, true)
    expect(linted(strict).map(({ rule }) => rule.id)).toEqual([
      'bare-name',
      'bare-flag',
      'past-tense',
      'capital',
      'punctuation',
    ])
    expect(fixedNotes(strict)).toEqual(['Added `--out` to `max_size`.'])
  })

  test('a rule that is turned off fixes nothing', () => {
    expect(fixedNotes(turned(projectWith(POLISHED, 'add --out'), false, ['past-tense']))).toEqual([
      'Add `--out`.',
    ])
  })
})

describe('a person’s own words', () => {
  const start = projectWith(POLISHED, 'add a dial (#1)', 'fix the big lever (#2)')
  const reworded = (review, words, wording) =>
    edited(review, decide(review, [changeWith(review, words)], { wording }))

  test('are what a fix starts from', () => {
    expect(fixedNotes(reworded(start, 'a dial', 'add a knob'))).toContain('Added a knob.')
  })

  test('are fixed in a note added by hand', () => {
    const review = edited(start, editsOf('note', { draft: 'draft', note: 'n' }, { markdown: 'add --out' }))
    expect(fixedNotes(review)).toContain('Added `--out`.')
  })

  test('get no fix while two wordings are in conflict', () => {
    const both = reworded(reworded(start, 'a dial', 'add a knob'), 'big lever', 'add a handle')
    const review = edited(both, merge(both, [changeWith(both, 'a dial'), changeWith(both, 'big lever')]))
    expect(lintDraft(review, draftOf(review, '2.0.0'), STYLE_RULES)).not.toEqual([])
    expect(repairsOf(review)).toEqual([])
  })

  test('get no fix once the file’s text has changed under them', () => {
    const { triage } = reworded(start, 'a dial', 'add a knob')
    const review = reviewUnder(
      { 'CHANGELOG.md': release('2.0.0', 'add a round dial (#1)') + POLISHED },
      triage,
    )
    expect(lintDraft(review, draftOf(review, '2.0.0'), STYLE_RULES)).not.toEqual([])
    expect(repairsOf(review)).toEqual([])
  })
})

test.each([
  '`brokerd`',
  'Fixed the dial. (Thanks to dev-one)',
  'Fixed the dial. 12557',
  'Fixed the dial.\n\n*Issues:* #12',
])('what is no sentence gets no full stop: %j', (note) => expect(polish(note)).toBe(note))

test('abbreviations that a slash joins are no path', () => {
  const paths = history('Fixed `net/%` and `max_%`.', 'Added `io/%`.')
  expect(fixerAfter(paths)('Fixed net/spool for TCP/UDP.')).toBe('Fixed `net/spool` for TCP/UDP.')
})

test('an instruction among the notes that require action keeps its tense', () => {
  const review = projectWith(POLISHED, 'Remove the old journal.')
  const urgent = edited(review, decide(review, [changeWith(review, 'old journal')], { actionRequired: true }))
  expect([fixedNotes(review), fixedNotes(urgent)]).toEqual([
    ['Removed the old journal.'],
    ['Remove the old journal.'],
  ])
})

describe('a skipped fix', () => {
  const NOTE = 'add --out and --in (#1)'
  const start = projectWith(POLISHED, NOTE)
  const offersOf = (review, choices = new Map()) =>
    styleOffers(review, draftOf(review, '2.0.0')).map((planned) => offerOf(review, planned, choices))
  /** The review once the first note has been given these answers in turn. */
  function answered(review, ...answers) {
    const choices = new Map()
    for (const answer of answers) {
      const [offer] = offersOf(review, choices)
      choices.set(offer.key, answer(offer))
    }
    return edited(review, editsOfOffers(review, 'draft', offersOf(review, choices)))
  }
  const withoutFirst = (offer) => toggle(offer, 0)

  test('is not applied, is no finding, and is listed as skipped', () => {
    const review = answered(start, skip)
    expect(fixedNotes(review)).toEqual(['add --out and --in'])
    expect(lintDraft(review, draftOf(review, '2.0.0'), STYLE_RULES)).toEqual([])
    const latest = review.catalog.releases.at(-1)
    expect([start, review].map((each) => lintRelease(each, latest, STYLE_RULES).length)).toEqual([5, 0])
    expect(offersOf(review).map(({ answer }) => answer)).toEqual(['skipped'])
  })

  test('leaves the note’s other fixes, whether or not they are accepted with it', () => {
    expect(fixedNotes(answered(start, withoutFirst))).toEqual(['Added --out and `--in`.'])
    expect(fixedNotes(answered(start, withoutFirst, accept))).toEqual(['Added --out and `--in`.'])
  })

  test('can be taken back, or accepted after all', () => {
    const skipped = answered(start, skip)
    expect(fixedNotes(answered(skipped, () => UNDECIDED))).toEqual(['Added `--out` and `--in`.'])
    const accepted = answered(skipped, accept)
    expect(notesOf(draftOf(accepted, '2.0.0'))[0].markdown).toBe('Added `--out` and `--in`.')
  })

  test('outlives a rewording, which may need fixes of its own', () => {
    const skipped = answered(start, skip)
    const wording = 'add --out and --up'
    const review = edited(skipped, decide(skipped, [changeWith(skipped, '--out')], { wording }))
    expect(fixedNotes(review)).toEqual(['add --out and `--up`'])
  })

  test('follows a pending note into its release', () => {
    const pending = reviewOf({ 'CHANGELOG.md': release('Unreleased', NOTE) + POLISHED })
    const { triage } = answered(pending, skip)
    const files = { 'CHANGELOG.md': release('2.0.0', NOTE) + POLISHED }
    expect(fixedNotes(reviewUnder(files, triage))).toEqual(['add --out and --in'])
  })

  test('is kept for a note added by hand', () => {
    const note = editsOf('note', { draft: 'draft', note: 'n' }, { markdown: 'add --out' })
    const review = answered(edited(projectWith(POLISHED, 'Fixed the dial.'), note), skip)
    expect(fixedNotes(review)).toContain('add --out')
  })

  test('opens as it was stored', () => {
    const text = readFileSync(new URL('../../../fixtures/stored/2/skips.jsonl', import.meta.url), 'utf8')
    const review = reviewUnder({ 'CHANGELOG.md': release('2.0.0', NOTE) + POLISHED }, readTriageFile(text))
    expect(fixedNotes(review)).toEqual(['Add --out and `--in`.'])
  })
})

test('each fix of a note can be taken without the others', () => {
  const [{ note, fixes }] = repairsOf(projectWith(POLISHED, 'add --out'))
  expect(fixes.map((fix) => repairWith(note, [fix]).after)).toEqual([
    'add `--out`',
    'added --out',
    'Add --out',
    'add --out.',
  ])
})

describe.each([
  ['polished', polish],
  ['terse', shorten],
  ['conventional', fixerAfter('', (review) => turned(review, true))],
])('fixing any note to be %s', (_, fix) => {
  const PIECES = [
    ...[
      'the',
      'option',
      'and',
      'max_size',
      '--now',
      '--out',
      '"--out"',
      'SlowDiskWriter',
      'brokerd',
      'relay topic list',
      'open()',
    ],
    ...[
      '`a_b`',
      '``a ` b_c``',
      '`',
      '\\`',
      '\n```\nfix a_b\n```\n',
      '\n~~~\n',
      '\n\n    fix a_b',
      '<code>',
      '</code>',
    ],
    ...[
      '[a_b](c_d)',
      '[a_b]',
      '![a_b](c "d a_b e")',
      '[',
      '](',
      ')',
      '(',
      '<https://x.io/a_b>',
      'https://x.io/a_b',
    ],
    ...[
      'www.x.com/a_b',
      '#12',
      'a_b/c_d#12',
      '@dev_one',
      'CVE-2030-1234',
      '<a href="x a_b y">',
      '<!--',
      '-->',
      '<div>',
    ],
    ...['**', '*', '_', '"', "'", '.', ':', ',', '\n', '\n\n', '\n- ', '\n> ', '\n# ', '&amp;', '\\', '!'],
  ]
  const notes = fc
    .tuple(
      fc.constantFrom('', 'fix ', 'Added ', 'cli: Removes ', '[FIX] add ', 'the '),
      fc.array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(' ', ' ', ' ', '')), {
        minLength: 1,
        maxLength: 9,
      }),
    )
    .map(([opening, pieces]) => (opening + pieces.flat().join('')).trim())
  const holds = (property) => fc.assert(fc.property(notes, property), { numRuns: 500 })

  const markdownIt = new MarkdownIt({ html: true, linkify: true })
  const tokensOf = (markdown) => markdownIt.parse(markdown, {}).flatMap((token) => token.children ?? token)
  /** All but the plain words and the spans outside links: blocks, links with their labels, images, HTML and emphasis. */
  const structureOf = (markdown) => {
    let isInLink = false
    return tokensOf(markdown).flatMap(({ type, attrs, content }) => {
      if (type.startsWith('link_')) isInLink = type === 'link_open'
      return !isInLink && ['text', 'code_inline'].includes(type) ? [] : { type, attrs, content }
    })
  }
  const spansOf = (markdown) =>
    tokensOf(markdown).flatMap(({ type, content }) => (type === 'code_inline' ? content : []))

  test('changes no link, block of code, HTML or emphasis, as a renderer reads them', () => {
    holds((note) => void expect(structureOf(fix(note))).toEqual(structureOf(note)))
  })

  test('keeps every code span, and takes no reference or address into a new one', () => {
    holds((note) => {
      const added = spansOf(fix(note))
      for (const span of spansOf(note)) {
        expect(added).toContain(span)
        added.splice(added.indexOf(span), 1)
      }
      expect(added.filter((span) => /#12|@|^CVE|:\/\/|^www/.test(span))).toEqual([])
    })
  })

  test('changes no word but the opening verb, and no mark but backticks, a flag’s quotes and the last stop', () => {
    const wordsOf = (markdown) =>
      markdown
        .replace(/^(cli: |\[FIX\] )?(?:(fix|add|remov)(?:e|es|ed|s)?|(the))\b/i, (_, label = '', verb, the) =>
          (label + (verb ?? the)).toLowerCase(),
        )
        .replace(/[`"]|\.$/g, '')
    holds((note) => void expect(wordsOf(fix(note))).toBe(wordsOf(note)))
  })

  test('twice is the same as once', () => {
    holds((note) => void expect(fix(fix(note))).toBe(fix(note)))
  })
})

test.each([
  'a_b ',
  'a.',
  '[',
  '[a](',
  '"',
  " '",
  '<a ',
  '<!--',
  '\n',
  '\n    ',
  ' ',
  'a@',
  '--a ',
  'relay topic list ',
])('a note of 20,000 times %j is fixed', (unit) => {
  expect(polish(`Add it ${unit.repeat(20_000)}x`)).toMatch(/^Added it/)
})
