import type { Objection } from '../evidence/evidence'
import type { Side } from '../wording/compare'
import type { Word } from '../wording/words'
import { contrast } from './contrast'

/** Siblings that point to each other: "Add a_total gauge, for use with b_total" and "Add b_total gauge, for use with a_total". */
export const differentLead: Objection = ({ sides: [a, b] }) => {
  if (a.words[0]?.term !== b.words[0]?.term) return null
  const [at, otherAt] = [a.words.findIndex(isName), b.words.findIndex(isName)]
  const [first, second] = [a.words[at], b.words[otherAt]]
  if (!first || !second || first.term === second.term) return null
  // With other words after them, the names were only put in another order.
  const inOneSlot = [1, 2].every((step) => a.words[at + step]?.term === b.words[otherAt + step]?.term)
  return inOneSlot && mentions(a, second) && mentions(b, first)
    ? { level: 'doubt', reason: contrast(first, second) }
    : null
}

const isName = (word: Word): boolean => word.type === 'name'
const mentions = ({ words }: Side, { term }: Word): boolean => words.some((word) => word.term === term)
