import { likenessOf, scoreOf, type Signal } from '../evidence'

/** Authors mostly carry their own fixes to older branches, so their word needs less support. */
const BY_ONE_AUTHOR = { suggest: 0.5, merge: 0.72 }
const BY_OTHERS = { suggest: 0.56, merge: 0.8 }
/** A backport often adds a sentence, or drops one. From this many words, being held by the other note counts. */
const MIN_CONTAINED_SPECIFICS = 5
const CONTAINMENT_SHARE = 0.6

/** Like wording on a maintained branch and on a newer one. */
export const backport: Signal = (pair) => {
  if (pair.setting !== 'backport') return null
  const { similarity, containment, sides } = pair.comparison
  const share = sides.every((side) => side.specifics >= MIN_CONTAINED_SPECIFICS) ? CONTAINMENT_SHARE : 0
  const likeness = share * containment + (1 - share) * similarity
  return {
    score: scoreOf(likeness, pair.sameAuthor ? BY_ONE_AUTHOR : BY_OTHERS),
    reason: `Backport: ${likenessOf(pair)}`,
  }
}
