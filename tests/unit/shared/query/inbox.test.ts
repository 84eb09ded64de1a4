import {
  acceptable,
  acceptWorded,
  countByBranch,
  mergeItems,
  skippedLast,
  suggestionItems,
} from '@shared/query/inbox'
import { judgePair, split } from '@shared/triage/verdicts'
import { describe, expect, it } from 'vitest'
import { reviewOf } from '../../support/review-builder'
import { branchFiles, credit } from '../duplicates/branch-files'

const leak = (part, number) =>
  `Fixed a socket leak in the ${part} when a mirror closes an idle tunnel during replication ${credit(number)}`
const ROUNDING = 'Invoices round half cents upward for every currency'
const files = branchFiles({
  '1.3.1': [leak('uploader', 1), `${ROUNDING} ${credit(5)}`, `Added a dark theme ${credit(4)}`],
  '1.4.1': [leak('sender', 2), `${ROUNDING} ${credit(6)}`],
  '1.5.0': [leak('gateway', 3), `${ROUNDING} again ${credit(7)}`, `Added a dark theme ${credit(4)}`],
})
const review = reviewOf(files)
const suggestions = suggestionItems(review.clustering)
const mergedTexts = (edits) =>
  mergeItems(reviewOf(files, edits).clustering).map(({ entries }) => entries[0].text)

describe('suggestions', () => {
  it('wait at the end once skipped, in the order skipped', () => {
    const [a, b, c] = suggestions
    expect(skippedLast(suggestions, [b.id, a.id])).toEqual([c, b, a])
  })

  it('are counted once for each branch that they touch, newest first', () => {
    expect([...countByBranch(suggestions)]).toEqual([
      ['1.5', 2],
      ['1.4', 2],
      ['1.3', 2],
    ])
  })

  it('are accepted in bulk only from the given score, and never as a chain', () => {
    expect(suggestions).toHaveLength(3)
    expect(acceptable(suggestions, 0.5)).toEqual([suggestions[0]])
    expect(acceptable(suggestions, suggestions[0].score + 0.01)).toEqual([])
  })

  it('store a chosen wording only where the merged change would read otherwise', () => {
    const suggestion = suggestions.find(({ entries }) => entries[1].release.version === '1.5.0')
    const wordings = suggestion.entries.map((entry) => {
      const after = reviewOf(files, acceptWorded(review, suggestion, entry.markdown))
      const change = after.clustering.changeOf(after.catalog.entries[entry.index])
      return [change.entries.length, after.decisionOf(change).wording]
    })
    expect(wordings).toEqual([
      [2, suggestion.entries[0].markdown],
      [2, null],
    ])
  })
})

describe('automatic merges', () => {
  const [rounding, theme] = mergeItems(review.clustering)

  it('come least certain first', () => {
    expect(mergedTexts([])).toEqual([ROUNDING, 'Added a dark theme'])
  })

  it('leave the queue once a person vouches for them', () => {
    expect(mergedTexts(judgePair(...theme.entries, true))).toEqual([ROUNDING])
  })

  it('stay in the queue when any one member is split off', () => {
    for (const entry of rounding.entries) expect(mergedTexts(split(review, entry))).toContain(ROUNDING)
  })
})
