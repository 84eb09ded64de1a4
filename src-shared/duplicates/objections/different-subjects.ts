import type { Objection } from '../evidence/evidence'
import type { Side } from '../wording/compare'
import { isSpecific, type Word } from '../wording/words'
import { contrast } from './contrast'

/** A longer stretch of new words is a rewording, which the similarity already counts. */
const MAX_SLOT_WORDS = 4

/** The same edit to different things: one word stands where the other note has another. */
export const differentSubjects: Objection = ({ sides: [a, b] }) => {
  if (!a.own.some(isSubject) || !b.own.some(isSubject)) return null
  const slots = slotsOf(a)
  for (const [place, second] of slotsOf(b)) {
    const first = slots.get(place)
    if (first) return { level: 'doubt', reason: contrast(first, second) }
  }
  const [first, second] = [a, b].map((side) => side.own.find((word) => word.type === 'name'))
  return first && second ? { level: 'doubt', reason: contrast(first, second) } : null
}

function isSubject(word: Word): boolean {
  return isSpecific(word) && word.type !== 'number'
}

/** Short runs of a side's own words, by the shared words on either side of them. */
function slotsOf({ words, own }: Side): Map<string, Word> {
  const ownTerms = new Set(own.map((word) => word.term))
  const slots = new Map<string, Word>()
  let before = ''
  let run: Word[] = []
  const close = (after: string): void => {
    if (run[0] && run.length <= MAX_SLOT_WORDS) slots.set(`${before} ${after}`, run[0])
    before = after
    run = []
  }
  for (const word of words) {
    if (!isSubject(word)) continue
    if (ownTerms.has(word.term)) run.push(word)
    else close(word.term)
  }
  close('')
  return slots
}
