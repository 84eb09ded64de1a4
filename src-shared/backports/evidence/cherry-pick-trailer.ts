import { pickedFrom } from '../history/messages'
import type { BackportEvidence } from './evidence'

/** Git shortens no hash further. */
const SHORTEST_HASH = 7

/** The same for a hash however it is shortened. */
export function hashKey(hash: string): string {
  return hash.slice(0, SHORTEST_HASH).toLowerCase()
}

export const cherryPickTrailer: BackportEvidence = {
  isOfCommit: true,
  cluesOf: ({ commits }) =>
    commits.flatMap((commit) => [
      { key: hashKey(commit.hash), commit, isOwnName: true },
      ...pickedFrom(commit.body).map((hash) => ({ key: hashKey(hash), commit })),
    ]),
  // Among thousands of commits, two may well start with the same seven digits.
  accepts: (copy, original) =>
    pickedFrom(copy.body).some(
      (hash) => original.hash.startsWith(hash.toLowerCase()) || pickedFrom(original.body).includes(hash),
    ),
  reason: (original) => `Its cherry-pick trailer ties it to ${original}.`,
}
