import { PLAIN_DIFF } from './commits'
import { type GitPlace, runGit } from './run-git'

/** So many commits' patches are held in memory at once. */
const COMMITS_AT_ONCE = 1000

/** Each commit's patch id, by its hash. A commit that changes nothing has none. */
export async function readPatchIds(
  place: GitPlace,
  hashes: readonly string[],
): Promise<Record<string, string>> {
  const ids: Record<string, string> = {}
  for (let start = 0; start < hashes.length; start += COMMITS_AT_ONCE) {
    const patches = await runGit(
      place,
      ['diff-tree', ...PLAIN_DIFF, '--stdin', '-r', '--patch', '--full-index'],
      `${hashes.slice(start, start + COMMITS_AT_ONCE).join('\n')}\n`,
    )
    for (const line of (await runGit(place, ['patch-id', '--stable'], patches)).split('\n')) {
      const [id, hash] = line.split(' ')
      if (id && hash) ids[hash] = id
    }
  }
  return ids
}
