import type { Refs } from '@shared/backports/branches/refs'
import { GitError } from '../git/failures'
import { readHeads } from '../git/heads'
import { refFolders } from '../git/ref-folders'
import { readTags, resolveCommit } from '../git/refs'
import { openRepository } from '../git/repository'
import type { GitPlace } from '../git/run-git'

/**
 * Null where there is no git, no repository or no branch, so that the notes alone must do. `watch` is first given the
 * folders in which the refs change, so that no change can fall between the two.
 */
export async function readRefs(place: GitPlace, watch?: (folders: string[]) => void): Promise<Refs | null> {
  try {
    watch?.(await refFolders(place))
    const [{ prefix }, { heads, defaultHead }, tags, checkedOut] = await Promise.all([
      openRepository(place),
      readHeads(place),
      readTags(place),
      resolveCommit(place, 'HEAD'),
    ])
    return defaultHead ? { heads, defaultHead, checkedOut, tags, prefix } : null
  } catch (error) {
    if (error instanceof GitError && error.lacks === 'repository') return null
    throw error
  }
}
