import type { Objection } from '../evidence/evidence'
import type { Side } from '../wording/compare'
import { termOf, type Word } from '../wording/words'
import { contrast } from './contrast'

const [ADD, FIX] = [termOf('add'), termOf('fix')]
/** A longer note says enough to be known by, whichever verb an editor gave it. */
const MAX_SPECIFICS = 4

/** "Added the search example" against "Fixed the search example". */
export const additionAndFix: Objection = ({ sides: [a, b] }) => {
  if (Math.min(a.specifics, b.specifics) > MAX_SPECIFICS) return null
  const [first, second] = [verbOf(a), verbOf(b)]
  return first && second && first.term !== second.term
    ? { level: 'doubt', reason: contrast(first, second) }
    : null
}

function verbOf({ own }: Side): Word | undefined {
  return own.find(({ term }) => term === ADD || term === FIX)
}
