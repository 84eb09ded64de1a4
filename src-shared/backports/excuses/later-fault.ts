import { addTo } from '../../base/collections'
import { roleOf } from '../../coverage/work/file-roles'
import { compareSeries } from '../branches/branch'
import type { ExcuseRule } from './excuse'

/** `a 1.32 regression`, `regression in v1.32.0`, `regression introduced in 1.32`, and the minor version in it. */
const REGRESSION =
  /\bv?(\d+\.\d+)(?:\.[\dx]+)?\+? regression|\bregression (?:introduced )?(?:in|since|from) v?(\d+\.\d+)(\.[1-9])?/i

/** A fault that came in after a branch was cut is not on that branch. */
export const laterFault: ExcuseRule = ({ layout }) => {
  const addedBy = new Map<string, string[]>()
  for (const { hash, files } of layout?.history.commits ?? [])
    for (const { path, status } of files) if (status === 'added') addTo(addedBy, path, hash)

  return ({ text, branch, isHole, trail: { original, sightings } }) => {
    if (isHole || sightings.has(branch)) return null
    const [, before, after, patch] = REGRESSION.exec(text) ?? []
    // What broke a patch release was a backport, and may have gone to other branches too.
    const series = patch ? undefined : (before ?? after)
    if (series && branch.series !== null && compareSeries(series, branch.series) > 0)
      return `It mends a regression in ${series}, which came after this branch.`

    const holdings = layout?.holdings.get(branch)
    const changed =
      original?.files.filter(({ path, status }) => status === 'modified' && roleOf(path) === 'product') ?? []
    const isLacked = ({ path }: { readonly path: string }): boolean =>
      addedBy.get(path)?.some(holdings!.has) === false
    return holdings && changed.length > 0 && changed.every(isLacked)
      ? 'It changes only files that this branch never had.'
      : null
  }
}
