import type { BackportEvidence } from './evidence'

export const equalPatch: BackportEvidence = {
  isOfCommit: true,
  cluesOf: ({ commits }, { layout }) =>
    commits.flatMap((commit) => {
      const key = layout.history.patchIds[commit.hash]
      return key === undefined ? [] : { key, commit }
    }),
  reason: (original) => `It has the same patch id as ${original}.`,
}
