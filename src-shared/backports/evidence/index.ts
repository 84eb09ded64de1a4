import { cherryPickTrailer } from './cherry-pick-trailer'
import { equalPatch } from './equal-patch'
import { equalSubject } from './equal-subject'
import type { BackportEvidence } from './evidence'
import { namedOriginal } from './named-original'
import { sameLines } from './same-lines'
import { sameNote } from './same-note'

/** What shows that one piece of work is a copy of another, strongest first. */
export const EVIDENCE: readonly BackportEvidence[] = [
  cherryPickTrailer,
  equalPatch,
  namedOriginal,
  sameLines,
  sameNote,
  equalSubject,
]

export const PROOFS = EVIDENCE.filter(({ isGuess }) => !isGuess)
export const GUESSES = EVIDENCE.filter(({ isGuess }) => isGuess)
