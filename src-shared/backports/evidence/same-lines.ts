import type { BackportEvidence, Clue } from './evidence'

export const sameLines: BackportEvidence = {
  isGuess: true,
  cluesOf: (work, { layout: { history, holdings, homeOf } }): Clue[] => {
    const home = homeOf(work)
    return work.commits.flatMap((commit) =>
      home.isDefault
        ? { key: commit.hash, commit, isOwnName: true }
        : (history.rewrites[commit.hash] ?? [])
            // A commit that repeats the lines of one which its branch already had is putting them back.
            .filter((original) => !holdings.get(home)!.has(original))
            .map((key) => ({ key, commit })),
    )
  },
  reason: (original) => `It changes mostly the same lines as ${original}.`,
}
