import type { Objection } from '../evidence/evidence'
import { isSpecific } from '../wording/words'
import { contrast } from './contrast'

/**
 * "Rename a to b" against "Rename b to a", or one word changed to another that the note also uses elsewhere:
 * differences that a set of words can't show.
 */
export const exchangedWords: Objection = ({ sides: [a, b] }) => {
  if (a.words.length !== b.words.length) return null
  const places = [...a.words.keys()].filter((at) => {
    const [first, second] = [a.words[at]!, b.words[at]!]
    return first.term !== second.term && (isSpecific(first) || isSpecific(second))
  })
  const [at, next] = places
  // Two neighbours that change places are a matter of style.
  if (at === undefined || places.length > 2 || next === at + 1) return null
  const [first, second] = [a.words[at]!, b.words[at]!]
  const usedElsewhere =
    a.words.some(({ term }) => term === second.term) || b.words.some(({ term }) => term === first.term)
  return usedElsewhere && isSpecific(first) && isSpecific(second)
    ? { level: 'doubt', reason: contrast(first, second) }
    : null
}
