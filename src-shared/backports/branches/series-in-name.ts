/** `release-1.33`, `1.33.x`, `v1.33`, `stable/1.33`, `8-0-stable`, `rel_1_2`, `2.x`: a word, the numbers, and an ending. */
const RELEASE_BRANCH =
  /^(?:(?<word>[a-z][a-z-]*?)[-/_])?(?<v>v)?(?<major>\d+)(?:[._-](?<minor>\d+))?(?<x>[._-]x)?(?:[-_.](?:stable|maint|maintenance|branch|lts|release))?$/i
/** The `release` of `release-1.33`. Any other word, as in `python-3.12`, may name a topic. */
const RELEASE_WORD = /^(?:releases?|rel|stable|maint|maintenance|support|branch|patches|series|lts|version)$/i

/** The series that a branch's name stands for, or null. A project may put its own name first: `acme-1.2`. */
export function seriesInName(name: string, project: string): string | null {
  const { word, v, major, minor, x } = RELEASE_BRANCH.exec(name)?.groups ?? {}
  if (major === undefined) return null
  if (word !== undefined && !RELEASE_WORD.test(word) && word.toLowerCase() !== project.toLowerCase())
    return null
  if (minor !== undefined) return `${major}.${minor}`
  // A bare number is more often an issue's.
  return (v ?? x) === undefined ? null : major
}
