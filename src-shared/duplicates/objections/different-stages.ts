import type { Objection } from '../evidence/evidence'
import { termOf } from '../wording/words'
import { contrast, quote } from './contrast'

const STAGES = new Set(['experimental', 'alpha', 'beta', 'ga', 'deprecate', 'remove'].map(termOf))
/** In a longer addition, a stage is an aside rather than the news. */
const MAX_OWN_WORDS = 4

/** A feature is announced at each step of its life, in much the same words. */
export const differentStages: Objection = ({ sides }) => {
  const [first, second] = sides.map((side) => side.own.find((word) => STAGES.has(word.term)))
  if (first && second) return { level: 'conflict', reason: contrast(first, second) }
  const stage = first ?? second
  return stage && sides[first ? 0 : 1].own.length <= MAX_OWN_WORDS
    ? { level: 'doubt', reason: `only one says ${quote(stage)}` }
    : null
}
