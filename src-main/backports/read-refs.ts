import type { Refs } from '@shared/backports/branches/refs'
import { GitError } from '../git/failures'
import { readHeads } from '../git/heads'
import { readTags, resolveCommit } from '../git/refs'
import { openRepository } from '../git/repository'
import type { GitPlace } from '../git/run-git'

/** Null where there is no git, no repository or no branch, so that the notes alone must do. */
export async function readRefs(place: GitPlace): Promise<Refs | null> {
  try {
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
