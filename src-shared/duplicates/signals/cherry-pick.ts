import { type Signal, UNSURE } from '../evidence/evidence'
import { refKeyOf } from '../evidence/references'
import type { WeighedEntry } from '../evidence/weighed-entry'

const NAMED_SCORE = 0.99

/** "Cherry-pick of #12", beside the note of #12. */
export const cherryPick: Signal = ({ notes: [a, b], exclusive }) => {
  const pick = picks(a, b) ? a : picks(b, a) ? b : null
  if (!pick) return null
  return exclusive && pick.wording.reading.picked.length === 1
    ? { score: NAMED_SCORE, reason: 'Cherry-pick: one names the other', conclusive: true }
    : { score: UNSURE, reason: 'Cherry-pick: one names the other, among several' }
}

function picks(pick: WeighedEntry, original: WeighedEntry): boolean {
  const { picked } = pick.wording.reading
  return picked.length > 0 && original.credits.some((ref) => picked.includes(refKeyOf(ref)))
}
