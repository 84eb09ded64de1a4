import { decide, reaffirm } from '@shared/triage/decisions'
import { unmatchedTriage } from '@shared/triage/unmatched'
import { merge, split } from '@shared/triage/verdicts'
import { describe, expect, test } from 'vitest'
import { changeWith, edited, reviewOf, reviewUnder } from '../../support/review-builder'

const pull = (number) => `([#${number}](https://example.com/relay/pull/${number}))`
const ALPHA = `## 2.0.0-alpha.1\n\n- Added a cache for lookups ${pull(7)}\n- Dropped the XML transport ${pull(8)}\n`
const withStable = (note) => ({ 'CHANGELOG.md': `## 2.0.0\n\n- ${note} ${pull(7)}\n\n${ALPHA}` })

const deciding = (words, patch) => (review) => decide(review, [changeWith(review, words)], patch)
const decisionOn = (review, words) => review.decisionOf(changeWith(review, words))

describe("a decision on an alpha's note", () => {
  const { triage } = reviewOf({ 'CHANGELOG.md': ALPHA }, deciding('cache', { status: 'drop' }))

  test('applies when the stable release repeats it with other markup', () => {
    const review = reviewUnder(withStable('Added a `cache` for\n  lookups.'), triage)
    expect(decisionOn(review, 'cache')).toMatchObject({ status: 'drop', reviewedText: null })
    expect(decisionOn(review, 'XML').status).toBe('unreviewed')
  })

  test('stays, marked as changed, when the stable release rewords it, until it is confirmed', () => {
    const review = reviewUnder(withStable('Lookups now use a cache'), triage)
    expect(decisionOn(review, 'cache')).toMatchObject({
      status: 'drop',
      reviewedText: 'Added a cache for lookups',
    })

    const commented = edited(review, deciding('cache', { comment: 'Ask the author' }))
    expect(decisionOn(commented, 'cache').reviewedText).toBe('Added a cache for lookups')

    const confirmed = edited(review, reaffirm(review, changeWith(review, 'cache')))
    expect(decisionOn(confirmed, 'cache')).toMatchObject({ status: 'drop', reviewedText: null })
  })

  test('is listed while its note is gone, and applies again when it returns', () => {
    const gone = reviewUnder({ 'CHANGELOG.md': '## 1.0.0\n\n- Something else\n' }, triage)
    expect(unmatchedTriage(gone.catalog, triage).map(({ value }) => value)).toEqual(['drop'])
    expect(decisionOn(reviewUnder({ 'CHANGELOG.md': ALPHA }, gone.triage), 'cache').status).toBe('drop')
  })

  test('can be overruled after its note was edited, with no conflict left behind', () => {
    const review = reviewUnder({ 'CHANGELOG.md': ALPHA.replace('for lookups', 'of lookups') }, triage)
    const kept = edited(review, deciding('cache', { status: 'keep' }))
    expect(decisionOn(kept, 'cache')).toMatchObject({ status: 'keep', conflicts: [], reviewedText: null })
  })
})

describe('merging and splitting', () => {
  const mergeBoth = (review) => merge(review, [changeWith(review, 'cache'), changeWith(review, 'XML')])

  test('a split copies the decision to both parts, even to an entry that came after it', () => {
    const { triage } = reviewOf(
      { 'CHANGELOG.md': ALPHA },
      deciding('cache', { status: 'keep', wording: 'Faster', kind: 'api' }),
    )
    const review = reviewUnder(withStable('Lookups now use a cache'), triage)
    const parted = edited(review, split(review, changeWith(review, 'cache').lead))
    expect(changeWith(parted, 'now use')).not.toBe(changeWith(parted, 'Added a cache'))
    for (const words of ['now use', 'Added a cache']) {
      expect(decisionOn(parted, words)).toMatchObject({ status: 'keep', kind: 'api' })
    }
    // The wording was made for the alpha's text, and nobody has confirmed it for the other.
    expect(['now use', 'Added a cache'].map((words) => decisionOn(parted, words).wording)).toEqual([
      null,
      'Faster',
    ])
  })

  test('a split leaves the other entries together, whichever is taken out', () => {
    const note = `\n\n- Added a cache for lookups ${pull(7)}\n\n`
    const review = reviewOf({ 'CHANGELOG.md': `## 2.0.0${note}## 2.0.0-rc.2${note}## 2.0.0-rc.1${note}` })
    for (const entry of review.catalog.entries) {
      const { clustering } = edited(review, split(review, entry))
      expect(clustering.changes.map(({ entries }) => entries.length).sort()).toEqual([1, 2])
      expect(clustering.changeOf(entry).entries).toEqual([entry])
    }
  })

  test('a merge takes back an earlier split, and a split an earlier merge', () => {
    const merged = reviewOf({ 'CHANGELOG.md': ALPHA }, mergeBoth)
    const parted = edited(merged, split(merged, merged.catalog.entries[0]))
    const counts = [merged, parted, edited(parted, mergeBoth)].map(
      ({ clustering }) => clustering.changes.length,
    )
    expect(counts).toEqual([1, 2, 1])
  })

  test('a merge of decisions that disagree shows the conflict and drops nothing until it is settled', () => {
    const kept = reviewOf({ 'CHANGELOG.md': ALPHA }, deciding('cache', { status: 'keep' }))
    const merged = edited(edited(kept, deciding('XML', { status: 'drop' })), mergeBoth)
    const { status, conflicts } = decisionOn(merged, 'XML')
    expect(status).toBe('unreviewed')
    expect(conflicts.map(({ field, records }) => [field, records.map(({ value }) => value)])).toEqual([
      ['status', ['drop', 'keep']],
    ])
    const settled = edited(merged, deciding('XML', { status: 'drop' }))
    expect(decisionOn(settled, 'XML')).toMatchObject({ status: 'drop', conflicts: [] })
  })
})
