import { addTo, getOrCreate, groupBy, memoize } from '../../base/collections'
import { roleOf } from '../../coverage/work/file-roles'
import type { Commit, Hunk } from '../../model/commit'

/** A commit to more files than this moves or generates them. Its diff is costly, and it is no fix. */
const MAX_FILES = 60
/** A line that more of the default branch's commits change is an idiom, such as `return nil, err`. */
const MAX_BEARERS = 3
/** A shorter line says too little, as `} else {` does. */
const MIN_LINE_LENGTH = 10
const SPACE = /\s+/g

const isAddition = (line: string): boolean => line.startsWith('+')

/** Files move between branches, and mostly keep their names. */
export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

function productNamesOf({ files }: Commit): string[] {
  if (files.length > MAX_FILES) return []
  return files.filter(({ path }) => roleOf(path) === 'product').map(({ path }) => fileNameOf(path))
}

/**
 * Finds the backports that were made by hand, so that neither message nor patch id shows them. For each of `copies`
 * it gives the commits of `originals` that changed mostly the same lines of the product, by their hashes.
 */
export async function findRewrites(
  copies: readonly Commit[],
  originals: readonly Commit[],
  read: (hashes: string[]) => AsyncIterable<readonly Hunk[]>,
): Promise<Record<string, string[]>> {
  const sharingFiles = (commits: readonly Commit[], others: readonly Commit[]): Commit[] => {
    const names = new Set(others.flatMap(productNamesOf))
    return commits.filter((commit) => productNamesOf(commit).some((name) => names.has(name)))
  }
  const linesOf = async (commits: readonly Commit[]): Promise<Map<string, Set<string>>> => {
    const lines = new Map<string, Set<string>>()
    for await (const batch of read(commits.map(({ hash }) => hash)))
      for (const hunk of batch.filter(({ path }) => roleOf(path) === 'product'))
        for (const line of hunk.lines) {
          const bare = line.replace(SPACE, '')
          // The line's sign is no part of its length.
          if (bare.length > MIN_LINE_LENGTH) getOrCreate(lines, hunk.commit, () => new Set()).add(bare)
        }
    return lines
  }
  const [ofCopies, ofOriginals] = await Promise.all([
    linesOf(sharingFiles(copies, originals)),
    linesOf(sharingFiles(originals, copies)),
  ])
  const bearers = new Map<string, string[]>()
  for (const [hash, lines] of ofOriginals) for (const line of lines) addTo(bearers, line, hash)
  const tellingOf = memoize((lines: ReadonlySet<string>) =>
    [...lines].filter((line) => (bearers.get(line)?.length ?? 0) <= MAX_BEARERS),
  )

  const rewrites: Record<string, string[]> = {}
  for (const [copy, lines] of ofCopies) {
    const telling = tellingOf(lines)
    const shared = groupBy(
      telling.flatMap((line) => (bearers.get(line) ?? []).map((original) => ({ original, line }))),
      ({ original }) => original,
    )
    for (const [original, common] of shared) {
      // A large refactoring holds the lines of many a small fix, so the share must be high on both sides.
      const most = Math.max(telling.length, tellingOf(ofOriginals.get(original)!).length)
      // Two commits that take out one line may put different things in its place.
      const isAlike = common.some(({ line }) => isAddition(line)) || !telling.some(isAddition)
      if (isAlike && 2 * common.length >= most) (rewrites[copy] ??= []).push(original)
    }
  }
  return rewrites
}
