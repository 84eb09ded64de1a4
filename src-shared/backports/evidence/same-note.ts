import type { BackportEvidence } from './evidence'

export const sameNote: BackportEvidence = {
  isGuess: true,
  cluesOf: (work, { changesOf }) => changesOf(work).map(({ id }) => ({ key: id, commit: work.commits[0]! })),
  reason: (original) => `The notes announce it and ${original} as one change.`,
}
