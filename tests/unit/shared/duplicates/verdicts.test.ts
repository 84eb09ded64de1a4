import { finish } from '@shared/base/steps'
import { clusterInSteps } from '@shared/duplicates/clustering/cluster'
import { NO_LINKS } from '@shared/duplicates/clustering/linkage'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { catalogOf } from '../../support/builders'

const SIZE = 6
const catalog = catalogOf({
  'CHANGELOG.md': `## 1.0.0\n\n${[...'abcdef'].map((name) => `- Note ${name}\n`).join('')}`,
})
const verdict = (same) => (a, b) => ({ entries: [catalog.entries[a], catalog.entries[b]], same })
const [same, different] = [verdict(true), verdict(false)]

function cluster({ merges = [], suggestions = [] }, verdicts) {
  const stored = (pairs, percent) => pairs.map(([a, b]) => [a, b, percent, 0])
  const linkage = {
    ...NO_LINKS,
    merges: stored(merges, 90),
    suggestions: stored(suggestions, 60),
    reasons: ['Alike'],
  }
  return finish(clusterInSteps(catalog, linkage, verdicts))
}
const groupsOf = ({ changes }) =>
  changes
    .map((change) => change.entries.map((entry) => entry.index).join(''))
    .filter((group) => group.length > 1)

describe('verdicts', () => {
  it('merge what no link does, and say so', () => {
    const clustering = cluster({}, [same(0, 3)])
    expect(groupsOf(clustering)).toEqual(['03'])
    expect(clustering.linksOf(clustering.changes[0])).toMatchObject([
      { score: 1, reason: 'Merged by hand, both in 1.0.0' },
    ])
  })

  it('keep two entries apart even through a third, which goes with its stronger link', () => {
    expect(
      groupsOf(
        cluster(
          {
            merges: [
              [1, 2],
              [0, 1],
            ],
          },
          [different(0, 2)],
        ),
      ),
    ).toEqual(['12'])
  })

  it('leave the rest together when the entry that linked them is split off', () => {
    expect(
      groupsOf(
        cluster(
          {
            merges: [
              [0, 1],
              [1, 2],
            ],
          },
          [different(1, 0), different(1, 2)],
        ),
      ),
    ).toEqual(['02'])
  })

  it('end a suggestion between any entries of the two changes', () => {
    const links = {
      merges: [[0, 1]],
      suggestions: [
        [1, 2],
        [0, 2],
        [3, 4],
      ],
    }
    expect(cluster(links, []).suggestions).toHaveLength(2)
    expect(cluster(links, [different(0, 2)]).suggestions.map(({ entries }) => entries[0].index)).toEqual([3])
  })

  const place = fc.nat(SIZE - 1)
  const pairs = fc.array(
    fc.tuple(place, place).filter(([a, b]) => a !== b),
    { maxLength: 8 },
  )

  it('never let a "different" pair be merged or suggested, whatever contradicts them', () => {
    fc.assert(
      fc.property(pairs, pairs, pairs, pairs, (merges, suggestions, agreed, denied) => {
        const verdicts = [...agreed.map((pair) => same(...pair)), ...denied.map((pair) => different(...pair))]
        const clustering = cluster({ merges, suggestions }, verdicts)
        for (const pair of denied) {
          const [a, b] = pair.map((index) => clustering.changeOf(catalog.entries[index]))
          expect(a).not.toBe(b)
          expect(
            clustering.suggestions.some(({ changes }) => changes.includes(a) && changes.includes(b)),
          ).toBe(false)
        }
        expect(groupsOf(cluster({ merges, suggestions }, verdicts.toReversed()))).toEqual(
          groupsOf(clustering),
        )
        for (const change of clustering.changes)
          expect(clustering.linksOf(change)).toHaveLength(change.entries.length - 1)
      }),
    )
  })
})
