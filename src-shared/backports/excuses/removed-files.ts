import { addTo } from '../../base/collections'
import { roleOf } from '../../coverage/work/file-roles'
import type { Commit } from '../../model/commit'
import { fileNameOf } from '../history/rewrites'
import type { ExcuseRule } from './excuse'

/** A fix to what a newer branch has dropped has nowhere to go. */
export const removedFiles: ExcuseRule = ({ layout }) => {
  const deletedBy = new Map<string, Commit[]>()
  const addedBy = new Map<string, Commit[]>()
  for (const commit of layout?.history.commits ?? [])
    for (const { path, status } of commit.files) {
      if (status === 'deleted') addTo(deletedBy, path, commit)
      if (status === 'added') addTo(addedBy, fileNameOf(path), commit)
    }

  return ({ branch, isCertain, trail: { original } }) => {
    if (!isCertain) return null
    const isOnBranch = ({ hash }: Commit): boolean => layout!.holdings.get(branch)!.has(hash)
    const isRemoved = (path: string): boolean => {
      const deletion = deletedBy.get(path)?.find(isOnBranch)
      // Git shows a move as one file deleted and one added, under the same name or another.
      if (
        !deletion ||
        deletion.files.some((file) => file.status === 'added' && roleOf(file.path) === 'product')
      )
        return false
      return !addedBy
        .get(fileNameOf(path))
        ?.some((each) => isOnBranch(each) && each.authored >= deletion.authored)
    }
    const changed = original!.files.filter(({ path }) => roleOf(path) === 'product')
    return changed.length > 0 && changed.every(({ path, status }) => status === 'modified' && isRemoved(path))
      ? 'It changes only files that this branch has removed.'
      : null
  }
}
