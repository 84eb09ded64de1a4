import { readdir } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { distinct } from '@shared/base/collections'
import { type GitPlace, runGit } from './run-git'

/** The folders in which a commit, a checkout or a tag leaves its trace. */
export async function refFolders(place: GitPlace): Promise<string[]> {
  const output = await runGit(place, ['rev-parse', '--git-dir', '--git-common-dir'])
  // A worktree has its own HEAD, and shares the branches and tags.
  const [own = '', common = ''] = output.split('\n').map((path) => resolve(place.folder, path))
  const trees = [
    join(common, 'refs', 'heads'),
    join(common, 'refs', 'remotes'),
    join(common, 'refs', 'tags'),
    join(common, 'reftable'),
    join(own, 'reftable'),
  ]
  return distinct([own, common, ...(await Promise.all(trees.map(withSubfolders))).flat()])
}

/** Nothing, for a folder that this repository's format does not have. */
async function withSubfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(() => null)
  if (!entries) return []
  return [
    folder,
    ...entries.filter((entry) => entry.isDirectory()).map(({ parentPath, name }) => join(parentPath, name)),
  ]
}
