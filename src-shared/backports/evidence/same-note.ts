import type { Evidence } from './evidence'

export const sameNote: Evidence = {
  isGuess: true,
  cluesOf: (work, { changesOf }) => changesOf(work).map(({ id }) => ({ key: id, commit: work.commits[0]! })),
  reason: (original) => `The notes announce it and ${original} as one change.`,
}
