import { versionsIn } from '../../compare/advisories'
import { branchOfVersion } from '../../lineage/branches'
import { compareSeries } from '../branches/branch'
import type { ExcuseRule } from './excuse'

/** `<= v1.29.9`, `prior to 1.29`, `1.29 and earlier`: a range with no lower end. */
const OPEN_RANGE = /[<≤]|\b(?:all|prior|before|earlier|older|below|up to)\b/i

/** An advisory says which versions have the fault. */
export const unaffected: ExcuseRule =
  () =>
  ({ branch: { series }, trail }) => {
    const affected = trail.changes.flatMap(({ entries }) =>
      entries.flatMap(({ advisory }) => advisory?.affected ?? []),
    )
    const named = versionsIn(affected).map(branchOfVersion)
    if (series === null || named.length === 0) return null
    const isAbove = named.every((each) => compareSeries(each, series) < 0)
    const isBelow =
      named.every((each) => compareSeries(each, series) > 0) &&
      !affected.some((range) => OPEN_RANGE.test(range))
    return isAbove || isBelow ? 'Its advisory names no version of this branch as affected.' : null
  }
