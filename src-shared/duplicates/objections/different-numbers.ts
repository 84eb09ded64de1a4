import type { Objection } from '../evidence/evidence'
import type { Word } from '../wording/words'
import { contrast, quote } from './contrast'

const isNumber = (word: Word): boolean => word.type === 'number'
const isAdvisory = (word: Word): boolean => isNumber(word) && word.term.startsWith('cve-')

/** Bumps to different versions, parts 1/2 and 2/2, two ports, two advisories. */
export const differentNumbers: Objection = ({ sides: [a, b] }) => {
  if (a.bump && b.bump && a.bump.target.term !== b.bump.target.term)
    return { level: 'conflict', reason: contrast(a.bump.target, b.bump.target) }
  // Sibling advisories cite each other, so neither has a number of its own: the one that opens each tells.
  const opening = a.words.find(isAdvisory)
  const otherOpening = opening && b.words.find(isAdvisory)
  if (opening && otherOpening && opening.term !== otherOpening.term)
    return { level: 'conflict', reason: contrast(opening, otherOpening) }
  const [first, second] = [a.own.find(isNumber), b.own.find(isNumber)]
  const bump = a.bump ?? b.bump
  if (bump && !(a.words.some(isNumber) && b.words.some(isNumber)))
    return { level: 'doubt', reason: `only one says ${quote(bump.target)}` }
  if (!first || !second) return null
  // Branches may reach one version from different ones.
  return { level: a.bump && b.bump ? 'doubt' : 'conflict', reason: contrast(first, second) }
}
