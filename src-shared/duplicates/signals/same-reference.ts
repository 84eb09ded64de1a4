import type { Ref } from '../../model/file'
import { type Pair, scoreOf, type Signal, wordingOf } from '../evidence/evidence'
import { namesWork } from '../evidence/references'

const NOUNS: Readonly<Record<Ref['type'], string>> = {
  pull: 'pull request',
  commit: 'commit',
  issue: 'issue',
  number: 'reference',
  advisory: 'advisory',
}
/** Within a release, a shared reference means nothing until the words agree too. */
const WITHIN_RELEASE = { suggest: 0.55, merge: 0.8 }
const ACROSS_RELEASES = { suggest: 0.25, merge: 0.55 }
/** A rewritten note is a little less sure than a copied one, so that a review of merges meets it first. */
const REWRITTEN_SCORE = 0.9

/** One pull request, commit or issue behind both notes. */
export const sameReference: Signal = (pair) => {
  const { ref, setting, comparison, notes } = pair
  if (!ref) return null
  const reason = `Same ${NOUNS[ref.type]}: ${wordingOf(pair)}`
  const copied = notes[0].wording === notes[1].wording
  if (copied && (namesWork(ref) || setting !== 'apart')) return { score: 1, reason, conclusive: true }
  if (identifiesChange(pair, ref)) {
    return {
      score: REWRITTEN_SCORE + (1 - REWRITTEN_SCORE) * comparison.similarity,
      reason,
      conclusive: true,
    }
  }
  if (setting === 'release' || setting === 'apart')
    return { score: scoreOf(comparison.similarity, WITHIN_RELEASE), reason }
  return { score: scoreOf((comparison.similarity + comparison.containment) / 2, ACROSS_RELEASES), reason }
}

/** A revert often cites what it undoes, and a follow-up in a later release what it follows. */
function identifiesChange({ exclusive, setting, comparison: { sides } }: Pair, ref: Ref): boolean {
  if (!exclusive || sides[0].reverts !== sides[1].reverts) return false
  return setting === 'cycle' ? ref.type !== 'issue' : setting === 'backport' && namesWork(ref)
}
