import { likenessOf, scoreOf, type Signal, UNSURE } from '../evidence/evidence'
import { sameAuthor } from '../evidence/weighed-entry'
import type { WordingDifference } from '../wording/compare'
import { quotes } from '../wording/excerpt'
import { isSpecific } from '../wording/words'

/**
 * Authors mostly carry their own fixes to older branches, so their notes need to agree less. That does not hold
 * where each note says something that the other lacks: authors also fix many things in one area.
 */
const BY_ONE_AUTHOR = { suggest: 0.52, merge: 0.72 }
const BY_OTHERS = { suggest: 0.55, merge: 0.8 }
/** Beside a note this short, one more word makes another subject: the parser, the parser's image. */
const MAX_TERSE_SPECIFICS = 2
/** A passage of fewer words than this turns up in other notes by chance. */
const MIN_PASSAGE_SPECIFICS = 5
const MIN_PASSAGE_CONTAINMENT = 0.8
/** Being quoted makes up for most of what else the longer note says, but not for all of it. */
const CONTAINMENT_SHARE = 0.7
const SIMILARITY_SHARE = 0.25

/** Like wording on a maintained branch and on a newer one. */
export const backport: Signal = (pair) => {
  if (pair.setting !== 'backport') return null
  const { sides, similarity } = pair.comparison
  const diverge = sides.every((side) => side.own.some(isSpecific))
  const quotation = quotationOf(pair.comparison)
  const score = scoreOf(
    Math.max(similarity, quotation),
    !diverge && sameAuthor(pair.notes[0], pair.notes[1]) ? BY_ONE_AUTHOR : BY_OTHERS,
  )
  const unsure =
    sides.some((side) => side.specifics <= MAX_TERSE_SPECIFICS) &&
    sides.some((side) => side.own.some(isSpecific))
  return {
    score: unsure ? Math.min(score, UNSURE) : score,
    reason: `Backport: ${quotation > 0 && similarity < BY_OTHERS.merge ? 'one quotes the other, ' : ''}${likenessOf(pair)}`,
  }
}

/** A backport often adds a sentence or drops one. This is how alike that leaves two notes; 0 if neither quotes the other. */
function quotationOf({ similarity, containment, sides: [a, b] }: WordingDifference): number {
  const [short, long] = a.specifics < b.specifics ? [a, b] : [b, a]
  if (containment < MIN_PASSAGE_CONTAINMENT || short.specifics < MIN_PASSAGE_SPECIFICS) return 0
  const likeness = CONTAINMENT_SHARE * containment + SIMILARITY_SHARE * similarity
  return likeness > similarity && quotes(long.words, short.words) ? likeness : 0
}
