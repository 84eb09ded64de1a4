import { isReleasing } from '../../coverage/work/releasing'
import { isByBot } from '../../coverage/work/subject'
import { isMerge } from '../../model/commit'
import { bareSubject } from '../history/messages'
import type { BackportEvidence } from './evidence'

/** A fix is backported within a few releases. */
const MAX_SECONDS_APART = 120 * 86_400
/** A word or a number, in any script. */
const WORD = /[\p{L}\p{N}]+/gu
/** Words that say nothing of what was changed. */
const GENERIC_WORDS = new Set(
  `a add added address all an and apply broken bug bugs build bump change changelog changes chore ci clean cleanup code
  comment comments conflict conflicts dependencies dependency deps dev doc docs documentation error errors failing
  feedback file files fix fixed fixes flaky for format formatting from go in issue issues lint linter lock lockfile
  maintenance merge minor misc more news non major notes of on readme refactor release remove resolve review small some
  style suggestions test tests the to translations typo typos up update updated updates upgrade version versions wip`.split(
    /\s+/,
  ),
)
/** With fewer telling words than this, two people could well write the same subject for different work. */
const MIN_TELLING_WORDS = 2

function keyOf(subject: string): string | null {
  const words = bareSubject(subject).toLowerCase().match(WORD) ?? []
  return words.filter((word) => !GENERIC_WORDS.has(word)).length < MIN_TELLING_WORDS ? null : words.join(' ')
}

export const equalSubject: BackportEvidence = {
  isGuess: true,
  cluesOf: (work) => {
    if (isReleasing(work) || isByBot(work)) return []
    return work.commits.flatMap((commit, at) => {
      // What git and the hosting sites write in a merge's subject is no title.
      if (isMerge(commit) && (at > 0 || work.subject === commit.subject)) return []
      const key = keyOf(isMerge(commit) ? work.subject : commit.subject)
      return key === null ? [] : { key, commit }
    })
  },
  accepts: (copy, original) => Math.abs(copy.authored - original.authored) <= MAX_SECONDS_APART,
  reason: (original) => `It has the same subject as ${original}, and is close in time.`,
}
