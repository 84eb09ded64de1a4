import { distinct, groupBy, memoize } from '../base/collections'
import type { Catalog } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'
import { Lexicon } from './wording/lexicon'
import { similarityOf, weigh } from './wording/weigh'

export interface SimilarChange {
  readonly change: Change
  /** The share of their wording that is common to both, from 0 to 1. */
  readonly score: number
}

/** Below this, two notes share a word or two by chance. */
const MIN_SCORE = 0.25
const MAX_RESULTS = 20
/** A change's first few wordings say all that the rest do. */
const MAX_WORDINGS = 4

/** Built at the first request, and kept through every verdict and decision until the files change. */
const indexOf = memoize((catalog: Catalog) => {
  const copies = groupBy(catalog.entries, (entry) => entry.digest)
  const groups = [...copies.values()]
  const lexicon = new Lexicon()
  return {
    groups,
    indexes: new Map([...copies.keys()].map((digest, index) => [digest, index])),
    wordings: weigh(groups.map((group) => ({ words: lexicon.wordsOf(group[0]!.text) }))),
  }
})

/** The changes that read most like this one, in any project and release, best first. No objection applies. */
export function findSimilar({ catalog, clustering }: Review, change: Change): SimilarChange[] {
  const { groups, indexes, wordings } = indexOf(catalog)
  const scores = new Map<Change, number>()
  const digests = distinct([change.lead, ...change.entries].map((entry) => entry.digest))
  for (const digest of digests.slice(0, MAX_WORDINGS)) {
    const wording = wordings[indexes.get(digest)!]!
    const shared = wordings.map(() => 0)
    for (const { holders, weight } of wording.terms) {
      for (const holder of holders) shared[holder]! += weight
    }
    for (const other of wordings) {
      const score = similarityOf(shared[other.index]!, wording, other)
      if (score < MIN_SCORE) continue
      for (const found of groups[other.index]!.map(clustering.changeOf))
        scores.set(found, Math.max(score, scores.get(found) ?? 0))
    }
  }
  scores.delete(change)
  return Array.from(scores, ([found, score]) => ({ change: found, score }))
    .sort((a, b) => b.score - a.score || b.change.index - a.change.index)
    .slice(0, MAX_RESULTS)
}
