import { groupBy } from '../base/collections'
import { withPrereleases } from '../lineage/ancestry'
import type { Entry, Project, Release } from '../model/catalog'
import type { Change } from '../model/change'
import type { Review } from '../model/review'

export const DIFFERENCES = ['leftOnly', 'rightOnly', 'reworded', 'identical'] as const
export type Difference = (typeof DIFFERENCES)[number]

/** One change, as each side words it. */
export interface AlignedChange {
  readonly change: Change
  readonly left: Entry | null
  readonly right: Entry | null
  /** Spacing, letter case and markup do not make a note reworded. */
  readonly difference: Difference
}

/** The releases whose notes fill each column, in version order. */
export interface Sides {
  readonly left: readonly Release[]
  readonly right: readonly Release[]
}

/**
 * A pre-release's notes cover only the step from the one before. With `earlier` it also brings those before
 * it, less any that the other column shows, and can then be held against the stable notes.
 */
export function sidesOf(project: Project, left: Release, right: Release, earlier: boolean): Sides {
  const side = (own: Release, other: Release): readonly Release[] => {
    if (!earlier || !own.prerelease) return [own]
    const releases = withPrereleases(project, own)
    return other === own ? releases : releases.slice(releases.indexOf(other) + 1)
  }
  return { left: side(left, right), right: side(right, left) }
}

/** A pair for each change on either side: in the right side's order, then what only the left has. */
export function alignSides({ clustering }: Review, sides: Sides): AlignedChange[] {
  const byChange = (releases: readonly Release[]): Map<Change, Entry[]> =>
    groupBy(
      releases.flatMap((release) => release.entries),
      (entry) => clustering.changeOf(entry),
    )
  const [left, right] = [byChange(sides.left), byChange(sides.right)]
  return [...new Set([...right.keys(), ...left.keys()])].map((change) =>
    pairOf(change, left.get(change) ?? [], right.get(change) ?? []),
  )
}

/** A side may state a change twice, as an urgent note and under its kind: any wording in common will do. */
function pairOf(change: Change, lefts: readonly Entry[], rights: readonly Entry[]): AlignedChange {
  const rightByDigest = new Map(rights.map((entry) => [entry.digest, entry]))
  const agreeing = lefts.findLast((entry) => rightByDigest.has(entry.digest))
  const left = agreeing ?? lefts.at(-1) ?? null
  const right = (agreeing ? rightByDigest.get(agreeing.digest) : rights.at(-1)) ?? null
  const difference = !right ? 'leftOnly' : !left ? 'rightOnly' : agreeing ? 'identical' : 'reworded'
  return { change, left, right, difference }
}
