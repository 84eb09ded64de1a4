import { PLAIN_DIFF } from './commits'
import { type GitPlace, runGit } from './run-git'

/** So many commits' patches are held in memory at once, by each reader. */
const COMMITS_AT_ONCE = 400
/** Git makes diffs on one core, and nearly every machine has two. */
const READERS = 2

/** Each commit's patch id, by its hash. A commit that changes nothing has none. */
export async function readPatchIds(
  place: GitPlace,
  hashes: readonly string[],
): Promise<Record<string, string>> {
  const ids: Record<string, string> = {}
  const waiting = [...hashes]
  const read = async (): Promise<void> => {
    while (waiting.length > 0) {
      const patches = await runGit(
        place,
        ['diff-tree', ...PLAIN_DIFF, '--stdin', '-r', '--patch', '--full-index'],
        `${waiting.splice(-COMMITS_AT_ONCE).join('\n')}\n`,
      )
      for (const line of (await runGit(place, ['patch-id', '--stable'], patches)).split('\n')) {
        const [id, hash] = line.split(' ')
        if (id && hash) ids[hash] = id
      }
    }
  }
  await Promise.all(Array.from({ length: READERS }, read))
  return ids
}
