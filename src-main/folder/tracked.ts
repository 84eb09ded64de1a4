import { tryGitSync } from '../git/run-git'

/** A folder must open even if git hangs, as on a network drive. */
const TIMEOUT_MS = 10_000

/**
 * Makes the test of whether git tracks a file, or anything in a folder, whose path then ends in `/`.
 * Git is asked once, when the first answer is needed. Without git, nothing is tracked.
 */
export function trackedIn(checkout: string): (path: string) => boolean {
  let paths: string[] | undefined
  return (path) => {
    paths ??= list(checkout)
    let [low, high] = [0, paths.length]
    while (low < high) {
      const middle = Math.floor((low + high) / 2)
      if (paths[middle]! < path) low = middle + 1
      else high = middle
    }
    return path.endsWith('/') ? (paths[low]?.startsWith(path) ?? false) : paths[low] === path
  }
}

function list(checkout: string): string[] {
  return tryGitSync(checkout, ['ls-files', '-z'], TIMEOUT_MS)?.slice(0, -1).split('\0').sort() ?? []
}
