import { memoize } from '../base/collections'
import type { Entry, Release } from '../model/catalog'
import { branchOf } from './branches'

/** The highest pull request or issue number that an entry is credited to, or zero. */
export function highestNumberOf({ refs }: Entry): number {
  const isNumbered = (type: string): boolean => type === 'pull' || type === 'number'
  return refs.reduce(
    (highest, { type, id, credited }) =>
      credited && isNumbered(type) ? Math.max(highest, Number(id) || 0) : highest,
    0,
  )
}

const highestIn = memoize(({ entries }: Release): number =>
  entries.reduce((highest, entry) => Math.max(highest, highestNumberOf(entry)), 0),
)

/** The highest number that a branch had reached by this release, or zero. Numbers only rise, so they serve as a clock. */
export function numberReachedBy(release: Release): number {
  let highest = 0
  for (let each: Release | null = release; each && branchOf(each) === branchOf(release); each = each.previous)
    highest = Math.max(highest, highestIn(each))
  return highest
}

/**
 * Negative when `a` came out before `b`, whatever their branches. It goes by their dates, else by the numbers that
 * they credit, and is null where the notes give neither.
 */
export function compareInTime(a: Release, b: Release): number | null {
  if (a.date !== null && b.date !== null) return Date.parse(a.date) - Date.parse(b.date)
  const [first, second] = [numberReachedBy(a), numberReachedBy(b)]
  return first > 0 && second > 0 ? first - second : null
}
