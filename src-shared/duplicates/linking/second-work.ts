import type { Pair, Protest } from '../evidence/evidence'
import { isDifferentWork, mayBePull } from '../evidence/references'
import { isVersion } from '../wording/bump'
import { saysTheSame, type Side } from '../wording/compare'
import { termOf } from '../wording/words'

const UPDATE = termOf('update')
/** The verb may follow a scope or two: "Build: deps: Bump the linters". */
const MAX_WORDS_BEFORE_VERB = 2
/** A longer note says what the update did, and not only what was updated. */
const MAX_UPDATE_SPECIFICS = 6

/** Signs that two notes which read alike announce two pieces of work, rather than one piece and its copy. */
export function doubtOfOneWork(pair: Pair): Protest | null {
  const { notes, setting, comparison } = pair
  if (!isDifferentWork(notes[0].credits, notes[1].credits)) return null
  const repeatable = comparison.sides.every(isOpenEndedUpdate)
  if (repeatable && setting !== 'backport')
    return { level: 'doubt', reason: 'an update that names no version may be made twice' }
  // A fix may be carried forward to a newer branch late, but it then keeps its words.
  const mayBeLate = setting === 'backport' && saysTheSame(comparison) && !repeatable
  if ((setting === 'backport' || setting === 'next') && !mayBeLate && wasBegunLater(pair))
    return { level: 'doubt', reason: 'the newer pull request was opened well after the older release' }
  return null
}

/** "Bump the linters group", "Update the licence date": equally true of the next such update. */
function isOpenEndedUpdate({ words, specifics }: Side): boolean {
  return (
    specifics <= MAX_UPDATE_SPECIFICS &&
    words.slice(0, MAX_WORDS_BEFORE_VERB + 1).some(({ term }) => term === UPDATE) &&
    !words.some((word, at) => isVersion(word) || (word.type === 'number' && words[at - 1]?.term === 'to'))
  )
}

/** A copy cannot ship before its original is written. */
function wasBegunLater({ notes: [a, b] }: Pair): boolean {
  const [older, newer] = a.moment.cycle < b.moment.cycle ? [a, b] : [b, a]
  const { horizon } = older.moment
  const pulls = newer.credits.filter(mayBePull)
  return horizon !== null && pulls.length > 0 && pulls.every((ref) => Number(ref.id) > horizon)
}
